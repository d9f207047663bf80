import { accessSync, chmodSync, constants, copyFileSync, existsSync, mkdtempSync } from 'node:fs';
import { readdirSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { explainFileError } from '../platform/errors.ts';
import { requireWritable } from '../platform/files.ts';
import { movePath, removePath } from '../platform/held-files.ts';
import { holdsDatabase, openDatabase, type Database } from './database.ts';
import { damaged, explainFault } from './faults.ts';

/** SQLite would take a file that was cut to nothing for a new database. */
const SMALLEST_PAGE_BYTES = 512;

/** Whether a file is an SQLite database. Throws an InputError if it cannot be read. */
export function isDatabaseFile(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
  } catch (error) {
    throw explainFileError(path, error);
  }
  const status = statSync(path);
  return status.isFile() && status.size >= SMALLEST_PAGE_BYTES && holdsDatabase(path);
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    requireWritable(path);
    return true;
  } catch {
    return false;
  }
}

/** Copies a database from a read-only folder, where SQLite cannot read it, to a temporary one. */
function openTemporaryCopy(path: string): Database {
  const folder = mkdtempSync(join(tmpdir(), 'intarsia-'));
  let db: Database | undefined;
  process.once('exit', () => {
    // Windows deletes no open file.
    db?.close();
    removePath(folder);
  });
  const copy = join(folder, basename(path));
  for (const suffix of existsSync(`${path}-wal`) ? ['', '-wal'] : ['']) {
    copyFileSync(path + suffix, copy + suffix);
    chmodSync(copy + suffix, 0o600);
  }
  return (db = openDatabase(copy));
}

export type Purpose = 'read' | 'write';

/** Opens a database that must exist already. One that is only to be read may be read-only. */
export function openExisting(path: string, purpose: Purpose): Database {
  try {
    if (statSync(path).size < SMALLEST_PAGE_BYTES) throw damaged(path);
    return purpose === 'write' || isWritable(path) ? openDatabase(path) : openTemporaryCopy(path);
  } catch (error) {
    throw explainFileError(path, error);
  }
}

/** Closes the connection after one piece of work, whose faults it puts into the user's words. */
export function closing<T>(db: Database, work: (db: Database) => T): T {
  try {
    return work(db);
  } catch (error) {
    throw explainFault(db.name, error);
  } finally {
    db.close();
  }
}

/** Like `closing`, for work that is asynchronous. */
export async function closingAsync<T>(
  db: Database,
  work: (db: Database) => Promise<T>,
): Promise<T> {
  try {
    return await work(db);
  } catch (error) {
    throw explainFault(db.name, error);
  } finally {
    db.close();
  }
}

export const withDatabase = <T>(path: string, work: (db: Database) => T): T =>
  closing(openExisting(path, 'write'), work);

/** Deletes a closed database and its log. The copies made before its migrations stay. */
export function removeDatabaseAlone(path: string): void {
  for (const file of [path, `${path}-wal`, `${path}-shm`]) removePath(file);
}

/** Deletes a closed database, with its log and the copies made before its migrations. */
export function removeDatabase(path: string): void {
  const copies = readdirSync(dirname(path))
    .filter((name) => name.startsWith(`${basename(path)}.before-version-`))
    .map((name) => join(dirname(path), name));
  for (const file of [path, ...copies]) removeDatabaseAlone(file);
}

/** Moves a closed database out of the way, with its log, and keeps it for a rescue by hand. */
export function setAsideDamaged(path: string): void {
  removePath(`${path}.damaged-wal`);
  for (const suffix of ['-wal', '']) {
    if (existsSync(path + suffix)) movePath(path + suffix, `${path}.damaged${suffix}`);
  }
  removePath(`${path}-shm`);
}
