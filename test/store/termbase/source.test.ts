import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { openDatabase } from '../../../src-main/store/database.ts';
import { storedSource } from '../../../src-main/store/termbase/source.ts';
import { fold, variantsOf } from '../../../src-main/store/termbase/variants.ts';
import { storedKeys } from '../../../src-main/terms/keys.ts';
import { recogniseTerms } from '../../../src-main/terms/recognise.ts';
import { conceptSource } from '../../../src-main/terms/source.ts';
import { addConcept, deleteConcepts } from '../../../src-main/workbench/termbases/edits.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { conceptsIn, termbaseOf, termsOf } from '../../support/termbases.ts';

const pair = { from: 'en', to: 'de' };
const targets = (text, source) =>
  recogniseTerms(text, [source], pair).map((found) => found.targets[0]?.text);

test('a stored termbase finds what the same concepts in memory do', () => {
  const word = fc.constantFrom(...'valve valves safety of switch off mice e-mail § 2'.split(' '));
  const phrase = (maxLength) => fc.array(word, { minLength: 1, maxLength }).map((x) => x.join(' '));
  const property = fc.property(
    fc.array(fc.tuple(fc.constantFrom('en', 'en-GB'), phrase(4)), { minLength: 1, maxLength: 12 }),
    fc.array(phrase(15), { minLength: 3 }),
    (terms, texts) => {
      const db = openDatabase(':memory:');
      for (const [language, text] of terms) {
        addConcept(db, { terms: termsOf(`${language}:${text}, de:Ding`) });
      }
      const stored = storedSource(db, { name: 'a', enforced: true });
      const inMemory = conceptSource('a', conceptsIn(db), true);
      for (const text of texts) {
        assert.deepEqual(
          recogniseTerms(text, [stored], pair),
          recogniseTerms(text, [inMemory], pair),
        );
      }
      db.close();
    },
  );
  fc.assert(property, { seed: 3, numRuns: 40 });
});

test('a change shows at the next look-up, whichever connection made it', () => {
  const path = join(scratchFolder(), 'a.db');
  const [db, other] = [openDatabase(path), openDatabase(path)];
  const source = storedSource(db, { name: 'a', enforced: true });
  assert.deepEqual(targets('safety valves', source), []);
  const { id } = addConcept(db, { terms: termsOf('en:safety valve, de:Sicherheitsventil') });
  assert.deepEqual(targets('safety valves', source), ['Sicherheitsventil']);
  deleteConcepts(other, [id]);
  assert.deepEqual(targets('safety valves', source), []);
  for (const connection of [db, other]) connection.close();
});

test('a reference termbase shows the three most reliable senses of each term', async () => {
  const rows = 'Robbe 4,Plombe 1,Dichtung 3,Verschluss 2,Siegel 4'.split(',');
  const csv = rows.map((row) => `seal,${row.replace(' ', ',')}\n`).join('');
  const db = await termbaseOf('a.csv', `en,de,Reliability\n${csv}sealing,Abdichtung,1`);
  const reference = storedSource(db, { name: 'a', enforced: false });
  assert.deepEqual(targets('a seal', reference), ['Robbe', 'Dichtung', 'Siegel']);
  assert.ok(targets('a sealing', reference).includes('Abdichtung'));
  for (const options of [{ enforced: true }, { enforced: false, everySense: true }]) {
    assert.equal(targets('a seal', storedSource(db, { name: 'a', ...options })).length, 5);
  }
});

test('the short cut for plain terms loses no key', () => {
  const letters = Array.from({ length: 0x500 }, (_, code) => String.fromCharCode(code + 33));
  const texts = letters.flatMap((x) => [`a${x}`, `${x}b ${x}`]);
  for (const text of [...texts, 'a b c d e f g h', 'a b c d e f g h i', 'der Tag']) {
    const term = { language: 'fr', text, status: 'admitted' };
    const keys = storedKeys(term, { id: '', terms: [term] }).filter((key) => key !== fold(text));
    assert.deepEqual(
      variantsOf({ id: '', terms: [term] }, () => true).map(([, key]) => key),
      keys,
      text,
    );
  }
});
