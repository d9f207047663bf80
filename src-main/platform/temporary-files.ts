// A file is made under a temporary name and then renamed, so a crash never leaves half of it.
import { randomBytes } from 'node:crypto';
import { closeSync, fsyncSync, openSync, readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from './errors.ts';
import { legalName } from './file-names.ts';
import { movePath } from './held-files.ts';

/** Stays as it is, so that the leftovers of earlier releases are cleared away too. */
const MARK = '.intarsia-draft-';

/** Short enough that the temporary name is legal however long the file's name is. */
const stemOf = (path: string): string => [...basename(path)].slice(0, 48).join('') + MARK;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function removeFrom(folder: string, isUnwanted: (name: string) => boolean): void {
  try {
    for (const name of readdirSync(folder).filter(isUnwanted)) {
      rmSync(join(folder, name), { recursive: true, force: true });
    }
  } catch {
    // Whatever is wrong with the folder shows when something is written to it.
  }
}

/** Deletes the temporary files that killed processes have left in a folder. */
export function removeStaleTemporaryFiles(folder: string, stem = ''): void {
  removeFrom(folder, (name) => {
    const pid = parseInt(name.split(MARK)[1] ?? '');
    return name.startsWith(stem) && pid > 0 && !isRunning(pid);
  });
}

/** Node would make a file that Explorer cannot open, or after a colon a hidden stream of another. */
function requireLegalName(path: string): void {
  const name = basename(path);
  if (process.platform !== 'win32' || legalName(name) === name) return;
  throw new InputError(path, `Windows does not allow this name. Take ${legalName(name)}, say`);
}

/**
 * A free name beside `path`, of a kind that OneDrive does not upload. Stale temporary files of the
 * same file are cleared away.
 */
export function temporaryPath(path: string): string {
  requireLegalName(path);
  const [folder, stem] = [dirname(path), stemOf(path)];
  removeStaleTemporaryFiles(folder, stem);
  return join(folder, `${stem}${process.pid}-${randomBytes(4).toString('hex')}.tmp`);
}

/** A new name outlives a power cut only once its folder is flushed. */
function flushFolder(folder: string): void {
  let handle: number | undefined;
  try {
    fsyncSync((handle = openSync(folder, 'r')));
  } catch {
    // Windows and some network drives cannot do that.
  } finally {
    if (handle !== undefined) closeSync(handle);
  }
}

/** Has `make` write a temporary file, which then takes the place of `path`. A failure leaves nothing. */
export function replaceAtomically(path: string, make: (temporary: string) => void): void {
  const temporary = temporaryPath(path);
  try {
    make(temporary);
    movePath(temporary, path);
    flushFolder(dirname(path));
  } catch (error) {
    // The temporary name would mean nothing to the user.
    if (error instanceof InputError) error.message = error.message.replace(temporary, () => path);
    throw error;
  } finally {
    // SQLite keeps files of its own beside a database.
    removeFrom(dirname(path), (name) => name.startsWith(basename(temporary)));
  }
}
