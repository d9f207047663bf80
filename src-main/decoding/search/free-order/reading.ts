/**
 * How the decoder reads a layout. Graf's decoder reads all of it again after each insertion. Ours
 * reads the new piece, and then its two neighbours again, so that the state before every open gap has
 * seen both sides of that gap. The trainer's free_order/trajectory.py must agree.
 */
import { DISTANCE_BUCKETS, distanceBucket, FLOATING_BUCKETS } from '../../canvas.ts';
import { type DecoderState, END_PIECE, DECODER_MARK, type Search } from '../../model.ts';
import { clampLogit, logP } from '../scores.ts';
import { isIncomplete, type Layout, unitEnds } from './layout.ts';

export interface FreeHypothesis {
  readonly layout: Layout;
  /** Each token's latest state. A token that is still unread has the state that predicted it. */
  readonly states: readonly DecoderState[];
  /** For each gap, the state that predicted the token after it. */
  readonly predictors: readonly DecoderState[];
  readonly score: number;
}

/** The tokens of a hypothesis that are to be read in one step. */
interface ReadRequest {
  readonly hypothesis: FreeHypothesis;
  readonly positions: readonly number[];
  /** Whether it is in the constrained phase, where only constraints' pieces are predicted. */
  readonly constrained: boolean;
}

/** The bucket of a signed distance. This adapter uses the added buckets for the right side. */
function bucketOf(offset: number): number {
  if (offset <= 0) return distanceBucket(-offset);
  return DISTANCE_BUCKETS + distanceBucket(offset - 1, FLOATING_BUCKETS);
}

/** Runs one decoder step. A hypothesis that is left out of a step loses its cache slots. */
export function* read(requests: readonly ReadRequest[]): Search<FreeHypothesis[]> {
  const outputs = yield requests.flatMap(
    ({ hypothesis: { layout, states }, positions, constrained }) =>
      positions.map((at) => {
        const others = [...layout.tokens.keys()].filter((other) => other !== at);
        return {
          piece: layout.tokens[at]!.piece,
          mark: constrained ? DECODER_MARK.stillFloating : DECODER_MARK.settled,
          slots: others.map((other) => states[other]!.slot),
          buckets: others.map((other) => bucketOf(other - at)),
        };
      }),
  );
  let next = 0;
  return requests.map(({ hypothesis, positions }) => {
    const states = [...hypothesis.states];
    for (const at of positions) states[at] = outputs[next++]!;
    return { ...hypothesis, states };
  });
}

/** The tokens whose states an insertion has outdated. A constraint counts as one neighbour. */
export function outdated(hypothesis: FreeHypothesis, inserted: number): ReadRequest {
  const { layout } = hypothesis;
  const ends = unitEnds(layout);
  const at = ends.indexOf(inserted);
  const constrained = isIncomplete(layout);
  const request = (positions: number[]): ReadRequest => ({ hypothesis, positions, constrained });
  // Nothing is outdated inside a form. Its piece is read again only to keep the cache slots.
  if (layout.form) return request([inserted]);
  if (constrained) return request([ends[at - 1]!]);
  if (layout.tokens[inserted]!.constraint !== null) return request(ends);
  return request([ends[at - 1]!, ...ends.slice(at + 1, at + 2)]);
}

/** The logit of inserting into each gap, which is minus that of closing it. Ending has logit 0. */
export function gapLogits({ layout, states }: FreeHypothesis, gaps: readonly number[]): number[] {
  const ends = unitEnds(layout);
  const nextEnd = new Map(ends.map((end, at) => [end, ends[at + 1] ?? end]));
  return gaps.map((gap) => {
    const following = logP(states[gap]!, layout.tokens[gap + 1]?.piece ?? END_PIECE);
    return -clampLogit(states[gap]!.closing(states[nextEnd.get(gap)!]!, following));
  });
}
