import { inflector } from '../inflection.ts';
import type { LanguageDefinition } from '../language.ts';
import { substituteSlavic } from '../slavic/substitute.ts';
import { facts } from './facts.ts';
import { grammar } from './grammar.ts';
import { inflectCzech, looksLikeInfinitive } from './phrase.ts';
import { sentences } from './sentences.ts';
import { stemmer } from './stemmer.ts';

const inflect = inflector({ inflectWords: inflectCzech });

export const czech: LanguageDefinition = {
  inflect,
  stemmer,
  substitute: (substitution) => substituteSlavic(grammar, inflect, substitution),
  repairsAgreement: true,
  sentences,
  facts,
  mayBe: (word, partOfSpeech) => partOfSpeech === 'verb' && word.endsWith('t'),
  analyse: (word) =>
    looksLikeInfinitive(word) ? { kind: 'other', key: word.toLowerCase(), lemma: word } : undefined,
  // The dictionary form is the one that inflects to the most others.
  rankSpelling(text, share, spellings) {
    const { forms } = inflect(text.toLowerCase());
    return spellings.filter((other) => forms.includes(other.toLowerCase())).length + share;
  },
};
