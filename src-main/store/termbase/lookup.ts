import type { Concept } from '../../terms/concept.ts';
import { baseLanguage, type LanguagePair } from '../../text/language.ts';
import { statement, type Database } from '../database.ts';
import { conceptAt } from './concepts.ts';

/** Takes a language and a JSON list of keys. */
export const BY_KEYS = `
  SELECT concept FROM json_each(:keys) CROSS JOIN terms
    WHERE language = :language AND folded = value
  UNION
  SELECT concept FROM json_each(:keys) CROSS JOIN term_variants
    WHERE language = :language AND variant = value`;

/** The termbase's languages that are this one or a variety of it: `en`, `en-GB`, `en-US`. */
export function varietiesOf(db: Database, language: string): string[] {
  const sql = `SELECT value FROM termbase_counts
    WHERE facet = 'language' AND value >= ? AND value < ?`;
  const base = baseLanguage(language);
  return statement<string>(db, sql).pluck().all(base, `${base}.`);
}

/** The keys of the concepts with a term that is filed under one of these keys. */
export function conceptsFiledUnder(
  db: Database,
  keys: readonly string[],
  language: string,
): number[] {
  return statement<number>(db, BY_KEYS)
    .pluck()
    .all({ language, keys: JSON.stringify(keys) });
}

/** What a `TermSource` answers: concepts in the order of their arrival, with the pair's terms. */
export function candidateConcepts(
  db: Database,
  keys: readonly string[],
  pair: LanguagePair,
): Concept[] {
  // One snapshot, since an import may commit between two statements.
  return db.transaction(() => {
    const sources = varietiesOf(db, pair.from);
    const languages = [...sources, ...varietiesOf(db, pair.to)];
    const found = new Set(sources.flatMap((language) => conceptsFiledUnder(db, keys, language)));
    return [...found].sort((a, b) => a - b).map((key) => conceptAt(db, key, languages).concept);
  })();
}
