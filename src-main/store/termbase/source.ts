import { memo } from '../../morphology/memo.ts';
import type { Concept } from '../../terms/concept.ts';
import { keysOf } from '../../terms/keys.ts';
import type { TermSource } from '../../terms/source.ts';
import type { LanguagePair } from '../../text/language.ts';
import { statement, type Database } from '../database.ts';
import { storedAt } from './concepts.ts';
import { varietiesOf } from './lookup.ts';
import { fold } from './variants.ts';

/*
 * A sentence asks for hundreds of keys, one for every run of up to eight words, and all of IATE
 * answers with hundreds of concepts, most of them senses of the same few common words. Three things
 * keep that quick. A run of words is looked up only if some term begins with the run that is one
 * word shorter. What a key gave is remembered until the termbase changes. And a termbase that is
 * only for reference gives the best few senses of each term.
 */

/** How many senses of a term a reference termbase shows beside a segment. */
export const SHOWN_SENSES = 3;
const REMEMBERED_KEYS = 60_000;
const REMEMBERED_CONCEPTS = 30_000;

/** For each key, its concepts and whether a longer key begins with it. */
export const FILINGS = `
  SELECT json_group_array(json_array(
    json((SELECT json_group_array(concept) FROM (
      SELECT concept FROM terms WHERE language = :language AND folded = value
      UNION ALL
      SELECT concept FROM term_variants WHERE language = :language AND variant = value))),
    EXISTS (SELECT 1 FROM term_variants
      WHERE language = :language AND variant > value || ' ' AND variant < value || '!')
    OR EXISTS (SELECT 1 FROM terms
      WHERE language = :language AND folded > value || ' ' AND folded < value || '!')
  )) FROM json_each(:keys)`;

/** The source terms of some concepts, and the grades of their allowed translations. */
const SENSES = `SELECT json_group_array(json_array(concept, instr(:sources, json_quote(language)) > 0,
    text, coalesce(reliability, 3), status))
  FROM terms WHERE concept IN (SELECT value FROM json_each(:concepts))
    AND instr(:languages, json_quote(language))`;

type SenseRow = [concept: number, isSource: 0 | 1, text: string, grade: number, status: unknown];

interface Filing {
  /** Undefined until it has been looked up. */
  concepts?: readonly number[];
  hasLonger?: boolean;
}

/** Of the concepts under one key, the few for each term whose translations are most reliable. */
function bestSenses(rows: readonly SenseRow[], key: string, language: string): number[] {
  const senses = [...Map.groupBy(rows, ([concept]) => concept)].flatMap(([concept, own]) => {
    const grades = own.map(([, isSource, , grade, status]) =>
      isSource || (status && status !== 'preferred') ? 0 : grade,
    );
    const term = own.find(
      ([, isSource, text]) =>
        isSource && keysOf({ language, text, status: 'admitted' }).includes(key),
    );
    return { concept, grade: Math.max(...grades), term: term ? fold(term[2]) : concept };
  });
  senses.sort((a, b) => b.grade - a.grade);
  return [...Map.groupBy(senses, ({ term }) => term).values()].flatMap((same) =>
    same.slice(0, SHOWN_SENSES).map(({ concept }) => concept),
  );
}

type Finder = (keys: readonly string[]) => Concept[];

/** Valid for as long as the termbase does not change. */
function finderOf(db: Database, pair: LanguagePair, everySense: boolean): Finder {
  const sources = varietiesOf(db, pair.from);
  const languages = [...sources, ...varietiesOf(db, pair.to)];
  const rememberKey = memo<Filing>(REMEMBERED_KEYS);
  const rememberConcept = memo<{ concept?: Concept }>(REMEMBERED_CONCEPTS);
  const filingOf = (key: string): Filing => rememberKey(key, () => ({}));
  const ask = <T>(sql: string, values: object): T =>
    JSON.parse(statement<string>(db, sql).pluck().get(values)!) as T;

  function chooseSenses(key: string, concepts: readonly number[]): readonly number[] {
    if (everySense || concepts.length <= SHOWN_SENSES) return concepts;
    const rows = ask<SenseRow[]>(SENSES, {
      concepts: JSON.stringify(concepts),
      sources: JSON.stringify(sources),
      languages: JSON.stringify(languages),
    });
    return bestSenses(rows, key, pair.from);
  }

  function lookUp(keys: readonly string[]): Filing[] {
    const filings = keys.map(filingOf);
    const unknown = [...keys.keys()].filter((index) => !filings[index]!.concepts);
    if (unknown.length === 0) return filings;
    const asked = JSON.stringify(unknown.map((index) => keys[index]));
    const answers = sources.map((language) =>
      ask<[number[], 0 | 1][]>(FILINGS, { language, keys: asked }),
    );
    unknown.forEach((index, place) => {
      const filing = filings[index]!;
      filing.hasLonger = answers.some((answer) => answer[place]![1]);
      filing.concepts = chooseSenses(
        keys[index]!,
        answers.flatMap((answer) => answer[place]![0]),
      );
    });
    return filings;
  }

  function load(keys: readonly number[]): Concept[] {
    const slots = new Map(keys.map((key) => [key, rememberConcept(`${key}`, () => ({}))]));
    const missing = keys.filter((key) => !slots.get(key)!.concept);
    for (const { key, concept } of missing.length > 0 ? storedAt(db, missing, languages) : []) {
      slots.get(key)!.concept = concept;
    }
    return [...slots.values()].map(({ concept }) => concept!);
  }

  return (keys) => {
    const given = new Set(keys);
    const continuing = Map.groupBy(keys, (key) => {
      const shorter = key.slice(0, Math.max(0, key.lastIndexOf(' ')));
      return shorter && given.has(shorter) ? shorter : '';
    });
    const found = new Set<number>();
    for (let round = continuing.get('') ?? []; round.length > 0;) {
      const filings = lookUp(round);
      for (const { concepts } of filings) for (const concept of concepts!) found.add(concept);
      round = round.flatMap(
        (key, at) => (key && filings[at]!.hasLonger && continuing.get(key)) || [],
      );
    }
    return load([...found].sort((a, b) => a - b));
  };
}

export interface SourceOptions extends Pick<TermSource, 'name' | 'enforced'> {
  /** Whether to give all the senses of a term. An enforced termbase always does. */
  readonly everySense?: boolean;
}

/** A termbase as it is at each look-up. Its concepts come in order, with only the pair's terms. */
export function storedSource(
  db: Database,
  { name, enforced, everySense = false }: SourceOptions,
): TermSource {
  let known: { state: string; find: Finder } | undefined;
  // One snapshot, since an import may commit between two statements.
  const candidates = db.transaction((keys: readonly string[], pair: LanguagePair) => {
    const sql = "SELECT data_version || ' ' || total_changes() FROM pragma_data_version";
    const state = `${pair.from} ${pair.to} ${statement<string>(db, sql).pluck().get()}`;
    if (known?.state !== state) known = { state, find: finderOf(db, pair, enforced || everySense) };
    return known.find(keys);
  });
  return { name, enforced, candidates };
}
