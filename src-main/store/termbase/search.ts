import type { TermStatus } from '../../terms/concept.ts';
import type { ProcessStatus } from '../../terms/process-status.ts';
import { searchKeys } from '../../terms/source.ts';
import { baseLanguage } from '../../text/language.ts';
import { statement, type Database } from '../database.ts';
import { countOf, facetCounts, totals } from './concepts.ts';
import { unindexedLanguages } from './indexing.ts';
import { wordQuery } from './lookup.ts';
import { proseQueries } from './prose.ts';
import { fold } from './variants.ts';

export interface Search {
  /** Any inflected form of a term, its beginning, or whole words in it. `*` and `?` are wildcards. */
  readonly text?: string | undefined;
  /** Whether the text is looked for in definitions, contexts and notes, and not in terms. */
  readonly inProse?: boolean | undefined;
  /** Language, status and reliability must all hold for one term of a concept. */
  readonly language?: string | undefined;
  readonly status?: TermStatus | undefined;
  readonly minReliability?: number | undefined;
  readonly domain?: string | undefined;
  readonly origin?: string | undefined;
  readonly process?: ProcessStatus | undefined;
  /** A field that the concept has nowhere. Its translation is a term in the second preferred language. */
  readonly missing?: keyof typeof PRESENT | undefined;
  /** Milliseconds since 1970. The import that made the termbase does not count. */
  readonly changedSince?: number | undefined;
  /** The languages whose matches come first; the first one orders a plain listing. */
  readonly prefer?: readonly string[] | undefined;
}

/** A query that gives concept keys, best first. */
export interface Query {
  readonly sql: string;
  readonly values: Record<string, unknown>;
}

/** Up to this many terms are scanned, which also finds text in the middle of a word. */
const FEW_TERMS = 15_000;

/** The concepts that pass each of the filters that have an index. */
const SCOPES = {
  domain: "SELECT concept FROM concept_facets WHERE facet = 'domain' AND value = :domain",
  origin: "SELECT concept FROM concept_facets WHERE facet = 'origin' AND value = :origin",
  status: 'SELECT concept FROM terms INDEXED BY terms_by_status WHERE status = :status',
} as const;

type Scope = keyof typeof SCOPES;

/** The search's filters that have an index, the narrowest first. */
function scopesOf(db: Database, search: Search): Scope[] {
  const size = (scope: Scope): number => countOf(db, scope, search[scope]!);
  return (Object.keys(SCOPES) as Scope[])
    .filter((scope) => search[scope] && !(scope === 'status' && search.status === 'admitted'))
    .sort((a, b) => size(a) - size(b));
}

const ofConcept = (field: string): string =>
  `SELECT 1 FROM concepts WHERE key = found.concept AND details ->> '${field}' IS NOT NULL`;
const ofAnyTerm = (test: string): string =>
  `SELECT 1 FROM terms WHERE concept = found.concept AND ${test}`;

const PRESENT = {
  definition: ofConcept('definition'),
  domain: ofConcept('domains'),
  context: ofAnyTerm("details ->> 'context' IS NOT NULL"),
  partOfSpeech: ofAnyTerm("details ->> 'partOfSpeech' IS NOT NULL"),
  translation: `${ofConcept('doNotTranslate')} UNION ALL ${ofAnyTerm("+language || '-' GLOB :second")}`,
};

const IN_PROCESS =
  "SELECT concept FROM concept_facets WHERE facet = 'process' AND value = :process";
const UNAPPROVED = `SELECT 1 FROM concept_facets WHERE facet = 'process'
  AND value IN ('proposed', 'in review', 'rejected') AND concept = found.concept`;
const CHANGED = `SELECT key AS concept FROM termbase_edits
  JOIN termbase_changes ON edit = termbase_edits.id JOIN concepts ON concepts.id = concept_id
  WHERE at >= :since AND NOT undone`;

/** The lists of concepts that a search is confined to, which are short in any termbase. */
function shortLists({ process, changedSince }: Search): string[] {
  const isOpen = process && process !== 'approved';
  return [...(isOpen ? [IN_PROCESS] : []), ...(changedSince ? [CHANGED] : [])];
}

/** The filters, as a condition on `found.concept`. */
function condition(search: Search, scopes: readonly Scope[]): string {
  const { language, status, minReliability, missing, process } = search;
  const ofTerm = [
    language && '+language = :only',
    minReliability && 'reliability >= :reliability',
    status === 'admitted' && 'status IS NULL',
  ].filter(Boolean);
  if (ofTerm.length > 0 && scopes.includes('status')) ofTerm.push('+status = :status');
  const subqueries = scopes.map((scope): string => SCOPES[scope]);
  if (ofTerm.length > 0) subqueries.push(`SELECT 1 FROM terms WHERE ${ofTerm.join(' AND ')}`);
  // As one expression, the planner leaves them in this order, the narrowest first.
  const tests = subqueries.map((x) => `WHEN NOT EXISTS (${x} AND concept = found.concept) THEN 0`);
  tests.push(...shortLists(search).map((list) => `WHEN found.concept NOT IN (${list}) THEN 0`));
  if (process === 'approved') tests.push(`WHEN EXISTS (${UNAPPROVED}) THEN 0`);
  if (missing) tests.push(`WHEN EXISTS (${PRESENT[missing]}) THEN 0`);
  return tests.length > 0 ? `CASE ${tests.join(' ')} ELSE 1 END` : 'TRUE';
}

