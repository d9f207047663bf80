import {
  capitalise,
  isAllCapitals,
  isCapitalised,
  opensSentence,
} from '../../languages/letters.ts';
import { wordDifference } from '../../text/difference.ts';
import { overlaps, type Span } from '../../text/segment.ts';
import type { Replacement } from '../../text/splice.ts';
import { tokenise } from '../../text/words.ts';

/** Replacements that belong together. An empty one leaves the text as it is. */
export type Edit = readonly Replacement[];

/** The ways to settle one question, the likeliest first. */
export type Options = readonly Edit[];

/** One option for each question, in every combination up to a limit; the likeliest first. */
export function combine(questions: readonly Options[], limit: number): Edit[] {
  return questions
    .filter((options) => options.length > 0)
    .reduce<Edit[]>(
      (edits, options) =>
        options.flatMap((option) => edits.map((edit) => [...edit, ...option])).slice(0, limit),
      [[]],
    );
}

export const textAt = (text: string, { start, end }: Span): string => text.slice(start, end);

/** A term's form for a place: it has its own capitals, but for a sentence's first word or a shout. */
export function casedFor(form: string, text: string, place: Span): string {
  const old = textAt(text, place);
  if (old.length > 4 && isAllCapitals(old)) return form.toUpperCase();
  return isCapitalised(old) && opensSentence(text, place.start) ? capitalise(form) : form;
}

/** What turns one text into another, word by word. The offsets are those of the first. */
export function changesBetween(before: string, after: string): Replacement[] {
  const replacements: Replacement[] = [];
  let at = 0;
  for (const { kind, text } of wordDifference(before, after)) {
    const start = at;
    if (kind !== 'added') at += text.length;
    if (kind === 'removed') replacements.push({ start, end: at, text: '' });
    if (kind !== 'added') continue;
    const removed = replacements.at(-1)?.end === at ? replacements.pop() : undefined;
    replacements.push({ start: removed?.start ?? at, end: at, text });
  }
  return replacements;
}

/** The spans widened to whole words and without their outer spaces, in order. Neighbours are joined. */
export function wholeWords(text: string, spans: readonly Span[]): Span[] {
  const joined: Span[] = [];
  let isOpen = false;
  for (const { start, end } of tokenise(text)) {
    const isIn = spans.some((span) => overlaps(span, { start, end }));
    if (isIn) joined.push({ start: isOpen ? joined.pop()!.start : start, end });
    isOpen = isIn;
  }
  return joined;
}
