/*
 * Finds the units that are similar to a sentence. The weight of the keys that each unit shares with
 * it is added up for 32 units at a time, and the units are taken in falling order of that weight,
 * which bounds their similarity. A catalogue has thousands of units with the same bound, so a unit
 * that is of no use takes with it all those that are known to be no better.
 */
import { isNumber, percentOf, similarity, weightOf, type Wording } from '../../text/similarity.ts';
import type { Database } from '../database.ts';
import { add, atLeast, bitOf, blockOf, exclude, slicesFor, unionOf } from './bitmaps.ts';
import { holdersOf, patternOf, wordIn, type FuzzyIndex, type Pattern } from './fuzzy-index.ts';
import { MAX_WEIGHT } from './postings.ts';
import { MAX_EQUAL_UNITS, readText, repetitionsOf } from './units.ts';

/**
 * What became of a unit that was offered. It is `repeated` if it gave nothing new, and `lower` if
 * it scored too low. It is `hopeless` if every source that differs from it only in digits must
 * score too low as well, unless that has the numbers of the sentence.
 */
export type Verdict = 'kept' | 'repeated' | 'lower' | 'hopeless';

export interface FuzzySearch {
  readonly wording: Wording;
  /** The similarity that a further unit needs, in per cent. It never falls. */
  threshold(): number;
  offer(id: number, alike: number): Verdict;
}

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

/** Gives a function that offers a unit if it is similar enough, and clears from `open` what it rules out. */
function visitor(
  db: Database,
  index: FuzzyIndex,
  { wording, threshold, offer }: FuzzySearch,
  open: Int32Array,
): (id: number) => void {
  const holding = (keys: readonly string[]): Int32Array =>
    unionOf(
      keys.map((key) => holdersOf(db, index, key).bitmap),
      open.length,
    );
  const withRareWord = once(() =>
    holding(wording.keys.filter((_, at) => wordIn(db, index, wording.words[at]!).isRare)),
  );
  const withAllNumbers = once(() => {
    const masks = new Int32Array(open.length).fill(-1);
    for (const number of new Set(wording.words.filter(isNumber)))
      holding([number]).forEach((mask, block) => (masks[block]! &= mask));
    return masks;
  });
  const dissimilar = new Set<number[]>();
  const failures = new Map<Pattern | string, number>();
  const fail = (what: Pattern | string, times: number): boolean =>
    failures.set(what, (failures.get(what) ?? 0) + times).get(what)! >= MAX_EQUAL_UNITS;

  return (id) => {
    const pattern = patternOf(db, index, id);
    if (!pattern || dissimilar.has(pattern.units)) return;
    const isGivenUp = (failures.get(pattern) ?? 0) >= MAX_EQUAL_UNITS;
    if (isGivenUp && (withAllNumbers()[blockOf(id)]! & bitOf(id)) === 0) return;
    const least = threshold();
    const alike = similarity(wording, pattern.wording, (least - 1) / 100);
    if (percentOf(alike) < least) {
      // Most lines of running text have no family to speak of.
      if (pattern.family.length <= 2) return;
      exclude(open, pattern.units);
      if (!dissimilar.has(pattern.family)) exclude(open, pattern.family, withRareWord());
      dissimilar.add(pattern.units).add(pattern.family);
      return;
    }
    const verdict = offer(id, alike);
    if (verdict === 'kept') return;
    const text = readText(db, id, index.language)?.text ?? '';
    if (fail(text, 1)) exclude(open, repetitionsOf(db, index.language, text).bitmap);
    if (verdict === 'repeated' || isGivenUp) return;
    if (fail(pattern, verdict === 'hopeless' ? MAX_EQUAL_UNITS : 1))
      exclude(open, pattern.units, withAllNumbers());
  };
}

/**
 * Offers the units that reach the threshold: those that share most with the sentence first, and
 * among them the newest. None is missed, except that a source is given up after `MAX_EQUAL_UNITS`
 * of its units were of no use, and so are sources that differ from it only in digits.
 */
export function searchFuzzily(db: Database, index: FuzzyIndex, search: FuzzySearch): void {
  const { keys, weight: total } = search.wording;
  const open = index.usable.slice();
  const shared = slicesFor(open.length, total);
  let [inAll, inAny] = [0, 0];
  for (const [key, { length }] of Map.groupBy(keys, (key) => key)) {
    const { count, bitmap } = holdersOf(db, index, key);
    const weight = length * weightOf(key);
    if (count > 0) inAny += weight;
    if (count >= index.lastId) inAll += weight;
    else add(shared, bitmap, weight);
  }

  const visit = visitor(db, index, search, open);
  const shareNeeded = (): number => Math.max(search.threshold(), 1) / 100 - 1e-7;
  let share = shareNeeded();
  let lightest = Math.max(1, Math.ceil(share * total));
  /** The open units of a block that share this weight, and are neither too light nor too heavy. */
  const due = (block: number, weight: number): number => {
    const mask = open[block]! & atLeast(shared, block, weight - inAll);
    if (mask === 0 || weight < lightest) return 0;
    const tooHeavy = Math.min(Math.floor(weight / share), MAX_WEIGHT) + 1;
    const { weights } = index;
    const heavyEnough = atLeast(weights, block, Math.min(lightest, MAX_WEIGHT));
    return mask & heavyEnough & ~atLeast(weights, block, tooHeavy);
  };

  // The first round goes through all blocks, and each later one through those that are left.
  let blocks: number[] | undefined;
  for (let weight = inAny; weight >= lightest; weight--) {
    const left: number[] = [];
    for (let at = 0; at < (blocks ?? open).length && weight >= lightest; at++) {
      const block = blocks ? blocks[at]! : open.length - 1 - at;
      if ((open[block]! &= atLeast(shared, block, lightest - inAll)) === 0) continue;
      for (let mask = due(block, weight); mask !== 0; mask = due(block, weight)) {
        const id = block * 32 + 31 - Math.clz32(mask);
        open[block]! &= ~bitOf(id);
        visit(id);
        share = shareNeeded();
        lightest = Math.max(1, Math.ceil(share * total));
      }
      left.push(block);
    }
    blocks = left;
  }
}
