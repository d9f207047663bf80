import { existsSync } from 'node:fs';
import type { Database } from '../../store/database.ts';
import { isCorruption, requireSound } from '../../store/faults.ts';
import { openExisting } from '../../store/files.ts';
import { memoryInfo } from '../../store/memory/info.ts';
import type { Memory } from './matches.ts';

/** A database that holds a memory, named so that another thread can open it. */
export interface MemoryPlace {
  readonly path: string;
  /** The name to show, if not the one stored in the database. */
  readonly name?: string;
  readonly isOwn?: boolean;
}

/** Opens the memories for one piece of work. Those that have been removed are left out. */
export function withMemories<T>(
  places: readonly MemoryPlace[],
  work: (memories: Memory[]) => T,
): T {
  const opened: Database[] = [];
  const memories: Memory[] = [];
  try {
    for (const { path, name, isOwn } of places) {
      if (!existsSync(path)) continue;
      const db = openExisting(path, 'write');
      opened.push(db);
      memories.push({ db, isOwn, name: name ?? memoryInfo(db).name });
    }
    return work(memories);
  } catch (error) {
    // SQLite does not say which of the files is at fault.
    for (const db of isCorruption(error) ? opened : []) requireSound(db);
    throw error;
  } finally {
    for (const db of opened) db.close();
  }
}
