import assert from 'node:assert/strict';
import { test } from 'node:test';
import { plainSegment } from '../../../src-main/text/segment.ts';
import { setLocked, waiveFindings } from '../../../src-main/workbench/projects/editing.ts';
import { filterSegments, firstOfKind } from '../../../src-main/workbench/projects/filter.ts';
import { readiness } from '../../../src-main/workbench/projects/findings.ts';
import { updateOmissions } from '../../../src-main/workbench/projects/omissions.ts';
import { findingsReport } from '../../../src-main/workbench/projects/report.ts';
import { translateAfresh } from '../../../src-main/workbench/projects/rewriting.ts';
import { toRow } from '../../../src-main/workbench/projects/rows.ts';
import { jobOf } from '../../support/projects.ts';

const WITH_FINDINGS = { fileId: null, kind: 'findings', search: { text: '' }, side: 'both' };
const findingsOf = (job, number = 1) => toRow(job.project, job.segment(number)).findings;
const kindsOf = (job, number = 1) => findingsOf(job, number).map(({ kind }) => kind);

/** A job whose first segment has a draft with a warning about each of its two sentences. */
async function drafted() {
  const job = jobOf(['Stop the pump. Open the spigot.', 'Wait.']);
  const warnings = [
    { kind: 'term-fit', message: 'A term fits badly.', excerpt: 'Pumpe stoppen.' },
    { kind: 'untranslated', message: 'Perhaps left untranslated.', excerpt: 'spigot' },
  ];
  const translate = async () => ({
    target: plainSegment('Pumpe stoppen. Den spigot öffnen.'),
    warnings,
  });
  await translateAfresh({ project: job.project, translate }, job.idOf(1));
  return job;
}

test('warnings count as findings in the filter, the jump, the report and the export', async () => {
  const job = await drafted();
  const { project } = job;
  assert.deepEqual(findingsOf(job)[1].target, { start: 19, end: 25 });
  assert.deepEqual(await filterSegments(project, WITH_FINDINGS), [job.idOf(1)]);
  assert.equal(await firstOfKind(project, project.outline.ids, 'findings'), job.idOf(1));
  assert.ok(
    (await findingsReport(project, project.outline.ids)).some(({ kind }) => kind === 'term-fit'),
  );
  assert.equal((await readiness(project, null)).warnings, 2);
  waiveFindings(
    project,
    job.idOf(1),
    findingsOf(job).map(({ key }) => key),
    '',
  );
  assert.deepEqual(await filterSegments(project, WITH_FINDINGS), []);
});

test('a warning ends with the words that it is about, or with confirming, and undo brings it back', async () => {
  const job = await drafted();
  job.type(1, 'Pumpe stoppen. Den Hahn öffnen.');
  assert.deepEqual(kindsOf(job), ['term-fit']);
  job.project.undo();
  assert.deepEqual(kindsOf(job), ['term-fit', 'untranslated']);
  job.confirm(1);
  assert.deepEqual(kindsOf(job), []);
});

test('a locked row shows no finding that the filter passes over', async () => {
  const job = await drafted();
  setLocked(job.project, job.idOf(1), true);
  assert.deepEqual([kindsOf(job), await filterSegments(job.project, WITH_FINDINGS)], [[], []]);
});

test('the plain messages of an older project show until the target is edited', async () => {
  const job = await drafted();
  job.project.db
    .prepare('UPDATE segments SET doubts = ? WHERE id = ?')
    .run('["Look twice."]', job.idOf(1));
  assert.deepEqual(
    findingsOf(job).map(({ kind, message }) => [kind, message]),
    [['machine', 'Look twice.']],
  );
  job.type(1, 'Pumpe stoppen. Den Hahn öffnen.');
  assert.deepEqual(kindsOf(job), []);
});

test('the model reads a translation once, and its answer replaces the guess from the text', async () => {
  const job = jobOf(['Close the valve, and wait until the pressure has dropped.']);
  const omission = { kind: 'omission', message: 'Left out.', source: { start: 17, end: 25 } };
  const answers = [[omission], []];
  const translate = async ({ forced }) => ({
    target: plainSegment(forced),
    warnings: answers.shift(),
  });
  const update = () => updateOmissions(job.project, [job.idOf(1)], { translate });
  const keys = () => findingsOf(job).map(({ key }) => key);
  job.type(1, 'Schließen Sie das Ventil.');
  assert.deepEqual(keys(), ['omission']);
  assert.deepEqual([await update(), await update(), keys()], [true, false, ['omission:and wait']]);
  job.type(1, 'Ventil zu, dann abwarten.');
  assert.deepEqual(await filterSegments(job.project, WITH_FINDINGS, { translate }), []);
});

test('if the model fails, the guess from the text stands', async () => {
  const job = jobOf(['Close the valve, and wait until the pressure has dropped.']);
  job.type(1, 'Schließen Sie das Ventil.');
  const translate = () => Promise.reject(new Error('The engine has stopped.'));
  assert.deepEqual(await filterSegments(job.project, WITH_FINDINGS, { translate }), [job.idOf(1)]);
});
