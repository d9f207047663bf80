import { memo } from '../../languages/memo.ts';
import type { Concept } from '../../terms/concept.ts';
import { interpretConcept } from '../../terms/interpretation.ts';
import { keysOf } from '../../terms/keys.ts';
import { termsInForce } from '../../terms/process-status.ts';
import type { TermSource } from '../../terms/source.ts';
import type { LanguagePair } from '../../text/language.ts';
import { statement, type Database } from '../database.ts';
import { setting, storedConceptsAt } from './concepts.ts';
import { indexLanguage } from './indexing.ts';
import { varietiesOf } from './lookup.ts';
import { fold } from './variants.ts';

/*
 * A sentence asks for hundreds of keys, one for every run of up to eight words, and all of IATE
 * answers with hundreds of concepts, most of them senses of the same few common words. Three things
 * keep that quick. Once no term begins with a run of words, the longer runs that follow it are
 * passed over. The result of each key is cached until the termbase changes. And a termbase that is
 * only for reference gives the best few senses of each term.
 */

/** How many senses of a term a reference termbase shows beside a segment. */
const SHOWN_SENSES = 3;
const CACHED_KEYS = 60_000;
const CACHED_CONCEPTS = 30_000;

/** The concepts under a key, and a 0 if a longer key begins with it. */
export const KEY_QUERY = `
  SELECT concept FROM terms WHERE language = :language AND folded = :key
  UNION ALL
  SELECT concept FROM term_variants WHERE language = :language AND variant = :key
  UNION ALL
  SELECT 0 WHERE EXISTS (SELECT 1 FROM term_variants
    WHERE language = :language AND variant > :key || ' ' AND variant < :key || '!')
  OR EXISTS (SELECT 1 FROM terms
    WHERE language = :language AND folded > :key || ' ' AND folded < :key || '!')`;

/** The source terms of some concepts, and the grades of their allowed translations. */
const SENSES = `SELECT json_group_array(json_array(concept, instr(:sources, json_quote(language)) > 0,
    text, coalesce(reliability, 3), status))
  FROM terms WHERE concept IN (SELECT value FROM json_each(:concepts))
    AND instr(:languages, json_quote(language))`;

type SenseRow = [concept: number, isSource: 0 | 1, text: string, grade: number, status: unknown];

interface KeyMatches {
  readonly concepts: readonly number[];
  readonly hasLonger: boolean;
}

const NOTHING: KeyMatches = { concepts: [], hasLonger: false };

/** Of the concepts under one key, the few for each term whose translations are most reliable. */
function bestSenses(rows: readonly SenseRow[], key: string, language: string): number[] {
  const senses = [...Map.groupBy(rows, ([concept]) => concept)].flatMap(([concept, own]) => {
    const grades = own.map(([, isSource, , grade, status]) =>
      isSource || (status && status !== 'preferred') ? 0 : grade,
    );
    const texts = own.flatMap(([, isSource, text]) => (isSource ? text : []));
    const hasKey = (text: string): boolean =>
      keysOf({ language, text, status: 'admitted' }).includes(key);
    const term = texts.length === 1 ? texts[0] : texts.find(hasKey);
    return { concept, grade: Math.max(...grades), term: term ? fold(term) : concept };
  });
  senses.sort((a, b) => b.grade - a.grade);
  return [...Map.groupBy(senses, ({ term }) => term).values()].flatMap((same) =>
    same.slice(0, SHOWN_SENSES).map(({ concept }) => concept),
  );
}

type Finder = (keys: readonly string[]) => Concept[];

/** Returns a cached look-up, which is valid while the termbase does not change. */
function finderOf(db: Database, pair: LanguagePair, everySense: boolean): Finder {
  const sources = varietiesOf(db, pair.from);
  const languages = [...sources, ...varietiesOf(db, pair.to)];
  const rememberKey = memo<KeyMatches>(CACHED_KEYS);
  const rememberConcept = memo<{ concept?: Concept }>(CACHED_CONCEPTS);
  const enforcesProposed = setting(db, 'enforcesProposed') !== 0;
  const query = statement<number>(db, KEY_QUERY).pluck();
  const lists = { sources: JSON.stringify(sources), languages: JSON.stringify(languages) };

  function chooseSenses(key: string, concepts: readonly number[]): readonly number[] {
    if (everySense || concepts.length <= SHOWN_SENSES) return concepts;
    const values = { ...lists, concepts: JSON.stringify(concepts) };
    const rows = JSON.parse(statement<string>(db, SENSES).pluck().get(values)!) as SenseRow[];
    return bestSenses(rows, key, pair.from);
  }

  function lookUp(key: string): KeyMatches {
    const found = sources.flatMap((language) => query.all({ language, key }));
    if (found.length === 0) return NOTHING;
    return { concepts: chooseSenses(key, found.filter(Boolean)), hasLonger: found.includes(0) };
  }

  function load(keys: readonly number[]): Concept[] {
    const slots = new Map(keys.map((key) => [key, rememberConcept(`${key}`, () => ({}))]));
    const missing = keys.filter((key) => !slots.get(key)!.concept);
    for (const { key, concept } of missing.length > 0
      ? storedConceptsAt(db, missing, languages)
      : []) {
      slots.get(key)!.concept = interpretConcept(termsInForce(concept, enforcesProposed), pair);
    }
    return [...slots.values()].map(({ concept }) => concept!);
  }

  return (keys) => {
    const found = new Set<number>();
    let deadEnd: string | undefined;
    for (const key of keys) {
      if (deadEnd !== undefined && key[deadEnd.length] === ' ' && key.startsWith(deadEnd)) continue;
      const { concepts, hasLonger } = rememberKey(key, () => lookUp(key));
      for (const concept of concepts) found.add(concept);
      if (!hasLonger) deadEnd = key;
    }
    return load([...found].sort((a, b) => a - b));
  };
}

interface SourceOptions extends Pick<TermSource, 'name' | 'enforced'> {
  /** Whether to give all the senses of a term. An enforced termbase always does. */
  readonly everySense?: boolean;
  /** Sees to it that the source language is indexed. By default it is, there and then. */
  readonly index?: (language: string) => void;
}

/** A live view of a termbase for recognition. Its concepts come in order, with only the pair's terms. */
export function storedSource(
  db: Database,
  {
    name,
    enforced,
    everySense = false,
    index = (language) => indexLanguage(db, language),
  }: SourceOptions,
): TermSource {
  let known: { state: string; find: Finder } | undefined;
  // One snapshot, since an import may commit between two statements.
  const find = db.transaction((keys: readonly string[], pair: LanguagePair) => {
    const sql = "SELECT data_version || ' ' || total_changes() FROM pragma_data_version";
    const state = `${pair.from} ${pair.to} ${statement<string>(db, sql).pluck().get()}`;
    if (known?.state !== state) known = { state, find: finderOf(db, pair, enforced || everySense) };
    return known.find(keys);
  });
  return {
    name,
    enforced,
    candidates(keys, pair) {
      index(pair.from);
      return find(keys, pair);
    },
  };
}
