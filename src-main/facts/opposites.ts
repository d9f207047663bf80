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
import { readingOf, type Reading } from './read.ts';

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

const tableOf = perLanguage((language) => {
  const { opposites, variants } = languageOf(language).facts;
  const lists = Object.entries(opposites).flatMap(([name, pair]) =>
    pair
      .split(' / ')
      .map((list, side) => ({ sense: '+-'[side] + name, phrases: listOf(list).map(variants) })),
  );
  return {
    words: new Map(
      lists.map(({ sense, phrases }) => [
        sense,
        phrases.flatMap(([first]) => dictionaryForm(first!)),
      ]),
    ),
    phrases: phrasesOf(
      lists.flatMap(({ sense, phrases }) => phrases.flat().map((phrase): Entry => [sense, phrase])),
      language,
    ),
  };
});

const found = new WeakMap<Reading, Phrase[]>();

function phrasesIn(reading: Reading): Phrase[] {
  if (!found.has(reading)) found.set(reading, tableOf(reading.language).phrases.all(reading.lower));
  return found.get(reading)!;
}

const withSense = (phrases: readonly Phrase[], sense: string): Phrase[] =>
  phrases.filter(({ keys }) => keys.includes(sense));

export function findOpposites(source: string, { from, to }: LanguagePair): Opposite[] {
  const own = phrasesIn(readingOf(source, from));
  const said = new Set(own.flatMap(({ keys }) => keys));
  const { words, phrases } = tableOf(to);
  return own.flatMap((phrase) => {
    const right = phrase.keys.filter((sense) => words.has(sense));
    const wrong = right.map(reverseOf).filter((sense) => !said.has(sense));
    const find = (isWanted: (keys: readonly string[]) => boolean) => (target: string) =>
      phrases
        .all(folded(target))
        .filter(({ keys }) => isWanted(keys))
        .map(({ start, end }) => ({ start, end }));
    if (right.length === 0) return [];
    return {
      ...excerpt(source, phrase),
      right: right.flatMap((sense) => words.get(sense)!),
      wrong: wrong.flatMap((sense) => words.get(sense)!),
      findRight: find((keys) => keys.some((sense) => right.includes(sense))),
      findWrong: find(
        (keys) =>
          keys.some((sense) => wrong.includes(sense)) && !keys.some((sense) => said.has(sense)),
      ),
    };
  });
}

/** The words of one text that the other has too few words for, in each of their senses. */
function unmatched(own: readonly Phrase[], other: readonly Phrase[]): Phrase[] {
  const counts = (phrases: readonly Phrase[]) =>
    Map.groupBy(
      phrases.flatMap(({ keys }) => keys),
      (sense) => sense,
    );
  const [mine, theirs] = [counts(own), counts(other)];
  return own.filter(({ keys }) =>
    keys.every((sense) => mine.get(sense)!.length > (theirs.get(sense)?.length ?? 0)),
  );
}

/** Each word that the target lacks, while it has the opposite word once too often. */
export function reversals(source: Reading, target: Reading): Difference[] {
  const [from, to] = [phrasesIn(source), phrasesIn(target)];
  const [lost, added] = [unmatched(from, to), unmatched(to, from)];
  const differences = new Map<number, Difference>();
  for (const sense of new Set(lost.flatMap(({ keys }) => keys))) {
    const [was, is] = [withSense(lost, sense).at(-1)!, withSense(added, reverseOf(sense)).at(-1)];
    if (!is) continue;
    const whole = (phrase: Phrase): Span => ({ start: phrase.start, end: phrase.lastEnd });
    differences.set(was.start, {
      aspect: 'opposite',
      source: excerpt(source.text, whole(was)),
      target: excerpt(target.text, whole(is)),
    });
  }
  return [...differences.values()];
}
