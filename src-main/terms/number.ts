import { inflect } from '../languages/inflect.ts';
import { formsIn } from '../languages/paradigm.ts';
import type { LanguagePair } from '../text/language.ts';
import { foldTerm } from './folding.ts';
import type { TermOccurrence } from './occurrence.ts';

/**
 * The preferred translation of a term, in the plural if the text has the term in a form that can
 * only be one: "valves" for "Armaturen".
 */
export function targetInNumber(
  text: string,
  { start, end, term, targets }: TermOccurrence,
  { from, to }: LanguagePair,
): string {
  const target = targets[0]!;
  const written = foldTerm(text.slice(start, end));
  const isIn = (number: 'Singular' | 'Plural'): boolean =>
    formsIn(inflect(term, from), number).some((form) => foldTerm(form) === written);
  if (written === foldTerm(term) || isIn('Singular') || !isIn('Plural')) return target.text;
  const { partOfSpeech, gender } = target;
  const plurals = formsIn(inflect(target.text, to, { partOfSpeech, gender }), 'Plural');
  return plurals.find((form) => target.forms.includes(form)) ?? target.text;
}
