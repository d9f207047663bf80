// What release 0.1 wrote, every later one must open whole. Never make these fixtures again: a
// release that stores something new adds fixtures of its own.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { removeDatabase } from '../../src-main/store/files.ts';
import { unpackProject } from '../../src-main/workbench/projects/archive.ts';
import { exportFile } from '../../src-main/workbench/projects/exporting.ts';
import { projectPath } from '../../src-main/workbench/projects/folders.ts';
import { matchesFor } from '../../src-main/workbench/projects/memory.ts';
import { paragraphsOf } from '../support/docx.ts';
import { fixture } from '../support/models.ts';
import { noProgress, openJob } from '../support/projects.ts';
import { scratchFolder } from '../support/scratch.ts';

async function assertWhole(job) {
  const { db, settings } = job.project;
  assert.deepEqual(
    [settings.name, settings.client, settings.deadline],
    ['Manual', 'Pumps Ltd', '2027-01-31'],
  );
  assert.deepEqual(job.states(), ['confirmed', 'reviewed', 'draft', 'confirmed', 'new']);
  assert.equal(job.segment(2).waivers[0].reason, 'The client asked for it.');
  assert.equal(job.segment(3).comments[0].text, 'Which tank?');
  assert.equal(job.segment(3).trace.insertions.length, 1);
  assert.deepEqual([job.segment(4).origin, job.segment(5).locked], ['repetition', true]);
  const out = join(scratchFolder(), 'out.docx');
  await exportFile(db, settings, 1, out);
  assert.deepEqual(paragraphsOf(readFileSync(out)), [
    'Die <b>Armatur</b> schließen.',
    'Den Hahn öffnen.',
    'Den Tank reinigen.',
    'Die <b>Armatur</b> schließen.',
    'ACME',
  ]);
}

test('a project’s database of release 0.1 opens, and exports', async () => {
  const id = crypto.randomUUID();
  writeFileSync(projectPath(id), gunzipSync(readFileSync(fixture('project-0.1.db.gz'))));
  const job = openJob(id);
  await assertWhole(job);
  job.project.close();
  removeDatabase(projectPath(id));
});

test('a project file of release 0.1 opens, with its termbase, memory and waiver in force', async () => {
  const job = openJob(await unpackProject(fixture('project-0.1.intarsia'), noProgress));
  await assertWhole(job);
  const [match] = await matchesFor(job.project, job.segment(3));
  assert.equal(match.target.text, 'Den Behälter reinigen.');
  assert.equal(job.confirm(2).outcome, 'confirmed');
  assert.equal(job.translate(1, 'Das <1>Ventil</1> schließen.').outcome, 'errors');
});
