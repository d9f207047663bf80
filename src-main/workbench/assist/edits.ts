import type { Link } from '../../decoding/output/aligned-text.ts';
import { wordDifference } from '../../text/difference.ts';
import { overlaps, type Span } from '../../text/segment.ts';
import type { Replacement } from '../../text/splice.ts';
import { tokenise } from '../../text/words.ts';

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

/** A text's links as they lie after these replacements. One inside a replacement stays inside it. */
export function linksAfter(links: readonly Link[], replacements: readonly Replacement[]): Link[] {
  const moved = (at: number): number =>
    replacements.reduce((to, { start, end, text }) => {
      const growth = start + text.length - Math.min(at, end);
      return at <= start ? to : to + (at < end ? Math.min(0, growth) : growth);
    }, at);
  return links.map((link) => ({
    ...link,
    target: { start: moved(link.target.start), end: moved(link.target.end) },
  }));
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

/** A span without a word of its own, as where words were deleted, reaches into those on either side. */
export const withNeighbours = (text: string, { start, end }: Span): Span =>
  text.slice(start, end).trim() === '' ? { start: start - 2, end: end + 2 } : { start, end };
