// The fixtures were written by commit e3bad31, the last release with database schema 3. Its project
// has stale units after a corrected repetition, a split, an edit and a removed file.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { unpackProject } from '../../src-main/workbench/projects/archive.ts';
import { exportFile } from '../../src-main/workbench/projects/exporting.ts';
import { projectPath } from '../../src-main/workbench/projects/folders.ts';
import { matchesFor } from '../../src-main/workbench/projects/memory.ts';
import { toRow } from '../../src-main/workbench/projects/rows.ts';
import { fixture } from '../support/models.ts';
import { libraries, noProgress, openJob } from '../support/projects.ts';
import { scratchFolder } from '../support/scratch.ts';

const TERMBASE = '732639f6-f0d1-49b3-8ec3-6a6b39a1f527';
const MEMORY = '2a66dfcd-93e3-43c1-b858-d6e4cf44c143';

const unzip = (name, path) =>
  writeFileSync(path, gunzipSync(readFileSync(fixture(`schema-3/${name}.db.gz`))));

async function assertWhole(job) {
  const { db, settings } = job.project;
  const rowOf = (number) => toRow(job.project, job.segment(number));
  assert.deepEqual(job.targets(), [
    ...['Rufen Sie an.', 'Rufen Sie an.', 'Weiter; dann ruhen.', null, 'Öl ablassen.', 'Bitte wa'],
    ...['Die Armatur schließen.', 'Öffnen', 'Offen', null, null, null, 'Zur Startseite', 'heim'],
  ]);
  assert.deepEqual([rowOf(7).state, rowOf(7).comments[0].text], ['reviewed', 'Which one?']);
  assert.deepEqual(job.memory(), [
    'Call us. = Rufen Sie an.',
    'Close the valve. = Die Armatur schließen.',
    'Go home = Zur Startseite',
    'Open = Offen',
    'Open = Öffnen',
    'Typed in. = Eingetippt.',
    'home = heim',
  ]);
  assert.deepEqual(
    [1, 8, 9, 11, 12].map((n) => rowOf(n).repetitions),
    [1, 0, 0, 0, 0],
  );
  assert.deepEqual(
    [8, 9, 10, 11, 12].map((n) => job.segment(n).details.contextId),
    ['verb', 'state', '[0]', '[1]', ''],
  );
  assert.ok(rowOf(5).findings.some(({ kind }) => kind === 'fuzzy-match'));
  assert.equal((await matchesFor(job.project, job.segment(5)))[0].target.text, 'Öl ablassen.');
  assert.equal(job.translate(7, 'Das Ventil schließen.').outcome, 'errors');
  const out = join(scratchFolder(), 'menu.json');
  await exportFile(db, settings, 3, out);
  assert.deepEqual(JSON.parse(readFileSync(out, 'utf8')), {
    label: 'Zur Startseite',
    icon: 'heim',
  });
}

test('a project file opens whole, with its termbase and memory, and loses only stale units', async () => {
  await assertWhole(openJob(await unpackProject(fixture('schema-3/project.intarsia'), noProgress)));
  libraries.termbases.remove(TERMBASE);
  await libraries.memories.remove(MEMORY);
});

test('a project, a termbase and a memory in the data folder open whole', async () => {
  const id = crypto.randomUUID();
  unzip('project', projectPath(id));
  unzip('termbase', libraries.termbases.pathOf(TERMBASE));
  unzip('memory', libraries.memories.pathOf(MEMORY));
  const { name, concepts, terms } = libraries.termbases.summary(TERMBASE);
  assert.deepEqual([name, concepts, terms], ['Pumps', 15, 34]);
  assert.equal(libraries.memories.summary(MEMORY).units, 2);
  await assertWhole(openJob(id));
});
