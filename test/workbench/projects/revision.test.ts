import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { listFiles } from '../../../src-main/store/projects/files.ts';
import { addComment } from '../../../src-main/workbench/projects/editing.ts';
import { exportFile } from '../../../src-main/workbench/projects/exporting.ts';
import { addFiles, readFiles, removeFile } from '../../../src-main/workbench/projects/importing.ts';
import { joinWithNext, splitAt } from '../../../src-main/workbench/projects/resegmenting.ts';
import { applyRevision, previewRevision } from '../../../src-main/workbench/projects/revision.ts';
import { toRow } from '../../../src-main/workbench/projects/rows.ts';
import { paragraphsOf } from '../../support/docx.ts';
import { createProject, documentOf, jobOf, noProgress, openJob } from '../../support/projects.ts';
import { scratchFolder } from '../../support/scratch.ts';

async function exported({ project }) {
  const path = join(scratchFolder(), 'out.docx');
  await exportFile(project.db, project.settings, listFiles(project.db)[0].id, path);
  return paragraphsOf(readFileSync(path));
}

const commentsIn = (job) =>
  job.all().map(({ comments }) => comments.map(({ text }) => text).join());

test('a revised source keeps the work on what did not change, by its context', async () => {
  const job = jobOf(['Door:', 'Open.', 'Shop:', 'Open.']);
  job.translate(2, 'Offen.', { alone: true });
  job.translate(4, 'Geöffnet.', { alone: true });
  addComment(job.project, job.idOf(4), 'Of a shop.');
  job.revise(['Shop:', 'Open.', 'Door:', 'Open.', 'New.']);
  assert.deepEqual(commentsIn(job), ['', 'Of a shop.', '', '', '']);
  assert.deepEqual(await exported(job), ['Shop:', 'Geöffnet.', 'Door:', 'Offen.', 'New.']);
});

test('a revised source keeps the translator’s splits and joins', async () => {
  const job = jobOf(['Stop. Wait.', 'Go on; then rest.']);
  joinWithNext(job.project, job.idOf(1));
  splitAt(job.project, job.idOf(2), 6);
  ['Halten und warten.', 'Weiter;', 'dann ruhen.'].forEach((text, n) => job.translate(n + 1, text));
  job.revise(['Hello.', 'Stop. Wait.', 'Go on; then rest.']);
  assert.deepEqual(await exported(job), ['Hello.', 'Halten und warten.', 'Weiter; dann ruhen.']);
});

test('drafts and comments stay with a changed sentence, after a preview, as one undo step', async () => {
  const job = jobOf(['Open the red cover.', 'Stop.', 'Call us.', 'Wait.', 'Mind the step.', 'Go.']);
  job.translate(1, 'Öffnen Sie die rote Abdeckung.');
  job.translate(3, 'Rufen Sie an.');
  job.type(5, 'Vorsicht, Stufe.');
  addComment(job.project, job.idOf(5), 'Which?');
  const [before, memory, old] = [job.all(), job.memory(), await exported(job)];

  const revision = job.revision([
    'Hello.',
    'Close the red cover.',
    'Stop.',
    'Wait.',
    'Take care!',
    'Go.',
  ]);
  const { unchanged, changes } = previewRevision(job.project, revision);
  assert.equal(unchanged, 3);
  assert.deepEqual(
    changes.map(({ before, after, target }) => [before?.text, after?.text, target?.text]),
    [
      [undefined, 'Hello.', undefined],
      ['Open the red cover.', 'Close the red cover.', 'Öffnen Sie die rote Abdeckung.'],
      ['Mind the step.', 'Take care!', 'Vorsicht, Stufe.'],
      ['Call us.', undefined, 'Rufen Sie an.'],
    ],
  );
  assert.deepEqual(job.all(), before);

  applyRevision(job.project, revision);
  const targets = [null, 'Öffnen Sie die rote Abdeckung.', null, null, 'Vorsicht, Stufe.', null];
  assert.deepEqual([job.targets(), commentsIn(job)[4], job.memory()], [targets, 'Which?', []]);
  const { state, findings } = toRow(job.project, job.segment(2));
  assert.deepEqual([state, findings.map(({ kind }) => kind)], ['draft', ['fact', 'fuzzy-match']]);

  job.project.undo();
  assert.deepEqual([job.all(), job.memory(), await exported(job)], [before, memory, old]);
  job.project.redo();
  assert.deepEqual([job.targets(), (await exported(job))[0]], [targets, 'Hello.']);
});

test('a changed number is carried into the translation, which becomes a draft', () => {
  const job = jobOf(['Wait 5 minutes.']);
  job.translate(1, 'Warten Sie 5 Minuten.');
  job.revise(['Wait 6 minutes.']);
  assert.deepEqual([job.targets(), job.states()], [['Warten Sie 6 Minuten.'], ['draft']]);
});

test('a document in which every sentence changed, and a hundred came first, keeps its work', () => {
  const lines = (verb) =>
    Array.from(
      { length: 300 },
      (_, n) =>
        `${verb} the big w${'abcdefghij'[n % 10]}x y${'abcdefghij'[Math.floor(n / 10) % 10]}z now.`,
    );
  const job = jobOf(lines('Open'));
  for (let n = 1; n <= 300; n++) job.type(n, `Satz ${n}`);
  job.revise([...Array(100).fill('Hello.'), ...lines('Close')]);
  assert.deepEqual(
    job.targets().slice(100),
    lines().map((_, n) => `Satz ${n + 1}`),
  );
});

test('what is typed during the preview is carried over, and a split refuses the update', () => {
  const job = jobOf(['Go on; then rest.']);
  const revision = job.revision(['Go on; then rest.', 'Hello.']);
  splitAt(job.project, job.idOf(1), 6);
  assert.throws(() => applyRevision(job.project, revision), /has changed in the project/);
  job.project.undo();
  job.type(1, 'Weiter');
  applyRevision(job.project, revision);
  assert.deepEqual(job.targets(), ['Weiter', null]);
});

test('a translation that gives way to the agency’s locked one stays as a comment', () => {
  const xliff = (unit) =>
    `<xliff version="1.2"><file original="a" datatype="plaintext" source-language="en" target-language="de"><body><trans-unit id="1"${unit}</trans-unit></body></file></xliff>`;
  const job = openJob(createProject([documentOf(xliff('><source>Stop.</source>'), 'a.xlf')]));
  job.translate(1, 'Halt.');
  job.revise(xliff(' translate="no"><source>Stop.</source><target>Stopp.</target>'), 'a.xlf');
  assert.deepEqual([job.targets(), commentsIn(job)], [['Stopp.'], ['Before the revision: Halt.']]);
});

test('adding and removing a file are undo steps, and the memory follows', async () => {
  const job = jobOf(['Stop.']);
  job.translate(1, 'Halt.');
  const [before, files] = [job.all(), listFiles(job.project.db)];
  addFiles(job.project, await readFiles([documentOf(['Go.'])], job.project.settings, noProgress));
  removeFile(job.project, files[0].id);
  assert.deepEqual([job.sources(), job.memory()], [['Go.'], []]);
  job.project.undo();
  job.project.undo();
  assert.deepEqual([job.all(), listFiles(job.project.db)], [before, files]);
  assert.deepEqual([job.memory(), await exported(job)], [['Stop. = Halt.'], ['Halt.']]);
});

test('an old split never cuts a word of a new sentence', async () => {
  const job = jobOf(['The pump stops.']);
  splitAt(job.project, job.idOf(1), 3);
  await job.revise(['Then wait.']);
  assert.deepEqual(job.sources(), ['Then wait.']);
});
