import type { Segment, Span } from './segment.ts';

/** Scripts that are written without spaces. `Intl.Segmenter` finds their words by its dictionaries. */
export const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const LETTER = String.raw`[[\p{L}\p{M}\p{N}]--[${UNSPACED}]]`;

/** The segmenter's cost grows faster than its text, so it gets at most 500 characters at once. */
const UNSPACED_RUN = `[${UNSPACED}]{1,500}`;
const UNSPACED_RUNS = new RegExp(UNSPACED_RUN, 'gv');
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]+$`, 'v');
const TOKEN = new RegExp(`(${UNSPACED_RUN})|${LETTER}+(?:['’]${LETTER}+)*|\\S`, 'gv');

const SEGMENTER = new Intl.Segmenter('en', { granularity: 'word' });
const wordsOfRun = (run: string): Intl.SegmentData[] => [...SEGMENTER.segment(run)];

/** Enough text on each side of a word to tell where it ends. */
const CONTEXT = 30;

/**
 * Whether a word of a script without spaces is, at this span, a piece of another word. A text that the
 * dictionaries do not know as one word never is, since they also err on the words around it.
 */
export function cutsWord(text: string, { start, end }: Span): boolean {
  const word = text.slice(start, end);
  if (!IS_UNSPACED.test(word) || wordsOfRun(word).length > 1) return false;
  const from = Math.max(0, start - CONTEXT);
  const words = SEGMENTER.segment(text.slice(from, end + CONTEXT));
  return [start - from, end - from].some((at) => (words.containing(at)?.index ?? at) !== at);
}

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
 * or a digit: `e-mail`, `don't` and `1,250.50` are one each. Chinese, Japanese and Thai are
 * counted by the words of a dictionary.
 */
export function countWords(text: string): number {
  const words = text
    .replace(
      UNSPACED_RUNS,
      (run) =>
        ` ${wordsOfRun(run)
          .map(({ segment }) => segment)
          .join(' ')} `,
    )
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

/** Words and punctuation marks, one by one: what two texts are compared by. */
export function tokenise(text: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: found, 1: run, index: at } of text.matchAll(TOKEN)) {
    for (const { segment, index } of run ? wordsOfRun(run) : [{ segment: found, index: 0 }])
      tokens.push({ start: at + index, end: at + index + segment.length, text: segment });
  }
  return tokens;
}
