import type { Language } from '../languages/language.ts';
import { capitalise, hasInnerCapital, isAllCapitals } from '../languages/letters.ts';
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

/** "DO NOT OPEN IT", but not the heading "IT SERVICES". */
function isSentenceInCapitals(text: string): boolean {
  const words = text.split(' ', 50);
  return (
    isAllCapitals(text) &&
    words.length > 2 &&
    words.filter((word) => COMMON_WORD.test(word.replace(/\W+$/, ''))).length > 1
  );
}

const lettersOf = (text: string): string => text.normalize('NFKC').replace(/\P{L}/gu, '');

/** Whether the capitals at a place allow it to be this form of the term. */
export function caseFits(
  text: FoldedText,
  span: Span,
  form: string,
  term: InflectedTerm,
  { capitalsFit }: Language,
): boolean {
  const written = lettersOf(text.original.slice(span.start, span.end));
  const wanted = lettersOf(form);
  const acronym = term.caseSensitive === undefined && isAcronym(term.text);
  const { original } = text;
  if (written === wanted)
    return !(acronym && COMMON_WORD.test(written) && isSentenceInCapitals(original));
  const inCapitals = written === wanted.toUpperCase();
  if (acronym)
    return (
      inCapitals &&
      (written.length > 3 || (isAllCapitals(original) && original.includes(' '))) &&
      !COMMON_WORD.test(written)
    );

  const opensSentence = /(^|[.!?:„“"»•–])[^\p{L}\p{N}]*$|^\W*\w{1,3}\)\s*$/u.test(
    original.slice(Math.max(0, span.start - 8), span.start),
  );
  if (term.caseSensitive ?? term.partOfSpeech === 'name') {
    if (opensSentence && written === capitalise(wanted)) return true;
    return inCapitals && (!term.caseSensitive || isAllCapitals(original));
  }
  if (!capitalsFit || inCapitals || form.includes(' ')) return true;
  return capitalsFit(written, wanted, term, opensSentence || form.startsWith(term.text));
}
