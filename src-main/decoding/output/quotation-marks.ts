import { typographyOf } from '../../languages/typography.ts';
import { spanOf, textAt } from '../../text/splice.ts';
import type { DecodingOptions } from '../options.ts';
import { type AlignedText, isFreeText, rewrite } from './aligned-text.ts';

const MARK = /["„“”]/g;
const TYPOGRAPHIC = /[„“”«»]/;

/** A straight mark that opens a quotation, or closes one without standing for inches. */
const STRAIGHT = /(?<!\d)"/;

/** The translator's own marks decide, then a memory's, and then the source's. */
function wantsStraightMarks(
  { prefix, keep, suffix, readings = [] }: DecodingOptions,
  source: string,
): boolean {
  const examples = [prefix, ...keep, suffix, ...readings.map(({ neighbour }) => neighbour.target)];
  const marked = [...examples, source].find(
    (text) => STRAIGHT.test(text) || TYPOGRAPHIC.test(text),
  );
  return marked !== undefined && !TYPOGRAPHIC.test(marked);
}

/**
 * Gives free text one kind of double quotation mark, since a model mixes them even within a pair. They
 * are straight after the example of straight ones, which software often needs, and else the language's own.
 */
export function unifyQuotationMarks<Text extends AlignedText>(
  options: DecodingOptions,
  source: string,
  translation: Text,
): Text {
  const { text } = translation;
  const found = [...text.matchAll(MARK)].map(spanOf);
  if (found.length === 0) return translation;
  const typography = typographyOf(options.pair.to);
  if (!typography?.spacesWords) return translation;
  const [opening, closing] = wantsStraightMarks(options, source)
    ? ['"', '"']
    : typography.double.split('…').map((mark) => mark.trim());
  let isOpen = false;
  const marks = found.flatMap((span) => {
    const before = text.slice(0, span.start);
    if (!isOpen && /\d$/.test(before) && textAt(text, span) === '"') return [];
    isOpen = /(?:^|[\s([/–—])$/.test(before) && /^\S/.test(text.slice(span.end));
    return isFreeText(translation, options.prefix, span)
      ? { ...span, text: (isOpen ? opening : closing)! }
      : [];
  });
  return rewrite(translation, marks);
}
