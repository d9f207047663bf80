import { LRUCache } from 'lru-cache';
import { isNumber, wordingOf } from '../../text/similarity.ts';
import { statement, type Database } from '../database.ts';
import { memoryCache } from './cache.ts';

/** An entry has 24 bits for the unit's id and 8 for the weight of its text. */
export const MAX_UNIT_ID = 2 ** 24 - 1;
export const MAX_WEIGHT = 255;

export const idOf = (entry: number): number => entry >>> 8;
export const weightIn = (entry: number): number => entry & MAX_WEIGHT;

/** A run this short is extended in place. A longer one is left alone, so a write stays cheap. */
const OPEN_RUN_BYTES = 800;

/** Entries that wait to be written, by language and word. */
export type PendingPostings = Map<string, Map<string, number[]>>;

/** Files a text under its keys, and under each of its numbers for the concordance. */
export function post(
  pending: PendingPostings,
  unitId: number,
  language: string,
  text: string,
): number {
  if (!pending.has(language)) pending.set(language, new Map());
  const lists = pending.get(language)!;
  const { words, keys, weight } = wordingOf(text);
  const entry = (unitId << 8) | Math.min(weight, MAX_WEIGHT);
  for (const key of [...keys, ...words.filter(isNumber)]) {
    const list = lists.get(key);
    if (!list) lists.set(key, [entry]);
    else if (list.at(-1) !== entry) list.push(entry);
  }
  return keys.length;
}

export function writePostings(db: Database, pending: PendingPostings): void {
  const lastRun = statement<{ id: number; entries: Buffer | null }>(
    db,
    `SELECT id, iif(length(entries) < ${OPEN_RUN_BYTES}, entries) AS entries FROM memory_postings
     WHERE language = ? AND word = ? ORDER BY id DESC LIMIT 1`,
  );
  const extend = statement(db, 'UPDATE memory_postings SET entries = ? WHERE id = ?');
  const insert = statement(db, 'INSERT INTO memory_postings VALUES (NULL, ?, ?, ?)');
  for (const [language, lists] of pending) {
    for (const word of [...lists.keys()].sort()) {
      const entries = Buffer.from(Int32Array.from(lists.get(word)!).buffer);
      const last = lastRun.get(language, word);
      if (last?.entries) extend.run(Buffer.concat([last.entries, entries]), last.id);
      else insert.run(language, word, entries);
    }
  }
  pending.clear();
}

function entriesIn(run: Buffer): Uint32Array {
  const aligned = run.byteOffset % 4 === 0 ? run : new Uint8Array(run);
  return new Uint32Array(aligned.buffer, aligned.byteOffset, aligned.length / 4);
}

export function runsOf(db: Database, language: string, word: string): Uint32Array[] {
  const sql = 'SELECT entries FROM memory_postings WHERE language = ? AND word = ?';
  return statement<Buffer>(db, sql).pluck().all(language, word).map(entriesIn);
}

/** How many units have held a key. */
export function countOf(db: Database, language: string, word: string): number {
  const sql =
    'SELECT total(length(entries)) / 4 FROM memory_postings WHERE language = ? AND word = ?';
  return statement<number>(db, sql).pluck().get(language, word)!;
}

const newest = memoryCache<LRUCache<string, Uint32Array>>(16);

/** The entries of the last units that were filed under a key. Some may be gone. */
export function newestHolding(
  db: Database,
  language: string,
  key: string,
  most: number,
): Uint32Array {
  const known = newest(db, `${language} ${most}`, () => new LRUCache({ max: 500 }));
  if (known.has(key)) return known.get(key)!;
  const sql = `SELECT substr(entries, ?) FROM memory_postings
    WHERE language = ? AND word = ? ORDER BY id DESC`;
  const runs: Buffer[] = [];
  let count = 0;
  for (const run of statement<Buffer>(db, sql)
    .pluck()
    .iterate(-4 * most, language, key)) {
    runs.push(run);
    if ((count += run.length / 4) >= most) break;
  }
  const entries = entriesIn(Buffer.concat(runs)).slice();
  known.set(key, entries);
  return entries;
}

/** A piece of a word to look for, and what it may have shrunk to at the end of a longer word's key. */
export interface WordPart {
  readonly inside: string;
  readonly ending: string;
  /** Only the word itself will do. */
  readonly whole: boolean;
}

/** Looking for a part goes through the whole vocabulary, which is not worth it for so few units. */
const FEW_UNITS = 500;

function runsHolding(db: Database, language: string, part: WordPart): Uint32Array[] {
  const { inside, ending, whole } = part;
  if (whole) return runsOf(db, language, inside);
  const sql = `SELECT entries FROM memory_postings WHERE id IN (
    SELECT id FROM memory_postings WHERE language = :language AND instr(word, :shortest)
      AND (instr(word, :inside) OR word GLOB '*' || :ending))`;
  const shortest = ending.length < inside.length ? ending : inside;
  const runs = statement<Buffer>(db, sql).pluck().all({ language, shortest, inside, ending });
  return runs.map(entriesIn);
}

/** The units that may hold every part in some word, newest first. Some may be gone. */
export function* unitsHolding(
  db: Database,
  language: string,
  parts: readonly WordPart[],
): Generator<number> {
  const last = statement<number>(db, 'SELECT max(id) FROM memory_units').pluck().get() ?? 0;
  const met = new Uint8Array(last + 1);
  const cheapFirst = parts.toSorted(
    (a, b) => +b.whole - +a.whole || b.inside.length - a.inside.length,
  );
  let rounds = 0;
  for (const part of cheapFirst) {
    let left = 0;
    for (const run of runsHolding(db, language, part)) {
      for (const entry of run) {
        if (met[idOf(entry)] !== rounds) continue;
        met[idOf(entry)]!++;
        left++;
      }
    }
    rounds++;
    if (left <= FEW_UNITS) break;
  }
  for (let id = last; id > 0; id--) if (met[id] === rounds) yield id;
}
