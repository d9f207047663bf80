import assert from 'node:assert/strict';
import { test } from 'node:test';
import { explicitTerms } from '../../src-main/terms/explicit.ts';
import { EN_DE, shown } from './glossary.ts';

/** Each occurrence as `words=targets`, for rows written `src=tgt|tgt`. */
function given(text, ...rows) {
  const terms = rows.map((row) => ({ src: row.split('=')[0], tgt: row.split('=')[1].split('|') }));
  const occurrences = explicitTerms(text, terms, EN_DE);
  return shown(text, occurrences).map(
    (words, index) => `${words}=${occurrences[index].targets.map((term) => term.text).join('|')}`,
  );
}

test('each place is an occurrence, however often the row is listed', () => {
  const expected = ['Valves=Armatur', 'valve=Armatur'];
  assert.deepEqual(given('Valves: close the valve.', 'valve=Armatur'), expected);
  assert.deepEqual(given('Valves: close the valve.', ...Array(3).fill('valve=Armatur')), expected);
});

test('a row is left alone where its words are not that term', () => {
  assert.deepEqual(given('Book the room.', 'book=Buch'), ['?Book=Buch']);
  assert.deepEqual(given('See 2004/18/EC.', 'EC=EG'), ['?EC=EG']);
  assert.deepEqual(given('Book the book.', 'book=Buch'), ['?Book=Buch', 'book=Buch']);
});

test('different targets are given out in order, or else are alternatives', () => {
  assert.deepEqual(given('bank, bank', 'bank=Bank', 'bank=Ufer'), ['bank=Bank', 'bank=Ufer']);
  assert.deepEqual(given('bank', 'bank=Bank', 'bank=Ufer'), ['bank=Bank|Ufer']);
  assert.deepEqual(given('bank, bank, bank', 'bank=Bank', 'bank=Bank', 'bank=Ufer'), [
    'bank=Bank',
    'bank=Bank',
    'bank=Ufer',
  ]);
});

test('a covered term is nested, and one that only overlaps is still enforced', () => {
  assert.deepEqual(given('key mapping', 'mapping=Zuordnung', 'key mapping=Schlüsselzuordnung'), [
    'key mapping=Schlüsselzuordnung',
    '(mapping)=Zuordnung',
  ]);
  assert.deepEqual(
    given('data access control', 'data access=Datenzugriff', 'access control=Kontrolle'),
    ['data=Datenzugriff', 'access control=Kontrolle'],
  );
});

test('a term that is not there as words is still enforced', () => {
  assert.deepEqual(given('The Subfolder', 'folder=Ordner'), ['folder=Ordner']);
  const [absent] = explicitTerms('Stop.', [{ src: 'pump', tgt: 'Pumpe' }], EN_DE);
  assert.deepEqual([absent.start, absent.end, absent.role], [5, 5, 'enforced']);
  assert.deepEqual(given('Stop.', 'pump=Pumpe', 'oil=Öl', 'stop= '), ['=Pumpe', '=Öl']);
});
