import { chooseJournal, emptyLog, type Database } from '../database.ts';
import { explainFault } from '../faults.ts';

/**
 * Runs long work as one transaction, during which other connections read the old content.
 * A temporary database is a new file that the caller deletes on failure. Its journal stays in memory and all
 * but empty, so each page is written once and not twice.
 */
export async function bulkTransaction<T>(
  db: Database,
  isTemporary: boolean,
  work: () => Promise<T>,
): Promise<T> {
  db.pragma('cache_size = -32768');
  db.pragma('threads = 2');
  if (isTemporary) db.pragma('journal_mode = MEMORY');
  try {
    db.exec('BEGIN IMMEDIATE');
    const result = await work();
    db.exec('COMMIT');
    if (isTemporary) chooseJournal(db);
    else emptyLog(db);
    return result;
  } catch (error) {
    if (db.inTransaction) db.exec('ROLLBACK');
    throw explainFault(db.name, error);
  }
}
