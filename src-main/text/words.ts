import type { Segment, Span } from './segment.ts';

/** Scripts that are written without spaces, and billed by the character. */
const IDEOGRAPH = '[\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Katakana}ー]';
const LETTER = `[[\\p{L}\\p{M}\\p{N}]--${IDEOGRAPH}]`;

const IDEOGRAPHS = new RegExp(IDEOGRAPH, 'gv');
const TOKEN = new RegExp(`${LETTER}+(?:['’]${LETTER}+)*|\\S`, 'gv');

/** The text, with a space wherever a tag such as a line break stands between two words. */
export function spacedText({ text, tags }: Segment): string {
  let spaced = '';
  let done = 0;
  for (const { kind, at } of tags) {
    if (kind !== 'empty') continue;
    spaced += `${text.slice(done, at)} `;
    done = at;
  }
  return spaced + text.slice(done);
}

/**
 * The words to invoice. A word is what stands between spaces, dashes or slashes and holds a letter
 * or a digit: `e-mail`, `don't` and `1,250.50` are one each. Each Chinese or Japanese character
 * counts as one.
 */
export function countWords(text: string): number {
  const words = text
    .replace(IDEOGRAPHS, ' x ')
    .split(/\s+/)
    .flatMap((piece) =>
      /:\/\/|^www\./.test(piece) ? [piece] : piece.split(/—|(?<=\p{L}{2})[–/]/u),
    );
  return words.filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
}

/** Characters without spaces. */
export function countCharacters(text: string): number {
  return [...text.replace(/\s/g, '')].length;
}

export interface Token extends Span {
  readonly text: string;
}

/** Words, ideographs and punctuation marks, one by one: what two texts are compared by. */
export function tokenise(text: string): Token[] {
  return Array.from(text.matchAll(TOKEN), ({ 0: found, index }) => ({
    start: index,
    end: index + found.length,
    text: found,
  }));
}
