import { inflector } from '../inflection.ts';
import type { LanguageDefinition } from '../language.ts';
import { substituteWord } from '../substitution.ts';
import { inflectCzech, looksLikeInfinitive } from './phrase.ts';
import { sentences } from './sentences.ts';
import { stemmer } from './stemmer.ts';

const inflect = inflector({ inflectWords: inflectCzech });

export const czech: LanguageDefinition = {
  inflect,
  stemmer,
  substitute: (substitution) => substituteWord(substitution, inflect),
  sentences,
  numberWords: `0 nul; 1 jed[ne]|prv; 2 dv[aěo]|druh|ob[aěo]; 3 tř[ieí]|troj; 4 čtyři?|čtvr; 5 pět|pát; 6 šest; 7 sedm; 8 osm;
    9 dev[ěíá]t; 10 des[eíá]t; 11 jedenáct; 12 dvanáct|poledn|půlnoc; 13 třináct; 14 čtrnáct; 15 patnáct; 16 šestnáct;
    17 sedmnáct; 18 osmnáct; 19 devatenáct; 20 dvac; 30 třic; 40 čtyřic; 50 padesá; 60 šedesá; 70 sedmdesá;
    80 osmdesá; 90 devadesá; 100 st[oaě]|set; 1000 tisíc; 1000000 mili[oó]n; 1000000000 miliard`,
  mayBe: (word, partOfSpeech) => partOfSpeech === 'verb' && word.endsWith('t'),
  analyse: (word) =>
    looksLikeInfinitive(word) ? { kind: 'other', key: word.toLowerCase(), lemma: word } : undefined,
  // The dictionary form is the one that inflects to the most others.
  rankSpelling(text, share, spellings) {
    const { forms } = inflect(text.toLowerCase());
    return spellings.filter((other) => forms.includes(other.toLowerCase())).length + share;
  },
};
