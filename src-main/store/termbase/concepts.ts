import type { Concept } from '../../terms/concept.ts';
import { statement, type Database } from '../database.ts';
import { fromRow, type ConceptRow } from './rows.ts';

export interface StoredConcept {
  readonly key: number;
  readonly origin: string;
  readonly concept: Concept;
}

/** Rows come as one JSON text, since handing values over one by one costs more than finding them. */
const selectConcepts = (where: string, ofTerms = ''): string => `
  SELECT json_group_array(json_array(key, origin, json_array(id, json(details), json((
    SELECT json_group_array(json_array(language, text, status, reliability, type, json(details)))
    FROM (SELECT * FROM terms WHERE concept = key ${ofTerms} ORDER BY position)
  ))))) FROM (SELECT key, id, origin, details FROM concepts WHERE ${where})`;

const IN_LIST = 'key IN (SELECT value FROM json_each(:keys))';
const BY_KEYS = selectConcepts(IN_LIST);
const BY_KEYS_IN_LANGUAGES = selectConcepts(IN_LIST, 'AND instr(:languages, json_quote(language))');
const AFTER_KEY = selectConcepts('key > :key ORDER BY key LIMIT 500');

function load(db: Database, sql: string, values: object): StoredConcept[] {
  const json = statement<string>(db, sql).pluck().get(values)!;
  const rows = JSON.parse(json) as [key: number, origin: string, row: ConceptRow][];
  return rows.map(([key, origin, row]) => ({ key, origin, concept: fromRow(row) }));
}

/** With `languages`, each concept has only its terms in those. */
export function storedConceptsAt(
  db: Database,
  keys: readonly number[],
  languages?: readonly string[],
): StoredConcept[] {
  const values = { keys: JSON.stringify(keys), languages: JSON.stringify(languages) };
  return load(db, languages ? BY_KEYS_IN_LANGUAGES : BY_KEYS, values);
}

/** As `storedConceptsAt`, in the order of the keys. */
export function conceptsAt(
  db: Database,
  keys: readonly number[],
  languages?: readonly string[],
): Concept[] {
  const stored = storedConceptsAt(db, keys, languages);
  const byKey = new Map(stored.map(({ key, concept }) => [key, concept]));
  return keys.flatMap((key) => byKey.get(key) ?? []);
}

export function findConcept(db: Database, id: string): StoredConcept | undefined {
  const key = statement<number>(db, 'SELECT key FROM concepts WHERE id = ?').pluck().get(id);
  return key === undefined ? undefined : load(db, BY_KEYS, { keys: `[${key}]` })[0];
}

/** A concept that is added gets a higher key than this. */
export function lastKey(db: Database): number {
  return statement<number | null>(db, 'SELECT max(key) FROM concepts').pluck().get() ?? 0;
}

/** Every concept in the order of its arrival. The connection stays free for other statements. */
export function* eachConcept(db: Database): Generator<StoredConcept> {
  let page = load(db, AFTER_KEY, { key: 0 });
  for (; page.length > 0; page = load(db, AFTER_KEY, { key: page.at(-1)!.key })) yield* page;
}

export type Facet = 'language' | 'status' | 'reliability' | 'domain' | 'origin';

export interface FacetCount {
  readonly value: string;
  readonly count: number;
}

/** The values that occur, commonest first. */
export function facetCounts(db: Database, facet: Facet): FacetCount[] {
  const sql = 'SELECT value, count FROM termbase_counts WHERE facet = ? ORDER BY count DESC, value';
  return statement<FacetCount>(db, sql).all(facet);
}

export function countOf(db: Database, facet: Facet, value: string): number {
  const sql = 'SELECT count FROM termbase_counts WHERE facet = ? AND value = ?';
  return statement<number>(db, sql).pluck().get(facet, value) ?? 0;
}

export function totals(db: Database): { concepts: number; terms: number } {
  const sum = (facet: Facet): number => facetCounts(db, facet).reduce((n, x) => n + x.count, 0);
  return { concepts: sum('origin'), terms: sum('language') };
}

interface Settings {
  name: string;
  isIate: 1;
  keyVersion: number;
  /** JSON: the languages whose variants are not stored yet. */
  unindexed: string;
  /** Without it, proposed terms are enforced. */
  enforcesProposed: number;
  /** JSON: the saved searches, and the user's own fields. */
  searches: string;
  fields: string;
}

export function setting<K extends keyof Settings>(db: Database, name: K): Settings[K] | undefined {
  const sql = 'SELECT value FROM termbase_settings WHERE name = ?';
  return statement<Settings[K]>(db, sql).pluck().get(name);
}

export function setSetting<K extends keyof Settings>(
  db: Database,
  name: K,
  value: Settings[K],
): void {
  statement(db, 'INSERT OR REPLACE INTO termbase_settings VALUES (?, ?)').run(name, value);
}
