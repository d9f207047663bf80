import type { Span } from '../text/segment.ts';
import { UNSPACED } from '../text/words.ts';

/**
 * A text without the differences that never matter to a term: case, Unicode composition, ß and ss, ё and е,
 * invisible characters, the kind of apostrophe, and whether a space or a hyphen parts two words.
 */
export interface FoldedText {
  readonly original: string;
  readonly folded: string;
  /** For each unit of `folded`, the span of `original` that it came from. */
  readonly starts: readonly number[];
  readonly ends: readonly number[];
}

/** Each character of a script without spaces counts as a word. */
const WORD = RegExp(String.raw`[${UNSPACED}]|\p{N}+|[[\p{L}\p{M}]--[${UNSPACED}]]+`, 'gv');
const LETTER = RegExp(String.raw`[[\p{L}\p{M}]--[${UNSPACED}]]`, 'v');
const UNSPACED_LETTER = RegExp(`[${UNSPACED}]`, 'u');
const PLAIN_WORDS = /^[a-zà-öø-žΐ-ώа-џ]+( [a-zà-öø-žΐ-ώа-џ]+)*$/;
const INVISIBLE = /^[\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/;

export function isLetter(character = ''): boolean {
  return LETTER.test(character);
}

function foldCharacter(character: string): string {
  if (INVISIBLE.test(character)) return '';
  if (/^[\s\u05be\u2010\u2011-]/.test(character)) return ' ';
  if (/^[’ʼ´`]/.test(character)) return "'";
  // ™ and ² would otherwise become letters and digits of the word before them.
  const compatible = character.normalize('NFKC');
  const plain = /^[™℠²³¹]/.test(character) || compatible.includes(' ') ? character : compatible;
  return plain
    .replace('İ', 'i')
    .toLowerCase()
    .replace('ß', 'ss')
    .replace('ς', 'σ')
    .replace('ё', 'е');
}

export function foldText(original: string): FoldedText {
  const pieces: string[] = [];
  const starts: number[] = [];
  const ends: number[] = [];
  for (const { 0: character, index } of original.matchAll(/.\p{M}*/gsu)) {
    const simple = character.length === 1 && character >= 'a' && character <= 'z';
    const piece = simple ? character : foldCharacter(character);
    if (piece === '' || (piece === ' ' && (pieces.at(-1) ?? ' ') === ' ')) continue;
    // Chinese may or may not be spaced, even within a term.
    if (
      pieces.at(-1) === ' ' &&
      !simple &&
      UNSPACED_LETTER.test(piece) &&
      UNSPACED_LETTER.test(pieces.at(-2)!)
    ) {
      for (const list of [pieces, starts, ends]) list.pop();
    }
    pieces.push(piece);
    for (let unit = 0; unit < piece.length; unit++) {
      starts.push(index);
      ends.push(index + character.length);
    }
  }
  return { original, folded: pieces.join(''), starts, ends };
}

/** Text that folds by lower case alone, but for spaces, hyphens and ß. */
const SIMPLE = /^[ -_a-~À-ÖØ-öø-įĴ-ľŁ-ňŊ-žȘ-țΆΈ-ΊΌΎ-ΡΣ-ώЀ-џ]*$/;

export function foldTerm(term: string): string {
  if (!SIMPLE.test(term)) return foldText(term).folded.trimEnd();
  const lower = term.toLowerCase();
  const spaced = /-| {2}/.test(lower) ? lower.replace(/[ -]+/g, ' ') : lower;
  return (
    /[ßςё]/.test(spaced)
      ? spaced.replaceAll('ß', 'ss').replaceAll('ς', 'σ').replaceAll('ё', 'е')
      : spaced
  ).trim();
}

export function originalSpan({ starts, ends }: FoldedText, { start, end }: Span): Span {
  return { start: starts[start]!, end: ends[end - 1]! };
}

/** The runs of letters and of digits in folded text. */
export function wordsOf(folded: string): string[] {
  return PLAIN_WORDS.test(folded) ? folded.split(' ') : (folded.match(WORD) ?? []);
}

export function wordSpansOf(folded: string): (Span & { word: string })[] {
  return [...folded.matchAll(WORD)].map(({ 0: word, index }) => ({
    word,
    start: index,
    end: index + word.length,
  }));
}
