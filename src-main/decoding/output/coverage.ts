/** Quality estimates for a finished hypothesis, from the model's attention and probabilities. */
import { placedWords } from '../../terms/extraction/words.ts';
import { overlaps, type Span } from '../../text/segment.ts';
import { type PieceSpans, piecesIn } from '../annotation.ts';
import type { EncodedConstraint } from '../constraints/encoding.ts';
import { UNKNOWN_PIECE } from '../model.ts';
import {
  backtrack,
  coverage,
  type Hypothesis,
  MIN_COVERAGE,
  spanOfPiece,
} from '../search/hypothesis.ts';

/** The lowest log probability of any piece of a constraint that the encoder was shown in the source. */
export function lowestTermLogP(
  constraints: readonly EncodedConstraint[],
  hypothesis: Hypothesis,
): number {
  const spans = hypothesis.placements
    .filter(({ constraint }) => constraints[constraint]!.sourcePieces)
    .map(({ start, end }) => ({ start: start - Number(hypothesis.text[start - 1] === ' '), end }));
  return backtrack(hypothesis)
    .filter(
      (step) =>
        step.piece !== UNKNOWN_PIECE && spans.some((span) => overlaps(span, spanOfPiece(step))),
    )
    .reduce((lowest, { state, piece }) => Math.min(lowest, state.logP(piece)), 0);
}

/**
 * The content words of the source that the hypothesis seems to lack. A single uncovered word has mostly
 * gone into another, as "trade" into "Gewerkschaft", so it counts only beside a term or as one of many.
 */
export function findOmittedWords(
  source: string,
  language: string,
  spans: PieceSpans,
  terms: readonly Span[],
  hypothesis: Hypothesis,
): string[] {
  const hasAttention = coverage(hypothesis, [...spans.keys()]) !== 0;
  if (!hasAttention) return [];
  const words = placedWords(source, language).filter(
    (word) => word.kind !== 'stop' && !terms.some((term) => overlaps(term, word)),
  );
  const uncovered = words.filter(
    (word) => coverage(hypothesis, piecesIn(word, spans)) < MIN_COVERAGE,
  );
  const areMany = uncovered.length >= 2 && 3 * uncovered.length >= words.length;
  const isBesideTerm = (word: Span): boolean =>
    terms.some(
      ({ start, end }) => start < end && (end + 1 === word.start || word.end + 1 === start),
    );
  return uncovered.filter((word) => areMany || isBesideTerm(word)).map(({ text }) => text);
}
