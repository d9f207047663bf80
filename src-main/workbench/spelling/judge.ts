import type { IsKnown } from '../../languages/language.ts';
import { languageOf } from '../../languages/registry.ts';

/**
 * Whether a word is rightly spelt. `own` holds the words of the user and the termbases in lower
 * case; they count as parts of compounds too.
 */
export function isSpeltRight(
  word: string,
  language: string,
  inDictionary: IsKnown,
  own: ReadonlySet<string>,
): boolean {
  // An elided article is written on to its word: "l'écrou".
  const bare = word.replace(/^\p{L}{1,6}'(?=..)/u, '');
  if ([word, bare].some((each) => own.has(each.toLowerCase())) || inDictionary(word)) return true;
  const { dictionarySpellings, isWellFormed } = languageOf(language);
  const isKnown: IsKnown = (part) =>
    inDictionary(part) ||
    (/^\p{Lu}/u.test(part) && own.has(part.toLowerCase())) ||
    dictionarySpellings(part).some(inDictionary);
  if (isKnown(word)) return true;
  if (isWellFormed) return isWellFormed(word, isKnown);
  return word.endsWith("'s") && own.has(word.slice(0, -2).toLowerCase());
}
