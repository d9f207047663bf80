import assert from 'node:assert/strict';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { listFiles } from '../../../src-main/store/projects/files.ts';
import { removeDatabase } from '../../../src-main/store/files.ts';
import {
  backUp,
  expiredBackups,
  restoreBackup,
} from '../../../src-main/workbench/projects/backups.ts';
import { addComment } from '../../../src-main/workbench/projects/editing.ts';
import {
  countOwnComments,
  exportAllFiles,
  exportFile,
} from '../../../src-main/workbench/projects/exporting.ts';
import { projectPath, projectsFolder } from '../../../src-main/workbench/projects/folders.ts';
import { readFiles } from '../../../src-main/workbench/projects/importing.ts';
import { listProjects } from '../../../src-main/workbench/projects/library.ts';
import { paragraphsOf, run } from '../../support/docx.ts';
import { createProject, documentOf, jobOf, noProgress, openJob } from '../../support/projects.ts';
import { scratchFolder } from '../../support/scratch.ts';

async function exported({ project }, name = 'out.docx') {
  const path = join(scratchFolder(), name);
  await exportFile(project.db, project.settings, listFiles(project.db)[0].id, path);
  return readFileSync(path);
}

const xliff = (units, to = 'de') =>
  `<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2"><file original="a" datatype="plaintext" source-language="en" target-language="${to}"><body>${units
    .map((source, index) => `<trans-unit id="${index}"><source>${source}</source></trans-unit>`)
    .join('')}</body></file></xliff>`;

test('sentences that differ only in tag ids are repetitions, and each keeps its own id', async () => {
  const file = xliff(['Press <g id="3">OK</g>.', 'Press <g id="48">OK</g>.']);
  const job = openJob(createProject([documentOf(file, 'a.xlf')]));
  assert.equal(job.translate(1, 'Auf <1>OK</1> drücken.').repetitions, 1);
  const targets = [
    ...`${await exported(job, 'out.xlf')}`.matchAll(/<target[^>]*>(.*?)<\/target>/g),
  ];
  assert.deepEqual(
    targets.map(([, text]) => text),
    ['Auf <g id="3">OK</g> drücken.', 'Auf <g id="48">OK</g> drücken.'],
  );
});

test('the translator’s comments go into an agency’s file only on request', async () => {
  const job = openJob(createProject([documentOf(xliff(['Stop.']), 'a.xlf')]));
  const { db, settings } = job.project;
  job.translate(1, 'Halt.');
  addComment(job.project, job.idOf(1), 'A dull text.');
  assert.equal(countOwnComments(db, null), 1);
  assert.doesNotMatch(`${await exported(job, 'out.xlf')}`, /dull/);
  const path = join(scratchFolder(), 'out.xlf');
  await exportFile(db, settings, 1, path, { withComments: true });
  assert.match(readFileSync(path, 'utf8'), /<note[^>]*>A dull text/);
});

test('a bilingual file gives its languages to a new project, and is refused by another', async () => {
  const french = documentOf(xliff(['Stop.'], 'fr-FR'), 'a.xlf');
  assert.deepEqual(openJob(createProject([french])).project.settings.pair, {
    from: 'en',
    to: 'fr-FR',
  });
  const { settings } = jobOf(['Stop.']).project;
  await assert.rejects(
    readFiles([french], settings, noProgress),
    /a\.xlf: it is English to French, but the project is English to German/,
  );
});

test('segments cut by other rules stay, and export without the source file', async () => {
  const source = documentOf(['Open the Xyz. Then wait.']);
  const first = openJob(createProject([source], { abbreviations: ['Xyz.'] }));
  first.translate(1, 'Öffnen Sie das Xyz. Warten Sie dann.');
  first.project.changeSettings({ abbreviations: [] });
  first.project.close();
  assert.equal(openJob(createProject([source])).all().length, 2);
  rmSync(source);

  const job = openJob(first.project.id);
  assert.deepEqual(job.sources(), ['Open the Xyz. Then wait.']);
  assert.deepEqual(paragraphsOf(await exported(job)), ['Öffnen Sie das Xyz. Warten Sie dann.']);
});

