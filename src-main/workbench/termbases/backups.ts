import { copyFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { openDatabase, type Database } from '../../store/database.ts';
import { setting } from '../../store/termbase/concepts.ts';

/** A larger termbase is a download such as IATE, which can be imported again. */
const MAX_BACKUP_BYTES = 200 * 2 ** 20;

export const backupPath = (path: string): string => `${path}.backup`;

const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

export function needsBackup(path: string): boolean {
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? Infinity;
  const hasLog = statSync(`${path}-wal`, { throwIfNoEntry: false })?.size;
  const changed = Math.max(changedAt(path), hasLog ? changedAt(`${path}-wal`) : 0);
  return size <= MAX_BACKUP_BYTES && changed >= changedAt(backupPath(path));
}

/** Reads every row, so a damaged termbase fails here and never replaces a sound backup. */
export function writeBackup(db: Database): void {
  const draft = `${db.name}.importing-${process.pid}-backup`;
  try {
    rmSync(draft, { force: true });
    db.prepare('VACUUM INTO ?').run(draft);
    openDatabase(draft).close();
    renameSync(draft, backupPath(db.name));
  } finally {
    rmSync(draft, { force: true });
  }
}

/** The termbase's name and the time of its backup, if it has one that opens. */
export function describeBackup(path: string): { name?: string; at: number } | undefined {
  const at = changedAt(backupPath(path));
  if (!at) return undefined;
  let db: Database | undefined;
  try {
    db = openDatabase(backupPath(path));
    return { name: setting(db, 'name'), at };
  } catch {
    return undefined;
  } finally {
    db?.close();
  }
}

/** The termbase must be closed. Its damaged file stays beside it, for a rescue by hand. */
export function restoreBackup(path: string): void {
  const draft = `${path}.importing-${process.pid}`;
  copyFileSync(backupPath(path), draft);
  for (const suffix of ['-wal', '']) {
    if (changedAt(path + suffix)) renameSync(path + suffix, `${path}.damaged${suffix}`);
  }
  rmSync(`${path}-shm`, { force: true });
  renameSync(draft, path);
}
