import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { openDatabase } from '../../../src-main/store/database.ts';
import { storedSource } from '../../../src-main/store/termbase/source.ts';
import { processStatusOf, withProcessStatus } from '../../../src-main/terms/process-status.ts';
import { recogniseTerms } from '../../../src-main/terms/recognise.ts';
import {
  addConcept,
  mergeConcepts,
  saveConcept,
  setUndone,
} from '../../../src-main/workbench/termbases/edits.ts';
import { exportTermbase } from '../../../src-main/workbench/termbases/export.ts';
import { planImport } from '../../../src-main/workbench/termbases/import-plan.ts';
import { importInto, importTermbase } from '../../../src-main/workbench/termbases/import.ts';
import {
  decideProposals,
  inboxOf,
  markInReview,
} from '../../../src-main/workbench/termbases/inbox.ts';
import { setPreferences } from '../../../src-main/workbench/termbases/preferences.ts';
import { readRows, writeRows } from '../../support/review.ts';
import { fileOf, scratchFolder } from '../../support/scratch.ts';
import { conceptsIn, outline, termbaseOf, termsOf } from '../../support/termbases.ts';

const pair = { from: 'en', to: 'de' };
const [EN, DE] = ['Source (en)', 'Translation (de)'];
const folder = scratchFolder();
const path = join(folder, 'review.xlsx');

function proposals(...outlines) {
  const db = openDatabase(':memory:');
  for (const notation of outlines) {
    addConcept(db, { terms: termsOf(notation).map((x) => withProcessStatus(x, 'proposed')) });
  }
  return db;
}

/** As `outline`, with ? after a term that waits and × after a rejected one. */
const MARKS = { proposed: '?', 'in review': '?', approved: '', rejected: '×' };
const state = (db) =>
  conceptsIn(db).map(({ terms }) =>
    outline({ terms: terms.map((x) => ({ ...x, text: x.text + MARKS[processStatusOf(x)] })) }),
  );

const enforced = (db, text) =>
  recogniseTerms(text, [storedSource(db, { name: '', enforced: true })], pair)
    .filter(({ role }) => role === 'enforced')
    .flatMap(({ targets }) => targets.map((x) => x.text));

/** Exports the review workbook, and saves it with these cells changed in each row. */
async function review(db, changes, more = () => []) {
  await exportTermbase(db, path, 'review', undefined, { pair });
  const rows = await readRows(path);
  await writeRows(path, [...rows.map((row, at) => ({ ...row, ...changes[at] })), ...more(rows)]);
}

test('a termbase says whether proposed terms are enforced, and a rejected one never is', () => {
  const db = proposals('en:valve, de:Armatur', 'en:tank, de:Behälter');
  const text = 'The valve is in the tank.';
  assert.deepEqual(enforced(db, text), ['Armatur', 'Behälter']);
  setPreferences(db, { enforcesProposed: false });
  assert.deepEqual(enforced(db, text), []);
  markInReview(db, pair);
  const [valve, tank] = inboxOf(db).proposals;
  assert.equal(valve.status, 'in review');
  decideProposals(db, [valve], 'approved');
  decideProposals(db, [tank], 'rejected');
  setPreferences(db, { enforcesProposed: true });
  assert.deepEqual(enforced(db, text), ['Armatur']);
  assert.deepEqual(state(db), ['en:valve, de:Armatur', 'en:tank×, de:Behälter×']);
  assert.deepEqual(inboxOf(db).proposals, []);
});

test('an approved term stays so when it is merged with a rejected twin', () => {
  const db = proposals('en:valve, de:!Armatur');
  decideProposals(db, inboxOf(db).proposals, 'rejected');
  addConcept(db, { terms: termsOf('en:valve, de:Armatur') });
  mergeConcepts(
    db,
    conceptsIn(db).map(({ id }) => id),
  );
  assert.deepEqual(state(db), ['en:valve, de:Armatur']);
});

test('a draft of an imported file waits in the inbox, and is enforced only once it is approved', async () => {
  const db = await termbaseOf('a.csv', 'en,de,Status\nvalve,Armatur,draft\ntank,Behälter,approved');
  assert.deepEqual(enforced(db, 'The valve is in the tank.'), ['Behälter']);
  decideProposals(db, inboxOf(db).proposals, 'approved');
  assert.deepEqual(enforced(db, 'The valve is in the tank.'), ['Armatur', 'Behälter']);
});

test('decisions, corrections and new rows are one undo step, and a second import changes nothing', async () => {
  const db = proposals(
    ...['en:valve, de:+Armatur', 'en:tank, de:Tank', 'en:lever, de:Hebel', 'en:seal, de:Robbe'],
    ...['en:pump, de:Pumpen', 'en:hose, de:Schlauch', 'en:nut, de:Mutter'],
  );
  const before = conceptsIn(db);
  const changes = [
    { [DE]: 'Schieber', Decision: 'Approve', Comment: 'As on the drawing' },
    { Decision: 'nein' },
    { Decision: 'remove' },
    { [DE]: 'Dichtung', Decision: 'reject' },
    { [DE]: 'Pumpe', Decision: 'OK' },
    { Decision: 'ask Jana', [DE]: 'Rohr' },
  ];
  await review(db, changes, (rows) => [
    { [EN]: 'flange', [DE]: 'Flansch', Decision: 'approve' },
    { ...rows[6], [DE]: 'Nuss', Usage: 'Forbidden', Decision: 'approve' },
  ]);
  const report = await importInto(db, path);
  const after = [
    'en:valve, de:-Armatur, de:+Schieber',
    'en:tank×, de:Tank×',
    'en:seal?, de:-Robbe, de:Dichtung?',
    'en:pump, de:Pumpe',
    'en:hose?, de:Schlauch?',
    'en:nut, de:Mutter?, de:!Nuss',
    'en:flange, de:Flansch',
  ];
  assert.deepEqual(state(db), after);
  assert.deepEqual(report.notices[0].examples, ['row 7: the decision “ask Jana”']);
  assert.equal(conceptsIn(db)[0].terms[2].extra[0].value, 'As on the drawing');
  const again = await importInto(db, path);
  assert.deepEqual([again.edit, again.clashes], [null, []]);
  setUndone(db, report.edit, true);
  assert.deepEqual(new Set(conceptsIn(db)), new Set(before));
});

