import type { Stemmer } from '../language.ts';
import type { PartOfSpeech } from '../paradigm.ts';
import { looksLikeVerb } from './verb.ts';
import { looksLikeAdjectiveStem } from './vocabulary.ts';

const SHORTEST = 2;

function stem(word: string): string {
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

const ODD_GERMAN_NOUN = /([ei]x|mann|bau|saal|aas|ma|frau|[^n]is|[ae]ns|[knp]us|tlas|isiko)$/i;

function changesStem(words: readonly string[], partOfSpeech?: PartOfSpeech): boolean {
  const last = words.at(-1) ?? '';
  if (partOfSpeech === 'verb' || words.some((word) => ODD_GERMAN_NOUN.test(word))) return true;
  if (partOfSpeech === 'noun' || partOfSpeech === 'name') return false;
  // The lexicon of adjectives tells dunkel, dunkle and hoch, höchste.
  return (
    partOfSpeech === 'adjective' ||
    looksLikeVerb(last) ||
    (words.length === 1 && /^\p{Ll}/u.test(last) && looksLikeAdjectiveStem(last))
  );
}

export const stemmer: Stemmer = { stem, changesStem };
