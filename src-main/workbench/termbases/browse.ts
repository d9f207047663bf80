import type { Database } from '../../store/database.ts';
import { conceptsAt, facetCounts, findConcept } from '../../store/termbase/concepts.ts';
import { changesOf, listEdits, type Edit } from '../../store/termbase/history.ts';
import { searchConcepts, unindexedFor, type Search } from '../../store/termbase/search.ts';
import type { Concept } from '../../terms/concept.ts';
import { describeChange } from './descriptions.ts';

export interface ConceptPage {
  readonly concepts: readonly Concept[];
  readonly hasMore: boolean;
  /** The languages in which the text was not looked for as an inflected form. */
  readonly unindexed: readonly string[];
}

export function findConcepts(db: Database, search: Search, limit: number): ConceptPage {
  return db.transaction(() => {
    const keys = searchConcepts(db, search, limit + 1);
    const concepts = conceptsAt(db, keys.slice(0, limit));
    return { concepts, hasMore: keys.length > limit, unindexed: unindexedFor(db, search) };
  })();
}

/** What the filters can offer. */
export interface Filters {
  readonly domains: readonly string[];
  readonly origins: readonly string[];
  readonly hasReliability: boolean;
}

export function filtersOf(db: Database): Filters {
  const domains = facetCounts(db, 'domain').slice(0, 2000);
  return {
    domains: domains.map(({ value }) => value).sort((a, b) => a.localeCompare(b)),
    origins: facetCounts(db, 'origin').map(({ value }) => value),
    hasReliability: facetCounts(db, 'reliability').length > 0,
  };
}

export interface DescribedEdit extends Edit {
  readonly changes: readonly string[];
}

export interface ConceptRecord {
  readonly concept: Concept;
  readonly origin: string;
  /** Newest first, each with what it changed in this concept. */
  readonly edits: readonly DescribedEdit[];
}

/** The latest edits. One that changed a single concept says how. */
export function historyOf(db: Database): DescribedEdit[] {
  return listEdits(db).map((edit) => {
    const [{ before, after } = {}] = edit.size === 1 ? changesOf(db, edit.id) : [];
    return { ...edit, changes: before && after ? describeChange(before, after) : [] };
  });
}

export function recordOf(db: Database, id: string): ConceptRecord | null {
  const stored = findConcept(db, id);
  if (!stored) return null;
  const edits = listEdits(db, id)
    .slice(0, 30)
    .map((edit) => {
      const [change] = changesOf(db, edit.id, id);
      return { ...edit, changes: describeChange(change?.before, change?.after) };
    });
  return { concept: stored.concept, origin: stored.origin, edits };
}
