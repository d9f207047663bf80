import { applyEdits, lazyLexicon, lookUp } from '../lexicon.ts';

// Every function here takes a word in lower case. scripts/lexicons documents the descriptions.

export const NOUNS = lazyLexicon('de-nouns');
export const ENDINGS = lazyLexicon('de-endings');
export const VERBS = lazyLexicon('de-verbs');
export const WORDS = lazyLexicon('de-words');

export const ADJECTIVE_ENDING = /e[mnrs]?$/;

export function isListedVerb(word: string): boolean {
  return lookUp(VERBS(), word) !== undefined;
}

export function isListedAdjective(word: string): boolean {
  return lookUp(WORDS(), word)?.startsWith('adjective') ?? false;
}

/** An article, pronoun, preposition, conjunction or verb particle. */
export function isFunctionWord(word: string): boolean {
  const kind = lookUp(WORDS(), word);
  return kind === 'function' || kind === 'particle';
}

/** Whether a listed verb has this past participle, or present participle. */
export function isParticiple(word: string): boolean {
  if (/[elr]nd$/.test(word)) return isListedVerb(word.slice(0, -1));
  if (!/(t|en)$/.test(word)) return false;
  const augment = word.indexOf('ge');
  const bare = augment < 0 ? [] : [word.slice(0, augment) + word.slice(augment + 2)];
  return [word, ...bare].some((form) =>
    [form.replace(/e?t$/, 'en'), form.replace(/t$/, 'n')].some((verb) =>
      (lookUp(VERBS(), verb)?.split('|') ?? []).some((reading) => {
        const [, ge, , , , , participle] = reading.split(' ');
        return (ge === 'ge') === (form !== word) && applyEdits(verb, participle).includes(form);
      }),
    ),
  );
}

const ADJECTIVE_SUFFIX = /..(ig|lich|isch|bar|sam|haft|los|iv|ell|ös|är|iert|end|frei|ibl|abl)$/;
const STRONG_PARTICIPLE = /(ge|^be|^ver|^ent|^er|^zer|^un)\p{L}{2,}[^aeiouäöü]en$/u;

/** Whether the word, less its ending, is an adjective or participle that the lexicon supports. */
export function isAdjectiveStem(stem: string): boolean {
  return (
    [stem, `${stem}e`, stem.replace(/([lr])$/, 'e$1')].some(isListedAdjective) ||
    stem === 'hoh' ||
    isParticiple(stem)
  );
}

/** Like `isAdjectiveStem`, but the shape of an adjective is enough. */
export function looksLikeAdjectiveStem(stem: string): boolean {
  return isAdjectiveStem(stem) || ADJECTIVE_SUFFIX.test(stem) || STRONG_PARTICIPLE.test(stem);
}

const VERB_ENDING = /(e?te(n|st|t)?|e?s?t|e|en)$/;

/** Whether this is a word that is written with a small letter, in any of its regular forms. */
export function isLowerCaseWord(word: string): boolean {
  const stem = word.replace(VERB_ENDING, '');
  return (
    lookUp(WORDS(), word) !== undefined ||
    [word, `${word}n`, `${stem}en`, `${stem}n`].some(isListedVerb) ||
    isParticiple(word) ||
    isAdjectiveStem(word.replace(ADJECTIVE_ENDING, ''))
  );
}
