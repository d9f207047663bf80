import assert from 'node:assert/strict';
import { readdirSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { removeDatabase, setAsideDamaged } from '../../../src-main/store/files.ts';
import { backUp, backupsOf } from '../../../src-main/workbench/projects/backups.ts';
import * as bin from '../../../src-main/workbench/projects/bin.ts';
import { projectPath } from '../../../src-main/workbench/projects/folders.ts';
import { jobOf, openJob } from '../../support/projects.ts';

const DAY = 24 * 3600_000;
const filesOf = (id) =>
  readdirSync(process.env.INTARSIA_HOME, { recursive: true }).filter((name) => name.includes(id));
const isListed = (id, now) => bin.reviewBin(now).some((project) => project.id === id);

/** A closed project with two backups and a copy from before a migration. */
function backedUp() {
  const job = jobOf(['Stop.']);
  const { id } = job.project;
  backUp(id, 'Automatic');
  job.translate(1, 'Halt.');
  job.project.close();
  writeFileSync(`${projectPath(id)}.before-version-3`, 'Stop.');
  backUp(id, 'Before the project was deleted');
  return id;
}

test('a project comes back from the bin with its work, its backups and its copies', () => {
  const id = backedUp();
  const before = filesOf(id);
  bin.moveToBin(id);
  assert.partialDeepStrictEqual(bin.reviewBin(), [{ id, name: 'Job', done: 1, backups: 2 }]);
  bin.restoreFromBin(id);
  bin.deleteForGood(id);
  assert.deepEqual([filesOf(id), isListed(id, Date.now() + 99 * DAY)], [before, false]);
  assert.deepEqual(openJob(id).targets(), ['Halt.']);
});

test('after 30 days no file of a deleted project is left', () => {
  const id = backedUp();
  bin.moveToBin(id);
  assert.ok(isListed(id, Date.now() + 29 * DAY));
  assert.deepEqual([isListed(id, Date.now() + 30 * DAY), filesOf(id)], [false, []]);
});

test('the backups that release 0.1 left of a deleted project get their 30 days in the bin', () => {
  const id = backedUp();
  removeDatabase(projectPath(id));
  const upgrade = Date.now() + 400 * DAY;
  assert.ok(isListed(id, upgrade) && isListed(id, upgrade + 29 * DAY));
  assert.deepEqual([isListed(id, upgrade + 30 * DAY), filesOf(id)], [false, []]);
});

test('a damaged project that was set aside never goes to the bin', () => {
  const id = backedUp();
  setAsideDamaged(projectPath(id));
  assert.deepEqual([isListed(id, Date.now()), backupsOf(id).length], [false, 2]);
});
