/** English nouns in German sentences. */
import { partsOfSpeech } from '../../english/word.ts';
import type { Citation } from '../../paradigm.ts';
import { GENDERS } from '../determiners.ts';
import { gendersOf } from './words.ts';

/** Spellings that German words do not have. */
const FOREIGN = /ing$|y$|ee|oo|ea|ou|sh|^c|c[^hk]|ew|ow|[^aeiou]le$|ate$/;

/** The usual genders, by ending. */
const GENDER_BY_ENDING: readonly (readonly [RegExp, string])[] = [
  [/(ing|ment|ory)$/, 'n'],
  [/(ion|ness|[ae]nce|ship|[^aeo]y|ine|ure|age|box|list|map|ware)$/i, 'f'],
  [/(er|or|[ae]nt|ist)$/, 'm'],
];

export const isEnglishNoun = (word: string): boolean =>
  word.length > 2 && partsOfSpeech(word.toLowerCase()).includes('n');

/** Whether a noun still looks English, and so is joined to others with a hyphen. */
export const looksEnglish = (word: string): boolean =>
  FOREIGN.test(word.toLowerCase()) && isEnglishNoun(word);

/** A noun's usual gender. A loanword that shows none takes that of the word which it replaces. */
export function genderFor(term: Citation, replaced: string): string {
  // The lexicon has it as a neuter, but usage follows "der Raum".
  if (!term.gender && /space$/i.test(term.text)) return 'm';
  const genders = gendersOf(term);
  if (genders.join('') !== GENDERS.join('')) return genders[0]!;
  return GENDER_BY_ENDING.find(([ending]) => ending.test(term.text))?.[1] ?? replaced;
}
