import { DEFAULT_RATES, type Rates, type SegmentCount } from '../../text/bands.ts';
import { statement, type Database } from '../database.ts';

export interface StoredCount {
  readonly id: number;
  readonly countedAt: number;
  /** `late` is the first count of a project that was made before counts were stored. */
  readonly occasion: 'start' | 'late' | 'again';
  readonly rates: Rates;
}

/** What a count found in one file. */
export interface FileCount {
  readonly fileId: number;
  readonly countedAt: number;
  /** A hash of the file's bytes, by which a later revision is noticed. */
  readonly digest: string;
  readonly segments: readonly SegmentCount[];
}

/** The project's counts, the first one first. */
export function listCounts(db: Database): StoredCount[] {
  const sql = 'SELECT id, counted_at AS countedAt, occasion, rates FROM counts ORDER BY id';
  return statement<Omit<StoredCount, 'rates'> & { rates: string }>(db, sql)
    .all()
    .map((row) => ({ ...row, rates: { ...DEFAULT_RATES, ...JSON.parse(row.rates) } }));
}

/** Adds a count that has no files yet, and returns its id. Only `again` adds a second count. */
export function addCount(db: Database, occasion: StoredCount['occasion'], rates: Rates): number {
  const sql = `INSERT OR IGNORE INTO counts VALUES (iif(:occasion = 'again', NULL, 1), :now, :occasion, :rates)`;
  const values = { occasion, now: Date.now(), rates: JSON.stringify(rates) };
  const { lastInsertRowid } = statement(db, sql).run(values);
  return occasion === 'again' ? Number(lastInsertRowid) : 1;
}

export function setRates(db: Database, countId: number, rates: Rates): void {
  statement(db, 'UPDATE counts SET rates = ? WHERE id = ?').run(JSON.stringify(rates), countId);
}

/** The ids of the project's files that the first count does not cover yet. */
export function uncountedFiles(db: Database): number[] {
  const sql = `SELECT id FROM project_files
    WHERE id NOT IN (SELECT file_id FROM counted_files WHERE count_id = 1) ORDER BY id`;
  return statement<number>(db, sql).pluck().all();
}

/** Adds files to a count. A file that the count has already keeps its figures. */
export function addFileCounts(db: Database, countId: number, files: readonly FileCount[]): void {
  const insert = statement(db, 'INSERT OR IGNORE INTO counted_files VALUES (?, ?, ?, ?, ?)');
  for (const { fileId, countedAt, digest, segments } of files) {
    insert.run(countId, fileId, countedAt, digest, JSON.stringify(segments));
  }
}

/** What a count found in the files that the project still has, in their order. */
export function readFileCounts(db: Database, countId: number): (FileCount & { name: string })[] {
  const sql = `SELECT file_id AS fileId, name, counted_at AS countedAt, digest, counted.segments
    FROM counted_files AS counted JOIN project_files ON id = file_id WHERE count_id = ? ORDER BY id`;
  return statement<Omit<FileCount, 'segments'> & { name: string; segments: string }>(db, sql)
    .all(countId)
    .map((row) => ({ ...row, segments: JSON.parse(row.segments) }));
}

/** When the project was made, in milliseconds since 1970. */
export const startOfJob = (db: Database): number =>
  statement<number>(db, 'SELECT created_at FROM project').pluck().get()!;

/**
 * Hides from this connection to a memory the units that were changed since a time. With `texts`,
 * only those that hold one of the texts are hidden. The memory's file does not change.
 */
export function hideUnitsSince(memory: Database, since: number, texts?: readonly string[]): void {
  memory.exec('CREATE TEMP TABLE hidden_units (id INTEGER PRIMARY KEY)');
  memory
    .prepare(
      `INSERT INTO hidden_units SELECT id FROM memory_units
       WHERE changed_at >= :since AND (:texts IS NULL OR EXISTS (
         SELECT 1 FROM memory_texts
         WHERE unit_id = memory_units.id AND text IN (SELECT value FROM json_each(:texts))))`,
    )
    .run({ since, texts: texts ? JSON.stringify(texts) : null });
  // SQLite looks for a name among the temporary objects first.
  memory.exec(`CREATE TEMP VIEW memory_units AS
    SELECT * FROM main.memory_units WHERE id NOT IN (SELECT id FROM hidden_units)`);
}
