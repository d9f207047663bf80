import assert from 'node:assert/strict';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { test } from 'node:test';
import { legalName, portableName } from '../../src-main/platform/file-names.ts';
import { readUserFile, requireWritable, writeAtomically } from '../../src-main/platform/files.ts';
import { howShared } from '../../src-main/platform/shared-folders.ts';
import { copyDatabase, openDatabase } from '../../src-main/store/database.ts';
import { closing, removeDatabase } from '../../src-main/store/files.ts';
import { listFiles } from '../../src-main/store/projects/files.ts';
import { exportAllFiles, exportFile } from '../../src-main/workbench/projects/exporting.ts';
import { findKnownDocument } from '../../src-main/workbench/projects/known-documents.ts';
import { listProjects } from '../../src-main/workbench/projects/library.ts';
import { intarsia } from '../support/cli.ts';
import { createProject, documentOf, noProgress, openJob } from '../support/projects.ts';
import { fileOf, scratchFolder } from '../support/scratch.ts';
import { fault, hold, intercept, IS_WINDOWS, WINDOWS } from '../support/windows.ts';

const text = (path) => readFileSync(path, 'utf8');

function folderAt(...parts) {
  mkdirSync(join(...parts), { recursive: true });
  return join(...parts);
}

function projectOf(t, paths, settings) {
  const { project } = openJob(createProject(paths, settings));
  t.after(() => project.close());
  return project;
}

test('a file that a scanner holds for a moment is replaced, read and deleted all the same', (t) => {
  const path = fileOf('job.txt', 'old');
  hold(t, path, 3);
  writeAtomically(path, ['new']);
  hold(t, path, 3);
  assert.equal(`${readUserFile(path, 100)}`, 'new');
  hold(t, path, 3);
  removeDatabase(path);
  assert.deepEqual(readdirSync(dirname(path)), []);
});

test('a file that Word holds stays as it is, and the message says to close it', (t) => {
  const path = fileOf('job.docx', 'old');
  const release = hold(t, path);
  const message = `${path}: another program is using it. Close it there, and try again`;
  assert.throws(() => writeAtomically(path, ['new']), { message });
  if (IS_WINDOWS) assert.throws(() => requireWritable(path), { message });
  release();
  assert.deepEqual([text(path), readdirSync(dirname(path))], ['old', ['job.docx']]);
});

test('a read-only file or a folder is not said to be open elsewhere', WINDOWS, (t) => {
  t.mock.method(Atomics, 'wait', () => {});
  const path = fileOf('job.txt', 'old');
  chmodSync(path, 0o444);
  assert.throws(() => writeAtomically(path, ['new']), /job\.txt: permission was denied/);
  chmodSync(path, 0o666);
  assert.throws(() => writeAtomically(scratchFolder(), ['new']), /this is a folder/);
});

test('write access is found by writing, since an access control list may deny it', (t) => {
  const folder = scratchFolder();
  requireWritable(join(folder, 'out.docx'));
  assert.deepEqual(readdirSync(folder), []);
  intercept(t, ['writeFileSync'], () => assert.fail(fault('EPERM')));
  assert.throws(() => requireWritable(join(folder, 'out.docx')), {
    message: `${folder}: permission was denied`,
  });
});

test('a file that is only in the cloud is named, with the remedy', (t) => {
  const path = fileOf('job.docx', '');
  intercept(t, ['readFileSync'], () => assert.fail(fault('UNKNOWN')));
  assert.throws(() => readUserFile(path, 100), /job\.docx: .*OneDrive.* keep it on this computer/);
});

/** A share of this computer's own. `check:windows` gives Wine this one too. */
const uncOf = (path) => path.replace(/^(\w):/, (_, drive) => `\\\\localhost\\${drive}$`);

const PLACES = {
  'a path of over 300 characters': () =>
    folderAt(scratchFolder(), ...Array(3).fill('x'.repeat(99))),
  'a path with other scripts': () => folderAt(scratchFolder(), 'Zażółć 翻訳 (№ 1) 100% #🙂'),
  ...(IS_WINDOWS && { 'a UNC path': () => uncOf(scratchFolder()) }),
};

for (const [place, make] of Object.entries(PLACES)) {
  test(`documents and termbases work in ${place}`, () => {
    const folder = make();
    const [source, glossary, db, out] = ['Ü.txt', 'Ü.csv', 'Ü.db', 'Ж.txt'].map((name) =>
      join(folder, name),
    );
    writeFileSync(source, 'Close the valve.');
    writeFileSync(glossary, 'en,de\nvalve,Armatur\n');
    assert.equal(intarsia(['termbase', 'import', glossary, '--db', db]).status, 0);
    const flags = ['--from', 'en', '--to', 'de', '--engine', 'copy', '--termbase', db, '-o', out];
    assert.equal(intarsia(['translate', source, ...flags]).status, 0);
    assert.match(text(out), /^Close the /);
    closing(openDatabase(db), (opened) => copyDatabase(opened, `${db}.copy`));
    assert.equal(readdirSync(folder).length, 5);
  });
}

