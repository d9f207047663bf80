import { statement, type Database } from '../database.ts';
import { MAX_UNIT_ID } from './postings.ts';

export interface UnitFilter {
  /** Empty for the units whose origin is not known. */
  readonly origin?: string | undefined;
  /** Milliseconds since 1970. A unit without a date passes neither. */
  readonly since?: number | undefined;
  readonly before?: number | undefined;
}

export interface Origin {
  readonly origin: string;
  readonly units: number;
}

const PASSES = `(:origin IS NULL OR ifnull(origin, '') = :origin)
  AND (:since IS NULL OR changed_at >= :since) AND (:before IS NULL OR changed_at < :before)`;

const valuesOf = ({ origin, since, before }: UnitFilter, id: number): object => ({
  id,
  origin: origin ?? null,
  since: since ?? null,
  before: before ?? null,
});

export function passes(db: Database, id: number, filter: UnitFilter): boolean {
  const sql = `SELECT 1 FROM memory_units WHERE id = :id AND ${PASSES}`;
  return statement(db, sql).get(valuesOf(filter, id)) !== undefined;
}

/** The units that pass, the newest first, read a page at a time so that the connection stays free. */
export function* filteredIds(db: Database, filter: UnitFilter): Generator<number> {
  const sql = `SELECT id FROM memory_units WHERE id < :id AND ${PASSES} ORDER BY id DESC LIMIT 500`;
  const below = (id: number): number[] =>
    statement<number>(db, sql).pluck().all(valuesOf(filter, id));
  for (let ids = below(MAX_UNIT_ID + 1); ids.length > 0; ids = below(ids.at(-1)!)) yield* ids;
}

export function originsOf(db: Database): Origin[] {
  const sql = `SELECT ifnull(origin, '') AS origin, count(*) AS units FROM memory_units GROUP BY 1 ORDER BY 1`;
  return statement<Origin>(db, sql).all();
}

/** Groups of units that may have the same text in one of these languages. */
export function unitsWithSameText(db: Database, languages: readonly string[]): number[][] {
  const sql = `SELECT json_group_array(DISTINCT unit_id) FROM memory_texts
    WHERE language IN (SELECT value FROM json_each(?)) GROUP BY hash HAVING count(*) > 1
    ORDER BY max(unit_id) DESC`;
  return statement<string>(db, sql)
    .pluck()
    .all(JSON.stringify(languages))
    .map((ids) => JSON.parse(ids));
}
