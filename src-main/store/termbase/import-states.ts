import { isDeepStrictEqual } from 'node:util';
import { statement, type Database } from '../database.ts';
import { findConcept } from './concepts.ts';
import { findConflict, setConflict, type StoredConflict } from './conflicts.ts';
import { findBaseline, setBaseline, type Baseline } from './history.ts';

/** What the next import of a concept starts from. Undoing an import has to bring it back too. */
export interface ImportState {
  readonly baseline?: Baseline | undefined;
  readonly conflict?: StoredConflict | undefined;
}

export function importStateOf(db: Database, id: string): ImportState {
  const known = findBaseline(db, id) ?? findConcept(db, id);
  const baseline = known && { origin: known.origin, concept: known.concept };
  return { baseline, conflict: findConflict(db, id) };
}

export function forgetImportState(db: Database, id: string): void {
  statement(db, 'DELETE FROM concept_baselines WHERE id = ?').run(id);
  setConflict(db, id, undefined);
}

export function recordImportState(
  db: Database,
  edit: number,
  id: string,
  before: ImportState,
): void {
  const states = [before, importStateOf(db, id)].map((state) => JSON.stringify(state));
  statement(db, 'INSERT INTO termbase_import_states VALUES (?, ?, ?, ?)').run(edit, id, ...states);
}

/**
 * Returns the step that takes the states back to before an import, or forward to after it, once its
 * concepts have been. A state that a later import has changed stays.
 */
export function prepareImportStates(db: Database, edit: number, undone: boolean): () => void {
  const sql = 'SELECT concept_id, before, after FROM termbase_import_states WHERE edit = ?';
  const steps = statement<[string, string, string]>(db, sql)
    .raw()
    .all(edit)
    .flatMap(([id, ...json]) => {
      const [before, after] = json.map((text) => JSON.parse(text) as ImportState);
      const [from, to] = undone ? [after!, before!] : [before!, after!];
      return isDeepStrictEqual(importStateOf(db, id).baseline, from.baseline) ? { id, to } : [];
    });
  return () => {
    for (const { id, to } of steps) {
      forgetImportState(db, id);
      if (to.baseline) setBaseline(db, to.baseline);
      setConflict(db, id, to.conflict);
    }
  };
}
