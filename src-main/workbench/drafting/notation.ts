import { copiedNumerals } from '../../facts/notation.ts';
import type { Translation } from '../../decoding/translator.ts';
import { locateTerms } from '../../terms/locate.ts';
import type { TermOccurrence } from '../../terms/occurrence.ts';
import type { LanguagePair } from '../../text/language.ts';
import { overlaps, type Segment, type Span } from '../../text/segment.ts';
import { splice } from '../../text/splice.ts';

/** Whose way of writing numbers a draft follows: the English `1,500` is `1.500` in German. */
export const NOTATIONS = ['target', 'source'] as const;
export type Notation = (typeof NOTATIONS)[number];

/** The source that a target translates, and the notation that is wanted for it. */
export interface NotationContext {
  readonly source: Segment;
  readonly terms: readonly TermOccurrence[];
  readonly pair: LanguagePair;
  readonly notation: Notation;
}

interface Written extends Pick<Translation, 'target' | 'insertions'> {
  /** Stretches of the target that the translator typed or marked. */
  readonly kept?: readonly Span[];
}

/**
 * Puts the quantities that a target copied from its source into the wanted notation, and moves the
 * tags, insertions and kept spans with the text. Numbers in a term or a kept span stay as they are.
 */
export function inNotation<T extends Written>(
  written: T,
  { source, terms, pair, notation }: NotationContext,
): T {
  const { target, insertions, kept } = written;
  const copied = notation === 'target' ? copiedNumerals(source.text, target.text, pair) : [];
  if (copied.length === 0) return written;
  const fixed = [...locateTerms(terms, target.text, pair).found, ...(kept ?? [])];
  const replacements = copied
    .filter(({ copy }) => !fixed.some((span) => span && overlaps(span, copy)))
    .map(({ copy: { start, end }, localised }) => ({ start, end, text: localised }));

  const movedOffset = (offset: number): number =>
    replacements
      .filter(({ start }) => start < offset)
      .reduce((sum, { start, end, text }) => sum + text.length - (end - start), offset);
  const moved = <S extends Span>(span: S): S => ({
    ...span,
    start: movedOffset(span.start),
    end: movedOffset(span.end),
  });
  return {
    ...written,
    target: splice(target, replacements),
    ...(insertions && { insertions: insertions.map(moved) }),
    ...(kept && { kept: kept.map(moved) }),
  };
}
