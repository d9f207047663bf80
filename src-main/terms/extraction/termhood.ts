import { memo } from '../../languages/memo.ts';
import { languageOf } from '../../languages/registry.ts';
import { spell } from './phrases.ts';
import type { Word } from './words.ts';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const CODES = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));

const rememberNames = memo<Set<string>>(20);

/** The names of countries and languages, which recur in any text and need no entry. */
function isGeographic(text: string, language: string): boolean {
  const names = rememberNames(language, () => {
    const namesOf = (type: 'region' | 'language', codes: string[]): string[] => {
      const names = new Intl.DisplayNames([language], { type, fallback: 'none' });
      return codes.flatMap((code) => names.of(code) ?? []);
    };
    const countries = CODES.map((code) => code.toUpperCase()).filter(
      (code) => !/EU|EZ|UN/.test(code),
    );
    return new Set([...namesOf('region', countries), ...namesOf('language', CODES)]);
  });
  return names.has(text);
}

/** How much more a phrase looks like a term than an everyday word does. */
export function termhood(words: readonly Word[], language: string): number {
  const { kind, text, lemma } = words[0]!;
  const { isEverydayModifier, nounTermhood } = languageOf(language);
  if (isGeographic(spell(words), language)) return 0.1;
  if (words.length > 1) {
    if (isGeographic(text, language)) return 0.4;
    return kind === 'modifier' && isEverydayModifier?.(text) ? 1 : 2;
  }
  return nounTermhood?.(lemma) ?? 1;
}
