import type { Concept } from '../../terms/concept.ts';
import { statement, type Database } from '../database.ts';

export interface Change {
  readonly id: string;
  readonly origin: string;
  /** Undefined where the concept did not exist. */
  readonly before: Concept | undefined;
  readonly after: Concept | undefined;
}

export interface Edit {
  readonly id: number;
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly label: string;
  readonly undone: boolean;
  /** How many concepts it changed. A first or very large import has no recorded changes, and cannot be undone. */
  readonly size: number;
}

/** A concept as it was last imported, which is the base for merging the next import. */
export interface Baseline {
  readonly origin: string;
  readonly concept: Concept;
}

const toJson = (concept?: Concept): string | null => (concept ? JSON.stringify(concept) : null);
const fromJson = (json: string | null): Concept | undefined =>
  json === null ? undefined : (JSON.parse(json) as Concept);

export function recordEdit(db: Database, label: string, changes: readonly Change[]): number {
  const insert = statement(db, 'INSERT INTO termbase_edits (at, label) VALUES (?, ?)');
  const edit = Number(insert.run(Date.now(), label).lastInsertRowid);
  for (const { id, origin, before, after } of changes) {
    const sql = 'INSERT INTO termbase_changes VALUES (?, ?, ?, ?, ?)';
    statement(db, sql).run(edit, id, origin, toJson(before), toJson(after));
  }
  return edit;
}

const EDITS = `SELECT id, at, label, undone,
  (SELECT count(*) FROM termbase_changes WHERE edit = id) AS size FROM termbase_edits`;

function selectEdits(db: Database, where: string, ...values: unknown[]): Edit[] {
  return statement<Edit>(db, `${EDITS} ${where} ORDER BY id DESC LIMIT 200`)
    .all(...values)
    .map((edit) => ({ ...edit, undone: Boolean(edit.undone) }));
}

/** The latest edits, newest first: all, or those of one concept. */
export function listEdits(db: Database, conceptId?: string): Edit[] {
  const ofConcept = 'WHERE id IN (SELECT edit FROM termbase_changes WHERE concept_id = ?)';
  return conceptId === undefined ? selectEdits(db, '') : selectEdits(db, ofConcept, conceptId);
}

export function findEdit(db: Database, id: number): Edit | undefined {
  return selectEdits(db, 'WHERE id = ?', id)[0];
}

export function changesOf(db: Database, edit: number, conceptId?: string): Change[] {
  const sql = `SELECT concept_id, origin, before, after FROM termbase_changes
    WHERE edit = :edit AND (:only IS NULL OR concept_id = :only)`;
  return statement<[string, string, string | null, string | null]>(db, sql)
    .raw()
    .all({ edit, only: conceptId ?? null })
    .map(([id, origin, old, now]) => ({ id, origin, before: fromJson(old), after: fromJson(now) }));
}

export function markUndone(db: Database, edit: number, undone: boolean): void {
  statement(db, 'UPDATE termbase_edits SET undone = ? WHERE id = ?').run(Number(undone), edit);
}

export function hasBaselines(db: Database): boolean {
  return statement(db, 'SELECT 1 FROM concept_baselines').get() !== undefined;
}

export function findBaseline(db: Database, id: string): Baseline | undefined {
  const sql = 'SELECT origin, concept FROM concept_baselines WHERE id = ?';
  const row = statement<{ origin: string; concept: string }>(db, sql).get(id);
  return row && { origin: row.origin, concept: fromJson(row.concept)! };
}

export function setBaseline(db: Database, { origin, concept }: Baseline): void {
  const sql = 'INSERT OR REPLACE INTO concept_baselines VALUES (?, ?, ?)';
  statement(db, sql).run(concept.id, origin, toJson(concept));
}
