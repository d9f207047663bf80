// Windows refuses to rename or delete a file that another program has open. A virus scanner, an
// indexer or OneDrive lets go after a moment, and Word only when the document is closed.
import { constants, renameSync, rmSync, statSync } from 'node:fs';

const IS_WINDOWS = process.platform === 'win32';

/** Windows reports a file that is held by any of these. */
const HELD = IS_WINDOWS ? ['EBUSY', 'EPERM', 'EACCES', 'ENOTEMPTY'] : ['EBUSY'];

/** About two and a half seconds in all. */
const PAUSES_MS = [10, 20, 40, 80, 160, 320, 640, 1280];

/** Does the work again while its file is held. The thread waits meanwhile. */
export function retryWhileHeld<T>(work: () => T): T {
  for (const pause of PAUSES_MS) {
    try {
      return work();
    } catch (error) {
      if (!HELD.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  return work();
}

/** Windows gives EPERM for three things that can be wrong with a rename's target. */
function causeAt(target: string, source: string): string {
  const status = statSync(target, { throwIfNoEntry: false });
  if (status?.isDirectory() && statSync(source).isFile()) return 'EISDIR';
  return status?.isFile() && !(status.mode & constants.S_IWUSR) ? 'EACCES' : 'EBUSY';
}

/** Renames a file or folder. It throws EBUSY if another program goes on holding it, or its target. */
export function movePath(from: string, to: string): void {
  try {
    retryWhileHeld(() => renameSync(from, to));
  } catch (error) {
    const fault = error as NodeJS.ErrnoException;
    if (IS_WINDOWS && fault.code === 'EPERM') fault.code = causeAt(to, from);
    throw fault;
  }
}

/** Deletes a file or a whole folder, if it is there. */
export function removePath(path: string): void {
  retryWhileHeld(() => rmSync(path, { recursive: true, force: true }));
}
