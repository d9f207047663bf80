import { partsOfSpeech } from '../../languages/english/word.ts';
import { analyseNoun } from '../../languages/german/noun.ts';
import { ADJECTIVE_ENDING } from '../../languages/german/vocabulary.ts';
import { inflect } from '../../languages/inflect.ts';
import { hasInnerCapital, isAllCapitals, isCapitalised } from '../../languages/letters.ts';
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
  const isNoun = (index: number): boolean => {
    const word = words[index];
    if (word?.kind !== 'noun') return false;
    if (language !== 'en' || !partsOfSpeech(word.lemma).includes('v')) return true;
    // An English word that can be a verb is one after "to", a modal or a pronoun, or if it opens a clause with an object.
    const before = word.gap === undefined ? '' : words[index - 1]!.key;
    const object =
      words[index + 1]?.gap !== undefined &&
      /^(the|a|an|your|that|this|all)$/.test(words[index + 1]!.key);
    const likely = partsOfSpeech(word.lemma)[0] === 'v';
    if (/^(shall|must|may|can|will|should|not|you|we|they|it|please|which)$/.test(before))
      return false;
    return !(
      (object && (likely || /^(|to|and|or|then)$/.test(before))) ||
      (likely && /^(|to)$/.test(before))
    );
  };
  // Two German nouns side by side belong to different phrases.
  const joins = (index: number): boolean =>
    words[index + 1]?.gap !== undefined &&
    (words[index]?.kind === 'modifier' || (language !== 'de' && isNoun(index)));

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

const ENDINGS: Record<string, string> = { m: 'er', n: 'es' };

/** How a termbase would write the phrase, given the ways in which the text does. */
export function dictionaryForm(uses: readonly (readonly Word[])[], language: string): string {
  const telling = uses.filter((words) => !words[0]!.opens && !isAllCapitals(spell(words)));
  const groups = [...Map.groupBy(telling.length > 0 ? telling : uses, spell).values()];
  // In Czech, the dictionary form is the one that inflects to the most others.
  const merit = (group: (readonly Word[])[]): number => {
    const text = spell(group[0]!);
    if (language !== 'cs')
      return group.length * (language === 'en' && text === text.toLowerCase() ? 4 : 1);
    const { forms } = inflect(text.toLowerCase(), 'cs');
    return (
      groups.filter(([other]) => forms.includes(spell(other!).toLowerCase())).length +
      group.length / uses.length
    );
  };
  const [commonest] = groups.reduce((best, group) => (merit(group) > merit(best) ? group : best));
  const words = [...commonest!];
  const head = words.at(-1)!;
  if (
    telling.length === 0 &&
    !hasInnerCapital(words[0]!.text) &&
    words.slice(1).every(({ text }) => language === 'de' || text === text.toLowerCase())
  ) {
    const small =
      language === 'de'
        ? words[0]!.kind !== 'noun'
        : language !== 'en' || partsOfSpeech(words[0]!.lemma) !== '';
    if (small)
      words[0] = {
        ...words[0]!,
        text: words[0]!.text.toLowerCase(),
        lemma: words[0]!.lemma.toLowerCase(),
      };
  }
  if (language !== 'de' && language !== 'en') return spell(words);

  const { text, lemma } = words.at(-1)!;
  // A name keeps the plural in which it always stands: "United Nations".
  const plural =
    words.length > 1 &&
    words.every((word) => isCapitalised(word.text)) &&
    uses.every((use) => use.at(-1)!.text === text) &&
    (language === 'en' || analyseNoun(text).declensions.length > 0);
  const singular =
    language === 'de' && analyseNoun(lemma).adjectivalStem
      ? `${lemma.replace(ADJECTIVE_ENDING, '')}er`
      : lemma;
  const noun = plural ? text : singular;
  const gender =
    language === 'de'
      ? singular === lemma
        ? analyseNoun(noun).declensions[0]?.genders[0]
        : 'm'
      : undefined;
  const agreeing = words
    .slice(0, -1)
    .map((word) =>
      language === 'de'
        ? { ...word, text: word.text.replace(ADJECTIVE_ENDING, ENDINGS[gender ?? ''] ?? 'e') }
        : word,
    );
  return spell([...agreeing, { ...head, text: noun }]);
}
