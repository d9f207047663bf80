// A project's own memory is derived from its confirmed segments. Triggers list the segments that a
// transaction touched in `stale_segments`, and `deriveMemory` ends that transaction.
import { isDeepStrictEqual } from 'node:util';
import { CONTEXT_ID_PROPERTY, type Context, type Unit } from '../../formats/memories/unit.ts';
import type { LanguagePair } from '../../text/language.ts';
import { statement, type Database } from '../database.ts';
import { addUnits, readUnit, removeUnit, type OwnedUnit } from '../memory/units.ts';
import { findSegment, isConfirmed, neighbour, readSegment, sourceKeyOf } from './segments.ts';
import type { StoredSegment } from './segments.ts';

/** The sources on either side of a segment in its file. */
export function contextOf(db: Database, segment: StoredSegment): Context {
  return {
    before: neighbour(db, segment, 'before')?.source.text ?? '',
    after: neighbour(db, segment, 'after')?.source.text ?? '',
  };
}

/** The unit that a segment stands for, if it is confirmed and has text on both sides. */
function unitOf(db: Database, { from, to }: LanguagePair, id: number): OwnedUnit | undefined {
  const segment = findSegment(db, id);
  if (!segment || !isConfirmed(segment) || from === to) return undefined;
  const { source, target, details } = segment;
  if (!source.text.trim() || !target?.text.trim()) return undefined;
  const value = details.contextId;
  return {
    segmentId: id,
    texts: [
      { language: from, segment: source },
      { language: to, segment: target },
    ],
    context: contextOf(db, segment),
    changedAt: Date.now(),
    extra: value === undefined ? undefined : { fields: [{ type: CONTEXT_ID_PROPERTY, value }] },
  };
}

const agreeIn = (field: keyof Unit, a: Unit, b: Unit): boolean =>
  isDeepStrictEqual(a[field], b[field]);

/** Gives today's key to the segments that an earlier version stored. */
function renewSourceKeys(db: Database): void {
  const sql = 'SELECT id FROM stale_segments WHERE source_key IS NULL';
  for (const id of statement<number>(db, sql).pluck().all()) {
    const segment = readSegment(db, id);
    const keys = { id, key: sourceKeyOf(segment) };
    statement(db, 'UPDATE stale_segments SET source_key = :key WHERE id = :id').run(keys);
    statement(db, 'UPDATE segments SET source_key = :key WHERE id = :id').run(keys);
  }
}

const STALE_UNITS = `SELECT unit.id, segment_id AS segmentId
  FROM stale_segments stale CROSS JOIN memory_units unit ON segment_id = stale.id`;

/**
 * The confirmed segments among the stale sources that need a unit and lack one. One unit stands for
 * all the repetitions that its translation was propagated to, so these need one only if no other
 * segment with that translation has one.
 */
const LACKING_UNITS = `WITH confirmed AS MATERIALIZED (
    SELECT id, source_key, target_text, target_tags,
      origin IS 'repetition' AND NOT edited AS is_propagated,
      EXISTS (SELECT 1 FROM memory_units WHERE segment_id = segments.id) AS has_unit
    FROM segments WHERE source_key IN (SELECT source_key FROM stale_segments)
      AND state IN ('confirmed', 'reviewed'))
  SELECT id FROM confirmed WHERE NOT has_unit AND NOT is_propagated
  UNION ALL
  SELECT min(id) FROM confirmed GROUP BY source_key, target_text, target_tags
    HAVING min(is_propagated AND NOT has_unit)`;

/**
 * Makes the project's memory hold exactly the translations that are confirmed. Units that belong to
 * no segment stay. It must run inside the transaction that changed the segments, and says whether
 * it changed the memory.
 */
export function deriveMemory(db: Database, pair: LanguagePair): boolean {
  if (!statement(db, 'SELECT 1 FROM stale_segments').get()) return false;
  renewSourceKeys(db);
  const renewed: OwnedUnit[] = [];
  let removed = 0;
  const stale = statement<{ id: number; segmentId: number }>(db, STALE_UNITS).all();
  for (const { id, segmentId } of stale) {
    const [old, now] = [readUnit(db, id)!, unitOf(db, pair, segmentId)];
    const hasSameTexts = now !== undefined && agreeIn('texts', old, now);
    if (hasSameTexts && agreeIn('context', old, now) && agreeIn('extra', old, now)) continue;
    removeUnit(db, id);
    removed++;
    if (hasSameTexts) renewed.push({ ...now, changedAt: old.changedAt });
  }
  addUnits(db, renewed);
  const lacking = statement<number>(db, LACKING_UNITS).pluck().all();
  const units = lacking.values().map((id) => unitOf(db, pair, id));
  const added = addUnits(
    db,
    units.filter((unit) => unit !== undefined),
  );
  statement(db, 'DELETE FROM stale_segments').run();
  return removed + added > 0;
}