test('hidden text is offered if the project asks for it, and goes into the export', async () => {
  const path = documentOf(['Seen.', `<w:p>${run('Unseen.', '<w:vanish/>')}</w:p>`]);
  assert.deepEqual(openJob(createProject([path])).sources(), ['Seen.']);
  const job = openJob(createProject([path], { hidden: true }));
  job.type(2, 'Verdeckt.');
  assert.deepEqual(paragraphsOf(await exported(job)), ['Seen.', 'Verdeckt.']);
});

test('a broken file makes no project, and adds nothing to one', async () => {
  const [good, broken] = [documentOf(['Stop.']), documentOf('PK\x03\x04 and no more', 'bad.docx')];
  const { db, settings } = jobOf(['Go.']).project;
  const before = readdirSync(projectsFolder());
  assert.throws(() => createProject([good, broken]), /bad\.docx: /);
  assert.throws(
    () => createProject([documentOf(' \n', 'blank.txt')]),
    /blank\.txt: it has no text/,
  );
  await assert.rejects(readFiles([good, broken], settings, noProgress), /bad\.docx: /);
  assert.deepEqual(readdirSync(projectsFolder()), before);
  assert.equal(listFiles(db).length, 1);
});

test('no export lands on a source, and files of one name are all delivered', async () => {
  const paths = [documentOf(['Stop.']), documentOf(['Go.'])];
  const { db, settings } = openJob(createProject(paths, { name: 'A/B' })).project;
  for (const path of paths)
    await assert.rejects(exportFile(db, settings, 1, path), /source document/);
  const parent = scratchFolder();
  assert.equal((await exportAllFiles(db, settings, parent, noProgress)).folder, 'A-B de');
  assert.equal((await exportAllFiles(db, settings, parent, noProgress)).folder, 'A-B de (2)');
  assert.deepEqual(readdirSync(join(parent, 'A-B de')).sort(), ['job (2).docx', 'job.docx']);
});

test('a backup is restored beside its project, or in its place if that is gone', () => {
  const job = jobOf(['Stop.']);
  job.translate(1, 'Halt.');
  const { name } = backUp(job.project.id, 'On request');
  job.type(1, 'Später.');

  const beside = openJob(restoreBackup(name));
  assert.deepEqual([beside.project.settings.name, beside.targets()], ['Job (restored)', ['Halt.']]);
  assert.deepEqual(job.targets(), ['Später.']);
  job.project.close();
  removeDatabase(projectPath(job.project.id));
  assert.equal(restoreBackup(name), job.project.id);
  assert.throws(() => restoreBackup('../settings'), /no longer exists/);
});

test('ten backups stay, and one a day for a month', () => {
  const [now, hour] = [new Date(2030, 5, 30, 23).getTime(), 3600_000];
  const backups = Array.from({ length: 240 }, (_, n) => ({
    projectId: 'a',
    at: now - n * 6 * hour,
  }));
  const kept = (at) => 240 - expiredBackups(backups, at).length;
  assert.equal(kept(now), 10 + 27);
  assert.equal(kept(now + 9000 * hour), 10);
});

test('a damaged project is named, and hides no other', () => {
  const good = createProject([documentOf(['Stop.'])]);
  const damaged = createProject([documentOf(['Go.'])]);
  writeFileSync(projectPath(damaged), 'This is no database, though it is long enough to be one.');
  const { projects, faults } = listProjects();
  assert.ok(projects.some(({ id }) => id === good));
  assert.deepEqual(
    faults.map(({ id, message, isDamaged }) => [id, message.includes(damaged), isDamaged]),
    [[damaged, true, true]],
  );
});
