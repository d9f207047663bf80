import type { Progress } from '../../platform/threads.ts';
import type { Database } from '../../store/database.ts';
import type { Segment } from '../../text/segment.ts';
import { splice } from '../../text/splice.ts';
import { compileSearch, expandReplacement, type Search } from '../projects/search.ts';
import { MAX_CHANGED } from './corrections.ts';
import { listUnits, type Scope } from './listing.ts';

export interface ReplaceQuery extends Scope {
  readonly search: Search;
  readonly replacement: string;
}

export interface ReplacePreview {
  readonly rows: readonly { unitId: number; before: string; target: Segment }[];
  /** Matches that stay: they have a tag inside, or are all of a translation and would leave it empty. */
  readonly spared: number;
}

/** What the translations would become, for as many units as one change can take. */
export function previewReplace(
  db: Database,
  query: ReplaceQuery,
  progress?: Progress,
): ReplacePreview {
  const find = compileSearch(query.search);
  const rows = [];
  let spared = 0;
  for (const { unitId, target: old } of listUnits(db, query, progress)) {
    const hits = find(old.text);
    const free = hits.filter(
      ({ start, end }) => !old.tags.some(({ at }) => start < at && at < end),
    );
    const target = splice(
      old,
      free.map((hit) => ({ ...hit, text: expandReplacement(query, hit) })),
    );
    const isEmpty = target.text.trim() === '';
    spared += hits.length - (isEmpty ? 0 : free.length);
    if (isEmpty || target.text === old.text) continue;
    if (rows.push({ unitId, before: old.text, target }) === MAX_CHANGED) break;
  }
  return { rows, spared };
}
