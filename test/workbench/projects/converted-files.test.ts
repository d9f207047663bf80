import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { DEFAULT_SETTINGS } from '../../../src-main/store/projects/settings.ts';
import { exportFile } from '../../../src-main/workbench/projects/exporting.ts';
import { runProjectJob } from '../../../src-main/workbench/projects/jobs.ts';
import { pdf } from '../../formats/documents/layout-samples.ts';
import { paragraphsOf } from '../../support/docx.ts';
import { openJob } from '../../support/projects.ts';
import { fileOf, scratchFolder } from '../../support/scratch.ts';

const settings = { ...DEFAULT_SETTINGS, name: 'Job', pair: { from: 'en', to: 'de' } };

test('a PDF exports from the text that it was imported with, however it is read later', async () => {
  const paths = [fileOf('a.pdf', pdf([[[70, 700, 10, 'Open the pump.']]]))];
  const job = openJob(await runProjectJob('create', { settings, paths }));
  const { db } = job.project;
  // Another file stands in for a library that finds other text.
  const other = Buffer.from(pdf([[[70, 700, 10, 'O pen the pump.']]]));
  db.prepare('UPDATE project_originals SET bytes = ?').run(other);
  job.translate(1, 'Die Pumpe öffnen.');
  const out = join(scratchFolder(), 'a.docx');
  await exportFile(db, settings, 1, out);
  assert.deepEqual(paragraphsOf(readFileSync(out)), ['Die Pumpe öffnen.']);
});

test('each table is read again with its own columns', async () => {
  const paths = [fileOf('a.csv', 'Text,Mine\nPump,\n'), fileOf('b.csv', 'id,name\nk_1,Hose\n')];
  const columns = { source: 'Text', target: 'Mine' };
  const id = await runProjectJob('create', {
    settings: { ...settings, columns },
    paths,
    tables: [null, false],
  });
  assert.deepEqual(await runProjectJob('readKeys', { id, fileId: 1 }), []);
  const keys = await runProjectJob('readKeys', { id, fileId: 2 });
  assert.deepEqual(
    keys.filter(({ translated }) => translated).map(({ key }) => key),
    ['name'],
  );
});
