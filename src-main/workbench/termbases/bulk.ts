import type { Database } from '../../store/database.ts';
import { conceptsAt } from '../../store/termbase/concepts.ts';
import { searchConcepts, type Search } from '../../store/termbase/search.ts';
import { changeConcepts, deleteConcepts, type BulkChange } from './edits.ts';
import { MAX_EDITED_CONCEPTS } from './journal.ts';

export interface BulkEdit {
  /** Concept ids, or everything that a search finds. */
  readonly scope: readonly string[] | Search;
  readonly change: BulkChange | 'delete';
}

function idsFound(db: Database, search: Search): string[] {
  const keys = searchConcepts(db, search, MAX_EDITED_CONCEPTS + 1);
  if (keys.length > MAX_EDITED_CONCEPTS) {
    throw new Error('One edit can change up to 50,000 concepts. Narrow the search first.');
  }
  return conceptsAt(db, keys, []).map(({ id }) => id);
}

/** Returns the id of the edit, or null if nothing changed. */
export function editInBulk(
  db: Database,
  { scope, change }: BulkEdit,
  onProgress?: (fraction: number) => void,
): number | null {
  const ids = Array.isArray(scope) ? (scope as string[]) : idsFound(db, scope as Search);
  return change === 'delete'
    ? deleteConcepts(db, ids, onProgress)
    : changeConcepts(db, ids, change, onProgress);
}
