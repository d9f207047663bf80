import { shifted, type Span } from '../../text/segment.ts';
import { type Replacement, spanOf, textAt } from '../../text/splice.ts';
import type { PieceSpans } from '../annotation.ts';
import { UNKNOWN_TEXT } from '../model.ts';
import type { SearchOptions } from '../options.ts';
import { backtrack, type Hypothesis, spanOfPiece } from '../search/hypothesis.ts';
import { type AlignedText, type Link, rewrite } from './aligned-text.ts';

const MIN_LINK_WEIGHT = 0.02;

/**
 * Weighs each link by the attention when the piece was predicted, and when it was read as input.
 * Either alone is misled by a word that translates nothing, such as the "Sie" of a command.
 */
function linksOf(hypothesis: Hypothesis, spans: PieceSpans): Link[] {
  const links: Link[] = [];
  let asInput: ArrayLike<number> = [];
  for (const step of backtrack(hypothesis)) {
    const target = spanOfPiece(step);
    const asPrediction = step.state.attention('next');
    spans.forEach((source, at) => {
      const weight = Math.sqrt(asPrediction[at]! * (asInput[at] ?? 0));
      if (source && weight > MIN_LINK_WEIGHT) links.push({ source, target, weight });
    });
    asInput = step.state.attention('input');
  }
  return links;
}

/** Gives a span its true spelling, word by word if possible, so that each word keeps its links. */
function respell(text: string, span: Span, spelling: string): Replacement[] {
  const written = [...textAt(text, span).matchAll(/\s*\S+|\s+$/g)];
  const words = spelling.match(/\s*\S+|\s+$/g);
  if (written.length !== words?.length) return [{ ...span, text: spelling }];
  return written.flatMap((word, at) =>
    word[0] === words[at] ? [] : [{ ...shifted(spanOf(word), span.start), text: words[at]! }],
  );
}

/**
 * Turns a finished hypothesis into text. The model cannot spell everything, so the pieces of each
 * constraint are replaced by its own letters. The anchors are in the order of the text.
 */
export function detokenise(
  { model, constraints, aligns, trace }: SearchOptions,
  hypothesis: Hypothesis,
  spans: PieceSpans,
): AlignedText {
  const { text, placements } = hypothesis;
  const replacements = placements.flatMap((placement) =>
    respell(text, placement, constraints[placement.constraint]!.verbatim ?? placement.form),
  );
  for (const { 0: found, index } of text.matchAll(new RegExp(`^ | $|${UNKNOWN_TEXT}`, 'g'))) {
    if (placements.some(({ start, end }) => start <= index && index < end)) continue;
    const letter = model.vocabulary.spellUnknown?.(text.slice(index + 1)) ?? found;
    replacements.push({ start: index, end: index + 1, text: found === ' ' ? '' : letter });
  }
  const anchors = placements.map((target) => ({
    source: constraints[target.constraint]!.source,
    target,
  }));
  const probabilities = [...(trace ? backtrack(hypothesis) : [])].map((step) => ({
    target: spanOfPiece(step),
    probability: Math.min(1, Math.exp(step.state.logP(step.piece))),
  }));
  const links = aligns ? linksOf(hypothesis, spans) : [];
  return rewrite({ text, links, anchors, probabilities }, replacements);
}
