import { existsSync, mkdirSync, readdirSync, statSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { explainFileError, InputError, messageOf } from './errors.ts';
import { copyFlushed } from './files.ts';
import { movePath, removePath } from './held-files.ts';
import { replaceAtomically } from './temporary-files.ts';

/** The times are kept, since a backup is dated by its file. */
function copyTree(from: string, to: string): void {
  const status = statSync(from);
  if (status.isDirectory()) {
    mkdirSync(to);
    for (const name of readdirSync(from)) copyTree(join(from, name), join(to, name));
  } else {
    copyFlushed(from, to);
    utimesSync(to, status.atime, status.mtime);
  }
}

function moveAcrossDisks(from: string, to: string, spent: string): void {
  replaceAtomically(to, (copy) => copyTree(from, copy));
  try {
    // Half of a deleted folder must not be taken for one that is still to be moved.
    movePath(from, spent);
    removePath(spent);
  } catch {
    // The data is in its new place, and a copy in the old one does no harm.
  }
}

/**
 * Moves a folder, unless `to` exists. It appears there whole or not at all, and is deleted only
 * after that, so the next call finishes what a crash has interrupted.
 */
export function moveFolder(from: string, to: string): void {
  const moving = `${from}.moving`;
  if (existsSync(to) || !(existsSync(from) || existsSync(moving))) return;
  try {
    // Windows refuses this while a file in it is open, and afterwards no older release finds it.
    if (!existsSync(moving)) movePath(from, moving);
    mkdirSync(dirname(to), { recursive: true });
    try {
      movePath(moving, to);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EXDEV') throw error;
      moveAcrossDisks(moving, to, `${from}.moved`);
    }
  } catch (error) {
    // Another process may have been quicker.
    if (existsSync(to)) return;
    const cause = messageOf(explainFileError(to, error)).replace(`${to}: `, '');
    throw new InputError(
      existsSync(moving) ? moving : from,
      `your data is safe in this folder, but cannot move to ${to} while an older Intarsia runs or the disk is full (${cause})`,
    );
  }
}
