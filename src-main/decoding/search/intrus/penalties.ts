/**
 * Penalties that steer a term to its place. Cross-attention tells which source word the model is
 * translating, and a term belongs where that is its source term. The weights were tuned on the SAP
 * rows.
 */
import type { EncodedConstraint } from '../../constraints/encoding.ts';
import type { DecoderState } from '../../model.ts';
import type { SearchOptions } from '../../options.ts';
import { coverage, type Hypothesis, MIN_COVERAGE } from '../hypothesis.ts';

const SUBSTITUTION_PENALTY = 8;
const SPLIT_COMPOUND_PENALTY = 3;

function attentionOn(
  { sourcePieces = [] }: EncodedConstraint,
  attention: ArrayLike<number>,
): number {
  return sourcePieces.reduce((sum, at) => sum + attention[at]!, 0) || 0;
}

/** The penalty for a free piece, just read, that translates a floating term's source in its stead. */
export function substitutionPenalty(
  { constraints }: SearchOptions,
  { form, length, canvas }: Hypothesis,
  state: DecoderState,
): number {
  if (form || length === 0 || canvas.floating.length === 0) return 0;
  const attention = state.attention('input');
  const share = canvas.floating.reduce(
    (sum, c) => sum + attentionOn(constraints[c]!, attention),
    0,
  );
  return SUBSTITUTION_PENALTY * Math.max(0, share - 0.5);
}

/** The penalty for starting a term while the model attends to another part of the source. */
export function misplacementPenalty(constraint: EncodedConstraint, state: DecoderState): number {
  if (!constraint.sourcePieces) return 0;
  return -Math.log(Math.min(1, 0.02 + 3 * attentionOn(constraint, state.attention('next'))));
}

/**
 * The penalty for a piece that ends a term's word while the noun that the term modifies is still
 * untranslated. In "schedule period", that noun would be dropped or set apart ("Terminplan Periode").
 */
export function splitCompoundPenalty(
  { constraints, model }: SearchOptions,
  hypothesis: Hypothesis,
  state: DecoderState,
): (piece: number) => number {
  const last = hypothesis.placements.at(-1);
  const head = last && constraints[last.constraint]!.headNounPieces;
  // Only a linking element may stand between the term and the piece.
  if (!head || !/^(?:e?[ns])?$/.test(hypothesis.text.slice(last.end))) return () => 0;
  const attention = state.attention('input');
  const covered = head.reduce((sum, at) => sum + attention[at]!, coverage(hypothesis, head));
  const penalty = covered < MIN_COVERAGE ? SPLIT_COMPOUND_PENALTY : 0;
  return (piece) => (/^[\p{L}-]/u.test(model.vocabulary.textOf(piece)) ? 0 : penalty);
}
