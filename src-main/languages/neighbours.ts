import { closest } from 'fastest-levenshtein';
import type { Span } from '../text/segment.ts';
import type { Replacement } from '../text/splice.ts';
import { casedFor } from './edits.ts';
import type { Substitution } from './language.ts';
import { casedLike } from './letters.ts';

/** A word, a number or a mark of a text. */
export interface Token extends Span {
  readonly text: string;
  readonly lower: string;
}

/** The tokens at a place, and those around it, each list beginning with the nearest. */
export interface Neighbours {
  readonly before: readonly Token[];
  readonly within: readonly Token[];
  readonly after: readonly Token[];
}

const TOKEN = /\d+(?:[.,]\d+)*(?![\p{L}-])|[\p{L}\p{M}\p{N}]+(?:[-'’][\p{L}\p{M}\p{N}]+)*|\S/gu;

/** No word that is further away than this many characters agrees with a term. */
const REACH = 200;

function tokensIn(text: string, start: number, end: number): Token[] {
  return Array.from(text.slice(start, end).matchAll(TOKEN), ({ 0: found, index }) => ({
    start: start + index,
    end: start + index + found.length,
    text: found,
    lower: found.toLowerCase(),
  }));
}

export const neighboursOf = (text: string, { start, end }: Span): Neighbours => ({
  before: tokensIn(text, Math.max(0, start - REACH), start).reverse(),
  within: tokensIn(text, start, end),
  after: tokensIn(text, end, end + REACH),
});

export const isWord = (token: Token | undefined): token is Token =>
  token !== undefined && /\p{L}/u.test(token.text);

/** The tokens up to the first that fails the test. */
export function leading<T>(items: readonly T[], test: (item: T, index: number) => boolean): T[] {
  const end = items.findIndex((item, index) => !test(item, index));
  return items.slice(0, end < 0 ? undefined : end);
}

/** Gives a token another form with the same capitals. Without one, or with the same, nothing changes. */
export const rewrite = (token: Token, form: string | undefined): Replacement[] =>
  form && form !== token.lower
    ? [{ start: token.start, end: token.end, text: casedLike(form, token.text) }]
    : [];

/** Writes a form of the term in its place. If the user has replaced that form, it is the most similar of theirs. */
export function writeTerm({ text, place, term }: Substitution, form: string): Replacement {
  const known = [...term.forms, ...(term.rare ?? [])];
  const allowed = known.includes(form) ? form : closest(form, term.forms);
  return { start: place.start, end: place.end, text: casedFor(allowed, text, place) };
}
