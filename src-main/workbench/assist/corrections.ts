import { inflect } from '../../morphology/inflect.ts';
import { readWords, type Word } from '../../terms/extraction/words.ts';
import { baseLanguage } from '../../text/language.ts';
import type { Span } from '../../text/segment.ts';
import { infinitivesOf } from './german/verbs.ts';
import { changesBetween } from './refill.ts';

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

export interface PlacedWord extends Word, Span {}

/** The words that carry meaning, with their places. */
export function contentWords(text: string, language: string): PlacedWord[] {
  let end = 0;
  return readWords(text, baseLanguage(language)).flatMap((word) => {
    const start = text.indexOf(word.text, end);
    if (start < 0) return [];
    end = start + word.text.length;
    if (word.kind === 'stop') return [];
    const verb =
      word.kind === 'other' && baseLanguage(language) === 'de' && infinitivesOf(word.key)[0];
    return [{ ...word, ...(verb && { key: verb, lemma: verb }), start, end }];
  });
}

/** The words as a termbase would list them: "neuen Armaturen" is "neue Armatur". */
export function dictionaryForm(words: readonly Word[], language: string): string {
  const head = words.at(-1)!;
  const isGerman = baseLanguage(language) === 'de';
  if (words.length === 1 && head.kind !== 'noun') return isGerman ? head.key : head.lemma;
  const gender = isGerman ? inflect(head.lemma, language).gender : undefined;
  const ending = gender === 'masculine' ? 'er' : gender === 'neuter' ? 'es' : 'e';
  const before = words
    .slice(0, -1)
    .map(({ text, kind, key }) => (isGerman && kind === 'modifier' ? key + ending : text));
  return [...before, head.lemma].join(' ');
}

/** The changes of wording from a suggestion to a translation. Endings, articles and order are none. */
export function correctionsIn(suggestion: string, target: string, language: string): Correction[] {
  const [olds, news] = [contentWords(suggestion, language), contentWords(target, language)];
  const count = (words: readonly Word[], { key }: Word): number =>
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
