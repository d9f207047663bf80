import { isIrregularNoun } from './czech/noun.ts';
import { looksLikeInfinitive } from './czech/phrase.ts';
import { nounHeadIndex } from './english/phrase.ts';
import { isIrregular, partsOfSpeech } from './english/word.ts';
import { looksLikeVerb } from './german/verb.ts';
import { looksLikeAdjectiveStem } from './german/vocabulary.ts';
import type { PartOfSpeech } from './paradigm.ts';

// A stem is what is left of a word without all that could be an ending. It is no linguistic stem:
// it only has to be the same for every regular form, and to cost next to nothing.

const SHORTEST = 2;

function englishStem(word: string): string {
  let end = word.length;
  while (end > SHORTEST) {
    const last = word[end - 1];
    if (last === 's' || last === 'e' || last === 'y' || last === 'i' || last === word[end - 2])
      end--;
    else if (last === 'd' && word[end - 2] === 'e') end -= 2;
    else if (last === 'g' && word.startsWith('in', end - 3)) end -= 3;
    else if (last === 'k' && word[end - 2] === 'c') end--;
    else break;
  }
  // tie, tying; try, tries
  return end > SHORTEST ? word.slice(0, end) : word.slice(0, SHORTEST).replace('y', 'i');
}

function germanStem(word: string): string {
  let end = word.length;
  while (end > SHORTEST) {
    const last = word[end - 1]!;
    const previous = word[end - 2];
    if ('ensaiou'.includes(last)) end--;
    else if ((last === 'r' || last === 'm') && previous === 'e') end -= 2;
    else if (last === 'm' && previous === 'u') end -= 2;
    else break;
  }
  return word.slice(0, Math.max(end, SHORTEST));
}

/** Consonants at the end of a Czech stem alternate (ruka, ruce), and an e comes and goes (matka, matek). */
function czechStem(spelt: string): string {
  const word = spelt.slice(0, SHORTEST) + spelt.slice(SHORTEST).replaceAll('e', '');
  let end = word.length;
  while (end > SHORTEST) {
    const last = word[end - 1]!;
    if (!'aeiouymhckzgsv'.includes(last) && !(last === 't' && 'cs'.includes(word[end - 2]!))) break;
    end--;
  }
  return word.slice(0, end);
}

const STEMMERS = new Map([
  ['cs', czechStem],
  ['en', englishStem],
  ['de', germanStem],
]);

/** The stemmer of a base language. It takes words in lower case, without accents. */
export function stemmerOf(language: string): ((word: string) => string) | undefined {
  return STEMMERS.get(language);
}

const ODD_GERMAN_NOUN = /([ei]x|mann|bau|saal|aas|ma|frau|[^n]is|[ae]ns|[knp]us|tlas|isiko)$/i;

/**
 * Whether some forms of a term may have other stems than the term itself, so that an index needs
 * its whole paradigm. A cheap test, which errs towards yes.
 */
export function changesStem(
  words: readonly string[],
  language: string,
  partOfSpeech?: PartOfSpeech,
): boolean {
  const last = words.at(-1) ?? '';
  if (language === 'de') {
    if (partOfSpeech === 'verb' || words.some((word) => ODD_GERMAN_NOUN.test(word))) return true;
    if (partOfSpeech === 'noun' || partOfSpeech === 'name') return false;
    // The lexicon of adjectives tells dunkel, dunkle and hoch, höchste.
    return (
      partOfSpeech === 'adjective' ||
      looksLikeVerb(last) ||
      (words.length === 1 && /^\p{Ll}/u.test(last) && looksLikeAdjectiveStem(last))
    );
  }
  if (language === 'cs') {
    const guessed =
      !partOfSpeech &&
      (looksLikeInfinitive(words[0]!) || (words.length === 1 && /[ýí]$/.test(last)));
    return (
      guessed ||
      partOfSpeech === 'verb' ||
      partOfSpeech === 'adjective' ||
      words.some((word) => isIrregularNoun(word.toLowerCase()))
    );
  }
  if (language !== 'en') return false;
  if (partOfSpeech === 'verb' || partOfSpeech === 'adjective' || words[0] === 'to') return true;
  const irregular = (word = ''): boolean =>
    isIrregular(word.slice(word.lastIndexOf('-') + 1).toLowerCase());
  const phrasal =
    partOfSpeech !== 'noun' &&
    words.length > 1 &&
    /^([a-z]{1,4}|through)$/.test(words[1]!) &&
    irregular(words[0]);
  return (
    phrasal ||
    irregular(last) ||
    irregular(words[nounHeadIndex(words)]) ||
    (words.length === 1 &&
      (/^(re|un|over|mis|pre|out|up)/.test(last) || partsOfSpeech(last)[0] === 'a'))
  );
}
