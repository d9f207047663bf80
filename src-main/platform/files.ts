import { closeSync, copyFileSync, existsSync, fsyncSync, openSync, readFileSync } from 'node:fs';
import { chmodSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { explainFileError, InputError } from './errors.ts';
import { removePath, retryWhileHeld } from './held-files.ts';
import { replaceAtomically, temporaryPath } from './temporary-files.ts';

/** Reads a user's file whole. Throws an InputError if it cannot, or if it is over the limit. */
export function readUserFile(path: string, maxBytes: number): Buffer {
  try {
    if (statSync(path).size > maxBytes) {
      throw new InputError(path, `it is over the limit of ${Math.round(maxBytes / 2 ** 20)} MB`);
    }
    return retryWhileHeld(() => readFileSync(path));
  } catch (error) {
    throw explainFileError(path, error);
  }
}

/** Also through a link, or a name in another letter case. */
export function isSameFile(a: string, b: string): boolean {
  try {
    const [first, second] = [statSync(a, { bigint: true }), statSync(b, { bigint: true })];
    // Some network and cloud drives number no file.
    if (first.ino === 0n) return realpathSync.native(a) === realpathSync.native(b);
    return first.dev === second.dev && first.ino === second.ino;
  } catch {
    return false;
  }
}

/**
 * Refuses, before long work begins, a path that could not take the result. It makes a file to find
 * out, because `fs.access` ignores the access control lists of Windows.
 */
export function requireWritable(path: string): void {
  try {
    const probe = temporaryPath(path);
    writeFileSync(probe, '', { flag: 'wx' });
    removePath(probe);
  } catch (error) {
    throw explainFileError(dirname(path), error);
  }
  // Elsewhere an open file can be replaced, and closing one would release SQLite's locks on it.
  if (process.platform !== 'win32' || !existsSync(path)) return;
  try {
    closeSync(retryWhileHeld(() => openSync(path, 'r+')));
  } catch (error) {
    throw explainFileError(path, error);
  }
}

/** Makes a copy that is on the disk, and that can be written even if its original cannot. */
export function copyFlushed(from: string, to: string): void {
  retryWhileHeld(() => copyFileSync(from, to));
  chmodSync(to, 0o600);
  const file = retryWhileHeld(() => openSync(to, 'r+'));
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** Writes the chunks so that `path` holds either all of them or what it held before. */
export function writeAtomically(path: string, chunks: Iterable<Uint8Array | string>): void {
  try {
    replaceAtomically(path, (temporary) => {
      const file = openSync(temporary, 'wx');
      try {
        for (const chunk of chunks) writeFileSync(file, chunk);
        fsyncSync(file);
      } finally {
        closeSync(file);
      }
    });
  } catch (error) {
    throw explainFileError(path, error);
  }
}
