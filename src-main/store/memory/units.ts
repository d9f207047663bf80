import {
  contextIdOf,
  type Context,
  type Unit,
  type UnitText,
} from '../../formats/memories/unit.ts';
import { InputError } from '../../platform/errors.ts';
import type { Segment } from '../../text/segment.ts';
import { spacedText } from '../../text/words.ts';
import { statement, type Database } from '../database.ts';
import { include, type Bitmap } from './bitmaps.ts';
import { memoryCache } from './cache.ts';
import { MAX_UNIT_ID, post, writePostings, type PendingPostings } from './postings.ts';

export interface StoredUnit extends Unit {
  readonly id: number;
}

/** A unit that may be derived from a confirmed segment of a project. */
export interface OwnedUnit extends Unit {
  readonly segmentId?: number;
}

/** Words to gather before the index is written: about 60 MB of them. */
const POSTINGS_AT_ONCE = 4_000_000;

/** 53 bits from two rounds of FNV-1a with different multipliers. Stored, so it must never change. */
function hashOf(text: string): number {
  let [low, high] = [0x811c9dc5, 0x2545f491];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ text.charCodeAt(index), 0x5bd1e995);
    high ^= high >>> 15;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

const textHashOf = (text: string): number => hashOf(text.trim().normalize());

interface TextRow {
  language: string;
  text: string;
  tags: string | null;
}

function rowOf({ language, segment: { text, tags } }: UnitText): TextRow {
  const triples = tags.map(({ kind, id, at }) => [kind, id, at]);
  return { language, text, tags: tags.length > 0 ? JSON.stringify(triples) : null };
}

function segmentOf({ text, tags }: Omit<TextRow, 'language'>): Segment {
  const triples: [Segment['tags'][0]['kind'], number, number][] = tags ? JSON.parse(tags) : [];
  return { text, tags: triples.map(([kind, id, at]) => ({ kind, id, at })) };
}

function identityOf(unit: Unit): string {
  const { texts, context } = unit;
  const rows = texts.map(rowOf).map(({ language, text, tags }) => `${language}\0${text}\0${tags}`);
  return [...rows.sort(), context?.before, context?.after]
    .concat(contextIdOf(unit) ?? [])
    .join('\0');
}

function count(db: Database, units: number, languages: ReadonlyMap<string, number>): void {
  statement(db, 'UPDATE memory_info SET units = units + ?, changed_at = ?').run(units, Date.now());
  for (const [language, texts] of languages) {
    statement(
      db,
      'INSERT INTO memory_languages VALUES (?, ?) ON CONFLICT DO UPDATE SET texts = texts + excluded.texts',
    ).run(language, texts);
  }
}

/** Writes a unit under this id, or under a new one, and gives the id. */
function insert(db: Database, unit: OwnedUnit, fingerprint: number, id: number | null): number {
  const { texts, context, segmentId, author, changedAt, extra, origin } = unit;
  const { lastInsertRowid } = statement(
    db,
    'INSERT INTO memory_units VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
  ).run(
    id,
    fingerprint,
    segmentId ?? null,
    texts[0]!.language,
    context?.before ?? null,
    context?.after ?? null,
    author ?? null,
    changedAt ?? null,
    extra ? JSON.stringify(extra) : null,
    origin ?? null,
  );
  const insertText = statement(db, 'INSERT INTO memory_texts VALUES (?, ?, ?, ?, ?)');
  for (const { language, text, tags } of texts.map(rowOf)) {
    insertText.run(lastInsertRowid, language, textHashOf(text), text, tags);
  }
  return lastInsertRowid as number;
}

/**
 * Adds the units, all or none, and says how many were new. One that the memory already has, with
 * the same texts and context, is passed over, unless it belongs to a segment.
 */
export function addUnits(db: Database, units: Iterable<OwnedUnit>): number {
  const twinsOf = statement<number>(
    db,
    'SELECT id FROM memory_units WHERE fingerprint = ?',
  ).pluck();
  const pending: PendingPostings = new Map();
  const languages = new Map<string, number>();
  let [added, posted] = [0, 0];

  const add = (unit: OwnedUnit): void => {
    const { texts, segmentId } = unit;
    const identity = identityOf(unit);
    const fingerprint = hashOf(identity);
    const isTwin = (id: number): boolean => identityOf(readUnit(db, id)!) === identity;
    if (segmentId === undefined && twinsOf.all(fingerprint).some(isTwin)) return;
    const id = insert(db, unit, fingerprint, null);
    if (id > MAX_UNIT_ID) throw new InputError(db.name, 'a memory holds at most 16 million units');
    for (const { language, segment } of texts) {
      posted += post(pending, id, language, spacedText(segment));
      languages.set(language, (languages.get(language) ?? 0) + 1);
    }
    added++;
  };

  db.transaction(() => {
    for (const unit of units) {
      add(unit);
      if (posted < POSTINGS_AT_ONCE) continue;
      writePostings(db, pending);
      posted = 0;
    }
    writePostings(db, pending);
    if (added > 0) count(db, added, languages);
  }).immediate();
  return added;
}

