import type { Span } from '../../text/segment.ts';
import { contentWords, dictionaryForm, type PlacedWord } from './content-words.ts';
import { changesBetween } from './edits.ts';

/** One wording that the translator put in place of another. */
export interface Correction {
  /** Equal for the same change, in whatever form the words stand. */
  readonly key: string;
  /** Dictionary forms. */
  readonly replaced: string;
  readonly target: string;
  /** Where the old wording stood in the suggestion. */
  readonly place: Span;
}

/** A longer change is a rewrite, and no term. */
const MOST_WORDS = 3;

/** The changes of wording from a suggestion to a translation. Endings, articles and order are none. */
export function correctionsIn(suggestion: string, target: string, language: string): Correction[] {
  const [olds, news] = [contentWords(suggestion, language), contentWords(target, language)];
  const count = (words: readonly PlacedWord[], { key }: PlacedWord): number =>
    words.filter((word) => word.key === key).length;
  let shift = 0;
  return changesBetween(suggestion, target).flatMap(({ start, end, text }) => {
    const from = start + shift;
    shift += text.length - (end - start);
    const gone = olds.filter(
      (word) => word.start >= start && word.end <= end && count(olds, word) > count(news, word),
    );
    const come = news.filter(
      (word) =>
        word.start >= from &&
        word.end <= from + text.length &&
        count(news, word) > count(olds, word),
    );
    const isTerm = (words: readonly PlacedWord[], whole: string): boolean =>
      words.length > 0 &&
      words.length <= MOST_WORDS &&
      words.slice(1).every((word, at) => whole.slice(words[at]!.end, word.start) === ' ');
    if (!isTerm(gone, suggestion) || !isTerm(come, target)) return [];
    return {
      key: [gone, come].map((words) => words.map(({ key }) => key).join(' ')).join('→'),
      replaced: dictionaryForm(gone, language),
      target: dictionaryForm(come, language),
      place: { start: gone[0]!.start, end: gone.at(-1)!.end },
    };
  });
}
