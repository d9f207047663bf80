/**
 * Literals are numbers and identifiers, which must come through unchanged. The model nearly always
 * copies them, and translates better when it sees them, so they are only checked. One that went
 * missing is made a constraint, and the sentence is translated again.
 */
import { overlaps, type Span } from '../../text/segment.ts';
import { type Replacement, spanOf } from '../../text/splice.ts';

const IDENTIFIER =
  /\b(?:[A-Za-z]\w*_\w+|[A-Za-z]+\d\w*(?:\.\d+)*|[a-z]{2,}[A-Z]\w*|[\w-]{2,}(?:\.[a-z]{2,4})+\b)/;
const NUMBER = /\d+(?:[.,:/]\d+)*/;
const LITERAL = new RegExp(`${IDENTIFIER.source}|${NUMBER.source}`, 'g');

/** The model writes 1,250.5 as 1 250,5 or 1.250,5, and 9:30 as 9.30. */
const LOCALISED_NUMBER = /\d{1,3}(?: \d{3})+(?:,\d+)?(?!\d)|\d+(?:[.,:/]\d+)*/g;

/** Finds the literals of a text, outside the spans `taken`. */
export function findLiterals(text: string, taken: readonly Span[]): Span[] {
  const spans = [...text.matchAll(LITERAL)].map(spanOf);
  return spans.filter((span) => !taken.some((other) => overlaps(span, other)));
}

/** Whether these words hold the literal, and not merely a part of a longer number. */
export function holdsLiteral(words: string, literal: string): boolean {
  return [...words.matchAll(LITERAL)].some(([found]) => found === literal);
}

/**
 * Finds each literal in a translation, outside the spans `taken`. Gives the replacements that undo
 * the model's reformatting of numbers, and the indexes of the literals that are not there.
 */
export function matchLiterals(
  literals: readonly string[],
  target: string,
  taken: readonly Span[],
): { restored: Replacement[]; missing: number[] } {
  const used = [...taken];
  const restored: Replacement[] = [];
  const digits = (text: string): string => text.replace(/\D/g, '');
  const claim = (literal: string, pattern: RegExp, same: (found: string) => boolean): boolean => {
    const match = [...target.matchAll(pattern)].find(
      (found) => same(found[0]) && !used.some((other) => overlaps(spanOf(found), other)),
    );
    if (match) used.push(spanOf(match));
    if (match && match[0] !== literal) restored.push({ ...spanOf(match), text: literal });
    return match !== undefined;
  };
  const missing = [...literals.entries()]
    .filter(([, literal]) => !claim(literal, LITERAL, (found) => found === literal))
    .filter(
      ([, literal]) =>
        !/^\d/.test(literal) ||
        !claim(literal, LOCALISED_NUMBER, (found) => digits(found) === digits(literal)),
    );
  return { restored, missing: missing.map(([index]) => index) };
}
