import { inflect } from '../../languages/inflect.ts';
import { type PlacedWord, placedWords, type Word } from '../../terms/extraction/words.ts';
import { baseLanguage } from '../../text/language.ts';
import { infinitivesOf } from '../../languages/german/agreement/verbs.ts';

export type { PlacedWord };

/** The words that carry meaning, with their places. */
export function contentWords(text: string, language: string): PlacedWord[] {
  return placedWords(text, baseLanguage(language)).flatMap((word) => {
    if (word.kind === 'stop') return [];
    const verb =
      word.kind === 'other' && baseLanguage(language) === 'de' && infinitivesOf(word.key)[0];
    return [{ ...word, ...(verb && { key: verb, lemma: verb }) }];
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
