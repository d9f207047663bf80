/** Fits the words that an aligner found to the noun term that is to replace them. */
import type { Substitution, TermPlace } from '../language.ts';
import { isCapitalised } from '../letters.ts';
import { isWord, neighboursOf, type Token } from '../neighbours.ts';
import type { SlavicGrammar } from './grammar.ts';
import { adjectivesFor, governedBy, listedNouns, verbReadings } from './words.ts';

/**
 * A verb or a word such as "поле" before a label stays in the text. A place that opens with the term's own
 * attribute gains the noun before it: "место назначения", for "адрес назначения".
 */
export function nounPlace(
  grammar: SlavicGrammar,
  { text, place, term, former }: Substitution,
): TermPlace {
  const { before, within } = neighboursOf(text, place);
  const [first, second] = within;
  if (!first || former) return place;
  const isNoun = ({ lower }: Token): boolean =>
    listedNouns(grammar, lower).length > 0 && governedBy(grammar, lower).length === 0;
  const isAdjective = (word: string): boolean => adjectivesFor(grammar, word).length > 0;
  if (isWord(second)) {
    const isFinite = verbReadings(grammar, first.lower).some(({ cell }) =>
      /^(imp|pres|past)/.test(cell),
    );
    const precedesObject = isFinite && (isNoun(second) || isAdjective(second.lower));
    const precedesLabel =
      !isCapitalised(first.text) && /^(?![A-Z][a-z]*$)\p{Lu}\p{Ll}/u.test(second.text);
    if (isNoun(first) ? precedesLabel : precedesObject) return { ...place, start: second.start };
  }

  const [own = '', attribute, ...rest] = term.text.toLowerCase().split(' ');
  if (first.lower !== attribute || rest.length > 0 || isAdjective(own)) return place;
  // "Ид." is a noun too.
  const isAbbreviated = before[0]?.text === '.' && isWord(before[1]) && before[1].text.length < 4;
  const head = isAbbreviated ? before[1] : before[0] && isNoun(before[0]) && before[0];
  return head ? { start: head.start, end: first.end } : place;
}
