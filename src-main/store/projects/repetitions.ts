import type { Segment } from '../../text/segment.ts';
import { statement, type Database } from '../database.ts';
import type { StoredSegment } from './segments.ts';

/** The other segments with the source of segment :id. The key only narrows the search. */
const REPEATS = `source_key = :key AND id <> :id AND (source_text, source_tags) =
  (SELECT source_text, source_tags FROM segments WHERE id = :id)`;

const keys = ({ id, sourceKey }: StoredSegment): object => ({ id, key: sourceKey });

export function countRepetitions(db: Database, { sourceKey }: StoredSegment): number {
  const sql = 'SELECT count(*) - 1 FROM segments WHERE source_key = ?';
  return statement<number>(db, sql).pluck().get(sourceKey)!;
}

/**
 * The repetitions that confirming this segment would change. Spared are exceptions, locked and
 * reviewed segments, drafts with typing of their own, and translations that came with the file.
 */
export function followersOf(db: Database, segment: StoredSegment): number[] {
  return statement<number>(
    db,
    `SELECT id FROM segments WHERE ${REPEATS} AND NOT is_exception AND NOT locked AND CASE state
       WHEN 'new' THEN TRUE
       WHEN 'draft' THEN NOT edited OR target_text = :text
       WHEN 'confirmed' THEN (edited OR origin <> 'file') AND (target_text, target_tags) <>
         (SELECT target_text, target_tags FROM segments WHERE id = :id)
     END`,
  )
    .pluck()
    .all({ ...keys(segment), text: segment.target?.text ?? '' });
}

/** The repetitions that nobody has written in yet. */
export function emptyRepetitionsOf(db: Database, segment: StoredSegment): number[] {
  return statement<number>(
    db,
    `SELECT id FROM segments WHERE ${REPEATS} AND target_text IS NULL AND NOT locked`,
  )
    .pluck()
    .all(keys(segment));
}

/** Gives the segments the confirmed translation and the waivers of `fromId`. */
export function propagate(db: Database, fromId: number, toIds: readonly number[]): void {
  statement(
    db,
    `UPDATE segments SET state = 'confirmed', origin = 'repetition', edited = 0, match = NULL,
       suggestion = NULL, trace = NULL, doubts = '[]', (target_text, target_tags, waivers) =
       (SELECT target_text, target_tags, waivers FROM segments WHERE id = ?)
     WHERE id IN (SELECT value FROM json_each(?))`,
  ).run(fromId, JSON.stringify(toIds));
}

/** Gives the segments the same draft as pre-translation gave `fromId`. */
export function copySuggestion(db: Database, fromId: number, toIds: readonly number[]): void {
  const columns = 'state, origin, match, suggestion, trace, doubts, target_text, target_tags';
  statement(
    db,
    `UPDATE segments SET (${columns}) = (SELECT ${columns} FROM segments WHERE id = ?)
     WHERE id IN (SELECT value FROM json_each(?))`,
  ).run(fromId, JSON.stringify(toIds));
}

/** Up to two confirmed translations of the same source that differ from this segment's. */
export function otherTranslations(db: Database, segment: StoredSegment): Segment[] {
  // Two seeks in the index, however many repetitions agree.
  return ['<', '>'].flatMap((side) =>
    statement<{ text: string; tags: string }>(
      db,
      `SELECT target_text AS text, target_tags AS tags FROM segments
       WHERE source_key = ? AND state IN ('confirmed', 'reviewed') AND NOT is_exception
         AND target_text ${side} ? LIMIT 1`,
    )
      .all(segment.sourceKey, segment.target?.text ?? '')
      .map(({ text, tags }) => ({ text, tags: JSON.parse(tags) })),
  );
}
