import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setSetting } from '../../../src-main/store/termbase/concepts.ts';
import { searchQueries } from '../../../src-main/store/termbase/search.ts';
import { KEY_QUERY } from '../../../src-main/store/termbase/source.ts';
import { refreshVariants } from '../../../src-main/store/termbase/indexing.ts';
import { findConcepts } from '../../../src-main/workbench/termbases/browse.ts';
import { addConcept } from '../../../src-main/workbench/termbases/edits.ts';
import { termbaseOf, termsOf } from '../../support/termbases.ts';

const ROWS = `ID,Language,Term,Status,Reliability,Domain
safety,en,safety valve,,3,Pipes
safety,de,Sicherheitsventil,,3,
valve,en,valve,,4,Pipes
valve,de,Ventil,forbidden,2,
valvular,en,valvular,,1,Medicine
bank,en,central bank,,4,Finance
bank,de,Europäische Zentralbank,,4,
house,de,Haus,,,
`;
const FILLER = Array.from(
  { length: 16_000 },
  (_, i) => `f${i >> 2},fr,mot ${i},deprecated,1,Filler`,
);

const small = await termbaseOf('a.csv', ROWS);
const large = await termbaseOf('a.csv', ROWS + FILLER.join('\n'));
const ids = (db, search, limit = 5) =>
  findConcepts(db, { prefer: ['en', 'de'], ...search }, limit).concepts.map(({ id }) => id);

for (const [size, db] of Object.entries({ small, large })) {
  test(`a ${size} termbase is searched by any form, beginning or word, best first`, () => {
    assert.deepEqual(ids(db, { text: 'valve' }), ['valve', 'safety']);
    assert.deepEqual(ids(db, { text: ' VALV' }).slice(0, 2), ['valve', 'valvular']);
    assert.deepEqual(ids(db, { text: 'Häusern' }), ['house']);
    assert.deepEqual(ids(db, { text: 'europäischen Zentralbanken' }), ['bank']);
    assert.deepEqual(ids(db, { text: 'zentralbank' }), ['bank']);
    for (const text of ['%', '"', 'a OR *', "';--"]) assert.deepEqual(ids(db, { text }), []);
  });

  test(`a ${size} termbase is filtered`, () => {
    assert.deepEqual(ids(db, { status: 'forbidden' }), ['valve']);
    assert.deepEqual(ids(db, { status: 'forbidden', language: 'en' }), []);
    assert.deepEqual(ids(db, { domain: 'Pipes' }), ['safety', 'valve']);
    assert.deepEqual(ids(db, { language: 'de', minReliability: 3 }), ['bank', 'safety']);
    assert.deepEqual(ids(db, { text: 'valve', language: 'de' }), []);
    assert.deepEqual(ids(db, { text: 'v', domain: 'Medicine' }), ['valvular']);
    const { id } = addConcept(db, { terms: termsOf('en:gasket') });
    assert.deepEqual(ids(db, { origin: 'Added here' }), [id]);
  });
}

test('a small termbase is also searched inside words', () => {
  assert.deepEqual(ids(small, { text: 'ventil' }), ['valve', 'safety']);
});

const planOf = (sql, values) =>
  large
    .prepare(`EXPLAIN QUERY PLAN ${sql}`)
    .all(values)
    .map(({ detail }) => detail)
    .join('\n');

test('no search of a large termbase scans a table or sorts one', () => {
  const filters = [{}, { language: 'fr' }, { domain: 'Filler' }, { status: 'deprecated' }];
  filters.push({ origin: 'a.csv' }, { minReliability: 3 }, { status: 'admitted', language: 'en' });
  for (const search of filters.flatMap((filter) => [filter, { ...filter, text: 'mot 1' }])) {
    for (const { sql, values } of searchQueries(large, search)) {
      assert.doesNotMatch(
        planOf(sql, values),
        /SCAN (terms|concept|term_variants)|FOR ORDER BY/,
        sql,
      );
    }
  }
});

test('recognition reads nothing but the two indexes', () => {
  const plan = planOf(KEY_QUERY, { key: 'valv', language: 'en' });
  assert.doesNotMatch(plan, /SCAN (terms|term_variants)/);
  assert.match(plan, /COVERING INDEX terms_by_text \(language=\? AND folded=\?\)/);
  assert.match(plan, /COVERING INDEX term_variants_by_variant \(language=\? AND variant=\?\)/);
});

test('variants that older rules made are derived again', () => {
  small.exec('DELETE FROM term_variants');
  setSetting(small, 'keyVersion', 0);
  refreshVariants(small);
  assert.deepEqual(ids(small, { text: 'europäischen Zentralbanken' }), ['bank']);
});
