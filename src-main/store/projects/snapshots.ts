import { statement, type Database } from '../database.ts';

// Undo is kept as copies of rows in a temporary table. They never pass through JavaScript, which
// makes a step over thousands of segments cheap.

const IDS = 'SELECT value FROM json_each(?)';

export function prepareSnapshots(db: Database): void {
  db.exec(`CREATE TEMP TABLE snapshots AS SELECT *, 0 AS snapshot FROM segments WHERE FALSE;
    CREATE INDEX temp.snapshots_by_number ON snapshots (snapshot)`);
}

export function takeSnapshot(db: Database, snapshot: number, ids: readonly number[]): void {
  statement(db, `INSERT INTO snapshots SELECT *, ? FROM segments WHERE id IN (${IDS})`).run(
    snapshot,
    JSON.stringify(ids),
  );
}

/** Makes the segments what they were. One that the snapshot lacks did not exist, and is deleted. */
export function restoreSnapshot(db: Database, snapshot: number, ids: readonly number[]): void {
  const columns = statement<string>(db, "SELECT name FROM pragma_table_info('segments')").pluck();
  statement(db, `DELETE FROM segments WHERE id IN (${IDS})`).run(JSON.stringify(ids));
  statement(
    db,
    `INSERT INTO segments SELECT ${columns.all().join()} FROM snapshots WHERE snapshot = ?`,
  ).run(snapshot);
}

export function dropSnapshot(db: Database, snapshot: number): void {
  statement(db, 'DELETE FROM snapshots WHERE snapshot = ?').run(snapshot);
}
