import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listCounts } from '../../../src-main/store/projects/counts.ts';
import { DEFAULT_SETTINGS } from '../../../src-main/store/projects/settings.ts';
import { addUnits } from '../../../src-main/store/memory/units.ts';
import { DEFAULT_RATES, priceOf } from '../../../src-main/text/bands.ts';
import { addFiles, removeFile } from '../../../src-main/workbench/projects/importing.ts';
import { runProjectJob } from '../../../src-main/workbench/projects/jobs.ts';
import { withProject } from '../../../src-main/workbench/projects/library.ts';
import { writeRates } from '../../../src-main/workbench/reports/rates.ts';
import * as counts from '../../../src-main/workbench/reports/stored-counts.ts';
import { EN_DE, fileWith, tmx, tu, unit } from '../../support/memory.ts';
import { createProject, documentOf, libraries, openJob } from '../../support/projects.ts';

const SOURCES = ['Close the red valve.', 'Drain the tank.', 'Wait here.'];
const setRate = (perWord) => writeRates('ACME', { ...DEFAULT_RATES, perWord });
const amounts = (id) =>
  counts.projectCounts(id).map(({ analysis, rates }) => priceOf(analysis, rates).amount);

/** The settings of a job whose client pays 1 a word, and has one of the sentences in a memory. */
async function jobSettings() {
  setRate(1);
  const file = fileWith(tmx(tu('Wait here.', 'Hier warten.')));
  const { memory } = await libraries.memories.importFile(file);
  return { ...DEFAULT_SETTINGS, name: 'Job', client: 'ACME', pair: EN_DE, memories: [memory.id] };
}

const startJob = (settings, paths = [documentOf(SOURCES)]) =>
  runProjectJob('create', { settings, paths });

const remember = ({ memories }, changedAt, ...rows) =>
  libraries.memories.change(memories[0], (db) =>
    addUnits(
      db,
      rows.map(([source, target, context]) => unit(source, target, { changedAt, context })),
    ),
  );

const deliver = (settings) =>
  remember(
    settings,
    Date.now(),
    [SOURCES[0], 'Zu.'],
    [SOURCES[1], 'Leeren.'],
    [SOURCES[2], 'Hier warten.', { before: SOURCES[1], after: '' }],
  );

test('neither the job’s own units nor a later rate change its amount', async () => {
  const settings = await jobSettings();
  const id = await startJob(settings);
  deliver(settings);
  setRate(2);
  assert.deepEqual(amounts(id), [7.5]);
  counts.countAgain(id);
  assert.deepEqual(amounts(id), [7.5, 7.5]);
  assert.deepEqual(amounts(await startJob(settings)), [3.9]);
});

test('counting again finds older units that a memory has gained, and keeps the first count', async () => {
  const settings = await jobSettings();
  const id = await startJob(settings);
  remember(settings, 1000, [SOURCES[0], 'Zu.']);
  assert.deepEqual(amounts(id), [7.5]);
  assert.equal(counts.countAgain(id), 2);
  assert.deepEqual(amounts(id), [7.5, 4.5]);
});

test('an added file is counted once, and no longer repeats a file that is removed', async () => {
  const settings = await jobSettings();
  const id = await startJob(settings);
  const { project } = openJob(id);
  const paths = [documentOf([SOURCES[0], 'Go on.'], 'more.docx')];
  addFiles(project, await runProjectJob('readFiles', { id, paths }));
  counts.countNewFiles(id);
  remember(settings, 1000, ['Go on.', 'Weiter.']);
  assert.deepEqual(amounts(id), [7.5 + 1 + 2]);
  assert.equal(counts.projectCounts(id)[0].added[0].name, 'more.docx');
  removeFile(project, 1);
  assert.deepEqual(amounts(id), [4 + 2]);
});

test('a revised file keeps its count, and is named as revised', async () => {
  const id = await startJob(await jobSettings());
  assert.deepEqual(counts.projectCounts(id)[0].revised, []);
  openJob(id).revise([...SOURCES, 'Go on.']);
  assert.deepEqual([amounts(id), counts.projectCounts(id)[0].revised], [[7.5], ['job.docx']]);
});

test('a project without a count is counted as it was at its start, at the rate that it had', async () => {
  const settings = await jobSettings();
  const id = createProject([documentOf(SOURCES)], settings);
  withProject(id, (db) => db.exec("UPDATE segments SET locked = 1, origin = 'human' WHERE id = 1"));
  deliver(settings);
  remember(settings, Date.now(), ['Close the red valve now.', 'Jetzt zu.']);
  counts.keepRatesOfOldProjects();
  setRate(2);
  assert.deepEqual(amounts(id), [7.5]);
  assert.equal(withProject(id, listCounts)[0].occasion, 'late');
});