test('a name becomes one that Windows allows', () => {
  const names = {
    'Handbuch (2).de.docx': 'Handbuch (2).de.docx',
    'console.txt': 'console.txt',
    'aux.docx': '_aux.docx',
    'COM1 .de.txt': '_COM1 .de.txt',
    Nul: '_Nul',
    'Q3: "why?" <a|b>*.txt': 'Q3- -why-- -a-b--.txt',
    '..\\../up.txt': '..-..-up.txt',
    'Acme Inc. ': 'Acme Inc',
    '..': '_',
    [`${'翻'.repeat(200)}.docx`]: `${'翻'.repeat(78)}.docx`,
  };
  assert.deepEqual(Object.keys(names).map(portableName), Object.values(names));
  for (const name of Object.values(names)) assert.equal(legalName(name), name);
});

test('no file is written under a name that Windows keeps or forbids', WINDOWS, () => {
  const folder = scratchFolder();
  for (const name of ['con.txt', 'a:b.txt', 'what?.txt']) {
    assert.throws(() => writeAtomically(join(folder, name), ['x']), /does not allow this name/);
  }
  assert.deepEqual(readdirSync(folder), []);
});

test('files that another system named are all exported, under names that Windows tells apart', async (t) => {
  const names = ['Read.txt', 'READ.txt', 'aux.txt', 'a:b?.txt', 'é.txt', 'e\u0301.txt'];
  const paths = names.map((_, at) => documentOf(`Text ${at}.`, `${at}.txt`));
  const { db, settings } = projectOf(t, paths, { name: 'con.' });
  const rename = db.prepare('UPDATE project_files SET name = ? WHERE id = ?');
  listFiles(db).forEach(({ id }, at) => rename.run(names[at], id));
  const parent = scratchFolder();
  const { folder } = await exportAllFiles(db, settings, parent, noProgress);
  assert.equal(folder, '_con. de');
  const written = ['Read', 'READ (2)', '_aux', 'a-b-', 'é', 'e\u0301 (2)'];
  assert.deepEqual(
    written.map((stem) => text(join(parent, folder, `${stem}.txt`))),
    paths.map(text),
  );
});

test('a source is known, and not overwritten, under another spelling of its path', async (t) => {
  const paths = [documentOf('One.', 'One.txt'), documentOf('Two.', 'Two.txt')];
  const { db, settings, id } = projectOf(t, paths);
  const shouted = join(dirname(paths[1]), 'TWO.TXT');
  const other = existsSync(shouted) ? shouted : `${dirname(paths[1])}/./${basename(paths[1])}`;
  await assert.rejects(exportFile(db, settings, listFiles(db)[0].id, other), /source document/);
  assert.equal(text(paths[1]), 'Two.');
  const known = findKnownDocument(listProjects().projects, other);
  assert.deepEqual([known.projectId, known.isSamePath], [id, true]);
});

test('folders that other computers see are recognised', () => {
  const home = scratchFolder();
  const folders = {
    'OneDrive/Jobs': 'synchronised by OneDrive',
    'OneDrive - Acme GmbH': 'synchronised by OneDrive',
    'Library/CloudStorage/OneDrive-Personal': 'synchronised by OneDrive',
    'Dropbox (Acme)/Jobs': 'synchronised by Dropbox',
    'Acme Dropbox/Jobs': 'synchronised by Dropbox',
    'Jobs/Dropbox manual': undefined,
  };
  const found = Object.keys(folders).map((name) => howShared(join(home, name)));
  assert.deepEqual(found, Object.values(folders));
  if (IS_WINDOWS) assert.equal(howShared(uncOf(home)), 'on a network drive');
});

test('a database in a synchronised folder is one whole file after every change', () => {
  const path = join(folderAt(scratchFolder(), 'Dropbox'), 'terms.db');
  closing(openDatabase(path), (db) => db.pragma('journal_mode = WAL'));
  closing(openDatabase(path), (db) => {
    db.exec('CREATE TABLE note (text)');
    assert.deepEqual(readdirSync(dirname(path)), ['terms.db']);
  });
});

test('a commit reaches the disk on macOS too', () => {
  const pragmas = ['journal_mode', 'fullfsync'];
  const values = closing(openDatabase(join(scratchFolder(), 'a.db')), (db) =>
    pragmas.map((name) => db.pragma(name, { simple: true })),
  );
  assert.deepEqual(values, ['wal', 1]);
});