test('what changed here after the export stays, and a cell changed on both sides is a conflict', async () => {
  const db = proposals('en:valve, de:Armatur', 'en:tank, de:Tank', 'en:nut, de:Nuss');
  await review(db, [{ Definition: 'Theirs' }, { Decision: 'approve' }, { Decision: 'approve' }]);
  const [valve, tank, nut] = conceptsIn(db);
  saveConcept(db, { ...valve, definition: 'Ours' });
  saveConcept(db, { ...tank, definition: 'Holds water' });
  saveConcept(db, { ...nut, terms: nut.terms.with(1, { ...nut.terms[1], text: 'Mutter' }) });
  const { clashes } = await importInto(db, path);
  assert.deepEqual(
    clashes.map(({ line, ours, theirs }) => [line, ours, theirs]),
    [
      [2, 'definition: Ours', 'definition: Theirs'],
      [4, 'changed or deleted', 'approve'],
    ],
  );
  const definitions = () => conceptsIn(db).map(({ definition }) => definition);
  assert.deepEqual(definitions(), ['Ours', 'Holds water', undefined]);
  assert.deepEqual(state(db).slice(1), ['en:tank, de:Tank', 'en:nut?, de:Mutter?']);
  await importInto(db, path, { takeTheirs: [2] });
  assert.deepEqual(definitions(), ['Theirs', 'Holds water', undefined]);
});

test(
  'a workbook comes back right from LibreOffice: sorted, cut and with more columns',
  { skip: process.platform !== 'linux' },
  async () => {
    const db = proposals('en:=SUM(A1), de:007', 'en:1-2, de:1E3', 'en:valve, de:Armatur');
    await exportTermbase(db, path, 'review', undefined, { pair });
    const rows = (await readRows(path)).slice(0, 2).reverse();
    const edited = join(folder, 'edited.xlsx');
    await writeRows(
      edited,
      rows.map((row) => ({ Who: 'Jana', Status: 'x', ...row, Decision: 'yes' })),
    );
    const out = scratchFolder();
    const profile = `-env:UserInstallation=${pathToFileURL(join(out, 'profile'))}`;
    const args = [profile, '--headless', '--convert-to', 'xlsx', '--outdir', out, path, edited];
    execFileSync('soffice', args, { stdio: 'ignore' });
    assert.equal((await importInto(db, join(out, 'review.xlsx'))).edit, null);
    await importInto(db, join(out, 'edited.xlsx'));
    assert.deepEqual(state(db), [
      'en:=SUM(A1), de:007',
      'en:1-2, de:1E3',
      'en:valve?, de:Armatur?',
    ]);
  },
);

test('a review that was saved as CSV is read, under a title and with retyped headings', async () => {
  const db = proposals('en:valve, de:Armatur');
  await review(db, []);
  const [{ 'Review ID': id }] = await readRows(path);
  const rows = [
    'Terms for Acme',
    'SOURCE （en）;translation (DE);decision;review id',
    `valve;Armatur;ja;${id}`,
  ];
  await importInto(db, fileOf('review.csv', rows.join('\n')));
  assert.deepEqual(state(db), ['en:valve, de:Armatur']);
});

test('a workbook of another termbase, or without its decisions, is refused', async () => {
  const db = proposals('en:valve, de:Armatur');
  await review(db, []);
  await assert.rejects(importInto(proposals('en:a, de:b'), path), /from another termbase/);
  await writeRows(
    path,
    (await readRows(path)).map(({ Decision, ...row }) => row),
  );
  await assert.rejects(importInto(db, path), /row 1: the column “Decision” is missing/);
});

test('a newer glossary is shown first, is one undo step, and can be imported again after that', async () => {
  const stored = join(folder, 'client.db');
  await importTermbase(fileOf('terms.csv', 'en,de\nvalve,Ventil\ntank,Tank\nnut,Mutter'), stored);
  const newer = fileOf('terms.csv', 'en,de\nvalve,Armatur\ntank,Tank\nlever,Hebel');
  const options = { removeMissing: true };
  const plan = await planImport(newer, stored, options);
  assert.deepEqual(plan.changes.map((x) => [x.kind, x.term, ...x.changes].join(', ')).sort(), [
    'added, lever · Hebel',
    'changed, valve · Ventil, Removed Ventil, Added Armatur',
    'removed, nut · Mutter',
  ]);
  const db = openDatabase(stored);
  const before = state(db);
  assert.equal(before[0], 'en:valve, de:Ventil');
  const { edit } = await importInto(db, newer, options);
  const after = state(db);
  setUndone(db, edit, true);
  assert.deepEqual(state(db).sort(), before.sort());
  assert.deepEqual((await importInto(db, newer)).missing, ['nut · Mutter']);
  assert.deepEqual(state(db).sort(), [...after, 'en:nut, de:Mutter'].sort());
  db.close();
});