const EQUAL = 'SELECT concept FROM terms WHERE language = :language AND folded = :text';

/** Takes a JSON list of keys. */
const BY_KEYS = `
  SELECT concept FROM json_each(:keys) CROSS JOIN terms
    WHERE language = :language AND folded = value
  UNION ALL
  SELECT concept FROM json_each(:keys) CROSS JOIN term_variants
    WHERE language = :language AND variant = value`;

const STARTING = `SELECT concept, folded FROM terms
  WHERE language = :language AND folded >= :text AND folded < :text || char(0x10ffff)`;

/** The word index has a row a concept, so it cannot tell in which language a word stands. */
const WITH_WORDS = 'SELECT rowid AS concept FROM term_words WHERE term_words MATCH :words';
const WORD_IN_LANGUAGE = `AND EXISTS (SELECT 1 FROM terms
  WHERE concept = found.concept AND +language = :only AND instr(folded, :word))`;

const CONTAINING = `SELECT concept, language, folded FROM terms
  WHERE instr(folded, :text) AND (:only IS NULL OR +language = :only)`;
const BEST_FIRST = 'ORDER BY instr(folded, :text) > 1, language != :first, folded';

const MATCHING = `SELECT concept, folded FROM terms WHERE language = :language
  AND folded >= :start AND folded < :start || char(0x10ffff) AND folded GLOB :pattern`;

/** The queries that answer a search, in the order of their results. */
export function* searchQueries(db: Database, search: Search): Generator<Query> {
  const { language, status, minReliability = 0, domain, origin, prefer = [] } = search;
  const grades = facetCounts(db, 'reliability');
  if (minReliability && !grades.some(({ value }) => Number(value) >= minReliability)) return;
  if (language && countOf(db, 'language', language) === 0) return;
  const typed = search.text?.replace(/\s+/g, ' ').trim().normalize() ?? '';
  const text = fold(typed);
  const present = facetCounts(db, 'language').map(({ value }) => value);
  const languages = language ? [language] : [...new Set([...prefer, ...present])];
  const scopes = scopesOf(db, search);
  const where = condition(search, scopes);
  const shared = {
    text,
    only: language ?? null,
    status,
    domain,
    origin,
    reliability: minReliability,
    process: search.process,
    since: search.changedSince,
    second: `${prefer[1]?.split('-')[0]}-*`,
  };
  const step = (source: string, values: object = {}, rest = ''): Query => ({
    sql: `SELECT concept FROM (${source}) AS found WHERE ${where} ${rest}`,
    values: { ...shared, first: languages[0] ?? '', ...values },
  });

  if (text && search.inProse) {
    for (const { sql, values } of proseQueries(db, text)) yield step(sql, values);
    return;
  }
  const [shortList] = shortLists(search);
  if (!text && shortList) return yield step(shortList);

  if (text) {
    for (const language of languages) yield step(EQUAL, { language });
    const unindexed = unindexedLanguages(db);
    for (const language of languages.filter((x) => !unindexed.includes(baseLanguage(x)))) {
      yield step(BY_KEYS, { language, keys: JSON.stringify(searchKeys(typed, language)) });
    }
  }

  const size = totals(db);
  if (/[*?]/.test(text)) {
    const values = { start: text.split(/[*?]/)[0], pattern: text.replaceAll('[', '[[]') };
    // A wildcard at the start has to read every term, so a large termbase is searched in two languages.
    const isScan = values.start === '' && size.terms > FEW_TERMS;
    for (const language of isScan ? languages.slice(0, 2) : languages) {
      yield step(MATCHING, { ...values, language }, 'ORDER BY folded');
    }
    if (size.terms > FEW_TERMS) return;
  }
  if (size.terms <= FEW_TERMS) return yield step(CONTAINING, {}, BEST_FIRST);
  if (scopes[0]) {
    const all = step(SCOPES[scopes[0]]);
    const few = Math.ceil((FEW_TERMS * size.concepts) / size.terms / 2);
    const isNarrow = countOf(db, scopes[0], search[scopes[0]]!) <= 4 * few;
    const probe = statement(db, `${all.sql} LIMIT :most`).pluck();
    const keys = isNarrow ? probe.all({ ...all.values, most: few + 1 }) : undefined;
    if (keys && keys.length <= few) {
      const sql = `SELECT concept FROM (${CONTAINING}
        AND concept IN (SELECT value FROM json_each(:keys))) ${BEST_FIRST}`;
      return yield { sql, values: { ...all.values, keys: JSON.stringify(keys) } };
    }
    if (!text) return yield all;
  }
  for (const language of languages) yield step(STARTING, { language }, 'ORDER BY folded');
  const words = wordQuery(text);
  if (!words) return;
  yield step(WITH_WORDS, { words, word: words.split('"')[1] }, language ? WORD_IN_LANGUAGE : '');
}

/** The languages that have to be indexed before this search finds every inflected form. */
export function unindexedFor(db: Database, { text, inProse, language }: Search): string[] {
  if (inProse || !text?.trim()) return [];
  return unindexedLanguages(db).filter((own) => !language || own === baseLanguage(language));
}

/** The keys of the first `limit` concepts that match: equal terms, inflected ones, then the rest. */
export function searchConcepts(db: Database, search: Search, limit: number): number[] {
  const found = new Set<number>();
  for (const { sql, values } of searchQueries(db, search)) {
    for (const key of statement<number>(db, sql).pluck().iterate(values)) {
      if (found.add(key).size >= limit) return [...found];
    }
  }
  return [...found];
}
