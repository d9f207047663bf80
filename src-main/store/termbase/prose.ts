import { memo } from '../../languages/memo.ts';
import { UNSPACED } from '../../text/words.ts';
import { statement, type Database } from '../database.ts';

/*
 * Definitions, contexts and notes have an index of words, and those words an index of trigrams. A
 * wildcard is expanded to a few words at a time, until their concepts fill the page that was asked
 * for. So a search costs what its results do, whatever the size of the termbase.
 */

/** How many of a wildcard's words go into one query. */
const WORDS_AT_ONCE = 64;
/** A wildcard that stands for more words is so common that it is quicker to test each concept for it. */
const MOST_ALTERNATIVES = 1000;
/** So few concepts are tested for any wildcard. */
const FEW_CONCEPTS = 500;

/** As the index folds a text: it holds Latin letters without their accents. */
const foldProse = (text: string): string =>
  /^[ -~]*$/.test(text)
    ? text.toLowerCase()
    : text
        .toLowerCase()
        .normalize('NFD')
        .replace(/(?<=[a-z])[\u0300-\u036f]+/g, '')
        .normalize()
        .replace(/[\u0300-\u036f]/g, '')
        .replaceAll('ς', 'σ');

const LETTER = String.raw`[\p{L}\p{N}\p{Co}]`;
const WORD = RegExp(`${LETTER}+`, 'gu');

/** Indexes the definitions, contexts and notes of some concepts that have been stored. */
export function indexProse(db: Database, keys: readonly number[]): void {
  if (keys.length === 0) return;
  const select = `SELECT json_group_array(json_array(key, prose)) FROM concept_prose
    WHERE key IN (SELECT value FROM json_each(?))`;
  const json = statement<string>(db, select).pluck().get(JSON.stringify(keys))!;
  const insert = `INSERT INTO prose_words (rowid, words)
    SELECT value ->> 0, value ->> 1 FROM jsonb_each(?)`;
  statement(db, insert).run(json);

  const rows = JSON.parse(json) as [key: number, prose: string][];
  const words = [
    ...new Set(rows.flatMap(([, prose]) => foldProse(prose).match(WORD) ?? [])),
  ].sort();
  const last = statement<number>(db, 'SELECT max(id) FROM prose_lexicon').pluck().get() ?? 0;
  const add =
    "INSERT OR IGNORE INTO prose_lexicon (word) SELECT '  ' || value || '  ' FROM json_each(?)";
  statement(db, add).run(JSON.stringify(words));
  const split = 'INSERT INTO prose_trigrams (rowid, word) SELECT * FROM prose_lexicon WHERE id > ?';
  statement(db, split).run(last);
}

type Word = [id: number, text: string];

function wordsLike(db: Database, pattern: string, limit: number, after = 0): Word[] {
  const sql = `SELECT rowid, trim(word) FROM prose_trigrams
    WHERE word GLOB ? AND rowid > ? ORDER BY rowid LIMIT ?`;
  return statement<Word>(db, sql).raw().all(`  ${pattern}  `, BigInt(after), limit);
}

const anyOf = (words: readonly Word[]): string =>
  `(${words.map(([, text]) => `"${text}"`).join(' OR ')})`;

/** Whether a text has a word like a pattern. Each `*` takes the first way on, so nothing is tried twice. */
function expressionOf(pattern: string): RegExp {
  const [first, ...rest] = pattern.replaceAll('?', LETTER).split('*');
  const last = rest.pop();
  const middle = rest.map((part, at) => `(?=(${LETTER}*?${part}))\\${at + 1}`).join('');
  const end = last === undefined ? '' : `${LETTER}*${last}`;
  return RegExp(`(?<!${LETTER})${first}${middle}${end}(?!${LETTER})`, 'u');
}

const rememberExpression = memo<RegExp>(100);

const prepared = new WeakSet<Database>();

function defineTest(db: Database): void {
  if (prepared.has(db)) return;
  prepared.add(db);
  db.function('has_words_like', (prose: string, patterns: string) => {
    const folded = foldProse(prose);
    const isThere = (x: string): boolean =>
      rememberExpression(x, () => expressionOf(x)).test(folded);
    return Number(patterns.split(' ').every(isThere));
  });
}

const WITH_WORDS = 'SELECT rowid AS concept FROM prose_words WHERE prose_words MATCH :words';
const WITH_PATTERNS = `${WITH_WORDS}
  AND (SELECT has_words_like(prose, :patterns) FROM concept_prose WHERE key = prose_words.rowid)`;

function hasFewConcepts(db: Database, required: readonly string[]): boolean {
  const surplus = statement(db, `${WITH_WORDS} LIMIT 1 OFFSET ${FEW_CONCEPTS}`);
  return required.length > 0 && !surplus.get({ words: required.join(' AND ') });
}

/** A script without spaces has a whole clause for a word, so its text is looked for inside those. */
const UNSPACED_LETTER = RegExp(`[${UNSPACED}]`, 'u');

/** The queries for the concepts whose definitions, contexts and notes have all the words of a text. */
export function* proseQueries(
  db: Database,
  text: string,
): Generator<{ sql: string; values: object }> {
  const typed = (foldProse(text).match(/[\p{L}\p{N}\p{Co}*?]+/gu) ?? [])
    .filter((word) => /[^*?]/.test(word))
    .map((word) => (UNSPACED_LETTER.test(word) ? `*${word}*` : word));
  const isWildcard = (word: string): boolean => /[*?]/.test(word);
  const required = [...new Set(typed)].filter((x) => !isWildcard(x)).map((word) => `"${word}"`);
  const common: string[] = [];
  for (const pattern of new Set(typed.filter(isWildcard))) {
    const isTested = typed.length === 1 || hasFewConcepts(db, required);
    const words = isTested ? undefined : wordsLike(db, pattern, MOST_ALTERNATIVES + 1);
    if (words?.length === 0) return;
    if (words && words.length <= MOST_ALTERNATIVES) required.push(anyOf(words));
    else common.push(pattern);
  }
  defineTest(db);
  const query = (words: string, patterns: string[]): { sql: string; values: object } => ({
    sql: patterns.length > 0 ? WITH_PATTERNS : WITH_WORDS,
    values: { words, patterns: patterns.join(' ') },
  });
  if (required.length > 0) return yield query(required.join(' AND '), common);
  const [first, ...rest] = common;
  let words = first ? wordsLike(db, first, WORDS_AT_ONCE) : [];
  for (; words.length > 0; words = wordsLike(db, first!, WORDS_AT_ONCE, words.at(-1)![0])) {
    yield query(anyOf(words), rest);
  }
}
