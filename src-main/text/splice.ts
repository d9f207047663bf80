import type { Segment, Span } from './segment.ts';

export interface Replacement extends Span {
  readonly text: string;
}

/**
 * Replaces stretches of text, which must not overlap, and keeps every tag in its order. A tag at
 * the edge of a stretch stays on its side of it; one inside moves to the end of the new text.
 * Text that is only inserted goes after the tags at its place.
 */
export function splice(segment: Segment, replacements: readonly Replacement[]): Segment {
  const tags = [...segment.tags];
  let text = '';
  let done = 0;
  let next = 0;
  const moveTags = (upTo: number, place: (at: number) => number): void => {
    for (; next < tags.length && tags[next]!.at <= upTo; next++) {
      tags[next] = { ...tags[next]!, at: place(tags[next]!.at) };
    }
  };
  for (const { start, end, text: inserted } of replacements.toSorted((a, b) => a.start - b.start)) {
    moveTags(start, (at) => text.length + at - done);
    text += segment.text.slice(done, start) + inserted;
    moveTags(end, () => text.length);
    done = end;
  }
  moveTags(Infinity, (at) => text.length + at - done);
  return { text: text + segment.text.slice(done), tags };
}

/** The span of a regular expression's match. */
export function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

export const textAt = (text: string, { start, end }: Span): string => text.slice(start, end);
