import { baseLanguage } from '../../text/language.ts';
import { statement, type Database } from '../database.ts';
import { fold } from './variants.ts';

const LARGE_BYTES = 64 * 2 ** 20;

/** Maps the file into memory, since a look-up touches many pages and each would cost a system call. */
export function prepareForLookUps(db: Database): void {
  const [pages, size] = ['page_count', 'page_size'].map((x) => db.pragma(x, { simple: true }));
  if (Number(pages) * Number(size) > LARGE_BYTES) db.pragma(`mmap_size = ${2 ** 31}`);
}

/** The termbase's languages that are this one or a variety of it: `en`, `en-GB`, `en-US`. */
export function varietiesOf(db: Database, language: string): string[] {
  const sql = `SELECT value FROM termbase_counts
    WHERE facet = 'language' AND value >= ? AND value < ?`;
  const base = baseLanguage(language);
  return statement<string>(db, sql).pluck().all(base, `${base}.`);
}

/** The concepts that share a term in this language, a list for each term. */
export function sharedTerms(db: Database, language: string): number[][] {
  const sql = `SELECT json_group_array(DISTINCT concept) FROM terms
    WHERE language IN (SELECT value FROM json_each(?))
    GROUP BY folded HAVING count(DISTINCT concept) > 1`;
  return statement<string>(db, sql)
    .pluck()
    .all(JSON.stringify(varietiesOf(db, language)))
    .map((keys) => JSON.parse(keys) as number[]);
}

/** A query of the word index for all the words of a text, if it has any. */
export function wordQuery(text: string): string | undefined {
  return text
    .match(/[\p{L}\p{N}]+/gu)
    ?.map((word) => `"${word}"`)
    .join(' ');
}

/** How many concepts, up to `most`, have all the words of this text in their terms. */
export function countWithWords(db: Database, text: string, most: number): number {
  const sql = 'SELECT count(*) FROM (SELECT 1 FROM term_words WHERE term_words MATCH ? LIMIT ?)';
  const query = wordQuery(text);
  return query ? statement<number>(db, sql).pluck().get(query, most)! : most;
}

/** The concepts that have this term, in any letter case. */
export function conceptsWithTerm(db: Database, language: string, text: string): number[] {
  const sql = `SELECT DISTINCT concept FROM terms
    WHERE language IN (SELECT value FROM json_each(?)) AND folded = ?`;
  return statement<number>(db, sql)
    .pluck()
    .all(JSON.stringify(varietiesOf(db, language)), fold(text));
}

/** The concepts with a term that waits for a decision, oldest first. A limit of -1 is none. */
export function pendingConcepts(db: Database, limit: number): number[] {
  const sql = `SELECT DISTINCT concept FROM concept_facets
    WHERE facet = 'process' AND value IN ('proposed', 'in review') ORDER BY concept LIMIT ?`;
  return statement<number>(db, sql).pluck().all(limit);
}

/** The other concepts, up to a key, of the origins of these, but for one origin. */
export function conceptsBeside(
  db: Database,
  keys: readonly number[],
  except: string,
  lastKey: number,
  limit: number,
): number[] {
  const sql = `WITH own AS (SELECT value FROM json_each(?))
    SELECT concept FROM concept_facets WHERE facet = 'origin'
      AND value IN (SELECT origin FROM concepts WHERE key IN own AND origin != ?)
      AND concept <= ? AND concept NOT IN own LIMIT ?`;
  return statement<number>(db, sql).pluck().all(JSON.stringify(keys), except, lastKey, limit);
}
