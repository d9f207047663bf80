import type { Concept, Term, TermStatus } from '../../terms/concept.ts';
import { statement, type Database } from '../database.ts';

export interface StoredConcept {
  readonly key: number;
  readonly origin: string;
  readonly concept: Concept;
}

type ConceptRow = [key: number, id: string, origin: string, details: string | null];
type TermRow = [
  language: string,
  text: string,
  status: TermStatus | null,
  reliability: Term['reliability'] | null,
  type: string | null,
  details: string | null,
];

/** The extra field that has a column of its own. */
export const TERM_TYPE = 'termType';

export const fold = (text: string): string => text.toLowerCase();

const TERMS =
  'SELECT language, text, status, reliability, type, details FROM terms WHERE concept = ?';
const CONCEPTS = 'SELECT key, id, origin, details FROM concepts';

function toTerm([language, text, status, reliability, type, details]: TermRow): Term {
  const term: { -readonly [K in keyof Term]: Term[K] } = {
    language,
    text,
    status: status ?? 'admitted',
  };
  if (reliability) term.reliability = reliability;
  if (details) Object.assign(term, JSON.parse(details));
  if (type !== null) term.extra = [{ name: TERM_TYPE, value: type }, ...(term.extra ?? [])];
  return term;
}

function load(db: Database, row: ConceptRow, languages?: readonly string[]): StoredConcept {
  const [key, id, origin, details] = row;
  const only = languages ? ` AND +language IN (${languages.map(() => '?').join()})` : '';
  const terms = statement<TermRow>(db, `${TERMS}${only} ORDER BY position`)
    .raw()
    .all(key, ...(languages ?? []))
    .map(toTerm);
  return { key, origin, concept: { id, terms, ...(JSON.parse(details ?? '{}') as object) } };
}

/** With `languages`, the concept has only its terms in those. */
export function conceptAt(db: Database, key: number, languages?: readonly string[]): StoredConcept {
  const row = statement<ConceptRow>(db, `${CONCEPTS} WHERE key = ?`).raw().get(key);
  return load(db, row!, languages);
}

export function findConcept(db: Database, id: string): StoredConcept | undefined {
  const row = statement<ConceptRow>(db, `${CONCEPTS} WHERE id = ?`).raw().get(id);
  return row && load(db, row);
}

/** A concept that is added gets a higher key than this. */
export function lastKey(db: Database): number {
  return statement<number | null>(db, 'SELECT max(key) FROM concepts').pluck().get() ?? 0;
}

/** Every concept in the order of its arrival. The connection stays free for other statements. */
export function* eachConcept(db: Database): Generator<StoredConcept> {
  const page = statement<ConceptRow>(db, `${CONCEPTS} WHERE key > ? ORDER BY key LIMIT 500`).raw();
  for (let rows = page.all(0); rows.length > 0; rows = page.all(rows.at(-1)![0])) {
    for (const row of rows) yield load(db, row);
  }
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

export function totals(db: Database): { concepts: number; terms: number } {
  const sum = (facet: Facet): number => facetCounts(db, facet).reduce((n, x) => n + x.count, 0);
  return { concepts: sum('origin'), terms: sum('language') };
}

interface Settings {
  name: string;
  isIate: 1;
  keyVersion: number;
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