export function removeUnit(db: Database, id: number): void {
  const unit = readUnit(db, id);
  if (!unit) return;
  db.transaction(() => {
    statement(db, 'DELETE FROM memory_units WHERE id = ?').run(id);
    count(db, -1, new Map(unit.texts.map(({ language }) => [language, -1])));
  })();
}

/** Puts a removed unit back under its id, by which the index still knows it. */
export function restoreUnit(db: Database, unit: StoredUnit): void {
  insert(db, unit, hashOf(identityOf(unit)), unit.id);
  count(db, 1, new Map(unit.texts.map(({ language }) => [language, 1])));
}

/** No unit in the memory has a higher id. */
export const lastUnitId = (db: Database): number =>
  statement<number>(db, 'SELECT max(id) FROM memory_units').pluck().get() ?? 0;

interface UnitRow {
  source_language: string;
  text_before: string | null;
  text_after: string | null;
  author: string | null;
  changed_at: number | null;
  extra: string | null;
  origin: string | null;
}

export function readUnit(db: Database, id: number): StoredUnit | undefined {
  const row = statement<UnitRow>(db, 'SELECT * FROM memory_units WHERE id = ?').get(id);
  if (!row) return undefined;
  const isSource = ({ language }: TextRow): number => Number(language === row.source_language);
  const texts = statement<TextRow>(
    db,
    'SELECT language, text, tags FROM memory_texts WHERE unit_id = ?',
  )
    .all(id)
    .sort((a, b) => isSource(b) - isSource(a))
    .map((text) => ({ language: text.language, segment: segmentOf(text) }));
  return {
    id,
    texts,
    context:
      row.text_before === null ? undefined : { before: row.text_before, after: row.text_after! },
    author: row.author ?? undefined,
    changedAt: row.changed_at ?? undefined,
    extra: row.extra ? JSON.parse(row.extra) : undefined,
    ...(row.origin !== null && { origin: row.origin }),
  };
}

export function readText(db: Database, unitId: number, language: string): Segment | undefined {
  const sql = 'SELECT text, tags FROM memory_texts WHERE unit_id = ? AND language = ?';
  const row = statement<TextRow>(db, sql).get(unitId, language);
  return row && segmentOf(row);
}

/** The ids of all units, read a page at a time so that the connection stays free between them. */
export function* unitIds(db: Database, order: 'oldest' | 'newest'): Generator<number> {
  const [beyond, direction] = order === 'oldest' ? ['>', 'ASC'] : ['<', 'DESC'];
  const sql = `SELECT id FROM memory_units WHERE id ${beyond} ? ORDER BY id ${direction} LIMIT 500`;
  const page = statement<number>(db, sql).pluck();
  let ids = page.all(order === 'oldest' ? 0 : MAX_UNIT_ID + 1);
  for (; ids.length > 0; ids = page.all(ids.at(-1))) yield* ids;
}

/** Of a source that a memory holds thousands of times, a lookup reads only so many units. */
export const MAX_EQUAL_UNITS = 30;

const WITH_TEXT = 'WHERE hash = ? AND language = ? ORDER BY unit_id DESC';
const TEXTS = 'memory_texts INDEXED BY memory_texts_by_hash';

/** All the units with one text, and the newest of them in each context. */
interface Repetitions {
  readonly bitmap: Bitmap;
  readonly byContext: ReadonlyMap<number, readonly number[]>;
}

const contextHashOf = ({ before, after }: Context): number => hashOf(`${before}\0${after}`);

const repetitions = memoryCache<Map<number, Repetitions>>(16);

/** For a text that many units have. They are read once. */
export function repetitionsOf(db: Database, language: string, text: string): Repetitions {
  const [known, hash] = [repetitions(db, language, () => new Map()), textHashOf(text)];
  if (known.has(hash)) return known.get(hash)!;
  const sql = `SELECT id, text_before AS before, text_after AS after
    FROM ${TEXTS} JOIN memory_units ON id = unit_id ${WITH_TEXT}`;
  const [bitmap, byContext] = [[] as number[], new Map<number, number[]>()];
  for (const row of statement<{ id: number } & Context>(db, sql).iterate(hash, language)) {
    include(bitmap, row.id);
    if (row.before === null) continue;
    const ids = byContext.get(contextHashOf(row)) ?? [];
    if (ids.length < MAX_EQUAL_UNITS) byContext.set(contextHashOf(row), [...ids, row.id]);
  }
  known.set(hash, { bitmap, byContext });
  return { bitmap, byContext };
}

/** The newest units with this very text, and before them those that also have this context. */
export function unitsWithText(
  db: Database,
  language: string,
  text: string,
  context: Context | undefined,
): number[] {
  const sql = `SELECT unit_id FROM ${TEXTS} ${WITH_TEXT} LIMIT ${MAX_EQUAL_UNITS}`;
  const ids = statement<number>(db, sql).pluck().all(textHashOf(text), language);
  if (!context || ids.length < MAX_EQUAL_UNITS) return ids;
  const { byContext } = repetitionsOf(db, language, text);
  return [...(byContext.get(contextHashOf(context)) ?? []), ...ids];
}
