import { isSmallWord } from '../morphology/german/vocabulary.ts';
import {
  capitalise,
  hasInnerCapital,
  isAllCapitals,
  isCapitalised,
} from '../morphology/letters.ts';
import type { Span } from '../text/segment.ts';
import type { FoldedText } from './folding.ts';
import type { InflectedTerm } from './occurrence.ts';

/** Short words that are also spelt as acronyms: in a text all in capitals, they are not the acronym. */
const COMMON_WORD =
  /^(it|is|us|or|as|at|in|on|no|to|be|do|so|an|am|if|me|my|we|who|can|all|and|are|the|man|mit|es|er|im|um|ab|die|der|das|ist)$/i;

const LONGEST_ACRONYM = 6;

/** IT, WHO, pH, mW and X are other words in other letters. */
export function isAcronym(text: string): boolean {
  if (/^\P{L}*\p{L}\P{L}*$/u.test(text)) return true;
  return text.length <= LONGEST_ACRONYM && hasInnerCapital(text);
}

const lettersOf = (text: string): string => text.normalize('NFKC').replace(/\P{L}/gu, '');

/** Whether the capitals at a place allow it to be this form of the term. */
export function caseFits(
  text: FoldedText,
  span: Span,
  form: string,
  term: InflectedTerm,
  language: string,
): boolean {
  const written = lettersOf(text.original.slice(span.start, span.end));
  const wanted = lettersOf(form);
  const acronym = term.caseSensitive === undefined && isAcronym(term.text);
  const shouted = (): boolean => text.original.includes(' ') && isAllCapitals(text.original);
  if (written === wanted) return !(acronym && COMMON_WORD.test(written) && shouted());
  if (acronym)
    return (
      written === wanted.toUpperCase() &&
      (written.length > 3 || shouted()) &&
      !COMMON_WORD.test(written)
    );
  if (term.caseSensitive ?? term.partOfSpeech === 'name') {
    const opensSentence = /(^|[.!?:])[^\p{L}\p{N}]*$/u.test(
      text.original.slice(Math.max(0, span.start - 8), span.start),
    );
    if (opensSentence && written === capitalise(wanted)) return true;
    return written === wanted.toUpperCase() && (!term.caseSensitive || shouted());
  }
  // The capital is all that parts "Weg" from "weg", and "Leben" from "leben".
  const decapitalised = isCapitalised(wanted) && !isCapitalised(written) && !form.includes(' ');
  return !(language === 'de' && decapitalised && isSmallWord(written));
}
