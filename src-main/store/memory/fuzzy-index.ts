// What fuzzy searches have read of a memory in one source language. It is filled as they need it.
import { LRUCache } from 'lru-cache';
import { isNumber, keyOf, weightOf, wordsOf, type Wording } from '../../text/similarity.ts';
import { spacedText } from '../../text/words.ts';
import type { Database } from '../database.ts';
import { assign, bitOf, blockOf, include, slicesFor, type Slices } from './bitmaps.ts';
import { memoryCache } from './cache.ts';
import { countOf, idOf, MAX_WEIGHT, runsOf, weightIn } from './postings.ts';
import { lastUnitId, readText } from './units.ts';

/** Sources that differ only in their digits. */
export interface Pattern {
  readonly wording: Wording;
  readonly units: number[];
  /**
   * The units of all patterns that differ from this one only in rare words, such as part codes.
   * Those that share no rare word with a sentence are all equally similar to it.
   */
  readonly family: number[];
}

/** A word of the memory, held once for all the patterns that have it. */
interface Word {
  readonly word: string;
  readonly key: string;
  readonly isRare: boolean;
}

export interface FuzzyIndex {
  readonly language: string;
  readonly targets: readonly string[];
  readonly lastId: number;
  /** For each block, the units that are not known to be removed or to lack a target. */
  readonly usable: Int32Array;
  /** The weights of the units that have been among the holders of a key. */
  readonly weights: Slices;
  readonly holders: LRUCache<string, Holders>;
  readonly words: Map<string, Word>;
  readonly patterns: Map<string, Pattern>;
  readonly families: Map<string, number[]>;
  readonly patternsById: Map<number, Pattern>;
}

export interface Holders {
  readonly count: number;
  readonly bitmap: Int32Array;
}

/** An index holds at most so many bytes of bitmaps, and starts afresh past so many patterns. */
const MAX_BYTES = 32e6;
const MAX_PATTERNS = 250_000;

const cached = memoryCache<FuzzyIndex>(16);

export function fuzzyIndex(db: Database, language: string, targets: readonly string[]): FuzzyIndex {
  const index = cached(db, [language, ...targets].join(), () => {
    const lastId = lastUnitId(db);
    return {
      ...{ language, targets, lastId },
      usable: new Int32Array(blockOf(lastId) + 1).fill(-1),
      weights: slicesFor(blockOf(lastId) + 1, MAX_WEIGHT),
      holders: new LRUCache<string, Holders>({
        maxSize: MAX_BYTES,
        sizeCalculation: ({ bitmap }) => bitmap.byteLength + 500,
      }),
      ...{ words: new Map(), patterns: new Map(), families: new Map(), patternsById: new Map() },
    };
  });
  const { words, patterns, families, patternsById } = index;
  if (patterns.size > MAX_PATTERNS)
    for (const map of [words, patterns, families, patternsById]) map.clear();
  return index;
}

/** The units that were filed under a key or a number. Some may be gone. */
export function holdersOf(db: Database, index: FuzzyIndex, key: string): Holders {
  const known = index.holders.get(key);
  if (known) return known;
  const bitmap: number[] = [];
  let count = 0;
  for (const run of runsOf(db, index.language, key)) {
    count += run.length;
    for (let at = 0; at < run.length; at++) {
      const id = idOf(run[at]!);
      if (id > index.lastId) continue;
      include(bitmap, id);
      assign(index.weights, id, weightIn(run[at]!));
    }
  }
  const holders = { count, bitmap: Int32Array.from(bitmap) };
  index.holders.set(key, holders);
  return holders;
}

/** A key is rare if at most one in so many units holds it. */
const RARE = 128;

function entryIn<Value>(map: Map<string, Value>, key: string, make: () => Value): Value {
  if (!map.has(key)) map.set(key, make());
  return map.get(key)!;
}

export function wordIn(db: Database, index: FuzzyIndex, word: string): Word {
  return entryIn(index.words, word, () => {
    const key = keyOf(word);
    return { word, key, isRare: countOf(db, index.language, key) <= index.lastId / RARE + 1 };
  });
}

/** The pattern of a unit's source. Undefined if the unit is gone, or has none of the targets. */
export function patternOf(db: Database, index: FuzzyIndex, id: number): Pattern | undefined {
  const known = index.patternsById.get(id);
  if (known) return known;
  const source = readText(db, id, index.language);
  if (!source || !index.targets.some((code) => readText(db, id, code))) {
    index.usable[blockOf(id)]! &= ~bitOf(id);
    return undefined;
  }
  const text = spacedText(source).replace(/\d+/g, '0');
  const pattern = entryIn(index.patterns, text, () => {
    const words = wordsOf(text).map((word) => wordIn(db, index, isNumber(word) ? '0' : word));
    const keys = words.map(({ key }) => key);
    const weight = keys.reduce((sum, key) => sum + weightOf(key), 0);
    const frame = words.map(({ word, key, isRare }) => (isRare ? weightOf(key) : word)).join(' ');
    return {
      wording: { words: words.map(({ word }) => word), keys, weight },
      units: [],
      family: entryIn(index.families, frame, () => []),
    };
  });
  include(pattern.units, id);
  include(pattern.family, id);
  index.patternsById.set(id, pattern);
  return pattern;
}
