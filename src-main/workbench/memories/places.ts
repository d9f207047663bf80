import { existsSync } from 'node:fs';
import { openDatabase } from '../../store/database.ts';
import { memoryInfo } from '../../store/memory/info.ts';
import type { Memory } from './matches.ts';

/** A database that holds a memory, named so that another thread can open it. */
export interface MemoryPlace {
  readonly path: string;
  /** In place of the name that it holds. */
  readonly name?: string;
}

/** Opens the memories for one piece of work. Those that have been removed are left out. */
export function withMemories<T>(
  places: readonly MemoryPlace[],
  work: (memories: Memory[]) => T,
): T {
  const memories: Memory[] = [];
  try {
    for (const { path, name } of places) {
      if (!existsSync(path)) continue;
      const db = openDatabase(path);
      memories.push({ db, name: name ?? memoryInfo(db).name });
    }
    return work(memories);
  } finally {
    for (const { db } of memories) db.close();
  }
}
