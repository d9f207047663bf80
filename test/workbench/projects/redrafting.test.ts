import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { plainSegment } from '../../../src-main/text/segment.ts';
import { setLocked } from '../../../src-main/workbench/projects/editing.ts';
import { guidingUnits } from '../../../src-main/workbench/projects/guidance.ts';
import { startPretranslation } from '../../../src-main/workbench/projects/pretranslation.ts';
import { startRedrafting } from '../../../src-main/workbench/projects/redrafting.ts';
import { jobOf } from '../../support/projects.ts';

/** A machine that writes down what guided it. */
const echo = async ({ guidance: { units, address } }) => ({
  target: plainSegment(`${[address, ...units.map(({ target }) => target)].join(' ')}.`),
  warnings: [],
});

/** Resolves once the segment with this number has this target. */
const until = (job, number, text) =>
  new Promise((resolve) =>
    job.project.onChange(() => job.targets()[number - 1] === text && resolve()),
  );

async function drafted(sources, machine = echo) {
  const job = jobOf(sources, { goodMatch: 101 });
  await new Promise((resolve) => {
    job.project.onChange(() => job.targets().every(Boolean) && resolve());
    after(startPretranslation(job.project, () => echo, Boolean).stop);
  });
  const run = startRedrafting(job.project, () => machine);
  after(run.stop);
  return { job, run };
}

const sourcesOf = (...ends) => ends.map((end) => `The tray is ${end}.`);

test('only untouched drafts below the translator are written again, and that is no undo step', async () => {
  const sources = sourcesOf('old', 'empty', 'full', 'wet', 'hot', 'new');
  const { job, run } = await drafted(sources.toSpliced(5, 0, 'It rains.'));
  ['Nass.', 'formal.'].forEach((text) => job.type(4, text));
  setLocked(job.project, job.idOf(5), true);
  job.translate(2, 'Fach leer.');
  const confirming = job.project.latestStep;
  run.enter(job.idOf(3));
  await until(job, 7, 'formal Fach leer..');
  assert.deepEqual(job.targets().slice(0, 6), [
    ...['formal.', 'Fach leer.', 'formal.', 'formal.', 'formal.', 'formal.'],
  ]);
  assert.equal(job.project.latestStep, confirming);

  const shown = (number) => guidingUnits(job.project, job.idOf(number));
  assert.deepEqual(await shown(3), { units: [], isOutdated: true });
  const { units, isOutdated } = await shown(7);
  assert.deepEqual(
    [units.map(({ target, memory }) => [target, memory]), isOutdated],
    [[['Fach leer.', 'This project']], false],
  );
  assert.doesNotMatch(JSON.stringify(job.segment(7).trace.guidedBy), /Fach/);

  job.project.undo();
  await until(job, 7, 'formal.');
});

test('a segment that is entered or typed in while the machine works stays as it is', async () => {
  const { job, run } = await drafted(sourcesOf('empty', 'full', 'wet', 'hot'), (request) => {
    if (request.source.text.includes('full')) run.enter(job.idOf(2));
    if (request.source.text.includes('wet')) job.type(3, 'Nass.');
    return echo(request);
  });
  run.enter(job.idOf(1));
  job.translate(1, 'Fach leer.');
  await until(job, 4, 'formal Fach leer..');
  assert.deepEqual(job.targets().slice(1, 3), ['formal.', 'Nass.']);
});

test('another form of address reaches the instructions above the translator too', async () => {
  const { job, run } = await drafted(['It rains.', 'Open the lid.', 'Close the door.']);
  run.enter(job.idOf(3));
  job.project.changeSettings({ address: 'informal' });
  run.restart(true);
  await until(job, 2, 'informal.');
  assert.deepEqual(job.targets(), ['formal.', 'informal.', 'formal.']);
});
