import { overlaps, type Span } from '../../text/segment.ts';
import { spanOf } from '../../text/splice.ts';
import type { AlignedText } from './aligned-text.ts';
import type { Insertion } from '../translator.ts';

/**
 * Lists how a translation came about: the user's text, then terms and copied text in the source's
 * order, then the free words from left to right. `markers` are the offsets of characters that
 * become tags again.
 */
export function insertionsOf(
  { text, anchors, probabilities = [] }: AlignedText,
  terms: readonly Span[],
  markers: readonly number[],
): Insertion[] {
  const anchored = anchors
    .toSorted((a, b) => (a.source?.start ?? -1) - (b.source?.start ?? -1))
    .map(({ source, target: { start, end } }): Insertion => {
      const isTerm = source && terms.some((term) => overlaps(term, source));
      return { start, end, kind: !source ? 'given' : isTerm ? 'term' : 'copied', confidence: 1 };
    });
  const blanked = text.split('');
  for (const { start, end } of anchored) blanked.fill(' ', start, end);
  const free = [...blanked.join('').matchAll(/[\p{L}\p{N}]+|\S/gu)]
    .map(spanOf)
    .map((word): Insertion => {
      const pieces = probabilities.filter(({ target }) => overlaps(target, word));
      return {
        ...word,
        kind: 'free',
        confidence: Math.min(1, ...pieces.map(({ probability }) => probability)),
      };
    });
  const withoutMarkers = (at: number): number =>
    at - markers.filter((marker) => marker < at).length;
  return [...anchored, ...free]
    .filter(({ start, end }) => text.slice(start, end).trim() !== '')
    .map((each) => ({ ...each, start: withoutMarkers(each.start), end: withoutMarkers(each.end) }))
    .filter(({ start, end }) => start < end);
}
