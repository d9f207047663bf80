import { readCitation } from '../citation.ts';
import { inflector } from '../inflection.ts';
import type { LanguageDefinition } from '../language.ts';
import type { Citation } from '../paradigm.ts';
import { substituteWord } from '../substitution.ts';
import { analysis } from './analysis.ts';
import { repairArticle } from './article.ts';
import { inflectEnglish } from './phrase.ts';
import { phraseAround } from './source-phrase.ts';
import { americanSpellings, otherSpelling } from './spelling.ts';
import { stemmer } from './stemmer.ts';
import { partOfSpeechAt } from './tagger.ts';

const readEnglishCitation = (term: string): Citation =>
  readCitation(term, (text, label, isBracketed) =>
    isBracketed && label === 'n.' ? { text, partOfSpeech: 'noun' } : undefined,
  );

const inflect = inflector({ inflectWords: inflectEnglish, readCitation: readEnglishCitation });

export const english: LanguageDefinition = {
  inflect,
  readCitation: readEnglishCitation,
  stemmer,
  phraseAround,
  ...analysis,
  reportsOmissions: true,
  substitute: (substitution) =>
    substituteWord(substitution, inflect, [], (form) =>
      repairArticle(substitution.text, substitution.place, form),
    ),
  repairsAgreement: true,
  numberWords: `0 zero|no\\b|none|nil; 1 one|first|an?\\b|single|once|per\\b|uni|mono; 2 two|second|twice|double|both|half|bi|couple;
    3 three|third|tri; 4 four|quarter; 5 five|fifth; 6 six; 7 seven; 8 eight; 9 nine|ninth; 10 ten|decade;
    11 eleven; 12 twel|dozen|noon|midday|midnight; 13 thirteen; 14 fourteen|fortnight; 15 fifteen; 16 sixteen;
    17 seventeen; 18 eighteen; 19 nineteen; 20 twent[yi]; 30 thirt[yi]; 40 fort[yi]; 50 fift[yi]; 60 sixt[yi];
    70 sevent[yi]; 80 eight[yi]; 90 ninet[yi]; 100 hundred|centur; 1000 thousand; 1000000 million; 1000000000 billion`,
  partOfSpeechAt,
  otherSpelling,
  particles: {
    reach: 30,
    boundary: /[.,;:!?]/,
    // A particle that a noun phrase follows is a preposition.
    clauseEnd:
      /^ ?($|[.,;:!?()–—"”]|(and|or|before|after|when|if|again|first|to|at|with|by|until|now)\b)/,
    words: /^(up|down|out|off|on|in|back|away|over)$/,
    mayAdjoin: true,
  },
  billion: 1e9,
  dictionary: () => import('dictionary-en'),
  dictionarySpellings: americanSpellings,
  regions: { US: { dictionarySpellings: () => [] } },
};
