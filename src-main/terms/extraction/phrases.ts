import { hasInnerCapital, isAllCapitals, isCapitalised } from '../../languages/letters.ts';
import { languageOf } from '../../languages/registry.ts';
import type { Word } from './words.ts';

/** Words that could be a term: modifiers and nouns, ending in a noun. */
export interface Phrase {
  /** Positions among the segment's words; the end is exclusive. */
  readonly start: number;
  readonly end: number;
  readonly words: readonly Word[];
  /** The same for all its forms. */
  readonly key: string;
  /** No noun stands next to it, so it is not just a piece of a longer term. */
  readonly whole: boolean;
}

const MOST_WORDS = 4;

export function phrasesOf(words: readonly Word[], language: string): Phrase[] {
  const { isVerbAt, compounds } = languageOf(language);
  const isNoun = (index: number): boolean =>
    words[index]?.kind === 'noun' && !isVerbAt?.(words, index);
  // Where a compound is one word, two nouns side by side belong to different phrases.
  const joins = (index: number): boolean =>
    words[index + 1]?.gap !== undefined &&
    (words[index]?.kind === 'modifier' || (!compounds && isNoun(index)));

  const phrases: Phrase[] = [];
  for (let last = 0; last < words.length; last++) {
    if (!isNoun(last)) continue;
    const ends = !(joins(last) && isNoun(last + 1));
    for (let start = last; last - start < MOST_WORDS; start--) {
      const own = words.slice(start, last + 1);
      const key = own.map((word) => word.key).join(' ');
      phrases.push({
        start,
        end: last + 1,
        words: own,
        key,
        whole: ends && !(joins(start - 1) && isNoun(start - 1)),
      });
      if (!joins(start - 1)) break;
    }
  }
  return phrases;
}

export function spell(words: readonly Word[]): string {
  return words.map(({ text, gap }, index) => (index > 0 ? (gap ?? ' ') : '') + text).join('');
}

/** How a termbase would write the phrase, given the ways in which the text does. */
export function dictionaryForm(uses: readonly (readonly Word[])[], language: string): string {
  const midSentence = uses.filter((words) => !words[0]!.opens && !isAllCapitals(spell(words)));
  const groups = [...Map.groupBy(midSentence.length > 0 ? midSentence : uses, spell).values()];
  const { rankSpelling, capitalisesNouns, mayBeName, citeNoun, citeModifiers } =
    languageOf(language);
  const spellings = groups.map(([words]) => spell(words!));
  const scores = groups.map(({ length }, at) =>
    rankSpelling(spellings[at]!, length / uses.length, spellings),
  );
  const words = [...groups[scores.indexOf(Math.max(...scores))]![0]!];
  const first = words[0]!;
  const isCapitalOfSentence =
    midSentence.length === 0 &&
    !hasInnerCapital(first.text) &&
    (capitalisesNouns
      ? first.kind !== 'noun'
      : words.slice(1).every(({ text }) => text === text.toLowerCase()) &&
        !mayBeName?.(first.lemma));
  if (isCapitalOfSentence) {
    words[0] = { ...first, text: first.text.toLowerCase(), lemma: first.lemma.toLowerCase() };
  }
  if (!citeNoun) return spell(words);

  const head = words.at(-1)!;
  // A name keeps the plural in which it always stands: "United Nations".
  const isName =
    words.length > 1 &&
    words.every((word) => isCapitalised(word.text)) &&
    uses.every((use) => use.at(-1)!.text === head.text);
  const noun = citeNoun(head, isName);
  return spell([...citeModifiers(words.slice(0, -1), noun), { ...head, text: noun }]);
}
