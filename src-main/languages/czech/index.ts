import { inflector } from '../inflection.ts';
import type { LanguageDefinition } from '../language.ts';
import { substituteWord } from '../substitution.ts';
import { inflectCzech } from './phrase.ts';
import { stemmer } from './stemmer.ts';

const inflect = inflector({ inflectWords: inflectCzech });

export const czech: LanguageDefinition = {
  inflect,
  stemmer,
  substitute: (substitution) => substituteWord(substitution, inflect),
};
