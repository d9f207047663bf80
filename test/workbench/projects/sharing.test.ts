// What a project that is saved as one file holds, and what it must not hold.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { Uint8ArrayReader, ZipReader } from '@zip.js/zip.js';
import { withDatabase } from '../../../src-main/store/files.ts';
import { addUnits } from '../../../src-main/store/memory/units.ts';
import { DEFAULT_RATES } from '../../../src-main/text/bands.ts';
import { findMatches } from '../../../src-main/workbench/memories/matches.ts';
import { MemoryLibrary } from '../../../src-main/workbench/memories/library.ts';
import { packProject, unpackProject } from '../../../src-main/workbench/projects/archive.ts';
import { projectPath } from '../../../src-main/workbench/projects/folders.ts';
import { removeFile } from '../../../src-main/workbench/projects/importing.ts';
import { withProject } from '../../../src-main/workbench/projects/library.ts';
import { writeRates } from '../../../src-main/workbench/reports/rates.ts';
import { countNewFiles, projectCounts } from '../../../src-main/workbench/reports/stored-counts.ts';
import { EN_DE, fileWith, tmx, tu, unit } from '../../support/memory.ts';
import { seg } from '../../support/notation.ts';
import { createProject, libraries, noProgress, openJob } from '../../support/projects.ts';
import { scratchFolder } from '../../support/scratch.ts';

const home = process.env.INTARSIA_HOME;
const settingsOf = (id) => withProject(id, (_, { settings }) => settings);

async function pack(id, wholeMemories = false) {
  const path = join(scratchFolder(), 'Job.intarsia');
  await packProject({ id, path, wholeMemories }, noProgress);
  return path;
}

async function contentOf(path) {
  const entries = await new ZipReader(new Uint8ArrayReader(readFileSync(path))).getEntries();
  const chunks = await Array.fromAsync(entries, async (entry) =>
    Buffer.from(await entry.arrayBuffer()),
  );
  return Buffer.concat(chunks).toString('latin1').toLowerCase();
}

const { memory } = await libraries.memories.importFile(fileWith(tmx(tu('Sack Ingrid.', 'Weg.'))));
libraries.memories.change(memory.id, (db) =>
  addUnits(db, [
    unit('Close the big red valve now.', 'Jetzt zudrehen.', {
      context: { before: 'Bribe Olaf.', after: '' },
      extra: { fields: [{ type: 'x-file', value: 'rival.docx' }] },
    }),
  ]),
);
writeRates('ACME', { ...DEFAULT_RATES, perWord: 0.17 });
const paths = [
  fileWith('Close the big red valve.', 'kept.txt'),
  fileWith('Buy Zorblax.', 'takeover.txt'),
];
const termbases = [{ id: 'lost', enforced: false }];
const id = createProject(paths, {
  client: 'ACME',
  memories: [memory.id],
  termbases,
  offeredTerms: ['zorblax'],
});
countNewFiles(id);
const job = openJob(id);
job.translate(1, 'Ventil schliessen.');
job.translate(2, 'Quuxbau kaufen.');
removeFile(job.project, 2);
const archive = await pack(id);

test('the file holds no removed text, no local path, and only the units that match', async () => {
  const content = await contentOf(archive);
  const secrets = [
    'zorblax',
    'quuxbau',
    'takeover',
    'ingrid',
    'olaf',
    'rival',
    home,
    dirname(paths[0]),
  ];
  assert.deepEqual(
    secrets.filter((text) => content.includes(text.toLowerCase())),
    [],
  );
  assert.ok(content.includes('jetzt zudrehen') && content.includes('ventil schliessen'));
  assert.ok((await contentOf(await pack(id, true))).includes('ingrid'));
});

test('elsewhere it has its rate and matches, and on its return the whole memory serves', async () => {
  process.env.INTARSIA_HOME = scratchFolder();
  const there = await unpackProject(archive, noProgress);
  assert.equal(projectCounts(there)[0].rates.perWord, 0.17);
  assert.deepEqual(settingsOf(there).termbases, termbases);
  const query = { source: seg('Close the big red valve now.'), pair: EN_DE };
  const offers = [projectPath(there), new MemoryLibrary().pathOf(memory.id)].map((path) =>
    withDatabase(path, (db) => findMatches([{ name: '', db }], query)[0].target.text),
  );
  assert.deepEqual(offers, ['Ventil schliessen.', 'Jetzt zudrehen.']);
  const returned = await pack(there);

  process.env.INTARSIA_HOME = home;
  assert.deepEqual(settingsOf(await unpackProject(returned, noProgress)).memories, [memory.id]);
  assert.equal(libraries.memories.list().length, 1);
});
