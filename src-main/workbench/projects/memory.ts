import type { Context } from '../../formats/memories/unit.ts';
import type { Database } from '../../store/database.ts';
import { findSegment, neighbour, type StoredSegment } from '../../store/projects/segments.ts';
import type { ConcordanceHit, ConcordanceQuery } from '../memories/concordance.ts';
import type { MemoryChoice } from '../memories/library.ts';
import type { Match } from '../memories/matches.ts';
import { forget, remember } from '../memories/remember.ts';
import type { OpenProject } from './project.ts';

function contextOf(db: Database, segment: StoredSegment): Context {
  return {
    before: neighbour(db, segment, 'before')?.source.text ?? '',
    after: neighbour(db, segment, 'after')?.source.text ?? '',
  };
}

function memoriesOf({ db, settings }: OpenProject): MemoryChoice[] {
  return [{ path: db.name, name: 'This project' }, ...settings.memories];
}

/** Makes the project's own memory hold those of the segments that are confirmed, and no others. */
export function updateMemory({ db, settings }: OpenProject, ids: readonly number[]): void {
  const confirmed = ids
    .flatMap((id) => findSegment(db, id) ?? [])
    .filter(({ state }) => state === 'confirmed' || state === 'reviewed')
    // The segment that a translation was propagated from stands for its repetitions.
    .filter(({ origin, edited }) => origin !== 'repetition' || edited || ids.length === 1)
    .map((segment) => ({
      segmentId: segment.id,
      source: segment.source,
      target: segment.target ?? segment.source,
      context: contextOf(db, segment),
    }));
  forget(db, ids);
  remember(db, settings.pair, confirmed);
}

/** Best first. */
export async function matchesFor(
  project: OpenProject,
  segment: StoredSegment,
  least?: number,
): Promise<Match[]> {
  const { pair } = project.settings;
  const query = { source: segment.source, pair, context: contextOf(project.db, segment), least };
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
