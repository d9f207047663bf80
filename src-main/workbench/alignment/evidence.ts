import { sum } from '../../platform/numbers.ts';
import type { Entry, Keys } from './lexicon.ts';
import { bothSides, type Sentence, type Sides } from './sentence.ts';

/**
 * The log of how much likelier some sentences are as a translation than by chance. They are the
 * `sources` before the index `i`, and the `targets` before `j`. It is fastest while `i` stays the same.
 */
export type Evidence = (i: number, j: number, sources: number, targets: number) => number;

/** How much longer the translation is, and how far the log of a pair's ratio strays from that on average. */
export interface Lengths {
  readonly ratio: number;
  readonly spread: number;
}

/** The spread of sentences that have nothing to do with each other. */
const CHANCE_SPREAD = 0.6;
const USUAL_SPREAD = 0.15;
/** Added to each length, since the ratio of two short texts says little. */
const PADDING = 10;

const lengthOf = ({ segment }: Sentence): number => segment.text.length;
/** The sum of the first values, for each number of them. */
function runningSums(values: readonly number[]): Float64Array {
  const sums = new Float64Array(values.length + 1);
  values.forEach((value, at) => (sums[at + 1] = sums[at]! + value));
  return sums;
}

const strayOf = (source: number, target: number, ratio: number): number =>
  Math.abs(Math.log((target / ratio + PADDING) / (source + PADDING)));

/** Estimates from the documents as wholes. The more pairs there are, the more those count instead. */
export function estimateLengths(
  documents: Sides<readonly Sentence[]>,
  pairs: readonly Sides<number>[],
): Lengths {
  const assumed = 5;
  const counts = bothSides((side) => documents[side].length);
  // Documents with about as many sentences are taken to say as much.
  const areEven = Math.min(...counts) > 0.6 * Math.max(...counts);
  const lengths = bothSides((side) => pairs.map((pair) => lengthOf(documents[side][pair[side]]!)));
  const [source, target] = bothSides(
    (side) =>
      sum(lengths[side]) +
      (assumed * sum(documents[side].map(lengthOf))) / counts[areEven ? 0 : side],
  );
  const ratio = target / source;
  const strays = lengths[0].map((length, at) => strayOf(length, lengths[1][at]!, ratio));
  const spread = (sum(strays) + 4 * assumed * USUAL_SPREAD) / (pairs.length + 4 * assumed);
  return { ratio, spread: Math.min(2 * USUAL_SPREAD, spread) };
}

/** A translation's length follows its source's (Gale and Church 1993), here by a Laplace distribution. */
export function lengthEvidence(
  documents: Sides<readonly Sentence[]>,
  { ratio, spread }: Lengths,
): Evidence {
  const [source, target] = bothSides((side) => runningSums(documents[side].map(lengthOf)));
  const peak = Math.log(CHANCE_SPREAD / spread);
  return (i, j, sources, targets) =>
    peak -
    (1 / spread - 1 / CHANCE_SPREAD) *
      strayOf(source[i]! - source[i - sources]!, target[j]! - target[j - targets]!, ratio);
}

/** Sentences are seldom joined across paragraphs, unless nearly every sentence is a paragraph. */
export function paragraphEvidence(documents: Sides<readonly Sentence[]>): Evidence {
  const [source, target] = bothSides((side) => {
    const starts = documents[side].map(({ startsParagraph }) => Number(startsParagraph));
    const cost = 5 * (1 - sum(starts) / starts.length);
    return runningSums(starts.map((start) => -start * cost));
  });
  return (i, j, sources, targets) =>
    source[i]! - source[i - sources + 1]! + target[j]! - target[j - targets + 1]!;
}

/** Neighbouring sentences share even rare words, so no word proves more than this. */
const MOST_FOR_A_WORD = 3;
/** Words do not come independently, so their sum is scaled down. */
const WORD_WEIGHT = 0.6;

