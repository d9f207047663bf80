import { languageOf } from '../languages/registry.ts';
import type { LanguagePair } from '../text/language.ts';
import type { Span } from '../text/segment.ts';
import { excerpt, type Difference, type Excerpt } from './fact.ts';
import {
  dictionaryForm,
  folded,
  listOf,
  perLanguage,
  phrasesOf,
  type Entry,
  type Phrase,
} from './phrases.ts';
import { distance, perReading, readingOf, type Reading } from './read.ts';

/** A word of a source that has an opposite, with the words of the target language for each. */
export interface Opposite extends Excerpt {
  /** Dictionary forms, the usual one first. */
  readonly right: string[];
  /** Empty if the source says the opposite too. */
  readonly wrong: string[];
  /** These find the words in any form: inflected, separated or in a compound. */
  readonly findRight: (target: string) => Span[];
  readonly findWrong: (target: string) => Span[];
}

/** A *sense* is one side of a pair: `+open` or `-open`. */
const reverseOf = (sense: string): string => (sense[0] === '+' ? '-' : '+') + sense.slice(1);

/** How far apart, as a share of the texts, a word and its opposite may be. */
const REACH = 0.55;

/** A text with more words of the table than this is no sentence, and they are not compared. */
const MAX_WORDS = 200;

const tableOf = perLanguage((language) => {
  const { opposites, variants } = languageOf(language).facts;
  const listed = Object.entries(opposites).flatMap(([name, pair]) =>
    pair.split(' / ').flatMap((list, side) =>
      listOf(list).map((phrase) => ({
        sense: '+-'[side] + name,
        isLoose: phrase[0] === '?',
        forms: variants(phrase.replace('?', '')),
      })),
    ),
  );
  const entries = listed.flatMap(({ sense, isLoose, forms }) =>
    forms.map((form): Entry => [isLoose ? `?${sense}` : sense, form]),
  );
  const firm = Map.groupBy(
    listed.filter(({ isLoose }) => !isLoose),
    ({ sense }) => sense,
  );
  return {
    wordsFor: (sense: string): string[] =>
      (firm.get(sense) ?? []).flatMap(({ forms }) => dictionaryForm(forms[0]!)),
    phrases: phrasesOf(entries, language),
  };
});

/** A word of the table. It may have any of its `senses`, and its `keys` are those that it plainly has. */
interface Word extends Phrase {
  readonly senses: readonly string[];
}

const wordsOf = (lower: string, language: string): Word[] =>
  tableOf(language)
    .phrases.all(lower)
    .map((phrase) => ({
      ...phrase,
      keys: phrase.keys.filter((key) => key[0] !== '?'),
      senses: phrase.keys.map((key) => key.replace('?', '')),
    }));

const wordsIn = perReading(({ lower, language }) => wordsOf(lower, language));

export function findOpposites(source: string, { from, to }: LanguagePair): Opposite[] {
  const own = wordsIn(readingOf(source, from));
  const said = new Set(own.flatMap(({ senses }) => senses));
  const { wordsFor } = tableOf(to);
  const find = (isWanted: (word: Word) => boolean) => (target: string) =>
    wordsOf(folded(target), to)
      .filter(isWanted)
      .map(({ start, end }) => ({ start, end }));
  return own.flatMap((word) => {
    const right = word.keys.flatMap(wordsFor);
    const reversed = word.keys.map(reverseOf).filter((sense) => !said.has(sense));
    if (right.length === 0) return [];
    return {
      ...excerpt(source, word),
      right,
      wrong: reversed.flatMap(wordsFor),
      findRight: find(({ senses }) => senses.some((sense) => word.senses.includes(sense))),
      findWrong: find(
        ({ keys, senses }) =>
          keys.some((key) => reversed.includes(key)) && !senses.some((sense) => said.has(sense)),
      ),
    };
  });
}

const whole = ({ text }: Reading, { start, lastEnd }: Word): Excerpt =>
  excerpt(text, { start, end: lastEnd });

/**
 * Each word of the source that the target has no word for, while it has the opposite nearby. Also
 * a word that is gone beside its own opposite, so that one verb is left for `rose by 4 and fell by 2`.
 */
export function reversals(source: Reading, target: Reading): Difference[] {
  const [from, to] = [wordsIn(source), wordsIn(target)];
  if (from.length + to.length > MAX_WORDS) return [];
  const free = new Set([...from, ...to]);
  /** Pairs the free words that are so related, the nearest first. */
  const pairOff = (areRelated: (was: Word, is: Word) => boolean, reach: number) =>
    from
      .flatMap((was) =>
        to
          .filter((is) => areRelated(was, is))
          .map((is) => ({ was, is, apart: distance(source, was, target, is) })),
      )
      .sort((a, b) => a.apart - b.apart)
      .filter(
        ({ was, is, apart }) =>
          apart <= reach && free.has(was) && free.delete(is) && free.delete(was),
      );

  const agree = (was: Word, is: Word): boolean =>
    was.senses.some((sense) => is.senses.includes(sense));
  pairOff(agree, REACH / 2);
  pairOff((was, is) => was.keys.some((key) => is.keys.includes(key)), 1);
  const areOpposed = (a: Word, b: Word): boolean =>
    a.keys.some((key) => b.keys.includes(reverseOf(key)));
  const precedesNumber = ({ end }: Word): boolean =>
    /^[^.,;]{1,6}\d/.test(source.lower.slice(end, end + 8));
  const turned = pairOff(areOpposed, REACH);
  const dropped = from.filter(
    (was) =>
      free.has(was) &&
      precedesNumber(was) &&
      !to.some((is) => agree(was, is)) &&
      from.some((other) => !free.has(other) && areOpposed(was, other) && precedesNumber(other)),
  );
  return [
    ...turned.map(({ was, is }): Difference => ({
      aspect: 'opposite',
      source: whole(source, was),
      target: whole(target, is),
    })),
    ...dropped.map((was): Difference => ({ aspect: 'opposite', source: whole(source, was) })),
  ];
}
