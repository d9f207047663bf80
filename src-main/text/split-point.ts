import type { Span } from './segment.ts';

const WORDS = new Intl.Segmenter(undefined, { granularity: 'word' });

/** A place at the same kind of punctuation is preferred if it is no further off than this share. */
const SAME_MARK_BONUS = 0.35;

/** `end` for a mark that ends a sentence, `pause` for one inside it, and otherwise nothing. */
function markAtEnd(text: string): string | undefined {
  if (/\p{Sentence_Terminal}[\p{Pe}\p{Pf}\p{Pi}"']*$/u.test(text)) return 'end';
  return /[\p{Terminal_Punctuation}\p{Pd}]$/u.test(text) ? 'pause' : undefined;
}

/** The runs of spaces between words or, in a script without spaces, the places where words begin. */
function gapsIn(text: string): Span[] {
  const spaces = Array.from(text.matchAll(/(?<=\S)[^\S\u00a0\u202f]+(?=\S)/g), (match) => ({
    start: match.index,
    end: match.index + match[0].length,
  }));
  const unspaced = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/u;
  const starts = [...WORDS.segment(text)]
    .filter(
      ({ index, segment }) => index > 0 && unspaced.test(segment) && /\S/.test(text[index - 1]!),
    )
    .map(({ index }) => ({ start: index, end: index }));
  return [...spaces, ...starts];
}

/**
 * The gap at which a translation is divided when its source is split at `offset`: the one at the
 * most nearly equal share of the text, or a near one after the same kind of punctuation. It is
 * undefined if the translation is a single word.
 */
export function splitPointIn(target: string, source: string, offset: number): Span | undefined {
  const mark = markAtEnd(source.slice(0, offset).trimEnd());
  const costOf = ({ start }: Span): number =>
    Math.abs(start / target.length - offset / source.length) -
    (mark && markAtEnd(target.slice(Math.max(0, start - 8), start)) === mark ? SAME_MARK_BONUS : 0);
  return gapsIn(target).sort((a, b) => costOf(a) - costOf(b))[0];
}
