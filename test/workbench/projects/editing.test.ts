import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listFiles } from '../../../src-main/store/projects/files.ts';
import * as editing from '../../../src-main/workbench/projects/editing.ts';
import { readiness } from '../../../src-main/workbench/projects/findings.ts';
import { matchesFor } from '../../../src-main/workbench/projects/memory.ts';
import { toRow } from '../../../src-main/workbench/projects/rows.ts';
import { jobOf, openJob, withValveTerm } from '../../support/projects.ts';

const VALVES = withValveTerm();
const rowOf = (job, number) => toRow(job.project, job.segment(number));

test('a draft is there for a second connection as soon as it is saved', () => {
  const job = jobOf(['Stop.']);
  job.type(1, 'Hal');
  assert.deepEqual(openJob(job.project.id).targets(), ['Hal']);
});

test('a run of typing is one undo step, and a pause starts another', () => {
  const job = jobOf(['Stop.']);
  job.type(1, 'H');
  job.type(1, 'Halt', { continues: true });
  job.type(1, 'Halt.');
  job.project.undo();
  assert.deepEqual(job.targets(), ['Halt']);
  job.project.undo();
  assert.deepEqual(job.targets(), [null]);
  assert.equal(job.project.undo(), undefined);
});

test('an error holds a confirmation back until it is waived with a reason', () => {
  const job = jobOf(['Close the valve.'], VALVES);
  assert.deepEqual(job.confirm(1), { outcome: 'empty' });
  assert.deepEqual(job.translate(1, 'Schließen Sie den Hahn.'), { outcome: 'errors' });
  const keys = rowOf(job, 1).findings.map(({ key }) => key);
  assert.throws(() => editing.waiveFindings(job.project, job.idOf(1), keys, ' '), /needs a reason/);
  editing.waiveFindings(job.project, job.idOf(1), keys, 'It is a tap.');
  assert.equal(job.confirm(1).outcome, 'confirmed');
  assert.deepEqual(rowOf(job, 1).findings, []);
  assert.equal(job.segment(1).waivers[0].reason, 'It is a tap.');

  editing.withdrawWaiver(job.project, job.idOf(1), keys[0]);
  assert.deepEqual(job.states(), ['draft']);
});

test('a waiver covers only its own finding', () => {
  const job = jobOf(['Close the valve.'], VALVES);
  job.type(1, 'Schließen Sie den Hahn.');
  editing.waiveFindings(job.project, job.idOf(1), [rowOf(job, 1).findings[0].key], 'A tap.');
  assert.equal(job.translate(1, 'Schließen Sie das Ventil.').outcome, 'errors');
});

test('a locked segment cannot be changed', () => {
  const job = jobOf(['Stop.']);
  editing.setLocked(job.project, job.idOf(1), true);
  assert.throws(() => job.type(1, 'Halt.'), /locked/);
  assert.throws(() => editing.copySource(job.project, job.idOf(1)), /locked/);
});

test('propagation spares exceptions, locked and confirmed segments, and typed drafts', () => {
  const job = jobOf(Array(6).fill('Open.'));
  job.translate(2, 'Offen.', { alone: true });
  editing.setLocked(job.project, job.idOf(3), true);
  job.type(4, 'Geöffnet.');
  assert.equal(job.translate(1, 'Öffnen.').repetitions, 2);
  assert.deepEqual(job.targets(), ['Öffnen.', 'Offen.', null, 'Geöffnet.', 'Öffnen.', 'Öffnen.']);

  job.confirm(6, { state: 'reviewed' });
  job.translate(5, 'Aufmachen.');
  const expected = ['Öffnen.', 'Offen.', null, 'Geöffnet.', 'Aufmachen.', 'Öffnen.'];
  assert.deepEqual(job.targets(), expected);
  const kindsIn = (number) => rowOf(job, number).findings.map(({ kind }) => kind);
  assert.ok(kindsIn(6).includes('inconsistent'));
  assert.deepEqual(kindsIn(2), []);
});

test('of 20,000 segments 5,000 are equal: confirming one is one undo step', () => {
  const job = jobOf(Array.from({ length: 20_000 }, (_, n) => (n % 4 ? `Step ${n}.` : 'Stop.')));
  const done = () => listFiles(job.project.db)[0].done;
  assert.equal(job.translate(1, 'Halt.').repetitions, 4999);
  assert.equal(done(), 5000);
  assert.equal(job.segment(19_997).target.text, 'Halt.');
  job.project.undo();
  assert.equal(done(), 0);
  assert.deepEqual([job.segment(1).target.text, job.segment(19_997).target], ['Halt.', null]);
});

test('confirming writes to the project’s memory, and undo takes it out again', async () => {
  const job = jobOf(['Wait for 5 minutes.', 'Wait for 9 minutes.']);
  const offered = async () =>
    (await matchesFor(job.project, job.segment(2))).map((m) => m.target.text);
  job.translate(1, 'Warten Sie 5 Minuten.');
  assert.deepEqual(await offered(), ['Warten Sie 9 Minuten.']);
  job.project.undo();
  assert.deepEqual(await offered(), []);
});

test('confirming many leaves those with errors, and the export is told of them', async () => {
  const job = jobOf(['Close the valve.', 'Stop.', 'Wait.'], VALVES);
  job.type(1, 'Schließen Sie das Ventil.');
  job.type(2, 'Halt');
  const outcome = await job.changeAll({ action: 'confirm' });
  assert.deepEqual([outcome.changed, outcome.withErrors], [1, 1]);
  const { errors, ...rest } = await readiness(job.project, null);
  assert.ok(errors > 0);
  assert.deepEqual(rest, {
    missingTermbases: 0,
    untranslated: 1,
    unconfirmed: 1,
    lockedErrors: 0,
    warnings: 1,
  });
});
