import { InputError } from '../../platform/errors.ts';
import type { Database } from '../database.ts';

const FAULTS: Record<string, string> = {
  SQLITE_FULL: 'the disk is full',
  SQLITE_BUSY: 'another import is writing to it; try again when that has ended',
  SQLITE_READONLY: 'it is read-only',
};

/**
 * Runs long work as one transaction, during which other connections read the old content.
 * A draft is a new file that the caller deletes on failure. Its journal stays in memory and all
 * but empty, so each page is written once and not twice.
 */
export async function bulkTransaction<T>(
  db: Database,
  isDraft: boolean,
  work: () => Promise<T>,
): Promise<T> {
  db.pragma('cache_size = -32768');
  db.pragma('threads = 2');
  if (isDraft) db.pragma('journal_mode = MEMORY');
  try {
    db.exec('BEGIN IMMEDIATE');
    const result = await work();
    db.exec('COMMIT');
    db.pragma(isDraft ? 'journal_mode = WAL' : 'wal_checkpoint(TRUNCATE)');
    return result;
  } catch (error) {
    if (db.inTransaction) db.exec('ROLLBACK');
    const fault = FAULTS[(error as { code?: string } | undefined)?.code ?? ''];
    throw fault ? new InputError(db.name, fault) : error;
  }
}
