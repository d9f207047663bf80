import type { Stemmer } from '../language.ts';
import type { PartOfSpeech } from '../paradigm.ts';
import { isIrregularNoun } from './noun.ts';
import { looksLikeInfinitive } from './phrase.ts';

const SHORTEST = 2;

/** Consonants at the end of a Czech stem alternate (ruka, ruce), and an e comes and goes (matka, matek). */
function stem(spelt: string): string {
  const word = spelt.slice(0, SHORTEST) + spelt.slice(SHORTEST).replaceAll('e', '');
  let end = word.length;
  while (end > SHORTEST) {
    const last = word[end - 1]!;
    if (!'aeiouymhckzgsv'.includes(last) && !(last === 't' && 'cs'.includes(word[end - 2]!))) break;
    end--;
  }
  return word.slice(0, end);
}

function changesStem(words: readonly string[], partOfSpeech?: PartOfSpeech): boolean {
  const last = words.at(-1) ?? '';
  const guessed =
    !partOfSpeech && (looksLikeInfinitive(words[0]!) || (words.length === 1 && /[ýí]$/.test(last)));
  return (
    guessed ||
    partOfSpeech === 'verb' ||
    partOfSpeech === 'adjective' ||
    words.some((word) => isIrregularNoun(word.toLowerCase()))
  );
}

export const stemmer: Stemmer = { stem, changesStem };
