import type { Span, Tag } from '../../text/segment.ts';
import { modelOf, type Assistant } from './bitext.ts';

/**
 * Where each stretch of a source went in its translation, as far as the model can tell. The
 * stretches must be in order and apart. The decoder reads the translation as if it were its own, and
 * carries a pair of tags over for each stretch, as it does for formatting.
 */
export async function align(
  assistant: Assistant,
  source: string,
  target: string,
  stretches: readonly Span[],
): Promise<Span[]> {
  if (stretches.length === 0) return [];
  const tags = stretches.flatMap(({ start, end }, index): Tag[] => [
    { kind: 'open', id: index + 1, at: start },
    { kind: 'close', id: index + 1, at: end },
  ]);
  const answer = await modelOf(assistant)({
    source: { text: source, tags },
    terms: [],
    among: [target],
  });
  return stretches.map((_, index) => {
    const [open, close] = answer.target.tags.filter(({ id }) => id === index + 1);
    return { start: open!.at, end: close!.at };
  });
}
