import type { Span } from '../text/segment.ts';
import { textAt, type Replacement } from '../text/splice.ts';
import { capitalise, isAllCapitals, isCapitalised, opensSentence } from './letters.ts';

/** Replacements that belong together. An empty one leaves the text as it is. */
export type Edit = readonly Replacement[];

/** Alternative edits, the likeliest first. */
export type Options = readonly Edit[];

/** The most alternatives that a repair offers, and so that the model is asked to rank. */
export const MAX_CANDIDATES = 48;

/** Combines one edit from each list in every way, the likeliest first. */
export function combine(choices: readonly Options[]): Edit[] {
  return choices
    .filter((options) => options.length > 0)
    .reduce<Edit[]>(
      (edits, options) =>
        options
          .flatMap((option) => edits.map((edit) => [...edit, ...option]))
          .slice(0, MAX_CANDIDATES),
      [[]],
    );
}

/** A form as it is written at a place: capitalised if it opens a sentence, or all in capitals like the old word. */
export function casedFor(form: string, text: string, place: Span): string {
  const old = textAt(text, place);
  if (old.length > 4 && isAllCapitals(old)) return form.toUpperCase();
  return isCapitalised(old) && opensSentence(text, place.start) ? capitalise(form) : form;
}
