// A termbase or a memory of the library has one backup, beside it. Projects have a series.
import { statSync } from 'node:fs';
import { replaceAtomically } from '../platform/temporary-files.ts';
import { explainFileError } from '../platform/errors.ts';
import { copyFlushed } from '../platform/files.ts';
import { copyDatabase, type Database } from './database.ts';
import { requireSound } from './faults.ts';
import { setAsideDamaged, withDatabase } from './files.ts';

/** A database over this size gets no backup. */
const MAX_BACKUP_BYTES = 200 * 2 ** 20;

export const backupPath = (path: string): string => `${path}.backup`;

const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

export function needsBackup(path: string): boolean {
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? Infinity;
  const hasLog = statSync(`${path}-wal`, { throwIfNoEntry: false })?.size;
  const changed = Math.max(changedAt(path), hasLog ? changedAt(`${path}-wal`) : 0);
  return size <= MAX_BACKUP_BYTES && changed >= changedAt(backupPath(path));
}

/** Writes a database's backup. It throws if the database is damaged, so a sound backup stays. */
export function writeBackup(db: Database): void {
  requireSound(db);
  copyDatabase(db, backupPath(db.name));
  // The first opening turns the copy's log on. Later, that would move the backup's date.
  withDatabase(backupPath(db.name), () => {});
}

/** The name in a database's backup and the time of it, if it has one that opens. */
export function describeBackup(
  path: string,
  nameIn: (db: Database) => string | undefined,
): { name?: string; at: number } | undefined {
  const at = changedAt(backupPath(path));
  try {
    return { name: withDatabase(backupPath(path), nameIn), at };
  } catch {
    return undefined;
  }
}

/** Puts its backup in the place of a closed database. Its damaged file stays beside it. */
export function restoreBackup(path: string): void {
  try {
    replaceAtomically(path, (copy) => {
      copyFlushed(backupPath(path), copy);
      setAsideDamaged(path);
    });
  } catch (error) {
    throw explainFileError(path, error);
  }
}
