// A full disk, a read-only folder, a vanished source, and two programs that write at once.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import fc from 'fast-check';
import { writeAtomically } from '../../src-main/platform/files.ts';
import { resourcePath } from '../../src-main/platform/paths.ts';
import { addUnits } from '../../src-main/store/memory/units.ts';
import { packProject } from '../../src-main/workbench/projects/archive.ts';
import { exportFile } from '../../src-main/workbench/projects/exporting.ts';
import { typingIn } from '../../src-main/workbench/projects/unsaved.ts';
import { paragraphsOf } from '../support/docx.ts';
import { AS_USER, run, UNIX, UNPRIVILEGED, withFileLimit } from '../support/hardship.ts';
import { fileWith, tmx, tu, unit } from '../support/memory.ts';
import { seg } from '../support/notation.ts';
import {
  createProject,
  documentOf,
  jobOf,
  libraries,
  noProgress,
  openJob,
} from '../support/projects.ts';
import { fileOf, scratchFolder } from '../support/scratch.ts';

const MEMORY = [process.execPath, resourcePath('src-main', 'cli', 'main.ts'), 'memory'];
const manyUnits = (count) =>
  fileWith(tmx(Array.from({ length: count }, (_, n) => tu(`Part ${n}.`, `Teil ${n}.`)).join('')));

/**
 * While `disk.isFull`, the project's transactions do their work and then fail, as they do when the
 * log cannot take the commit.
 */
function diskOf({ db }) {
  const disk = { isFull: false };
  const transaction = db.transaction.bind(db);
  db.transaction = (work) =>
    db.inTransaction
      ? transaction(work)
      : transaction((...args) => {
          const result = work(...args);
          if (disk.isFull) throw Object.assign(new Error('full'), { code: 'SQLITE_FULL' });
          return result;
        });
  return disk;
}

test('whenever the disk is full, what it refuses changes nothing, and undo retraces the rest', () => {
  const moves = fc.record({
    kind: fc.constantFrom('type', 'type', 'confirm', 'undo', 'redo'),
    number: fc.integer({ min: 1, max: 3 }),
    isFull: fc.boolean(),
  });
  const job = jobOf(['Stop.', 'Wait.', 'Stop.']);
  const disk = diskOf(job.project);
  const property = fc.property(fc.array(moves, { maxLength: 12 }), (steps) => {
    for (const [index, { kind, number, isFull }] of steps.entries()) {
      const before = job.all();
      disk.isFull = isFull;
      try {
        if (kind === 'type') job.type(number, `Halt${'!'.repeat(index)}`);
        else if (kind === 'confirm') job.confirm(number);
        else job.project[kind]();
      } catch (error) {
        assert.equal(error.message, 'Job: the disk is full; nothing was changed');
      }
      if (isFull) assert.deepEqual(job.all(), before);
    }
    disk.isFull = false;
    while (job.project.undo());
    assert.deepEqual(job.targets(), [null, null, null]);
  });
  fc.assert(property, { seed: 5, numRuns: 100 });
});

test('typing that a full disk refuses is held, and stored when there is room', () => {
  const job = jobOf(['Stop.', 'Wait.']);
  const { db } = job.project;
  const typing = typingIn(job.project);
  const texts = ['Halt. '.repeat(5000), 'Warten. '.repeat(5000)];
  db.pragma(`max_page_count = ${db.pragma('page_count', { simple: true })}`);
  for (const [index, text] of texts.entries()) {
    const draft = { id: job.idOf(index + 1), target: seg(text), spentMs: 0 };
    assert.throws(() => typing.save(draft), /the disk is full/);
  }
  assert.throws(typing.flush, /the disk is full/);
  db.pragma('max_page_count = 100000');
  typing.flush();
  assert.deepEqual(job.targets(), texts);
});

