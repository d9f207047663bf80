// Aligns the sentences of two documents: first by what is cheap to compare, and then, where that
// leaves doubt, by their meanings.
import {
  estimateLengths,
  lengthEvidence,
  meaningEvidence,
  paragraphEvidence,
  together,
  wordEvidence,
} from './evidence.ts';
import type { Evidence, Vectors } from './evidence.ts';
import { anchorsOf, keysOf, learnLexicon, sharedKeys, type Entry, type Keys } from './lexicon.ts';
import { findBeads } from './search.ts';
import {
  bothSides,
  isOneToOne,
  isPaired,
  sizeOf,
  type Bead,
  type Sentence,
  type Sides,
} from './sentence.ts';

type Documents = Sides<readonly Sentence[]>;

/** How far from its guide a search looks, in sentences: while the way is unknown, and once it is known. */
const WIDE = 25;
const NARROW = 5;

const surePairs = (beads: readonly Bead[]): Sides<number>[] =>
  beads.filter((bead) => isOneToOne(bead) && bead.confidence > 0.7).map(({ start }) => start);

const guideOf = (beads: readonly Bead[]): Sides<number>[] => [
  beads[0]!.start,
  ...beads.map(({ end }) => end),
];

function evidenceOf(
  documents: Documents,
  keys: Sides<Keys>,
  lexicon: readonly Entry[],
  beads: readonly Bead[],
): Evidence {
  return together(
    lengthEvidence(documents, estimateLengths(documents, surePairs(beads))),
    paragraphEvidence(documents),
    wordEvidence(keys, lexicon),
  );
}

/** Aligns two documents, neither of them empty, by structure, lengths, numbers and words. */
export function alignByForm(documents: Documents): Bead[] {
  const keys = bothSides((side) => keysOf(documents[side]));
  const ends = bothSides((side) => documents[side].length);
  let beads: Bead[] = [];
  for (const pass of [0, 1, 2]) {
    const lexicon = pass === 0 ? sharedKeys(keys) : learnLexicon(keys, surePairs(beads));
    const guide = pass < 2 ? [[0, 0] as const, ...anchorsOf(keys, lexicon), ends] : guideOf(beads);
    beads = findBeads(guide, pass < 2 ? WIDE : NARROW, evidenceOf(documents, keys, lexicon, beads));
  }
  return beads;
}

/** The encoder reads at most this share of the sentences, or else this number of them. */
const ENCODED_SHARE = 0.3;
const ENCODED_ANYWAY = 200;
const SURE_ENOUGH = 0.98;

/** The indexes of the beads whose sentences the encoder should read: the least sure, with their neighbours. */
export function beadsToEncode(beads: readonly Bead[]): number[] {
  const [sources, targets] = beads.at(-1)!.end;
  let left = Math.max(ENCODED_ANYWAY, ENCODED_SHARE * (sources + targets));
  const isShort = left >= sources + targets;
  // A pair that nothing speaks for may be two sentences that only stand in the same place.
  const sureness = (bead: Bead): number =>
    bead.confidence * (isPaired(bead) ? 1 / (1 + Math.exp(-bead.evidence - 3)) : 1);
  const chosen = new Set<number>();
  for (const [at, bead] of [...beads.entries()].sort(([, a], [, b]) => sureness(a) - sureness(b))) {
    if (left <= 0 || (!isShort && sureness(bead) > SURE_ENOUGH)) break;
    for (const near of isPaired(bead) ? [at] : [at - 1, at, at + 1]) {
      if (!beads[near] || chosen.has(near)) continue;
      chosen.add(near);
      left -= sizeOf(beads[near], 0) + sizeOf(beads[near], 1);
    }
  }
  return [...chosen].sort((a, b) => a - b);
}

/** Aligns each run of the chosen beads again, with the vectors of their sentences. */
export function alignByMeaning(
  documents: Documents,
  beads: readonly Bead[],
  chosen: readonly number[],
  vectors: Sides<Vectors>,
): Bead[] {
  const keys = bothSides((side) => keysOf(documents[side]));
  const evidence = together(
    evidenceOf(documents, keys, learnLexicon(keys, surePairs(beads)), beads),
    meaningEvidence(documents, vectors),
  );
  const isChosen = new Set(chosen);
  let start = 0;
  return beads.flatMap((bead, at) => {
    if (!isChosen.has(at)) return bead;
    if (!isChosen.has(at - 1)) start = at;
    return isChosen.has(at + 1)
      ? []
      : findBeads(guideOf(beads.slice(start, at + 1)), NARROW, evidence);
  });
}

/** Unrelated documents stay below 0.6 for each sentence of the shorter one, and translations above 1.5. */
const LEAST_EVIDENCE = 0.8;

/** Whether the beads speak for one document being a translation of the other, or of a part of it. */
export function areRelated(beads: readonly Bead[]): boolean {
  const evidence = beads.reduce((sum, bead) => sum + bead.evidence, 0);
  // The first sentences are forgiven, since one or two prove little either way.
  return beads.some(isPaired) && evidence > LEAST_EVIDENCE * (Math.min(...beads.at(-1)!.end) - 1.5);
}

export const isDoubtful = ({ confidence, evidence }: Bead): boolean =>
  confidence < 0.5 || evidence < -3.5;

/** Two sentences that alone are left over in one place may be a free translation, so they become a doubtful pair. */
export function withLeftOversPaired(beads: readonly Bead[]): Bead[] {
  const hasGap = (at: number): boolean => beads[at] !== undefined && !isPaired(beads[at]);
  const beginsPair = (at: number): boolean =>
    hasGap(at) &&
    hasGap(at + 1) &&
    !hasGap(at - 1) &&
    !hasGap(at + 2) &&
    sizeOf(beads[at]!, 0) !== sizeOf(beads[at + 1]!, 0);
  return beads.flatMap((bead, at) => {
    if (beginsPair(at)) return { ...bead, end: beads[at + 1]!.end, confidence: 0 };
    return beginsPair(at - 1) ? [] : bead;
  });
}
