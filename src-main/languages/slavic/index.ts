import type { InflectionClasses } from '../inflection-classes.ts';
import { inflector } from '../inflection.ts';
import type { LanguageDefinition } from '../language.ts';
import { lexiconStemmer } from '../lexemes.ts';
import type { SlavicGrammar } from './grammar.ts';
import { inflectSlavic } from './paradigms.ts';
import { substituteSlavic } from './substitute.ts';
import { adjectivesFor, isFunctionWord, listedNouns, readingsOf } from './words.ts';

/** What follows from a Slavic language's grammar and lexicon. `ending` matches what may be an ending, without accents. */
export function slavic(
  grammar: SlavicGrammar & { classes: InflectionClasses },
  ending: RegExp,
): LanguageDefinition {
  const inflect = inflector({
    inflectWords: (words, stated) => inflectSlavic(grammar, words, stated),
  });
  const { stem, changesStem, otherForms } = lexiconStemmer(grammar.classes, ending);
  return {
    inflect,
    stemmer: {
      stem,
      otherForms: (word) => otherForms(grammar.normalise(word)),
      // The lexicon lists few forms of a verb or an adjective.
      changesStem: (words, partOfSpeech) =>
        changesStem(
          words.map((word) => grammar.normalise(word.toLowerCase())),
          partOfSpeech,
        ) ||
        (words.length === 1 && adjectivesFor(grammar, words[0]!.toLowerCase()).length > 0),
    },
    mayBe: (word, partOfSpeech) =>
      grammar.classes
        .listed(grammar.normalise(word))
        .some(({ kind }) => kind.startsWith(partOfSpeech)),
    analyse(word) {
      const lower = word.toLowerCase();
      if (isFunctionWord(grammar, lower)) return { kind: 'stop', key: lower, lemma: word };
      const [adjective] = adjectivesFor(grammar, lower);
      const nouns = listedNouns(grammar, lower);
      const noun = nouns.find((each) => each.lexeme.lemma === lower) ?? nouns[0];
      const lemma = adjective?.lemma ?? (noun ?? readingsOf(grammar, lower)[0])?.lexeme.lemma;
      const kind = adjective ? 'modifier' : noun ? 'noun' : 'other';
      return lemma && !word.includes('-') ? { kind, key: lemma, lemma: word } : undefined;
    },
    // The dictionary form is the one that inflects to the most others.
    rankSpelling(text, share, spellings) {
      const { forms } = inflect(text.toLowerCase());
      return spellings.filter((other) => forms.includes(other.toLowerCase())).length + share;
    },
    substitute: (substitution) => substituteSlavic(grammar, inflect, substitution),
    repairsAgreement: true,
  };
}
