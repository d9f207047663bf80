import type { TermOccurrence } from '../../src-main/terms/occurrence.ts';

/** A text on offer, and how many of the characters before the caret it replaces. */
export interface Completion {
  readonly text: string;
  readonly replaces: number;
}

const LEAST_TYPED = 2;
const MOST_OFFERED = 7;

const folded = (text: string): string => text.toLowerCase().replaceAll('’', "'");

/** The forms of the segment's terms that go on from what was just typed, the longest start first. */
export function completionsFor(before: string, terms: readonly TermOccurrence[]): Completion[] {
  const forms = new Set(terms.flatMap(({ targets }) => targets.flatMap((term) => term.forms)));
  const wordStarts = Array.from(
    before.matchAll(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu),
    (m) => m.index,
  );
  for (const start of wordStarts.slice(-6)) {
    const typed = before.slice(start);
    if (typed.length < LEAST_TYPED) break;
    const texts = [...forms]
      .filter((form) => form.length > typed.length)
      .filter((form) => folded(form).startsWith(folded(typed)))
      // A capital that was typed stays, as at the start of a sentence.
      .map((form) => (/^\p{Lu}/u.test(typed) ? typed[0] + form.slice(1) : form));
    const completions = [...new Set(texts)].map((text) => ({ text, replaces: typed.length }));
    if (completions.length > 0) return completions.slice(0, MOST_OFFERED);
  }
  return [];
}
