import { InputError } from '../../platform/errors.ts';

const DAMAGED = 'the termbase is damaged';

/** By the beginning of SQLite's code, so that the extended codes are covered. */
const FAULTS = Object.entries({
  SQLITE_FULL: 'the disk is full; nothing was changed',
  SQLITE_IOERR: 'the disk is full or failing; nothing was changed',
  SQLITE_BUSY: 'another program is writing to it; try again when that has ended',
  SQLITE_READONLY: 'it is read-only',
  SQLITE_CANTOPEN: 'its folder is read-only',
  SQLITE_CORRUPT: DAMAGED,
  SQLITE_NOTADB: DAMAGED,
});

/** An error of SQLite's in the user's words; any other error as it is. */
export function explainFault(path: string, error: unknown): unknown {
  const code = String((error as { code?: unknown } | undefined)?.code);
  const cause = FAULTS.find(([prefix]) => code.startsWith(prefix))?.[1];
  return cause ? new InputError(path, cause) : error;
}

/** Takes what `explainFault` gave, also if only its message came from another thread. */
export const isDamage = (error: unknown): error is Error =>
  error instanceof Error && error.message.endsWith(`: ${DAMAGED}`);
