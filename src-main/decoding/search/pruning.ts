/** Drops the hypotheses that hardly ever win. Each would cost a row of every matrix product. */
import type { SearchOptions } from '../options.ts';
import { countUncovered, type Hypothesis } from './hypothesis.ts';
import { byScore } from './scores.ts';

/**
 * How far a hypothesis may lie below one that has no more left to do, in log probability. On the SAP
 * tuning rows, about one in forty of those further below would have won. A retry looks for just those.
 */
const PEER_MARGIN = {
  first: { unsettled: 1.2, settled: 0.8 },
  retry: { unsettled: 4, settled: 1.5 },
};

/** Hypotheses that end in this many equal words are recombined. */
const RECOMBINATION_WORDS = 2;

/** Hypotheses whose lengths differ by more pieces are at different places, however they end. */
const MAX_LENGTH_DIFFERENCE = 3;

/** What a hypothesis has left to do: its floating constraints, and in a retry the faults that it may repeat. */
function unsettled({ isRetry, piecesToCover = [] }: SearchOptions, hypothesis: Hypothesis): number {
  const { canvas, placements } = hypothesis;
  if (!isRetry) return canvas.floating.length;
  const disagreeing = placements.filter(({ disagrees }) => disagrees);
  return canvas.floating.length + disagreeing.length + countUncovered(hypothesis, piecesToCover);
}

/** The floating constraints and the last words, which nearly decide how a hypothesis goes on. */
function recombinationKey({ text, canvas, placements, verified, form }: Hypothesis): string {
  let from = text.length;
  for (let words = 0; words < RECOMBINATION_WORDS; words++) from = text.lastIndexOf(' ', from - 1);
  const isInFreeText = verified === placements.length && form === null;
  return `${canvas.floating.join()} ${isInFreeText ? text.slice(Math.max(0, from)) : text}`;
}

/**
 * Makes the filter for the beams of one search. Of two hypotheses with one key, the one with the
 * lower score per piece is dropped, even if it comes a few steps later. The beam's best always stays.
 */
export function beamPruner(options: SearchOptions): (beam: readonly Hypothesis[]) => Hypothesis[] {
  const bestByKey = new Map<string, Hypothesis>();
  const margins = options.isRetry ? PEER_MARGIN.retry : PEER_MARGIN.first;
  return (unsorted) => {
    const beam = unsorted.toSorted(byScore);
    const left = beam.map((hypothesis) => unsettled(options, hypothesis));
    function isFarBehind({ score, canvas }: Hypothesis, own: number): boolean {
      // One that fills the gap before a kept span falls behind one that skips it, and yet often wins.
      if (canvas.floating.some((c) => options.constraints[c]!.kind === 'kept')) return false;
      const margin = own > 0 ? margins.unsettled : margins.settled;
      return beam.some((other, at) => left[at]! <= own && other.score > score + margin);
    }
    return beam.filter((hypothesis, rank) => {
      if (isFarBehind(hypothesis, left[rank]!)) return false;
      const key = `${left[rank]} ${recombinationKey(hypothesis)}`;
      const rival = bestByKey.get(key);
      const isWorse =
        rival !== undefined &&
        hypothesis.length - rival.length <= MAX_LENGTH_DIFFERENCE &&
        rival.score * hypothesis.length >= hypothesis.score * rival.length;
      if (!isWorse) bestByKey.set(key, hypothesis);
      return rank === 0 || !isWorse;
    });
  };
}
