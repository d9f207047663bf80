import type { LanguageDefinition } from '../language.ts';
import { isCapitalised } from '../letters.ts';
import { agreement, substitute } from './agreement/index.ts';
import { isListedNoun } from './compound.ts';
import { inflect, inflectSwiss, readGermanCitation } from './inflect.ts';
import { stemmer } from './stemmer.ts';
import { isSmallWord } from './vocabulary.ts';

const SWISS = { inflect: inflectSwiss };

export const german: LanguageDefinition = {
  inflect,
  readCitation: readGermanCitation,
  stemmer,
  hasWord: (word) =>
    isSmallWord(word.toLowerCase()) || (isCapitalised(word) && isListedNoun(word.toLowerCase())),
  substitute,
  repairsAgreement: true,
  agreement,
  regions: { CH: SWISS, LI: SWISS },
};
