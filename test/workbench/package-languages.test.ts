import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { exportFile } from '../../src-main/workbench/projects/exporting.ts';
import { sdlppx } from '../formats/documents/samples.ts';
import { unzipped } from '../support/blocking.ts';
import { createProject, openJob } from '../support/projects.ts';
import { fileOf } from '../support/scratch.ts';

test('a project from a package into French and Polish is never German', async () => {
  const path = fileOf('job.sdlppx', sdlppx(['fr-FR', 'pl-PL']));
  for (const [wanted, own] of [
    ['de', 'fr-FR'],
    ['pl', 'pl-PL'],
  ]) {
    const { project, translate, sources } = openJob(
      createProject([path], { pair: { from: 'en', to: wanted } }),
    );
    assert.deepEqual([project.settings.pair.to, sources().length], [own, 2]);
    translate(2, 'Stop!');
    const out = fileOf('job.sdlrpx', '');
    await exportFile(project.db, project.settings, 1, out);
    const zip = unzipped(readFileSync(out));
    assert.deepEqual(
      Object.keys(zip).filter((name) => zip[name].includes('Stop!')),
      [`${own}/a.docx.sdlxliff`],
    );
  }
});
