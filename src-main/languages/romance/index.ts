import { inflector } from '../inflection.ts';
import type { LanguageDefinition } from '../language.ts';
import { lexiconStemmer } from '../lexemes.ts';
import { substituteRomance } from './agreement/index.ts';
import type { RomanceSyntax } from './agreement/syntax.ts';
import { agreeWithNoun } from './agreement/written.ts';
import { readRomanceCitation } from './citation.ts';
import { inflectRomance } from './paradigms.ts';
import { isWellFormed } from './spelling.ts';

/** What follows from a Romance language's grammar. `ending` matches what may be a noun's or adjective's ending, without accents. */
export function romance(grammar: RomanceSyntax, ending: RegExp): LanguageDefinition {
  const readCitation = (term: string) => readRomanceCitation(grammar, term);
  const inflect = inflector({
    readCitation,
    inflectWords: (words, stated) => inflectRomance(grammar, words, stated),
  });
  return {
    inflect,
    readCitation,
    stemmer: lexiconStemmer(grammar.classes, ending),
    mayBe: (word, partOfSpeech) =>
      grammar.classes.listed(word).some(({ kind }) => kind.startsWith(partOfSpeech)),
    particles: { reach: 16, boundary: /[.,;:!?]/, clauseEnd: /^/, mayAdjoin: true },
    substitute: (substitution) => substituteRomance(grammar, substitution),
    repairsAgreement: true,
    agreeWith: (text, place, term) => agreeWithNoun(grammar, text, place, term),
    isWellFormed: (word, isKnown) => isWellFormed(grammar, word, isKnown),
  };
}
