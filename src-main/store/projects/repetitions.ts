import { repetitionKey } from '../../text/repetitions.ts';
import { withEdges, trimmed, type Segment } from '../../text/segment.ts';
import { statement, type Database } from '../database.ts';
import { readSegment, sourceInContext, writeWork } from './segments.ts';
import type { NewSegment, StoredSegment } from './segments.ts';

/** The other segments with the source key of segment :id. */
const REPEATS = 'source_key = :key AND id <> :id';

function idsWhere(
  db: Database,
  { id, sourceKey: key }: StoredSegment,
  condition: string,
): number[] {
  const sql = `SELECT id FROM segments WHERE ${REPEATS} AND NOT locked AND ${condition}`;
  return statement<number>(db, sql).pluck().all({ id, key });
}

export function countRepetitions(db: Database, { sourceKey }: StoredSegment): number {
  const sql = 'SELECT count(*) - 1 FROM segments WHERE source_key = ?';
  return statement<number>(db, sql).pluck().get(sourceKey)!;
}

const OWN_TARGET = '(SELECT trim(target_text), target_tags FROM segments WHERE id = :id)';
const HAS_OWN_TARGET = `(trim(target_text), target_tags) = ${OWN_TARGET}`;

/**
 * The repetitions that confirming this segment propagates to. Confirmed and locked segments,
 * exceptions, and drafts with other typing of their own are spared.
 */
export const openRepetitionsOf = (db: Database, segment: StoredSegment): number[] =>
  idsWhere(
    db,
    segment,
    `NOT is_exception AND (state = 'new' OR state = 'draft' AND (NOT edited OR ${HAS_OWN_TARGET}))`,
  );

/** The confirmed repetitions that have another translation, and are no exceptions. */
export const differingRepetitionsOf = (db: Database, segment: StoredSegment): number[] =>
  idsWhere(
    db,
    segment,
    `state IN ('confirmed', 'reviewed') AND NOT is_exception AND NOT ${HAS_OWN_TARGET}`,
  );

/** The repetitions that nobody has written in yet. */
export const emptyRepetitionsOf = (db: Database, segment: StoredSegment): number[] =>
  idsWhere(db, segment, 'target_text IS NULL');

/** A segment's target for a repetition, whose source may have other spaces at its ends. */
export function targetFor(repetition: NewSegment, { source, target }: StoredSegment): Segment {
  if (repetition.source.text === source.text) return target!;
  return withEdges(trimmed(target!), repetition.source);
}

/** Sets columns of the repetitions from `from`, in SQL wherever the source is the same to the letter. */
function copyTo(db: Database, from: number, ids: readonly number[], assignments: string): void {
  if (ids.length === 0) return;
  const values = { id: from, ids: JSON.stringify(ids) };
  const chosen = 'id IN (SELECT value FROM json_each(:ids))';
  const source = 'source_text, source_tags';
  const isLiteral = `(${source}) = (SELECT ${source} FROM segments WHERE id = :id)`;
  const origin = readSegment(db, from);
  const keyOf = (segment: StoredSegment): string => repetitionKey(sourceInContext(segment));
  const others = statement<number>(
    db,
    `SELECT id FROM segments WHERE ${chosen} AND NOT ${isLiteral}`,
  )
    .pluck()
    .all(values)
    .filter((id) => keyOf(readSegment(db, id)) === keyOf(origin));
  statement(
    db,
    `UPDATE segments SET ${assignments}
     WHERE ${chosen} AND (${isLiteral} OR id IN (SELECT value FROM json_each(:others)))`,
  ).run({ ...values, others: JSON.stringify(others) });
  for (const other of others.map((id) => readSegment(db, id))) {
    const target = origin.target && targetFor(other, origin);
    const suggestion = other.suggestion && target;
    writeWork(db, other.id, { ...other, target, suggestion, trace: null });
  }
}

const copying = (columns: string): string =>
  `(${columns}) = (SELECT ${columns} FROM segments WHERE id = :id)`;

/** Confirms the repetitions with the translation and the waivers of segment `from`. */
export function propagate(db: Database, from: number, ids: readonly number[]): void {
  const confirmed = `state = 'confirmed', origin = 'repetition', edited = 0, match = NULL,
    engine = NULL, match_source = NULL, suggestion = NULL, trace = NULL, doubts = '[]'`;
  copyTo(db, from, ids, `${confirmed}, ${copying('target_text, target_tags, waivers')}`);
}

/** Gives the repetitions the draft that pre-translation gave segment `from`. */
export function copySuggestion(db: Database, from: number, ids: readonly number[]): void {
  const columns = 'state, origin, engine, suggestion, trace, doubts, target_text, target_tags';
  copyTo(db, from, ids, copying(columns));
}

/** Up to two confirmed translations of the same source that differ from this segment's. */
export function otherTranslations(db: Database, segment: StoredSegment): Segment[] {
  // This takes two seeks in the index, however many repetitions agree.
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
