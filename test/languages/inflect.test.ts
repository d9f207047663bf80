import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { inflect } from '../../src-main/languages/inflect.ts';
import { intarsia, jsonl } from '../support/cli.ts';

test('another language has its stored form, and says so', () => {
  const { forms, origin } = inflect('hevonen', 'fi');
  assert.deepEqual({ forms, origin }, { forms: ['hevonen'], origin: 'stored' });
});

test("the user's forms replace the derived ones", () => {
  const { forms, recognised, origin } = inflect('Bank', 'de', { forms: ['Banken', ' '] });
  assert.deepEqual([forms, recognised, origin], [['Bank', 'Banken'], ['Bank', 'Banken'], 'user']);
  assert.deepEqual(inflect('einführen', 'de', { forms: ['eingeführt', 'führt ein'] }).split, [
    'führt ein',
  ]);
});

test('any term has a sound paradigm that begins with it', () => {
  const pieces = 'Haus rote e en ý á ovat sich to of und - ( ) . A ß constructor __proto__'.split(
    ' ',
  );
  const term = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.array(fc.constantFrom(...pieces, ' ', ' ', ' '), { maxLength: 7 }).map((x) => x.join('')),
  );
  const grammar = fc.record({
    partOfSpeech: fc.constantFrom(
      undefined,
      undefined,
      'noun',
      'verb',
      'adjective',
      'name',
      'other',
    ),
    gender: fc.constantFrom(undefined, 'masculine', 'feminine', 'neuter'),
  });
  fc.assert(
    fc.property(term, fc.constantFrom('de', 'en', 'cs'), grammar, (text, language, given) => {
      const { forms, recognised, split, table } = inflect(text, language, given);
      assert.equal(forms[0], text);
      assert.deepEqual(recognised.slice(0, forms.length), forms);
      assert.equal(new Set(recognised).size, recognised.length);
      assert.ok(split.every((form) => recognised.includes(form)));
      assert.ok(
        recognised.slice(1).every((form) => form.trim() !== '' && !form.includes('undefined')),
      );
      assert.ok(table.rows.every(({ cells }) => cells.length === table.columns.length));
    }),
    { seed: 11, numRuns: 4000 },
  );
});

test('the command answers each row, and a bad one does not stop it', () => {
  const input = jsonl([
    { term: 'Armatur' },
    { pos: 'noun' },
    { term: 'rote Pumpe', pos: 'adj+noun' },
    { term: 'überlegen', pos: 'ADJ' },
  ]);
  const { status, rows } = intarsia(['inflect', '--lang', 'DE'], { input });
  const [noun, bad, phrase, adjective] = rows();
  assert.equal(status, 0);
  assert.deepEqual(noun, { term: 'Armatur', forms: ['Armatur', 'Armaturen'], origin: 'lexicon' });
  assert.match(bad.error, /^line 2: term/);
  assert.ok(phrase.forms.includes('roten Pumpen'));
  assert.ok(adjective.forms.includes('überlegenem') && !adjective.forms.includes('überlegt'));
});

test('the command names a language that it does not know or inflect', () => {
  const unknown = intarsia(['inflect', '--lang', 'xx']);
  assert.equal(unknown.status, 1);
  assert.match(unknown.stderr, /"xx" is not a known language/);
  const finnish = intarsia(['inflect', '--lang', 'fi'], { input: jsonl([{ term: 'hevonen' }]) });
  assert.match(finnish.stderr, /Finnish is not inflected/);
  assert.deepEqual(finnish.rows()[0].forms, ['hevonen']);
});
