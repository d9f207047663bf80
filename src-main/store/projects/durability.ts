import { open } from 'node:fs/promises';
import type { Database } from '../database.ts';

const SYNC_DELAY_MS = 200;

/**
 * Lets a connection commit at every keystroke. A commit reaches the operating system at once, so it
 * survives the death of the process, but does not wait for the disk. Call the returned function
 * after each one: it has the log flushed shortly afterwards on another thread, against a power cut.
 */
export function syncInBackground(db: Database): () => void {
  db.pragma('synchronous = NORMAL');
  let timer: NodeJS.Timeout | undefined;

  async function sync(): Promise<void> {
    timer = undefined;
    // Closing the database flushes it and removes the log.
    if (!db.open) return;
    // SQLite holds no lock on this file, so closing a second handle to it releases none.
    const log = await open(`${db.name}-wal`, 'r+');
    await log.datasync().finally(() => log.close());
  }

  const fallBack = (): void => void (db.open && db.pragma('synchronous = FULL'));
  return () => void (timer ??= setTimeout(() => sync().catch(fallBack), SYNC_DELAY_MS).unref());
}
