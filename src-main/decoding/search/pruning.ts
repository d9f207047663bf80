/** Drops the hypotheses that hardly ever win. Each would cost a row of every matrix product. */
import type { SearchOptions } from '../options.ts';
import type { Hypothesis } from './hypothesis.ts';
import { byScore } from './scores.ts';

/**
 * How far a hypothesis may lie below one that has placed as many constraints, in log probability.
 * On the SAP tuning rows, about one in forty of those further below would have won.
 */
const PEER_MARGIN = { floating: 1.2, settled: 0.8 };

/** Hypotheses that end in this many equal words are recombined. */
const RECOMBINATION_WORDS = 2;

/** Hypotheses whose lengths differ by more pieces are at different places, however they end. */
const MAX_LENGTH_DIFFERENCE = 3;

function isFarBehind(
  { constraints }: SearchOptions,
  { score, canvas }: Hypothesis,
  beam: readonly Hypothesis[],
): boolean {
  // One that fills the gap before a kept span falls behind one that skips it, and yet often wins.
  if (canvas.floating.some((c) => constraints[c]!.kind === 'kept')) return false;
  const floating = canvas.floating.length;
  const margin = floating > 0 ? PEER_MARGIN.floating : PEER_MARGIN.settled;
  return beam.some(
    (other) => other.canvas.floating.length <= floating && other.score > score + margin,
  );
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
  return (beam) =>
    beam.toSorted(byScore).filter((hypothesis, rank) => {
      if (isFarBehind(options, hypothesis, beam)) return false;
      const key = recombinationKey(hypothesis);
      const rival = bestByKey.get(key);
      const isWorse =
        rival !== undefined &&
        hypothesis.length - rival.length <= MAX_LENGTH_DIFFERENCE &&
        rival.score * hypothesis.length >= hypothesis.score * rival.length;
      if (!isWorse) bestByKey.set(key, hypothesis);
      return rank === 0 || !isWorse;
    });
}
