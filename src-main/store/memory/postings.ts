import { isNumber, weightOf, wordingOf } from '../../text/similarity.ts';
import { statement, type Database } from '../database.ts';

/** An entry has 24 bits for the unit's id and 8 for the weight of its text. */
export const MAX_UNIT_ID = 2 ** 24 - 1;
const MAX_WEIGHT = 255;

const idOf = (entry: number): number => entry >>> 8;
const weightIn = (entry: number): number => entry & MAX_WEIGHT;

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

function runsOf(db: Database, language: string, word: string): Uint32Array[] {
  const sql = 'SELECT entries FROM memory_postings WHERE language = ? AND word = ?';
  return statement<Buffer>(db, sql).pluck().all(language, word).map(entriesIn);
}

/** How many units have held a key. */
export function countOf(db: Database, language: string, word: string): number {
  const sql =
    'SELECT total(length(entries)) / 4 FROM memory_postings WHERE language = ? AND word = ?';
  return statement<number>(db, sql).pluck().get(language, word)!;
}

/** The last units that were filed under a key, each with the weight of its text. Some may be gone. */
export function newestHolding(
  db: Database,
  language: string,
  key: string,
  most: number,
): { id: number; weight: number }[] {
  const sql = `SELECT substr(entries, ?) FROM memory_postings
    WHERE language = ? AND word = ? ORDER BY id DESC`;
  const units: { id: number; weight: number }[] = [];
  for (const run of statement<Buffer>(db, sql)
    .pluck()
    .iterate(-4 * most, language, key)) {
    for (const entry of entriesIn(run)) units.push({ id: idOf(entry), weight: weightIn(entry) });
    if (units.length >= most) break;
  }
  return units;
}

export interface Candidate {
  readonly id: number;
  /** The unit's similarity cannot be higher than this. */
  readonly bound: number;
}

/** Reading and comparing one unit takes as long as passing over this many entries. */
const ENTRIES_PER_COMPARISON = 2000;

/** The weight that each unit shares with the sentence in hand. All zero between calls. */
let shared = new Uint16Array(0);

/**
 * Every unit whose text may have at least this similarity to a sentence with these keys, the most
 * promising first. None is missed.
 *
 * The keys are taken rarest first. While those still to come weigh enough to make a match on their
 * own, each unit met is a new candidate. After that, a key can only tell candidates apart, and a
 * frequent one is read only if that is cheaper than comparing the candidates that are left.
 */
export function findCandidates(
  db: Database,
  language: string,
  keys: readonly string[],
  least: number,
): Candidate[] {
  const lists = Array.from(
    Map.groupBy(keys, (key) => key),
    ([key, { length }]) => ({
      key,
      weight: length * weightOf(key),
      count: countOf(db, language, key),
    }),
  ).sort((a, b) => a.count - b.count);
  const total = lists.reduce((sum, { weight }) => sum + weight, 0);
  const needed = (entry: number): number => least * Math.max(total, weightIn(entry)) - 1e-6;
  const lightest = Math.min(least * total - 1e-6, MAX_WEIGHT);
  if (shared.length === 0) shared = new Uint16Array(MAX_UNIT_ID + 1);

  let candidates: number[] = [];
  let unread = total;
  try {
    for (const { key, weight, count } of lists) {
      const isOpen = unread >= needed(0);
      if (!isOpen && count > candidates.length * ENTRIES_PER_COMPARISON) break;
      for (const run of count > 0 ? runsOf(db, language, key) : []) {
        for (let index = 0; index < run.length; index++) {
          const entry = run[index]!;
          if (weightIn(entry) < lightest) continue;
          if (shared[idOf(entry)] === 0) {
            if (!isOpen || unread < needed(entry)) continue;
            candidates.push(entry);
          }
          shared[idOf(entry)]! += weight;
        }
      }
      unread -= weight;
      candidates = candidates.filter((entry) => {
        if (shared[idOf(entry)]! + unread >= needed(entry)) return true;
        shared[idOf(entry)] = 0;
        return false;
      });
    }
    return candidates
      .map((entry) => {
        const most = weightIn(entry) < MAX_WEIGHT ? weightIn(entry) : Infinity;
        const common = Math.min(shared[idOf(entry)]! + unread, most);
        return { id: idOf(entry), bound: common / Math.max(total, weightIn(entry)) };
      })
      .sort((a, b) => b.bound - a.bound || b.id - a.id);
  } finally {
    for (const entry of candidates) shared[idOf(entry)] = 0;
  }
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
