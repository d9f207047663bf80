import { capitaliseOpening, isCapitalised } from '../../languages/letters.ts';
import { overlaps, type Span } from '../../text/segment.ts';
import { spanOf } from '../../text/splice.ts';
import { type AlignedText, rewrite } from './aligned-text.ts';

/** Whether a text is all in capitals, and longer than an acronym. */
export function isAllCaps(text: string): boolean {
  const keepsOffsets = text.toLowerCase().length === text.length;
  return keepsOffsets && !/\p{Ll}/u.test(text) && /\p{Lu}{4}.*\p{Lu}/u.test(text);
}

/** The source as the model reads it. The model knows little of text that is all in capitals. */
export const withoutAllCaps = (text: string): string =>
  isAllCaps(text) ? capitaliseOpening(text.toLowerCase()) : text;

/** Gives a translation its source's capitals, all or the first, outside the `verbatim` spans. */
export function restoreCase<Text extends AlignedText>(
  source: string,
  translation: Text,
  verbatim: readonly Span[],
): Text {
  const allCaps = isAllCaps(source);
  if (!allCaps && !isCapitalised(source)) return translation;
  const words = [...translation.text.matchAll(allCaps ? /\p{L}+/gu : /^\p{L}+/gu)]
    .map((word) => ({
      ...spanOf(word),
      text: allCaps ? word[0].toUpperCase() : capitaliseOpening(word[0]),
    }))
    .filter((word) => !verbatim.some((span) => overlaps(span, word)));
  return rewrite(translation, words);
}
