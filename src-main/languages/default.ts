import { sentences } from './english/sentences.ts';
import { NO_FACT_WORDS } from './fact-words.ts';
import { inflector } from './inflection.ts';
import type { Language } from './language.ts';
import { substituteWord } from './substitution.ts';

const inflect = inflector({});

/** Serves a language that has no folder: a term has only its stored forms, and nothing agrees with it. */
export const DEFAULT_LANGUAGE: Language = {
  inflect,
  readCitation: (text) => ({ text }),
  mayBe: () => false,
  rankSpelling: (_text, share) => share,
  citeModifiers: (words) => words,
  reportsOmissions: false,
  substitute: (substitution) => substituteWord(substitution, inflect),
  repairsAgreement: false,
  // Text in any script may hold Latin abbreviations, and they are mostly the English ones.
  sentences,
  spacesWords: true,
  capitalisesNouns: false,
  endMarks: 'latin',
  spacesHighMarks: false,
  facts: NO_FACT_WORDS,
  dictionarySpellings: () => [],
  inRegionalSpelling: (word) => word,
};
