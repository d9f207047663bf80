import { maskPlaceholders } from '../../text/placeholders.ts';
import type { Segment } from '../../text/segment.ts';
import type { Token } from '../../text/words.ts';

const MAX_WORD_LENGTH = 70;

/** A word as dictionaries write it. */
export const plainWord = (word: string): string =>
  word.normalize().replaceAll('’', "'").replaceAll('\u00ad', '');

/** Each word, with hyphenated ones taken apart. A line break or a picture divides words too. */
export function wordsIn({ text, tags }: Segment): Token[] {
  const cuts = tags.filter(({ kind }) => kind === 'empty').map(({ at }) => at);
  const masked = maskPlaceholders(text);
  return [0, ...cuts].flatMap((from, piece) =>
    Array.from(
      masked
        .slice(from, cuts[piece])
        .matchAll(/[\p{L}\p{M}\d_\u00ad]+(?:['’.\\][\p{L}\p{M}\d_]+)*/gu),
      ({ 0: word, index }) => ({
        start: from + index,
        end: from + index + word.length,
        text: plainWord(word),
      }),
    ),
  );
}

/** Codes, file names, abbreviations in capitals and names such as `iPhone` are in no dictionary. */
export function isCheckable(word: string): boolean {
  const isCode = /[\d_.\\]|\p{Lo}|\p{Ll}\p{Lu}|^\p{Lu}{2,}(?:'?s)?$/u.test(word);
  return word.length > 1 && word.length <= MAX_WORD_LENGTH && !isCode;
}
