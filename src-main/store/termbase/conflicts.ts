import type { Concept } from '../../terms/concept.ts';
import { statement, type Database } from '../database.ts';

/** A concept that was changed both here and in an imported file, whose version is its baseline. */
export interface StoredConflict {
  readonly file: string;
  /** The version from which both began. */
  readonly base: Concept;
  /** Absent if it was deleted here. */
  readonly ours?: Concept | undefined;
}

export function conflictIds(db: Database): string[] {
  return statement<string>(db, 'SELECT id FROM concept_conflicts ORDER BY rowid').pluck().all();
}

export function findConflict(db: Database, id: string): StoredConflict | undefined {
  const sql = 'SELECT versions FROM concept_conflicts WHERE id = ?';
  const json = statement<string>(db, sql).pluck().get(id);
  return json === undefined ? undefined : (JSON.parse(json) as StoredConflict);
}

export function setConflict(db: Database, id: string, conflict: StoredConflict | undefined): void {
  statement(db, 'DELETE FROM concept_conflicts WHERE id = ?').run(id);
  if (!conflict) return;
  statement(db, 'INSERT INTO concept_conflicts VALUES (?, ?)').run(id, JSON.stringify(conflict));
}
