// Files as Windows has them. On Windows they are real, and elsewhere its refusals are imitated.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

export const IS_WINDOWS = process.platform === 'win32';
export const WINDOWS = { skip: !IS_WINDOWS };

/** Wine 10 can make no junction. */
export const JUNCTIONS = { skip: process.env.WINEPREFIX !== undefined && IS_WINDOWS };

export const fault = (code) => Object.assign(new Error(code), { code });

/** Calls `before` ahead of each of these functions of node:fs, until the returned one is called. */
export function intercept(t, names, before) {
  const mocks = names.map((name) => {
    const original = fs[name];
    return t.mock.method(fs, name, (...args) => (before(name, ...args), original(...args)));
  });
  syncBuiltinESMExports();
  const restore = () => {
    for (const { mock } of mocks.splice(0).reverse()) mock.restore();
    syncBuiltinESMExports();
  };
  t.after(restore);
  return restore;
}

/** libuv's flag for a file that is shared with nobody. */
const EXCLUSIVE = 0x10000000;

/** Holds a file as another program would, until we have paused this often. Gives the release. */
export function hold(t, path, pauses = Infinity) {
  const handles = IS_WINDOWS ? [fs.openSync(path, fs.constants.O_RDWR | EXCLUSIVE)] : [];
  const restore = intercept(t, ['renameSync', 'readFileSync', 'rmSync'], (_, ...args) => {
    if (!IS_WINDOWS && args.includes(path)) throw fault('EBUSY');
  });
  const pause = t.mock.method(Atomics, 'wait', () => void (--pauses === 0 && release()));
  function release() {
    handles.splice(0).forEach((handle) => fs.closeSync(handle));
    restore();
    pause.mock.restore();
  }
  t.after(release);
  return release;
}
