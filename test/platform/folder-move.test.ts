import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { moveFolder } from '../../src-main/platform/folder-move.ts';
import { intarsia } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';
import { fault, intercept, WINDOWS } from '../support/windows.ts';

const FILES = ['settings.json', 'projects/a.db', 'projects/a.db-wal', 'memories/ü.db.backup'];
const LAST_YEAR = new Date('2025-05-05');

function installation() {
  const [from, to] = [join(scratchFolder(), 'Intarsia'), join(scratchFolder(), 'Intarsia')];
  for (const name of FILES) {
    mkdirSync(dirname(join(from, name)), { recursive: true });
    writeFileSync(join(from, name), name);
    utimesSync(join(from, name), LAST_YEAR, LAST_YEAR);
  }
  return { from, to };
}

function assertWhole(folder) {
  for (const name of FILES) {
    const path = join(folder, name);
    assert.deepEqual([readFileSync(path, 'utf8'), statSync(path).mtime], [name, LAST_YEAR]);
  }
}

const CHANGES = ['renameSync', 'mkdirSync', 'copyFileSync', 'fsyncSync', 'utimesSync', 'rmSync'];

function refuseRenameAcrossDisks(name, source, target) {
  if (name === 'renameSync' && dirname(source) !== dirname(target)) throw fault('EXDEV');
}

for (const disks of ['one disk', 'two disks']) {
  test(`on ${disks}, the move is finished after a crash at any step`, (t) => {
    for (let crashAt = 1, hasCrashed = true; hasCrashed; crashAt++) {
      const { from, to } = installation();
      let [steps, limit] = [0, crashAt];
      const restore = intercept(t, CHANGES, (...call) => {
        // A process that has died cleans nothing up either.
        if (++steps >= limit) throw fault('EIO');
        if (disks === 'two disks') refuseRenameAcrossDisks(...call);
      });
      try {
        moveFolder(from, to);
      } catch (error) {
        assert.match(error.message, /your data is safe in this folder/);
      }
      [hasCrashed, limit] = [steps >= crashAt, Infinity];
      if (existsSync(to)) assertWhole(to);
      moveFolder(from, to);
      restore();
      assertWhole(to);
      if (!hasCrashed) assert.deepEqual(readdirSync(dirname(from)), []);
    }
  });
}

test('while an older release has the folder open, nothing moves', (t) => {
  const { from, to } = installation();
  t.mock.method(Atomics, 'wait', () => {});
  intercept(t, ['renameSync'], () => assert.fail(fault('EBUSY')));
  assert.throws(() => moveFolder(from, to), /while an older Intarsia runs/);
  assertWhole(from);
  assert.equal(existsSync(to), false);
});

test('if both folders exist, neither is touched', () => {
  const { from, to } = installation();
  mkdirSync(to);
  moveFolder(from, to);
  assertWhole(from);
  assert.deepEqual(readdirSync(to), []);
});

test('on Windows, the first command moves the roaming folder to the local one', WINDOWS, () => {
  const { from, to } = installation();
  const own = { INTARSIA_HOME: '', INTARSIA_MODELS: '' };
  const env = { ...own, APPDATA: dirname(from), LOCALAPPDATA: dirname(to) };
  assert.equal(intarsia(['models', 'list'], { env }).status, 0);
  assertWhole(to);
  assert.equal(existsSync(from), false);
});
