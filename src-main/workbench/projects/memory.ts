import { contextOf } from '../../store/projects/memory.ts';
import { sourceInContext, type StoredSegment } from '../../store/projects/segments.ts';
import type { ConcordanceHit, ConcordanceQuery } from '../memories/concordance.ts';
import type { MemoryChoice } from '../memories/library.ts';
import type { Match } from '../memories/matches.ts';
import type { OpenProject } from './project.ts';

export function memoriesOf({ db, settings }: OpenProject): MemoryChoice[] {
  return [{ path: db.name, name: 'This project', isOwn: true }, ...settings.memories];
}

/** The matches of a segment in the project's own memory and in those attached, best first. */
export async function matchesFor(
  project: OpenProject,
  segment: StoredSegment,
  least?: number,
): Promise<Match[]> {
  const { pair } = project.settings;
  const query = {
    ...sourceInContext(segment),
    literal: segment.details.place.markup?.source,
    pair,
    context: contextOf(project.db, segment),
    least,
  };
  const [matches = []] = await project.libraries.memories.matches(memoriesOf(project), [query]);
  return matches;
}

export function concordance(
  project: OpenProject,
  query: Pick<ConcordanceQuery, 'text' | 'side'>,
): Promise<ConcordanceHit[]> {
  const { pair } = project.settings;
  return project.libraries.memories.concordance(memoriesOf(project), { ...query, pair, limit: 50 });
}
