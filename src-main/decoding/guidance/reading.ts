/** What the model saw in a unit of the memory: its target's pieces, each aligned with its source's tokens. */
import type { Span } from '../../text/segment.ts';
import type { Token } from '../../text/words.ts';
import type { PieceSpans } from '../annotation.ts';
import type { Neighbour } from '../translator.ts';

/** One piece of a unit's target. Its span is in the reading's `target`. */
export interface ReadPiece extends Span {
  readonly piece: number;
  readonly logP: number;
  /** The piece that the model would have written here. */
  readonly expected: number;
  /** The attention on each of the source's tokens, before the piece was written and after. */
  readonly before: Float32Array;
  readonly after: Float32Array;
}

export interface Reading {
  readonly neighbour: Neighbour;
  readonly tokens: readonly Token[];
  /** The target as the model spells it. */
  readonly target: string;
  /** Whether the model has read it. If not, the attention is a guess from each piece's position. */
  readonly isAligned: boolean;
  /** The last is the end piece. */
  readonly pieces: readonly ReadPiece[];
}

/** Makes the function that sums attention by token. A piece that spans several is shared among them. */
export function attentionByToken(
  tokens: readonly Span[],
  spans: PieceSpans,
): (attention: ArrayLike<number>) => Float32Array {
  const owners = spans.map((span) =>
    tokens.flatMap(({ start, end }, at) =>
      span && span.start < end && start < span.end ? at : [],
    ),
  );
  return (attention) => {
    const sums = new Float32Array(tokens.length);
    owners.forEach((own, piece) => {
      for (const token of own) sums[token]! += attention[piece]! / own.length;
    });
    return sums;
  };
}

/** The share of some attention that falls on the tokens for which `counts` holds. */
export function shareOf(attention: Float32Array, counts: (token: number) => boolean): number {
  let [part, whole] = [0, 0.05];
  attention.forEach((weight, token) => {
    whole += weight;
    if (counts(token)) part += weight;
  });
  return part / whole;
}
