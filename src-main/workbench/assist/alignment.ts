import type { TermOccurrence } from '../../terms/occurrence.ts';
import { overlaps, type Segment, type Span, type Tag } from '../../text/segment.ts';
import { modelOf, type Assistant } from './bitext.ts';
import { contentWords, dictionaryForm } from './content-words.ts';

/** A text with a pair of tags round each of these stretches, which must be in order and apart. */
function withPairs(text: string, stretches: readonly Span[]): Segment {
  const tags = stretches.flatMap(({ start, end }, index): Tag[] => [
    { kind: 'open', id: index + 1, at: start },
    { kind: 'close', id: index + 1, at: end },
  ]);
  return { text, tags };
}

/** What the pairs of `withPairs` hold in a translation. */
function pairsIn({ tags }: Segment, count: number): Span[] {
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
  const request = { source: withPairs(source, stretches), terms: [], candidates: [target] };
  return pairsIn((await modelOf(assistant)(request)).target, stretches.length);
}

/** What the model calls each stretch of a source when it translates the whole, as a dictionary form. */
export async function wordingsFor(
  assistant: Assistant,
  source: string,
  terms: readonly TermOccurrence[],
  stretches: readonly Span[],
): Promise<(string | undefined)[]> {
  if (stretches.length === 0) return [];
  const { to } = assistant.pair;
  const { target } = await modelOf(assistant)({ source: withPairs(source, stretches), terms });
  return pairsIn(target, stretches.length).map((place) => {
    const words = contentWords(target.text, to).filter((word) => overlaps(word, place));
    const isPhrase = words
      .slice(1)
      .every(
        ({ gap }, at) => gap && target.text.slice(words[at]!.end, words[at + 1]!.start) === gap,
      );
    if (words.length === 0) return undefined;
    return isPhrase
      ? dictionaryForm(words, to)
      : target.text.slice(words[0]!.start, words.at(-1)!.end);
  });
}
