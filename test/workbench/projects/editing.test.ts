import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { listFiles } from '../../../src-main/store/projects/files.ts';
import { confirmDrafts } from '../../../src-main/workbench/projects/confirming.ts';
import * as editing from '../../../src-main/workbench/projects/editing.ts';
import { readiness } from '../../../src-main/workbench/projects/findings.ts';
import { matchesFor } from '../../../src-main/workbench/projects/memory.ts';
import { joinWithNext, splitAt } from '../../../src-main/workbench/projects/resegmenting.ts';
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
  editing.travel(job.project, 'undo');
  assert.deepEqual(job.targets(), ['Halt']);
  editing.travel(job.project, 'undo');
  assert.deepEqual(job.targets(), [null]);
  assert.equal(editing.travel(job.project, 'undo'), undefined);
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
  editing.setLocked(job.project, [job.idOf(1)], true);
  assert.throws(() => job.type(1, 'Halt.'), /locked/);
  assert.throws(() => editing.copySource(job.project, job.idOf(1)), /locked/);
});

test('propagation spares exceptions, locked and reviewed segments, and typed drafts', () => {
  const job = jobOf(Array(6).fill('Open.'));
  job.translate(2, 'Offen.', { alone: true });
  editing.setLocked(job.project, [job.idOf(3)], true);
  job.type(4, 'Geöffnet.');
  assert.equal(job.translate(1, 'Öffnen.').repetitions, 2);
  assert.deepEqual(job.targets(), ['Öffnen.', 'Offen.', null, 'Geöffnet.', 'Öffnen.', 'Öffnen.']);

  job.confirm(6, { state: 'reviewed' });
  job.translate(5, 'Aufmachen.');
  const expected = ['Aufmachen.', 'Offen.', null, 'Geöffnet.', 'Aufmachen.', 'Öffnen.'];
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
  editing.travel(job.project, 'undo');
  assert.equal(done(), 0);
  assert.deepEqual([job.segment(1).target.text, job.segment(19_997).target], ['Halt.', null]);
});

test('confirming writes to the project’s memory, and undo takes it out again', async () => {
  const job = jobOf(['Wait for 5 minutes.', 'Wait for 9 minutes.']);
  const offered = async () =>
    (await matchesFor(job.project, job.segment(2))).map((m) => m.target.text);
  job.translate(1, 'Warten Sie 5 Minuten.');
  assert.deepEqual(await offered(), ['Warten Sie 9 Minuten.']);
  editing.travel(job.project, 'undo');
  assert.deepEqual(await offered(), []);
});

test('confirming many leaves those with errors, and the export is told of them', async () => {
  const job = jobOf(['Close the valve.', 'Stop.', 'Wait.'], VALVES);
  job.type(1, 'Schließen Sie das Ventil.');
  job.type(2, 'Halt');
  const outcome = await confirmDrafts(job.project, job.project.outline.ids);
  assert.deepEqual(outcome, { confirmed: 1, held: 1 });
  const { errors, ...rest } = await readiness(job.project, null);
  assert.ok(errors > 0);
  assert.deepEqual(rest, { untranslated: 1, unconfirmed: 1, warnings: 1 });
});

test('whatever is done, progress is counted right, and undo and redo retrace it', () => {
  const job = jobOf([
    'Stop the pump now. Wait here.',
    'Wait here.',
    'Go <b>on</b> again. Wait here.',
  ]);
  const { project } = job;
  const moves = [
    (n) => job.type(n, `Text ${n}.`),
    (n) => job.confirm(n),
    (n) => editing.copySource(project, job.idOf(n)),
    (n) => editing.setLocked(project, [job.idOf(n)], !job.segment(n).locked),
    (n) => editing.addComment(project, job.idOf(n), 'Why?'),
    (n) => splitAt(project, job.idOf(n), job.segment(n).source.text.indexOf(' ')),
    (n) => joinWithNext(project, job.idOf(n)),
  ];
  const start = job.all();
  const retrace = (direction) => {
    while (editing.travel(project, direction));
    return job.all();
  };

  const script = fc.array(fc.tuple(fc.nat(moves.length - 1), fc.nat(20)), { maxLength: 25 });
  const holds = (steps) => {
    for (const [move, place] of steps) {
      try {
        moves[move](1 + (place % project.outline.ids.length));
      } catch (error) {
        assert.match(error.message, /locked|cannot be split|can be joined/);
      }
    }
    const end = job.all();
    const done = end.filter(({ state, locked }) => locked || state === 'confirmed');
    const [file] = listFiles(project.db);
    assert.deepEqual([file.segments, file.done], [end.length, done.length]);
    assert.equal(
      file.doneWords,
      done.reduce((sum, { words }) => sum + words, 0),
    );
    assert.equal(
      end.map(({ source }) => source.text).join(' '),
      start.map(({ source }) => source.text).join(' '),
    );
    assert.deepEqual(retrace('undo'), start);
    assert.deepEqual(retrace('redo'), end);
    retrace('undo');
    project.history.clear();
  };
  fc.assert(fc.property(script, holds), { seed: 7, numRuns: 40 });
});
