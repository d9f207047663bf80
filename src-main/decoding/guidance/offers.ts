/** Finds the pieces of the memory's units that may come next in a hypothesis, and describes each for the gate. */
import type { DecoderState } from '../model.ts';
import { logP } from '../search/scores.ts';
import type { Attended, Guide } from './guide.ts';
import { shareOf } from './reading.ts';

/** How far a hypothesis has come, as a guide sees it. */
export interface Progress {
  /** Its pieces, from the start piece on. */
  readonly pieces: readonly number[];
  /** For each entry, how many of the pieces before it are the hypothesis's last ones. */
  readonly runs: Uint16Array;
  /** The attention that each token of the source had from the last piece, and from all. */
  readonly latest: Float32Array;
  readonly coverage: Float32Array;
}

export interface Offer {
  readonly piece: number;
  readonly features: readonly number[];
}

const MAX_OFFERS = 8;
const MIN_PROMISE = 0.4;
/** So many of the model's own likeliest pieces are offered wherever a unit has them. */
const LIKELY_PIECES = 3;

/** The most of its attention that the model may give to words that a unit lacks, for the unit to have a say. */
const MAX_LACKING = 0.3;

/** The progress after one more piece, which `state` has read. */
export function advance(
  { entries, byToken }: Guide,
  earlier: Progress | undefined,
  piece: number,
  state: DecoderState,
): Progress {
  const runs = new Uint16Array(entries.length);
  entries.forEach(({ previous }, at) => {
    if (previous === piece) runs[at] = 1 + (earlier?.runs[at - 1] ?? 0);
  });
  const latest = byToken(state.attention('input'));
  const coverage = latest.map((weight, at) => (earlier ? earlier.coverage[at]! + weight : 0));
  return { pieces: [...(earlier?.pieces ?? []), piece], runs, latest, coverage };
}

/** A log probability on a scale from 0, for certainty, to about 1.5. */
const surprise = (state: DecoderState, piece: number): number =>
  Math.log1p(Math.min(30, Math.max(0, -logP(state, piece)))) / 2;

/**
 * A piece is offered if the model now attends to the words that it translated in its unit, or if the
 * hypothesis ends as the unit's target did before it. A unit is silent while the model attends to words
 * that it lacks, or it would pass over "severe" in a source that adds only that.
 */
export function offersAt(guide: Guide, progress: Progress, state: DecoderState): Offer[] {
  const { entries } = guide;
  const { pieces, runs, coverage } = progress;
  const attention = guide.byToken(state.attention('next'));
  const next = attention.map(Math.sqrt);
  const lacking = guide.units.map((has) => shareOf(attention, (token) => !has[token]));
  const latest = progress.latest.map(Math.sqrt);
  const likely = state.topPieces().slice(0, LIKELY_PIECES);
  const promising: { at: number; promise: number; agreements: number[] }[] = [];
  entries.forEach(({ piece, attended, isBarred, isAligned, needs, unit }, at) => {
    if (lacking[unit]! > MAX_LACKING) return;
    let promise = 0.3 * Math.min(3, runs[at]!) + (likely.includes(piece) ? 0.4 : 0);
    if (isBarred || (promise === 0 && !isAligned)) return;
    if (needs !== undefined && !pieces.includes(needs)) return;
    // The Bhattacharyya coefficients of the attention now and in the unit.
    let before = 0;
    let after = 0;
    let last = 0;
    for (const each of attended) {
      before += next[each.token]! * each.before;
      after += next[each.token]! * each.after;
    }
    for (const each of entries[at - 1]?.attended ?? []) last += latest[each.token]! * each.after;
    promise += before + 0.5 * (after + last);
    if (promise >= MIN_PROMISE) promising.push({ at, promise, agreements: [before, after, last] });
  });
  const best = promising.sort((a, b) => b.promise - a.promise).slice(0, MAX_OFFERS);

  return best.map(({ at, promise, agreements }) => {
    const { piece, previous, expected, repeats, attended, features, unit, needs } = entries[at]!;
    const weights = attended.map((each) => next[each.token]! * (each.before + each.after));
    const total = weights.reduce((sum, weight) => sum + weight, 0.05);
    const averaged = (value: (each: Attended) => number): number =>
      attended.reduce((sum, each, index) => sum + weights[index]! * value(each), 0) / total;
    const written = pieces.filter(
      (each, index) => each === piece && pieces[index - 1] === previous,
    );
    return {
      piece,
      features: [
        ...features,
        ...agreements,
        lacking[unit]!,
        Number(needs !== undefined && pieces.lastIndexOf(needs) > pieces.lastIndexOf(piece)),
        best[0]!.promise - promise,
        Math.min(1, runs[at]!),
        Math.log1p(Math.min(8, runs[at]!)) / 2,
        ...[0, 1, 2, 3, 4].map((trait) => averaged(({ traits }) => traits[trait]!)),
        averaged(({ token }) => Math.min(2, coverage[token]!)),
        Number(written.length > repeats),
        best.filter((other) => entries[other.at]!.piece === piece).length / 3,
        surprise(state, piece),
        surprise(state, expected),
        surprise(state, state.topPieces()[0]!),
      ],
    };
  });
}
