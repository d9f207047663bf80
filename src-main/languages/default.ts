import { inflector } from './inflection.ts';
import type { Language } from './language.ts';
import { substituteWord } from './substitution.ts';

const inflect = inflector({});

/** Serves a language that has no folder: a term has only its stored forms, and nothing agrees with it. */
export const DEFAULT_LANGUAGE: Language = {
  inflect,
  readCitation: (text) => ({ text }),
  reportsOmissions: false,
  substitute: (substitution) => substituteWord(substitution, inflect),
  repairsAgreement: false,
};
