import { isInDomain } from '../../formats/termbases/domains.ts';
import type { TermStatus } from '../../terms/concept.ts';
import { searchKeys } from '../../terms/source.ts';
import { statement, type Database } from '../database.ts';
import { facetCounts, fold, totals, type FacetCount } from './concepts.ts';
import { BY_KEYS, wordQuery } from './lookup.ts';

export interface Search {
  /** Any inflected form of a term, its beginning, or whole words in it. */
  readonly text?: string | undefined;
  /** Language, status and reliability must all hold for one term of a concept. */
  readonly language?: string | undefined;
  readonly status?: TermStatus | undefined;
  readonly minReliability?: number | undefined;
  readonly domain?: string | undefined;
  readonly origin?: string | undefined;
  /** The languages whose matches come first; the first one orders a plain listing. */
  readonly prefer?: readonly string[] | undefined;
}

/** A query that gives concept keys, best first. */
export interface Step {
  readonly sql: string;
  readonly values: Record<string, unknown>;
}

/** So few terms are simply read through, which also finds text in the middle of a word. */
const FEW_TERMS = 15_000;

const inFacet = (facet: string, values: string): string =>
  `SELECT concept FROM concept_facets WHERE facet = '${facet}' AND value IN (${values})`;
const IN_DOMAIN = inFacet('domain', 'SELECT value FROM json_each(:domains)');
const IN_ORIGIN = inFacet('origin', ':origin');
const WITH_STATUS = 'SELECT concept FROM terms WHERE status = :status';

/** The filters, as a condition on `found.concept`. */
function condition({ language, status, minReliability, domain, origin }: Search): string {
  const ofTerm = [
    language && '+language = :only',
    status && (status === 'admitted' ? 'status IS NULL' : '+status = :status'),
    minReliability && 'reliability >= :reliability',
  ].filter(Boolean);
  const subqueries = [
    ofTerm.length > 0 && `SELECT 1 FROM terms WHERE ${ofTerm.join(' AND ')}`,
    domain && IN_DOMAIN,
    origin && IN_ORIGIN,
  ].filter(Boolean);
  return ['TRUE', ...subqueries.map((x) => `EXISTS (${x} AND concept = found.concept)`)].join(
    ' AND ',
  );
}

/** The indexed filter that lets the fewest concepts through. */
function narrowest(db: Database, search: Search, domains: readonly FacetCount[]) {
  const countOf = (facet: 'origin' | 'status'): number =>
    facetCounts(db, facet).find(({ value }) => value === search[facet])?.count ?? 0;
  const scopes = [
    search.domain && { sql: IN_DOMAIN, size: domains.reduce((n, x) => n + x.count, 0) },
    search.origin && { sql: IN_ORIGIN, size: countOf('origin') },
    search.status && search.status !== 'admitted' && { sql: WITH_STATUS, size: countOf('status') },
  ];
  return scopes.flatMap((scope) => scope || []).sort((a, b) => a.size - b.size)[0];
}

/** The queries that answer a search, in the order of their results. */
export function* searchSteps(db: Database, search: Search): Generator<Step> {
  const { language, status, minReliability = 0, domain, origin, prefer = [] } = search;
  const grades = facetCounts(db, 'reliability');
  if (minReliability && !grades.some(({ value }) => Number(value) >= minReliability)) return;
  const text = fold(search.text?.replace(/\s+/g, ' ').trim().normalize() ?? '');
  const present = facetCounts(db, 'language').map(({ value }) => value);
  const languages = language ? [language] : [...new Set([...prefer, ...present])];
  const domains = domain
    ? facetCounts(db, 'domain').filter(({ value }) => isInDomain(value, domain))
    : [];
  const shared = {
    text,
    only: language ?? null,
    status,
    origin,
    reliability: minReliability,
    domains: JSON.stringify(domains.map(({ value }) => value)),
  };
  const step = (source: string, values: object = {}, order = ''): Step => ({
    sql: `SELECT concept FROM (${source}) AS found WHERE ${condition(search)} ${order}`,
    values: { ...shared, ...values },
  });

  if (text) {
    const exact = 'SELECT concept FROM terms WHERE language = :language AND folded = :text';
    for (const language of languages) yield step(exact, { language });
    for (const language of languages) {
      const keys = JSON.stringify(searchKeys(search.text!.trim(), language));
      yield step(BY_KEYS, { language, keys });
    }
  }

  const size = totals(db);
  const scope = narrowest(db, search, domains);
  if ((scope ? (scope.size * size.terms) / size.concepts : size.terms) <= FEW_TERMS) {
    const source = `SELECT concept, language, folded, position FROM terms
      WHERE instr(folded, :text) AND (:only IS NULL OR +language = :only)
      ${scope ? `AND concept IN (${scope.sql})` : ''}`;
    const order = 'ORDER BY instr(folded, :text) > 1, language != :first, folded';
    yield step(source, { first: languages[0] ?? '' }, order);
  } else if (scope && !text) yield step(scope.sql);
  else {
    const starting = `SELECT concept, folded FROM terms
      WHERE language = :language AND folded >= :text AND folded < :text || char(0x10ffff)`;
    for (const language of languages) yield step(starting, { language }, 'ORDER BY folded');
    const words = wordQuery(text);
    if (!words) return;
    // The word index has a row a concept, so it cannot tell in which language a word stands.
    const containing = `SELECT rowid AS concept FROM term_words WHERE term_words MATCH :words
      AND (:only IS NULL OR EXISTS (SELECT 1 FROM terms
        WHERE concept = term_words.rowid AND +language = :only AND instr(folded, :word)))`;
    yield step(containing, { words, word: words.split('"')[1] });
  }
}

/** The keys of the first `limit` concepts that match: equal terms, inflected ones, then the rest. */
export function searchConcepts(db: Database, search: Search, limit: number): number[] {
  const found = new Set<number>();
  for (const { sql, values } of searchSteps(db, search)) {
    for (const key of statement<number>(db, sql).pluck().iterate(values)) {
      if (found.add(key).size >= limit) return [...found];
    }
  }
  return [...found];
}
