import { closeSync, fsyncSync, openSync, readFileSync } from 'node:fs';
import { accessSync, constants, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { replaceAtomically } from './temporary-files.ts';
import { explainFileError, InputError } from './errors.ts';

/** Reads a user's file whole. Throws an InputError if it cannot, or if it is over the limit. */
export function readUserFile(path: string, maxBytes: number): Buffer {
  try {
    if (statSync(path).size > maxBytes) {
      throw new InputError(path, `it is over the limit of ${Math.round(maxBytes / 2 ** 20)} MB`);
    }
    return readFileSync(path);
  } catch (error) {
    throw explainFileError(path, error);
  }
}

/** Also through a link, or a name in another letter case. */
export function isSameFile(a: string, b: string): boolean {
  try {
    const [first, second] = [statSync(a, { bigint: true }), statSync(b, { bigint: true })];
    return first.dev === second.dev && first.ino === second.ino;
  } catch {
    return false;
  }
}

/** Refuses, before long work begins, a path whose folder could not take the result. */
export function requireWritable(path: string): void {
  try {
    accessSync(dirname(path), constants.W_OK);
  } catch (error) {
    throw explainFileError(dirname(path), error);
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
