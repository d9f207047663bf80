import { languageOf } from '../../languages/registry.ts';
import { type PlacedWord, placedWords, type Word } from '../../terms/extraction/words.ts';

export type { PlacedWord };

/** The words that carry meaning, with their places. */
export function contentWords(text: string, language: string): PlacedWord[] {
  return placedWords(text, language).flatMap((word) => {
    if (word.kind === 'stop') return [];
    const verb = word.kind === 'other' && languageOf(language).infinitiveOf?.(word.key);
    return [{ ...word, ...(verb && { key: verb, lemma: verb }) }];
  });
}

/** The words as a termbase would list them: "neuen Armaturen" is "neue Armatur". */
export function dictionaryForm(words: readonly Word[], language: string): string {
  const { capitalisesNouns, citeModifiers } = languageOf(language);
  const head = words.at(-1)!;
  if (words.length === 1 && head.kind !== 'noun') return capitalisesNouns ? head.key : head.lemma;
  const before = citeModifiers(words.slice(0, -1), head.lemma).map(({ text, kind }) =>
    capitalisesNouns && kind === 'modifier' ? text.toLowerCase() : text,
  );
  return [...before, head.lemma].join(' ');
}
