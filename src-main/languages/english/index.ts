import { readCitation } from '../citation.ts';
import { inflector } from '../inflection.ts';
import type { LanguageDefinition } from '../language.ts';
import type { Citation } from '../paradigm.ts';
import { substituteWord } from '../substitution.ts';
import { needsTranslating } from './analysis.ts';
import { repairArticle } from './article.ts';
import { inflectEnglish } from './phrase.ts';
import { phraseAround } from './source-phrase.ts';
import { stemmer } from './stemmer.ts';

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
  needsTranslating,
  reportsOmissions: true,
  substitute: (substitution) =>
    substituteWord(substitution, inflect, [], (form) =>
      repairArticle(substitution.text, substitution.place, form),
    ),
  repairsAgreement: true,
};
