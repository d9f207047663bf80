import { baseLanguage } from '../../text/language.ts';
import { isGermanWord } from './german.ts';

type IsKnown = (word: string) => boolean;

/** The shipped English dictionary is American. */
const FROM_BRITISH: readonly (readonly [RegExp, string])[] = [
  [/(?<=\p{L}{2})our/u, 'or'],
  [/(?<=\p{L}{3}[iy])s(?=e|ing|ation|able)/u, 'z'],
  [/(?<=[bt])re(?=s?$)/, 'er'],
  [/(?<=[ea])ll(?=ed$|ing$|[eo]rs?$)/, 'l'],
  [/(?<=(?:def|off|lic|pret)en)c(?=e)/, 's'],
  [/[ao]e(?=\p{L})/u, 'e'],
  [/(?<=log)ue(?=s?$)|(?<=program)me(?=s?$)/, ''],
];

/** The ways in which the shipped dictionary may spell a word of this region. */
function respellings(word: string, language: string): string[] {
  if (/^de-(CH|LI)/.test(language)) {
    return Array.from(
      word.matchAll(/ss/g),
      ({ index }) => `${word.slice(0, index)}ß${word.slice(index + 2)}`,
    );
  }
  if (baseLanguage(language) !== 'en' || language === 'en-US') return [];
  return FROM_BRITISH.map(([pattern, american]) => word.replace(pattern, american));
}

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
  if (own.has(word.toLowerCase()) || inDictionary(word)) return true;
  const isKnown: IsKnown = (part) =>
    inDictionary(part) ||
    (/^\p{Lu}/u.test(part) && own.has(part.toLowerCase())) ||
    respellings(part, language).some(inDictionary);
  if (isKnown(word)) return true;
  if (baseLanguage(language) === 'de') return isGermanWord(word, isKnown);
  return word.endsWith("'s") && own.has(word.slice(0, -2).toLowerCase());
}