/** Each entry speaks for a bead if both sides have it, and against it if only one has. */
export function wordEvidence(sides: Sides<Keys>, lexicon: readonly Entry[]): Evidence {
  const chanceOf = ({ keys }: Entry, side: 0 | 1): number =>
    sides[side].counts[keys[side]]! / (sides[side].bySentence.length + 1);
  const costs = bothSides((side) =>
    lexicon.map((entry) =>
      Math.max(
        0,
        Math.log((1 - chanceOf(entry, side ? 0 : 1)) / (1 - Math.min(0.95, entry.kept[side]))),
      ),
    ),
  );
  const gains = lexicon.map((entry) => Math.log(entry.kept[0] / chanceOf(entry, 1)));
  const [source, target] = bothSides((side) => {
    const indexes = new Map(
      lexicon.flatMap(({ keys }, at) => (gains[at]! > 0 ? [[keys[side], at]] : [])),
    );
    return sides[side].bySentence.map((keys) =>
      keys.map((key) => indexes.get(key) ?? -1).filter((at) => at >= 0),
    );
  });
  const [sourceCosts, targetCosts] = bothSides((side) =>
    runningSums(
      (side ? target : source).map((entries) =>
        entries.reduce((all, at) => all + costs[side][at]!, 0),
      ),
    ),
  );

  /** For each entry, a bit for each of the three source sentences before `row` that has it. */
  const held = new Uint8Array(lexicon.length);
  let row = 0;
  function moveTo(i: number): void {
    for (const back of [1, 2, 3]) source[row - back]?.forEach((at) => (held[at] = 0));
    for (const back of [1, 2, 3]) source[i - back]?.forEach((at) => (held[at]! |= 1 << (back - 1)));
    row = i;
  }
  const counted = new Float64Array(lexicon.length);
  let call = 0;

  return (i, j, sources, targets) => {
    if (i !== row) moveTo(i);
    call++;
    let total =
      sourceCosts[i - sources]! - sourceCosts[i]! + targetCosts[j - targets]! - targetCosts[j]!;
    const mask = (1 << sources) - 1;
    // More sentences give a word more chances.
    const chances = Math.log(sources * targets);
    for (let back = 1; back <= targets; back++) {
      for (const at of target[j - back]!) {
        const bits = held[at]! & mask;
        if (bits === 0) continue;
        total += costs[1][at]!;
        if (counted[at] === call) continue;
        counted[at] = call;
        total += costs[0][at]! * ((bits & 1) + ((bits >> 1) & 1) + (bits >> 2));
        total += Math.max(0, Math.min(MOST_FOR_A_WORD, gains[at]! - chances));
      }
    }
    return WORD_WEIGHT * total;
  };
}

/** The cosine at which two sentences are as likely to translate each other as not, and its weight. */
const EVEN_COSINE = 0.55;
const COSINE_WEIGHT = 20;

/** The vectors of length 1 that the encoder gave to some sentences, by their indexes. */
export type Vectors = ReadonlyMap<number, Float32Array>;

/** Compares meanings (Thompson and Koehn 2019). The vector of several sentences is their sum, weighted by length. */
export function meaningEvidence(
  documents: Sides<readonly Sentence[]>,
  vectors: Sides<Vectors>,
): Evidence {
  const joined = bothSides(() => new Map<number, Float32Array>());
  function vectorOf(side: 0 | 1, end: number, count: number): Float32Array {
    const known = joined[side].get(4 * end + count);
    if (known) return known;
    const all = new Float32Array(vectors[side].get(end - 1)!.length);
    for (let at = end - count; at < end; at++) {
      const weight = Math.sqrt(lengthOf(documents[side][at]!));
      vectors[side].get(at)!.forEach((value, index) => (all[index]! += weight * value));
    }
    const length = Math.hypot(...all) || 1;
    joined[side].set(
      4 * end + count,
      all.map((value) => value / length),
    );
    return vectorOf(side, end, count);
  }
  return (i, j, sources, targets) => {
    const [a, b] = [vectorOf(0, i, sources), vectorOf(1, j, targets)];
    let cosine = 0;
    for (let at = 0; at < a.length; at++) cosine += a[at]! * b[at]!;
    return COSINE_WEIGHT * (cosine - EVEN_COSINE);
  };
}

export const together =
  (...all: readonly Evidence[]): Evidence =>
  (i, j, sources, targets) => {
    let total = 0;
    for (const evidence of all) total += evidence(i, j, sources, targets);
    return total;
  };
