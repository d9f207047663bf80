import type { Database } from 'better-sqlite3';
import { InputError } from '../platform/errors.ts';

const DAMAGED = 'it is damaged';

/** The keys are prefixes of SQLite's error codes, so they cover the extended codes too. */
const FAULTS = Object.entries({
  SQLITE_FULL: 'the disk is full; nothing was changed',
  SQLITE_IOERR: 'the disk is full or failing; nothing was changed',
  SQLITE_BUSY: 'another program is writing to it; try again when that has ended',
  SQLITE_READONLY: 'it or its folder is read-only',
  SQLITE_CANTOPEN: 'it cannot be opened, or its folder is read-only',
  SQLITE_CORRUPT: DAMAGED,
  SQLITE_NOTADB: `${DAMAGED}, or not a database`,
});

const codeOf = (error: unknown): string => String((error as { code?: unknown } | undefined)?.code);

export const isCorruption = (error: unknown): boolean => codeOf(error).startsWith('SQLITE_CORRUPT');

/** An error of SQLite's in the user's words; any other error as it is. */
export function explainFault(path: string, error: unknown): unknown {
  const cause = FAULTS.find(([prefix]) => codeOf(error).startsWith(prefix))?.[1];
  return cause ? new InputError(path, cause) : error;
}

export const damaged = (path: string): InputError => new InputError(path, DAMAGED);

/** Whether an error from `explainFault` says that a database is damaged. */
export const isDamage = (error: unknown): error is Error =>
  error instanceof Error && error.message.includes(`.db: ${DAMAGED}`);

/** Reads every page, and throws an InputError if one is damaged. */
export function requireSound(db: Database): void {
  try {
    if (db.pragma('quick_check(1)', { simple: true }) !== 'ok') throw damaged(db.name);
  } catch (error) {
    throw explainFault(db.name, error);
  }
}
