import { overlaps, type Span } from '../text/segment.ts';
import { spanOf } from '../text/splice.ts';
import type { Rendering } from './rendering.ts';
import type { Insertion } from './translator.ts';

/**
 * How a rendering came about: given text, then terms and copied text in the source's order, then
 * the gaps from left to right. `slots` are the offsets of characters that became tags again.
 */
export function insertionsOf(
  { text, anchors, chances = [] }: Rendering,
  terms: readonly Span[],
  slots: readonly number[],
): Insertion[] {
  const fixed = anchors
    .toSorted((a, b) => (a.source?.start ?? -1) - (b.source?.start ?? -1))
    .map(({ source, target: { start, end } }): Insertion => {
      const isTerm = source && terms.some((term) => overlaps(term, source));
      return { start, end, kind: !source ? 'given' : isTerm ? 'term' : 'copied', confidence: 1 };
    });
  const blanked = text.split('');
  for (const { start, end } of fixed) blanked.fill(' ', start, end);
  const free = [...blanked.join('').matchAll(/[\p{L}\p{N}]+|\S/gu)]
    .map(spanOf)
    .map((word): Insertion => {
      const own = chances.filter(({ target }) => overlaps(target, word));
      return { ...word, kind: 'free', confidence: Math.min(1, ...own.map(({ chance }) => chance)) };
    });
  const closed = (at: number): number => at - slots.filter((slot) => slot < at).length;
  return [...fixed, ...free]
    .filter(({ start, end }) => text.slice(start, end).trim() !== '')
    .map((each) => ({ ...each, start: closed(each.start), end: closed(each.end) }))
    .filter(({ start, end }) => start < end);
}
