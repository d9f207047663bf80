import type { StemRules } from './stems.ts';

const ARABIC_PRONOUN = '(?:ي|ك|ه|ها|نا|هم|هما|هن|كم|كما)';

/** A broken plural, such as كتب for كتاب, has to be stored with its term. */
export const arabic: StemRules = {
  // A glossary may give a term with its article.
  normalise: (word) =>
    word
      .replace(/[\p{M}ـ]/gu, '')
      .replace(/^ال(?=..)/u, '')
      .replace(/[أإآ]/gu, 'ا')
      .replace(/ى$/u, 'ي'),
  prefixes: '[وف]?(?:[بك]?(?:ال)?|لل?)',
  classes: [
    ['(?<!ة)', '', `ة|ا|ت?(?:ان|ين)|ون|(?:ات)?${ARABIC_PRONOUN}?`],
    ['ة', '', `ه|تان|تين|ات${ARABIC_PRONOUN}?|ت${ARABIC_PRONOUN}`],
  ],
};

const HEBREW_PRONOUN = '(?:י|כ|ו|ה|נו|כמ|כנ|המ|הנ|מ|נ)';

export const hebrew: StemRules = {
  // Five letters have another shape at the end of a word.
  normalise: (word) =>
    word.replace(/\p{M}/gu, '').replace(/[ךםןףץ]/gu, (last) => 'כמנפצ'['ךםןףץ'.indexOf(last)]!),
  prefixes: 'ו?(?:[כמ]?ש)?(?:[בכל]|מ?ה?)',
  classes: [
    ['', '', `ימ|יימ|ת|(?:י|ותי?)?${HEBREW_PRONOUN}?`],
    ['[הת]', '', `ימ|ת${HEBREW_PRONOUN}?|י?ות(?:י${HEBREW_PRONOUN})?`],
    ['ימ', 'י', `${HEBREW_PRONOUN}?`],
  ],
};

/** Its article and prepositions end in a hyphen, so they are words of their own. */
export const maltese: StemRules = {
  classes: [
    ['[aiu]?', '', 'a|i|s|in|at|iet|[ij]?jiet|ejn|ien|t?(?:u|ha|hom|na|ek|kom)'],
    ['[aeiou]([^aeiou])', '$1', 'a|i|in|ijiet|u'],
  ],
  unmutate: (word) => word.replace(/^i(?=[sx][^aeiou]|[lmnr][^aeiou])/u, ''),
  shortestStem: 3,
};
