import { statement, type Database } from '../database.ts';

export interface MemoryInfo {
  readonly name: string;
  readonly units: number;
  /** The most used first; of two that are used equally, the source language. */
  readonly languages: readonly string[];
  /** Milliseconds since 1970; null if nothing was ever written. */
  readonly changedAt: number | null;
}

export function memoryLanguages(db: Database): string[] {
  const sql = `SELECT language FROM memory_languages WHERE texts > 0 ORDER BY texts DESC,
    language = (SELECT source_language FROM memory_units ORDER BY id LIMIT 1) DESC, language`;
  return statement<string>(db, sql).pluck().all();
}

export function memoryInfo(db: Database): MemoryInfo {
  const sql = 'SELECT name, units, changed_at AS changedAt FROM memory_info';
  return { ...statement<MemoryInfo>(db, sql).get()!, languages: memoryLanguages(db) };
}

export function nameMemory(db: Database, name: string): void {
  statement(db, 'UPDATE memory_info SET name = ?').run(name);
}
