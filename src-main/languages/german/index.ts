import type { LanguageDefinition } from '../language.ts';
import { isCapitalised } from '../letters.ts';
import { agreement, substitute } from './agreement/index.ts';
import { analysis } from './analysis.ts';
import { isListedNoun } from './compound.ts';
import { inflect, inflectSwiss, inSwissSpelling, readGermanCitation } from './inflect.ts';
import { capitalsFit, compounds, particles } from './recognition.ts';
import { sentences } from './sentences.ts';
import { isWellFormed, withSharpS } from './spelling.ts';
import { stemmer } from './stemmer.ts';
import { isLowerCaseWord } from './vocabulary.ts';

const SWISS = {
  inflect: inflectSwiss,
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
  sentences,
  numberWords: `0 null|kein; 1 eine?|erst; 2 zwei|zwo|doppel|beide|halb; 3 drei|dritt; 4 vier|quartal; 5 fünf; 6 sechs;
    7 sieb(?:en)?; 8 acht; 9 neun; 10 zehn|jahrzehnt; 11 elf; 12 zwölf|dutzend|mittag|mitternacht;
    16 sechzehn; 20 zwanzig; 30 dreißig|dreissig; 40 vierzig; 50 fünfzig; 60 sechzig; 70 siebzig; 80 achtzig;
    90 neunzig; 100 hundert|jahrhundert; 1000 tausend; 1000000 million; 1000000000 milliarde`,
  ...analysis,
  compounds,
  particles,
  capitalisesNouns: true,
  capitalsFit,
  dictionary: () => import('dictionary-de'),
  isWellFormed,
  regions: { CH: SWISS, LI: SWISS },
};
