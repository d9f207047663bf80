/** Target text that remembers which part of the source each of its parts came from. */
import type { Difference } from '../../facts/fact.ts';
import { shifted, overlaps, type Span } from '../../text/segment.ts';
import { type Replacement, spanOf } from '../../text/splice.ts';

/** A soft alignment, from cross-attention. */
export interface Link {
  readonly source: Span;
  readonly target: Span;
  readonly weight: number;
}

/** A certain alignment: that of a constraint or of copied text. The user's own text has no source. */
export interface Anchor {
  readonly source: Span | null;
  readonly target: Span;
}

export interface AlignedText {
  readonly text: string;
  readonly links: readonly Link[];
  readonly anchors: readonly Anchor[];
  /** The model's probability of each piece, if a trace is wanted. */
  readonly probabilities?: readonly { readonly target: Span; readonly probability: number }[];
}

/** The translation of one sentence, with what the search knows of its quality. */
export interface SentenceTranslation extends AlignedText {
  /** Whether some term fails to agree with the words before it. */
  readonly disagrees?: boolean;
  /** The log probability of the least likely piece of any term. */
  readonly termLogP?: number;
  /** Whether that is so low that the model would never have written the term there. */
  readonly hasForcedTerm?: boolean;
  /** The words of the source that nothing here translates. */
  readonly omitted?: readonly string[];
  /** The facts that it has lost, changed or added. */
  readonly wrongFacts?: readonly Difference[];
}

/** Whether a span lies outside the prefix and every anchor, so that a repair may change it. */
export const isFreeText = ({ anchors }: AlignedText, prefix: string, span: Span): boolean =>
  span.start >= prefix.length && !anchors.some(({ target }) => overlaps(target, span));

/** Makes replacements, which must not overlap, and maps the alignments onto the new text. */
export function rewrite<Text extends AlignedText>(
  old: Text,
  replacements: readonly Replacement[],
): Text {
  let text = '';
  let done = 0;
  const changes = replacements
    .toSorted((a, b) => a.start - b.start)
    .map((from) => {
      text += old.text.slice(done, from.start) + from.text;
      done = from.end;
      return { from, start: text.length - from.text.length, end: text.length };
    });
  const mapOffset = (at: number, edge: 'start' | 'end'): number => {
    const last = changes.findLast(
      ({ from }) => from.start < at || (edge === 'start' && from.end === at),
    );
    if (!last) return at;
    return at < last.from.end ? last[edge] : last.end + at - last.from.end;
  };
  const mapTarget = <Item extends { target: Span }>(item: Item): Item => ({
    ...item,
    target: {
      start: mapOffset(item.target.start, 'start'),
      end: mapOffset(item.target.end, 'end'),
    },
  });
  return {
    ...old,
    text: text + old.text.slice(done),
    links: old.links.map(mapTarget),
    anchors: old.anchors.map(mapTarget),
    probabilities: old.probabilities?.map(mapTarget),
  };
}

/** Source text that goes into the translation as it is, with each word and mark anchored to itself. */
export function copied(text: string): AlignedText {
  const spans = [...text.matchAll(/[\p{L}\p{N}]+|[^]/gu)].map(spanOf);
  return { text, links: [], anchors: spans.map((span) => ({ source: span, target: span })) };
}

/** Joins texts. Each comes with the offset at which its source starts in the whole source. */
export function concatenate(
  parts: readonly { part: AlignedText; sourceStart: number }[],
): AlignedText {
  let text = '';
  const moved = parts.map(({ part, sourceStart }) => {
    const start = text.length;
    text += part.text;
    const move = <Item extends { source?: Span | null; target: Span }>(item: Item): Item => ({
      ...item,
      source: item.source && shifted(item.source, sourceStart),
      target: shifted(item.target, start),
    });
    return {
      links: part.links.map(move),
      anchors: part.anchors.map(move),
      probabilities: part.probabilities?.map(move),
    };
  });
  return {
    text,
    links: moved.flatMap(({ links }) => links),
    anchors: moved.flatMap(({ anchors }) => anchors),
    probabilities: moved.flatMap(({ probabilities = [] }) => probabilities),
  };
}
