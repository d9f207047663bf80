import { baseLanguage } from '../text/language.ts';
import { headsOf, isListedNoun, isModifier } from './german/compound.ts';
import { looksLikeVerb } from './german/verb.ts';
import { ADJECTIVE_ENDING, isSmallWord, looksLikeAdjectiveStem } from './german/vocabulary.ts';
import { capitalise } from './letters.ts';

function isGermanNoun(word: string): boolean {
  const parts = word.split('-').filter(Boolean);
  // "öl-" and "öl-Filter" begin compound nouns; "österreichisch-ungarisch" does not.
  if (word.includes('-'))
    return (
      /^\p{Lu}/u.test(parts.at(-1)!) ||
      isGermanNoun(parts[0]!.toLowerCase()) ||
      (parts.length === 1 && word.endsWith('s-'))
    );
  // Where both exist, the verb "ölen" or "äußern" is the commoner, but "Öl", "Ärger" and "Äste" are nouns.
  if (isListedNoun(word))
    return !isSmallWord(word) || /^(öl|öls|öle|ärger|äste|äther|öse|ösen|übel)$/.test(word);
  if (isSmallWord(word)) return false;
  const head = headsOf(word).find(({ length }) => isModifier(word.slice(0, -length)) || length > 5);
  if (head && head.form !== 'adjectival' && !/(ich|isch|ig)e[mnrs]?$/.test(word)) return true;
  if (looksLikeAdjectiveStem(word.replace(ADJECTIVE_ENDING, '')) || looksLikeVerb(word))
    return false;
  return /(ung|heit|keit|ität|tion|schaft)(en)?$/.test(word);
}

/** Gives a German noun back the capital that a model could not write: "ärzten", but not "ändern". */
export function restoreCapital(word: string, language: string): string {
  if (baseLanguage(language) !== 'de' || !/^\p{Ll}/u.test(word)) return word;
  const letters = /^[\p{L}-]+/u.exec(word)![0];
  return isGermanNoun(letters) ? capitalise(word) : word;
}
