import type { Stemmer } from '../language.ts';
import type { PartOfSpeech } from '../paradigm.ts';
import { nounHeadIndex } from './phrase.ts';
import { isIrregular, partsOfSpeech } from './word.ts';

const SHORTEST = 2;

function stem(word: string): string {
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

function changesStem(words: readonly string[], partOfSpeech?: PartOfSpeech): boolean {
  const last = words.at(-1) ?? '';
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

export const stemmer: Stemmer = { stem, changesStem };
