import { readCitation } from '../citation.ts';
import { inflector } from '../inflection.ts';
import type { LanguageDefinition } from '../language.ts';
import type { Citation } from '../paradigm.ts';
import { substituteWord } from '../substitution.ts';
import { addressing } from './addressing.ts';
import { analysis } from './analysis.ts';
import { repairArticle } from './article.ts';
import { facts } from './facts.ts';
import { isNounPhrase } from './noun-phrase.ts';
import { isInflected } from './word.ts';
import { inflectEnglish } from './phrase.ts';
import { sharedNegations } from './prohibitions.ts';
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
  sharedNegations,
  addressing,
  ...analysis,
  reportsOmissions: true,
  substitute: (substitution) =>
    substituteWord(substitution, inflect, [], (form) =>
      repairArticle(substitution.text, substitution.place, form),
    ),
  repairsAgreement: true,
  facts,
  partOfSpeechAt,
  isNounPhrase,
  isInflected,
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
  dictionary: () => import('dictionary-en'),
  dictionarySpellings: americanSpellings,
  regions: { US: { dictionarySpellings: () => [] } },
};
