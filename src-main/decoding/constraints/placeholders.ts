/**
 * Text that the model would damage never reaches it. A URL, a format variable or a word that it
 * cannot spell is replaced by a placeholder: a short name, which is placed like a term and swapped
 * back afterwards.
 */
import { findPlaceholders } from '../../text/placeholders.ts';
import { overlaps, type Span } from '../../text/segment.ts';
import { spanOf } from '../../text/splice.ts';
import type { Vocabulary } from '../model.ts';

/** The names that the adapter was trained on. */
const NAMES = ['XA', 'XB', 'XC', 'XD', 'XE', 'XF', 'XG', 'XH'];

/** The letter with which every name begins. */
export const NAME_INITIAL = 'X';

export const BREAKS = /[\n\r\t\u2028\u2029]+/g;

const MAX_WORD_LENGTH = 48;

/** Markup and code written as text. */
const CODE = /<\/?[A-Za-z][^<>\n]{0,200}>|`[^`\n]{1,200}`|&#?\w{1,10};/g;

/** Dates, times, versions and part numbers of three parts or more, which the model would jumble. */
const SERIAL = /\b(?=[\w.:/–-]{0,40}\d)[A-Z\d]{1,12}(?:[.:/–-][A-Z\d]{1,12}){2,9}\b/g;

/** A word without the punctuation around it. */
const WORD = /[^\s"'“”‘’„«»([,.;:!?)\]…](?:\S*[^\s"'“”‘’„«»([,.;:!?)\]…])?/gu;

/** The characters of Chinese and Japanese, which write no spaces between words. */
const UNSPACED = /[\u3000-\u9fff\uff00-\uffef]/g;

/** A word as the model reads it, without the typography that means nothing to it. */
export function normaliseWord(word: string): string {
  return word
    .replace(/[\u00ad\u200b-\u200f\u2060\ufeff]/g, '')
    .replace(/[\u2010\u2011]/g, '-')
    .replaceAll('…', '...')
    .normalize('NFC');
}

/** The names that cannot be confused with anything in the text. */
export function placeholderNames(text: string): string[] {
  const unused = NAMES.filter((name) => !text.includes(name));
  return unused.length > 0 ? unused : ['XQZ'];
}

/** What is left of a span outside the sorted spans `taken`. */
function remainder(span: Span, taken: readonly Span[]): Span[] {
  const parts: Span[] = [];
  let start = span.start;
  for (const other of taken.filter((other) => overlaps(span, other))) {
    parts.push({ start, end: other.start });
    start = other.end;
  }
  return [...parts, { start, end: span.end }].filter((part) => part.start < part.end);
}

/**
 * The spans of a text that need a placeholder, in order. A term needs none, since it keeps its own
 * letters. `withBreaks` includes line breaks and tabs, for a text that will not be split at them.
 */
export function findProtectedSpans(
  text: string,
  terms: readonly Span[],
  vocabulary: Vocabulary,
  withBreaks: boolean,
): Span[] {
  const byStart = (a: Span, b: Span): number => a.start - b.start;
  const found: Span[] = [];
  const within = (term: Span, span: Span): boolean =>
    term.start <= span.start && span.end <= term.end;
  const [code, serials] = [CODE, SERIAL].map((pattern) => [...text.matchAll(pattern)].map(spanOf));
  for (const span of [...code!, ...findPlaceholders(text), ...serials!]) {
    const isFree = !found.some((other) => overlaps(span, other));
    if (isFree && !terms.some((term) => within(term, span))) found.push(span);
  }
  const isUnspellable = ({ start, end }: Span): boolean =>
    end - start > MAX_WORD_LENGTH ||
    ![...normaliseWord(text.slice(start, end))].every(vocabulary.canSpell);
  const taken = [...terms, ...found].sort(byStart);
  // For a model that reads Chinese, a clause is not one long word.
  const spaced = vocabulary.canSpell('的') ? text.replace(UNSPACED, ' ') : text;
  const words = [...spaced.matchAll(WORD)].map(spanOf).filter(isUnspellable);
  found.push(...words.flatMap((word) => remainder(word, taken)).filter(isUnspellable));

  const breaks = withBreaks ? [...text.matchAll(BREAKS)].map(spanOf) : [];
  found.push(...breaks.flatMap((span) => remainder(span, taken)));

  // A run of such words, as in a line of Greek, is one placeholder.
  const joined: Span[] = [];
  for (const { start, end } of found.sort(byStart)) {
    const last = joined.at(-1);
    const follows = last && /^[ \u00a0]?$/.test(text.slice(last.end, start));
    if (follows) joined[joined.length - 1] = { start: last.start, end };
    else joined.push({ start, end });
  }
  return joined;
}