test('a memory or an export that does not fit changes nothing, and leaves nothing', UNIX, () => {
  const cwd = scratchFolder();
  const file = manyUnits(3000);
  assert.equal(run([...MEMORY, 'import', file, '--db', 'old.db'], { cwd }).status, 0);
  writeFileSync(join(cwd, 'out.tmx'), 'delivered');
  const before = readFileSync(join(cwd, 'old.db'));
  for (const [args, message] of [
    [['import', file, '--db', 'new.db'], /new\.db: the disk is full/],
    [['import', manyUnits(9000), '--db', 'old.db'], /old\.db: the disk is full/],
    [['export', '--db', 'old.db', '-o', 'out.tmx'], /out\.tmx: .*too large for this disk/],
  ]) {
    const { status, stderr } = run([...withFileLimit(300), ...MEMORY, ...args], { cwd });
    assert.match(stderr, message);
    assert.deepEqual([status, readdirSync(cwd)], [1, ['old.db', 'out.tmx']]);
  }
  assert.ok(before.equals(readFileSync(join(cwd, 'old.db'))));
  assert.equal(readFileSync(join(cwd, 'out.tmx'), 'utf8'), 'delivered');
});

test('a memory in a read-only folder is read, and nothing is written there', UNPRIVILEGED, (t) => {
  const cwd = scratchFolder();
  const out = join(scratchFolder(), 'out.tmx');
  const memory = (...args) => run([...AS_USER, ...MEMORY, ...args, '--db', 'old.db'], { cwd });
  memory('import', manyUnits(3));
  chmodSync(cwd, 0o555);
  t.after(() => chmodSync(cwd, 0o755));
  assert.equal(memory('export', '-o', out).stdout, '3 units exported\n');
  assert.match(memory('export', '-o', 'out.tmx').stderr, /out\.tmx: permission was denied/);
  assert.match(memory('import', out).stderr, /permission was denied/);
  assert.deepEqual(readdirSync(cwd), ['old.db']);
});

test('a file of the longest legal name can be written', () => {
  const path = join(scratchFolder(), `${'ü'.repeat(125)}.docx`);
  writeAtomically(path, ['whole']);
  assert.equal(readFileSync(path, 'utf8'), 'whole');
});

test('a project whose source has vanished is exported all the same', async () => {
  const source = documentOf(['Stop the <b>pump</b>.']);
  const id = createProject([source]);
  rmSync(dirname(source), { recursive: true });
  const { project, translate } = openJob(id);
  translate(1, 'Die <1>Pumpe</1> anhalten.');
  await assert.rejects(
    exportFile(project.db, project.settings, 1, source),
    /no such file or folder/,
  );
  const out = join(scratchFolder(), 'out.docx');
  await exportFile(project.db, project.settings, 1, out);
  assert.deepEqual(paragraphsOf(readFileSync(out)), ['Die <b>Pumpe</b> anhalten.']);
});

const inBackground = ([command, ...args]) => promisify(execFile)(command, args);

test('the command line and the window write to one memory at once, and neither loses a unit', async () => {
  const { memories } = libraries;
  const { id } = (await memories.importFile(manyUnits(1))).memory;
  let isImporting = true;
  const importing = inBackground([
    ...MEMORY,
    'import',
    manyUnits(5000),
    '--db',
    memories.pathOf(id),
  ]);
  const ended = importing.finally(() => (isImporting = false));
  let acknowledged = 0;
  for (let n = 0; isImporting; n++) {
    try {
      acknowledged += memories.change(id, (db) => addUnits(db, [unit(`Own ${n}.`, `Eigen ${n}.`)]));
    } catch (error) {
      assert.match(error.message, /another program is writing to it/);
    }
    await setTimeout(50);
  }
  await ended;
  assert.equal(memories.summary(id).units, 5000 + acknowledged);
});

test('typing outlives a command that reads the open project, also after it was packed', async () => {
  const job = jobOf(['Stop.', 'Wait.']);
  const { id, db } = job.project;
  const out = fileOf('out.tmx', '');
  const exported = async () =>
    (await inBackground([...MEMORY, 'export', '--db', db.name, '-o', out])).stdout;
  job.translate(1, 'Halt.');
  await packProject({ id, path: join(scratchFolder(), 'job.intarsia') }, noProgress);
  await libraries.memories.importFile(db.name);
  assert.equal(await exported(), '1 unit exported\n');
  job.translate(2, 'Warten.');
  assert.equal(await exported(), '2 units exported\n');
});
