import type { Segment, Span, Tag } from '../../text/segment.ts';
import { modelOf, type Assistant } from './bitext.ts';

/** A text with a pair of tags round each of these stretches, which must be in order and apart. */
export function withPairs(text: string, stretches: readonly Span[]): Segment {
  const tags = stretches.flatMap(({ start, end }, index): Tag[] => [
    { kind: 'open', id: index + 1, at: start },
    { kind: 'close', id: index + 1, at: end },
  ]);
  return { text, tags };
}

/** What the pairs of `withPairs` hold in a translation. */
export function pairsIn({ tags }: Segment, count: number): Span[] {
  return Array.from({ length: count }, (_, index) => {
    const [open, close] = tags.filter(({ id }) => id === index + 1);
    return { start: open!.at, end: close!.at };
  });
}

/**
 * Where each stretch of a source went in its translation, as far as the model can tell. The decoder
 * reads the translation as if it were its own, and carries tags over as it does for formatting.
 */
export async function align(
  assistant: Assistant,
  source: string,
  target: string,
  stretches: readonly Span[],
): Promise<Span[]> {
  if (stretches.length === 0) return [];
  const request = { source: withPairs(source, stretches), terms: [], among: [target] };
  return pairsIn((await modelOf(assistant)(request)).target, stretches.length);
}
