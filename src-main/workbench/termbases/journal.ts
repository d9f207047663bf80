import { isDeepStrictEqual } from 'node:util';
import type { Database } from '../../store/database.ts';
import { findConcept, type StoredConcept } from '../../store/termbase/concepts.ts';
import { recordEdit } from '../../store/termbase/history.ts';
import { importStateOf, recordImportState } from '../../store/termbase/import-states.ts';
import type { ImportState } from '../../store/termbase/import-states.ts';

/** The history keeps every concept of an edit, before and after. */
export const MAX_EDITED_CONCEPTS = 50_000;

/** Collects what an import changes, so that it is one step of the history. */
export interface Journal {
  /** To be called before a concept, its baseline or its conflict changes. */
  note(id: string): void;
  /** Returns the edit, or null if the import cannot be undone or changed nothing. */
  record(label: string): number | null;
}

export function journalOf(db: Database, isKept: boolean): Journal {
  const noted = new Map<string, { stored: StoredConcept | undefined; state: ImportState }>();
  return {
    note(id) {
      if (!isKept || noted.has(id)) return;
      noted.set(id, { stored: findConcept(db, id), state: importStateOf(db, id) });
      isKept = noted.size <= MAX_EDITED_CONCEPTS;
      if (!isKept) noted.clear();
    },
    record(label) {
      const changes = [...noted].flatMap(([id, { stored }]) => {
        const now = findConcept(db, id);
        if (isDeepStrictEqual(stored?.concept, now?.concept)) return [];
        return {
          id,
          origin: (stored ?? now)!.origin,
          before: stored?.concept,
          after: now?.concept,
        };
      });
      const edit = recordEdit(db, label, changes);
      if (changes.length === 0) return null;
      for (const [id, { state }] of noted) recordImportState(db, edit, id, state);
      return edit;
    },
  };
}
