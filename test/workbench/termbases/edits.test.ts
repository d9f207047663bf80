import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { facetCounts, findConcept } from '../../../src-main/store/termbase/concepts.ts';
import { listEdits } from '../../../src-main/store/termbase/history.ts';
import { storedSource } from '../../../src-main/store/termbase/source.ts';
import { locateTerms } from '../../../src-main/terms/locate.ts';
import { recogniseTerms } from '../../../src-main/terms/recognise.ts';
import { recordOf } from '../../../src-main/workbench/termbases/browse.ts';
import { editInBulk } from '../../../src-main/workbench/termbases/bulk.ts';
import { correctCell, paradigmOf } from '../../../src-main/workbench/termbases/corrections.ts';
import { withoutCorrections } from '../../../src-main/workbench/termbases/corrections.ts';
import {
  addConcept,
  mergeConcepts,
  saveConcept,
  setUndone,
} from '../../../src-main/workbench/termbases/edits.ts';
import { conceptsIn, outline, tbxOf, termbaseOf, termsOf } from '../../support/termbases.ts';

const ENTRIES = {
  1: 'en:valve, de:Ventil',
  2: 'en:valve, de:!Ventil, de:Armatur',
  3: 'en:corpus, de:Korpus',
};
const termbase = () => termbaseOf('a.tbx', tbxOf(ENTRIES, { 2: '<note>Ask</note>' }));
const conceptOf = (db, id) => findConcept(db, id).concept;

test('merging keeps every term, status and note, and is one step to undo', async () => {
  const db = await termbase();
  const before = conceptsIn(db);
  const edit = mergeConcepts(db, ['1', '2']);
  assert.deepEqual(conceptsIn(db).map(outline), [ENTRIES[2], ENTRIES[3]]);
  assert.equal(conceptOf(db, '1').note, 'Ask');
  setUndone(db, edit, true);
  assert.deepEqual(new Set(conceptsIn(db)), new Set(before));
});

test('a bulk edit reaches what a search finds, in one language', async () => {
  const db = await termbase();
  editInBulk(db, {
    scope: { text: 'valves' },
    change: { language: 'en', status: 'preferred', addDomain: 'Pipes' },
  });
  assert.deepEqual(conceptsIn(db).map(outline), [
    'en:+valve, de:Ventil',
    'en:+valve, de:!Ventil, de:Armatur',
    ENTRIES[3],
  ]);
  assert.deepEqual(facetCounts(db, 'domain'), [{ value: 'Pipes', count: 2 }]);
  assert.equal(editInBulk(db, { scope: ['1'], change: { addDomain: 'Pipes' } }), null);
});

test('an earlier edit is undone by itself, unless a later one changed the same field', async () => {
  const db = await termbase();
  const change = (fields) => saveConcept(db, { ...conceptOf(db, '1'), ...fields }).edit;
  const [first, second] = [change({ definition: 'One' }), change({ note: 'Two' })];
  change({ note: 'Three' });
  setUndone(db, first, true);
  assert.deepEqual(conceptOf(db, '1'), { id: '1', terms: termsOf(ENTRIES[1]), note: 'Three' });
  assert.throws(() => setUndone(db, second, true), /A later edit has changed the same thing/);
  setUndone(db, first, false);
  assert.equal(conceptOf(db, '1').definition, 'One');
});

test('a save keeps what changed elsewhere while the concept was open', async () => {
  const db = await termbase();
  const base = conceptOf(db, '1');
  saveConcept(db, { ...base, note: 'Meanwhile' });
  saveConcept(db, { ...base, terms: termsOf('en:valve, de:-Ventil, de:Hahn, de: ') }, base);
  const { concept, edits } = recordOf(db, '1');
  assert.deepEqual(
    [outline(concept), concept.note],
    ['en:valve, de:-Ventil, de:Hahn', 'Meanwhile'],
  );
  assert.deepEqual(
    edits.map(({ changes }) => changes),
    [['Ventil: admitted → deprecated', 'Added Hahn'], ['Changed note']],
  );
  assert.throws(() => saveConcept(db, { id: '1', terms: termsOf('en: ') }), /at least one term/);
});

test('a corrected form at once governs recognition, translation and checks', async () => {
  const db = await termbase();
  const [english, german] = conceptOf(db, '3').terms;
  const corrected = correctCell(german, 0, 1, ['Korpüsse']);
  saveConcept(db, { id: '3', terms: [english, corrected] });
  const source = storedSource(db, { name: 'a', enforced: true });

  const pair = { from: 'en', to: 'de' };
  const found = recogniseTerms('the corpus', [source], pair);
  assert.ok(found[0].targets[0].forms.includes('Korpüsse'));
  assert.equal(locateTerms(found, 'die Korpüsse', pair).found[0].form, 'Korpüsse');
  assert.equal(
    recogniseTerms('die Korpüsse', [source], { from: 'de', to: 'en' })[0].term,
    'Korpus',
  );

  const { origin, table } = paradigmOf(conceptOf(db, '3').terms[1]);
  assert.deepEqual([origin, table.rows[0].cells], ['user', [['Korpus'], ['Korpüsse']]]);
  assert.deepEqual(withoutCorrections(corrected), german);
  assert.deepEqual(correctCell(corrected, 0, 1, paradigmOf(german).table.rows[0].cells[1]), german);
});

test('undoing any run of edits restores the concepts, their counts and their indexes', async () => {
  const ids = fc.subarray(['1', '2', '3'], { minLength: 1 });
  const step = fc.oneof(
    ids.map((scope) => (db) => editInBulk(db, { scope, change: 'delete' })),
    ids.map(
      (scope) => (db) =>
        editInBulk(db, { scope, change: { status: 'deprecated', addDomain: 'X' } }),
    ),
    ids.map((scope) => (db) => mergeConcepts(db, scope)),
    fc.constant((db) => addConcept(db, { terms: termsOf('cs:ventil') })),
  );
  const state = (db) => ({
    concepts: new Set(conceptsIn(db)),
    counts: db.prepare('SELECT * FROM termbase_counts').all(),
    rows: ['terms', 'term_variants', 'concept_facets', "term_words('ventil')"].map((table) =>
      db.prepare(`SELECT count(*) FROM ${table}`).pluck().get(),
    ),
  });
  const property = fc.asyncProperty(fc.array(step, { maxLength: 6 }), async (steps) => {
    const db = await termbase();
    const before = state(db);
    for (const run of steps) run(db);
    for (const { id, size } of listEdits(db)) if (size > 0) setUndone(db, id, true);
    assert.deepEqual(state(db), before);
  });
  await fc.assert(property, { seed: 7, numRuns: 30 });
});
