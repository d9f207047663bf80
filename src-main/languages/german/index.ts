import type { LanguageDefinition } from '../language.ts';
import { isCapitalised } from '../letters.ts';
import { address, swissAddress } from './address.ts';
import { laterCommands } from './agreement/clause.ts';
import { agreement, substitute } from './agreement/index.ts';
import { agreeWith } from './agreement/noun-repair.ts';
import { analysis } from './analysis.ts';
import { isListedNoun } from './compound.ts';
import { facts } from './facts.ts';
import { inflect, inflectSwiss, inSwissSpelling, readGermanCitation } from './inflect.ts';
import { capitalsFit, compounds, particles } from './recognition.ts';
import { sentences } from './sentences.ts';
import { isWellFormed, withSharpS } from './spelling.ts';
import { stemmer } from './stemmer.ts';
import { isLowerCaseWord } from './vocabulary.ts';

const SWISS = {
  inflect: inflectSwiss,
  address: swissAddress,
  dictionarySpellings: withSharpS,
  inRegionalSpelling: inSwissSpelling,
};

export const german: LanguageDefinition = {
  inflect,
  readCitation: readGermanCitation,
  stemmer,
  hasWord: (word) =>
    isLowerCaseWord(word.toLowerCase()) ||
    (isCapitalised(word) && isListedNoun(word.toLowerCase())),
  substitute,
  repairsAgreement: true,
  agreement,
  agreeWith,
  address,
  laterCommands,
  sentences,
  facts,
  ...analysis,
  compounds,
  particles,
  capitalisesNouns: true,
  capitalsFit,
  dictionary: () => import('dictionary-de'),
  isWellFormed,
  regions: { CH: SWISS, LI: SWISS },
};
