import type { CacheSlot, DecoderState } from '../decoding/model.ts';
import { sum } from '../platform/numbers.ts';
import type { Decoded } from './cache/cache.ts';
import { freeArray } from './runtime.ts';
import type { Tables } from './tables.ts';

/** The decoder graph's outputs for one input. */
interface GraphOutputs {
  /** The last layer's hidden state. */
  readonly hidden: Float32Array;
  /** That state's projections for the adapter's closing head, and then for its order head. */
  readonly projections: Float32Array;
  /** The indexes in the shortlist of its likeliest pieces, and their probabilities within it. */
  readonly topIndexes: Float32Array;
  readonly probabilities: Float32Array;
  readonly attention: Float32Array;
}

const NONE = new Float32Array(0);
const UNSCORED = { hidden: NONE, projections: NONE, topIndexes: NONE, probabilities: NONE };

export interface StepOutputs extends Decoded {
  /** The cache slot of each input, by batch row. */
  readonly slots: readonly (readonly CacheSlot[])[];
}

interface Distribution {
  readonly topPieces: number[];
  readonly logits: Map<number, number>;
  readonly logTotal: number;
}

/** The dot product of `length` values of a and b, from their offsets. `length` is a multiple of 4. */
function dot(a: Float32Array, i: number, b: Float32Array, j: number, length: number): number {
  let [s0, s1, s2, s3] = [0, 0, 0, 0];
  for (const end = i + length; i < end; i += 4, j += 4) {
    s0 += a[i]! * b[j]!;
    s1 += a[i + 1]! * b[j + 1]!;
    s2 += a[i + 2]! * b[j + 2]!;
    s3 += a[i + 3]! * b[j + 3]!;
  }
  return s0 + s1 + s2 + s3;
}

/**
 * The graph only finds the shortlist's best pieces. Their logits, those of the sentence's own
 * pieces and any that a search asks for are worked out here, in full precision, from the hidden state.
 */
class LazyState implements DecoderState {
  readonly slot: CacheSlot;
  readonly #tables: Tables;
  readonly #output: GraphOutputs;
  readonly #extraPieces: readonly number[];
  #distribution: Distribution | undefined;

  constructor(
    tables: Tables,
    output: GraphOutputs,
    slot: CacheSlot,
    extraPieces: readonly number[],
  ) {
    this.slot = slot;
    this.#tables = tables;
    this.#output = output;
    this.#extraPieces = extraPieces;
  }

  #logit(piece: number): number {
    const { hidden } = this.#output;
    return (
      dot(hidden, 0, this.#tables.headOf(piece), 0, hidden.length) + this.#tables.biasOf(piece)
    );
  }

  #softmax(): Distribution {
    const { topIndexes, probabilities } = this.#output;
    const logits = new Map<number, number>();
    let [maxLogit, covered] = [-Infinity, 0];
    const add = (piece: number): void => {
      logits.set(piece, this.#logit(piece));
      maxLogit = Math.max(maxLogit, logits.get(piece)!);
    };
    topIndexes.forEach((index) => add(this.#tables.shortlist[index]!));
    probabilities.forEach((probability) => (covered += probability));
    this.#extraPieces.forEach(add);
    let [total, at] = [0, 0];
    // The top pieces have the share `covered` of the shortlist's probability, which gives the rest of its sum.
    for (const logit of logits.values())
      total += Math.exp(logit - maxLogit) / (at++ < topIndexes.length ? covered : 1);
    const topPieces = [...logits.keys()].sort((a, b) => logits.get(b)! - logits.get(a)!);
    return {
      topPieces: topPieces.slice(0, topIndexes.length),
      logits,
      logTotal: maxLogit + Math.log(total),
    };
  }

  topPieces(): readonly number[] {
    return (this.#distribution ??= this.#softmax()).topPieces;
  }

  logP(piece: number): number {
    const { logits, logTotal } = (this.#distribution ??= this.#softmax());
    return (logits.get(piece) ?? this.#logit(piece)) - logTotal;
  }

  /** The factor that gives the hidden state the length √width ÷ 2, as the adapter's heads expect. */
  #headScale(): number {
    const { hidden } = this.#output;
    return 0.5 * Math.sqrt(hidden.length / dot(hidden, 0, hidden, 0, hidden.length));
  }

  closing(next: LazyState, logFirstPiece: number): number {
    const { bias, out, odds } = this.#tables.closing;
    const [left, right] = [this.#output.projections, next.#output.projections];
    const [leftScale, rightScale] = [this.#headScale(), next.#headScale()];
    const logP = Math.max(-12, Math.min(-0.001, logFirstPiece));
    let logit = odds[0]! * (logP - Math.log(-Math.expm1(logP))) + odds[1]!;
    for (let at = 0; at < out.length; at++) {
      const unit = left[at]! * leftScale + right[out.length + at]! * rightScale + bias[at]!;
      if (unit > 0) logit += unit * out[at]!;
    }
    return logit;
  }

  precedes(other: LazyState, sourceOrder: number): number {
    const { width, source } = this.#tables.order;
    const [own, others] = [this.#output.projections, other.#output.projections];
    const [left, right] = [own.length - 2 * width, own.length - width];
    const lead = dot(own, left, others, right, width) - dot(others, left, own, right, width);
    return (lead * this.#headScale() * other.#headScale()) / width + source * sourceOrder;
  }

  attention(of: 'next' | 'input'): Float32Array {
    const { attention } = this.#output;
    return attention.subarray(of === 'next' ? 0 : attention.length / 2);
  }
}

/** What the states of a batch row need to know of its source. */
export interface RowSource {
  readonly length: number;
  /** Its pieces that are outside the shortlist. */
  readonly extraPieces: readonly number[];
}

/**
 * A step's states, by batch row and input. Each has a copy of its part, and the step's buffers are
 * freed: a single state that lived long would otherwise keep those of the whole batch.
 */
export function statesOf(
  tables: Tables,
  { slots, hidden, scores, attention, unscored }: StepOutputs,
  sources: readonly RowSource[],
): DecoderState[][] {
  const scored = sum(slots.map(({ length }, row) => (unscored?.has(row) ? 0 : length)));
  const [width, scoreWidth] = [hidden.length / scored, scores.length / scored];
  const projected = 2 * (tables.closing.out.length + tables.order.width);
  const candidates = (scoreWidth - projected) / 2;
  let [packed, attended] = [-1, 0];
  const states = sources.map(({ length, extraPieces }, row) =>
    slots[row]!.map((slot) => {
      const weights = attention.subarray(attended, (attended += 2 * length));
      if (unscored?.has(row))
        return new LazyState(tables, { ...UNSCORED, attention: weights.slice() }, slot, []);
      const own = new Float32Array(width + scoreWidth + 2 * length);
      own.set(hidden.subarray(++packed * width, (packed + 1) * width));
      own.set(scores.subarray(packed * scoreWidth, (packed + 1) * scoreWidth), width);
      own.set(weights, width + scoreWidth);
      let taken = 0;
      const take = (count: number): Float32Array => own.subarray(taken, (taken += count));
      const output = {
        hidden: take(width),
        projections: take(projected),
        probabilities: take(candidates),
        topIndexes: take(candidates),
        attention: take(2 * length),
      };
      return new LazyState(tables, output, slot, extraPieces);
    }),
  );
  [hidden, scores, attention].forEach(freeArray);
  return states;
}
