import { formsOf, type Lexeme } from '../inflection-classes.ts';
import { isVerb, type SlavicGrammar } from './grammar.ts';
import { PARTICIPLE } from './words.ts';

export const isPerfective = ({ kind }: Lexeme): boolean => kind === 'verb:perfective';

/** The listed verbs with this infinitive, or else the likeliest guess. */
export function verbsFor({ classes, normalise }: SlavicGrammar, infinitive: string): Lexeme[] {
  const lemma = normalise(infinitive);
  const listed = classes.listed(lemma).filter(isVerb);
  return listed.length > 0 ? listed : classes.guess(lemma).filter(isVerb).slice(0, 1);
}

/** The listed verbs that may be the same in the other aspect: "открывать" for "открыть". */
export const partnersOf = (grammar: SlavicGrammar, verb: Lexeme): Lexeme[] =>
  grammar
    .aspectPartners(verb.lemma, isPerfective(verb))
    .flatMap((lemma) => grammar.classes.listed(lemma))
    .filter((other) => isVerb(other) && isPerfective(other) !== isPerfective(verb));

/** All its forms, with its participles and its verbal noun declined. */
export function allFormsOf(grammar: SlavicGrammar, verb: Lexeme): string[] {
  const declined = Object.entries(verb.cells).flatMap(([cell, lemmas = []]) =>
    lemmas.flatMap((lemma) => {
      if (cell === 'noun') return grammar.classes.guess(lemma).slice(0, 1).flatMap(formsOf);
      const declension = PARTICIPLE.test(cell) && grammar.adjectives.decline(lemma);
      return Object.values(declension || {}).flatMap((form) => form!);
    }),
  );
  return [...formsOf(verb), ...declined, ...grammar.derivedForms(verb)];
}
