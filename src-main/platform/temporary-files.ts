// A file is made under a draft's name and renamed when it is whole, so no kill leaves half of one.
import { randomBytes } from 'node:crypto';
import { closeSync, fsyncSync, openSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from './errors.ts';

const MARK = '.intarsia-draft-';

/** Short enough that the draft of a name of any length is a legal name. */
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

/** Deletes the drafts that killed processes have left in a folder. */
export function removeStaleTemporaryFiles(folder: string, stem = ''): void {
  removeFrom(folder, (name) => {
    const pid = parseInt(name.split(MARK)[1] ?? '');
    return name.startsWith(stem) && pid > 0 && !isRunning(pid);
  });
}

/** A free name beside `path`. Earlier drafts of the same file are cleared away. */
export function temporaryPath(path: string): string {
  const [folder, stem] = [dirname(path), stemOf(path)];
  removeStaleTemporaryFiles(folder, stem);
  return join(folder, `${stem}${process.pid}-${randomBytes(4).toString('hex')}`);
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

/** Has `make` write a draft, which then takes the place of `path`. A failure leaves nothing. */
export function replaceAtomically(path: string, make: (draft: string) => void): void {
  const draft = temporaryPath(path);
  try {
    make(draft);
    renameSync(draft, path);
    flushFolder(dirname(path));
  } catch (error) {
    // The draft's name would mean nothing to the user.
    if (error instanceof InputError) error.message = error.message.replace(draft, () => path);
    throw error;
  } finally {
    // SQLite keeps files of its own beside a database.
    removeFrom(dirname(path), (name) => name.startsWith(basename(draft)));
  }
}
