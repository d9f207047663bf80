import type { Span } from '../../text/segment.ts';
import type { Canvas } from '../canvas.ts';
import type { EncodedConstraint, TrieNode } from '../constraints/encoding.ts';
import { type DecoderState, END_PIECE, START_PIECE } from '../model.ts';

/** The span of a hypothesis's text in which one form of a constraint has been written. */
export interface Placement extends Span {
  readonly constraint: number;
  readonly form: string;
  /** Whether the model spelled the form in free text, without being made to. */
  readonly isSpontaneous: boolean;
  /** Whether the form fails to agree with its article or adjectives. */
  readonly disagrees?: boolean;
}

/** One piece of a hypothesis, linked to the piece before it. */
interface BackPointer {
  readonly previous: BackPointer | null;
  /** The offset in the text at which the piece ends. */
  readonly end: number;
  readonly piece: number;
  /** The state that predicted the piece. */
  readonly state: DecoderState;
}

/** A partial translation in the beam. All its text lies in the canvas's leftmost gap. */
export interface Hypothesis {
  readonly canvas: Canvas;
  /** The text as the model spells it. */
  readonly text: string;
  /** The last piece, which is the decoder's next input. */
  readonly piece: number;
  /** The number of pieces. */
  readonly length: number;
  /** The log probability, less any penalties. */
  readonly score: number;
  readonly placements: readonly Placement[];
  /** How many of the placements lie in finished words. The others may yet grow into another word. */
  readonly verified: number;
  /** The form being written. At a node that ends a form, it may stop or go on to a longer one. */
  readonly form: { constraint: number; node: TrieNode; start: number } | null;
  readonly backPointer: BackPointer | null;
}

/** The empty hypothesis on a canvas. If there is a prefix, it is about to write that. */
export function emptyHypothesis(
  constraints: readonly EncodedConstraint[],
  canvas: Canvas,
  score = 0,
): Hypothesis {
  const [first] = constraints;
  const form =
    first?.kind === 'prefix' ? { constraint: 0, node: first.formsAfter(''), start: 0 } : null;
  const empty = { text: '', piece: START_PIECE, length: 0, placements: [], verified: 0 };
  return { ...empty, backPointer: null, canvas, score, form };
}

export const isFinished = ({ piece }: Hypothesis): boolean => piece === END_PIECE;

/** Whether a form has been begun and cannot end yet. Nothing but its next piece may follow. */
export const isInsideForm = ({ form }: Hypothesis): boolean =>
  form !== null && form.node.form === undefined;

/** The pieces of a hypothesis, the last first. */
export function* backtrack({ backPointer }: Hypothesis): Generator<BackPointer> {
  for (let step = backPointer; step; step = step.previous) yield step;
}

export const spanOfPiece = ({ previous, end }: BackPointer): Span => ({
  start: previous?.end ?? 0,
  end,
});

/** A source word whose coverage is below this has not been translated. Tuned on the SAP rows. */
export const MIN_COVERAGE = 0.35;

/** The attention that a hypothesis's free pieces have paid to these source pieces. A term's translate only the term. */
export function freeCoverage(hypothesis: Hypothesis, sourcePieces: readonly number[]): number {
  let sum = 0;
  for (const { previous, state } of backtrack(hypothesis)) {
    if (
      previous &&
      hypothesis.placements.some(({ start, end }) => start < previous.end && previous.end <= end)
    )
      continue;
    const attention = state.attention('input');
    for (const piece of sourcePieces) sum += attention[piece]!;
  }
  return sum;
}

/** How many of these source words, each given by its pieces, the free text has not translated. */
export const countUncovered = (
  hypothesis: Hypothesis,
  words: readonly (readonly number[])[],
): number => words.filter((word) => freeCoverage(hypothesis, word) < MIN_COVERAGE).length;

/** The attention that the hypothesis's pieces have paid to these source pieces, summed. */
export function coverage({ backPointer }: Hypothesis, sourcePieces: readonly number[]): number {
  let sum = 0;
  for (let step = backPointer; step; step = step.previous) {
    const attention = step.state.attention('input');
    for (const piece of sourcePieces) sum += attention[piece]!;
  }
  return sum;
}
