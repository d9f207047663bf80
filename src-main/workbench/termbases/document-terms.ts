import { domainGroup } from '../../formats/termbases/domains.ts';
import type { Database } from '../../store/database.ts';
import { facetCounts, findConcept, setting, totals } from '../../store/termbase/concepts.ts';
import { countWithWords } from '../../store/termbase/lookup.ts';
import { storedSource } from '../../store/termbase/source.ts';
import { fold } from '../../store/termbase/variants.ts';
import type { Concept } from '../../terms/concept.ts';
import { termsIn } from '../../terms/entry.ts';
import { interpretConcept } from '../../terms/interpretation.ts';
import type { TermOccurrence } from '../../terms/occurrence.ts';
import { termsInForce } from '../../terms/process-status.ts';
import { recogniseTerms } from '../../terms/recognise.ts';
import type { LanguagePair } from '../../text/language.ts';
import { overlaps } from '../../text/segment.ts';
import type { NewConcept } from './edits.ts';

/*
 * A large reference termbase has an entry for nearly every word, most of them in many senses. What
 * a translator wants from it are the few terms that belong to the document's subject.
 *
 * A term is rare if few concepts contain its words. Each term then votes for the domains of its
 * senses, with a weight that grows with its rarity and frequency and is shared among the senses.
 * A domain's votes are damped by its size, since the largest domains get votes from any text.
 * Senses are ranked by their domain's votes and their reliability, and terms by their best sense
 * and their weight.
 */

export interface Sense {
  readonly termbaseId: string;
  readonly termbase: string;
  readonly conceptId: string;
  /** The allowed translations, best first. */
  readonly targets: readonly string[];
  readonly domains: readonly string[];
  /** Of its best translation. */
  readonly reliability?: number | undefined;
  readonly definition?: string | undefined;
}

export interface DocumentTerm {
  readonly term: string;
  readonly count: number;
  /** The first text in which it stands, and where. */
  readonly example: { readonly text: string; readonly start: number; readonly end: number };
  /** Likeliest first. */
  readonly senses: readonly Sense[];
}

interface ProjectTermbase {
  readonly id: string;
  readonly db: Database;
  readonly enforced: boolean;
}

interface Found extends Omit<DocumentTerm, 'senses' | 'count'> {
  count: number;
  readonly db: Database;
  readonly senses: Map<string, Sense>;
}

const MAX_TERMS = 500;
const MAX_SENSES = 12;
/** A term whose words are in this many concepts is as common as can be. */
const COMMON = 2000;

function senseOf({ id, db }: ProjectTermbase, found: TermOccurrence, pair: LanguagePair): Sense {
  const concept = interpretConcept(findConcept(db, found.conceptId)!.concept, pair);
  const targets = found.targets.map(({ text }) => text);
  return {
    termbaseId: id,
    termbase: setting(db, 'name') ?? '',
    conceptId: concept.id,
    targets,
    domains: [...new Set(concept.domains?.map(domainGroup))],
    reliability: termsIn(concept, pair.to).find(({ text }) => text === targets[0])?.reliability,
    definition: concept.definition,
  };
}

function collect(
  texts: readonly string[],
  termbases: readonly ProjectTermbase[],
  pair: LanguagePair,
  onProgress?: (fraction: number) => void,
): Found[] {
  const sources = termbases.map(({ id, db, enforced }) =>
    storedSource(db, { name: id, enforced, everySense: true }),
  );
  const terms = new Map<string, Found>();
  for (const [index, text] of texts.entries()) {
    onProgress?.(index / texts.length);
    const all = recogniseTerms(text, sources, pair).filter(({ targets }) => targets.length > 0);
    const counted = new Set<string>();
    for (const found of all) {
      const { start, end, term } = found;
      const termbase = termbases.find(({ id }) => id === found.termbase)!;
      const hides = (other: TermOccurrence): boolean =>
        other.role === 'enforced'
          ? overlaps(other, found) && other.end - other.start >= end - start
          : other.start <= start && end <= other.end && other.end - other.start > end - start;
      if (termbase.enforced || all.some(hides)) continue;
      const key = fold(term);
      if (!terms.has(key)) {
        const example = { text, start, end };
        terms.set(key, { term, count: 0, example, db: termbase.db, senses: new Map() });
      }
      const entry = terms.get(key)!;
      if (counted.size < counted.add(`${start} ${key}`).size) entry.count++;
      const sense = `${termbase.id} ${found.conceptId}`;
      if (!entry.senses.has(sense)) entry.senses.set(sense, senseOf(termbase, found, pair));
    }
  }
  return [...terms.values()];
}

function weightOf({ db, term, count }: Found): number {
  const most = Math.min(COMMON, totals(db).concepts + 1);
  const rarity = 1 - Math.log(Math.max(1, countWithWords(db, term, most))) / Math.log(most + 1);
  const length = Math.min(3, term.split(' ').length);
  return rarity * Math.sqrt(length) * (1 + Math.log(count) / 2) * (term.length < 3 ? 0.2 : 1);
}

/** How well each domain fits the document, from 0 to 1. */
function domainFits(terms: readonly Found[], weights: readonly number[]): Map<string, number> {
  const [sizes, votes] = [new Map<string, number>(), new Map<string, number>()];
  const add = (map: Map<string, number>, domain: string, amount: number): unknown =>
    map.set(domain, (map.get(domain) ?? 0) + amount);
  for (const db of new Set(terms.map((term) => term.db))) {
    for (const { value, count } of facetCounts(db, 'domain')) add(sizes, value, count);
  }
  terms.forEach(({ senses }, index) => {
    for (const { domains } of senses.values()) {
      for (const domain of domains) add(votes, domain, weights[index]! / senses.size);
    }
  });
  const damped = [...votes].map(([x, sum]) => [x, sum / (sizes.get(x) ?? 1) ** 0.25] as const);
  const best = damped.reduce((most, [, fit]) => Math.max(most, fit), Number.MIN_VALUE);
  return new Map(damped.map(([domain, fit]) => [domain, fit / best]));
}

/** The terms of the reference termbases that stand in the texts and are not enforced yet. */
export function rankDocumentTerms(
  texts: readonly string[],
  termbases: readonly ProjectTermbase[],
  pair: LanguagePair,
  onProgress?: (fraction: number) => void,
): DocumentTerm[] {
  const terms = collect(texts, termbases, pair, onProgress);
  const weights = terms.map(weightOf);
  const fits = domainFits(terms, weights);
  const scoreOf = ({ domains, reliability = 3 }: Sense): number =>
    (0.3 + Math.max(0, ...domains.map((domain) => fits.get(domain) ?? 0))) * (1 + reliability);
  return terms
    .map(({ term, count, example, senses }, index) => {
      const ranked = [...senses.values()].sort((a, b) => scoreOf(b) - scoreOf(a));
      const entry = { term, count, example, senses: ranked.slice(0, MAX_SENSES) };
      return { entry, score: weights[index]! * scoreOf(ranked[0]!) };
    })
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_TERMS)
    .map(({ entry }) => entry);
}

/**
 * A sense as it goes into the job's own termbase: its translations, and only the source term that
 * the translator saw, since its synonyms and acronyms may mean something else in this text.
 */
export function promotedConcept(stored: Concept, term: string, pair: LanguagePair): NewConcept {
  const concept = interpretConcept(termsInForce(stored), pair);
  const sources = termsIn(concept, pair.from).filter(({ text }) => fold(text) === fold(term));
  const { id, extra, ...rest } = concept;
  return { ...rest, terms: [...sources.slice(0, 1), ...termsIn(concept, pair.to)] };
}
