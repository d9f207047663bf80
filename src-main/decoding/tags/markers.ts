/**
 * A lone tag may be a word of the sentence ("Hello <name/>!") or a break in it ("Name<tab/>Value").
 * While the text is translated, a marker character stands for such a tag. A word marker gets a
 * placeholder, and a break marker ends a sentence. A paired tag between two list items gets one too.
 */
import {
  fromInlines,
  type Inline,
  type Segment,
  type Span,
  toInlines,
} from '../../text/segment.ts';
import type { AlignedText } from '../output/aligned-text.ts';

const WORD_MARKER = '\ufffc';
const BREAK_MARKER = '\u2028';

/** A segment in which markers stand for some tags. */
interface MarkedSegment {
  readonly segment: Segment;
  /** The tag that the character at an offset stands for. */
  readonly markers: ReadonlyMap<number, Inline>;
  /** Where a span of the original text now lies. */
  mapSpan<T extends Span>(span: T): T;
}

/** The marker for a lone tag at this offset, or null if the tag is neither a word nor a break. */
function loneTagMarker(text: string, at: number): string | null {
  const [before, after] = [text.slice(Math.max(0, at - 20), at), text.slice(at, at + 20)];
  const startsWord = /(?:^|[\s("'“‘„[/$€£#-])$/.test(before);
  if (!startsWord) return /^[\p{L}\p{N}]/u.test(after) ? BREAK_MARKER : null;
  const standsApart = /(?:^|[.!?])\s*$/.test(before) && /^\s*(?:\p{Lu}|$)/u.test(after);
  return standsApart || /^[\p{L}\p{N}]/u.test(after) ? null : WORD_MARKER;
}

/**
 * The break marker for a paired tag, as in "<li>One</li><li>Two</li>" or "Steps:<li>One". Adjacent
 * tags get only one.
 */
function pairedTagMarker(
  text: string,
  at: number,
  inlines: readonly Inline[],
  index: number,
): string | null {
  const [before, own, after] = [index - 1, index, index + 1].map((n) => {
    const inline = inlines[n];
    return typeof inline === 'object' ? inline.kind : 'text';
  });
  const isEdge = own === 'open' ? before === 'text' || before === 'close' : after === 'text';
  const ending = before === 'close' ? /\S/ : /[.:!?)]/;
  const startsAnew = /^\p{Lu}/u.test(text.slice(at, at + 2));
  return isEdge && startsAnew && ending.test(text[at - 1] ?? ' ') ? BREAK_MARKER : null;
}

export function withoutMarkers(segment: Segment): MarkedSegment {
  return { segment, markers: new Map(), mapSpan: (span) => span };
}

/** Puts in the markers. A tag inside a term gets none. */
export function tagsToMarkers(source: Segment, terms: readonly Span[]): MarkedSegment {
  const markers = new Map<number, Inline>();
  const inserted: number[] = [];
  let at = 0;
  const inlines = toInlines(source).flatMap((inline, index, all): Inline[] => {
    if (typeof inline === 'string') at += inline.length;
    if (typeof inline === 'string' || terms.some(({ start, end }) => start < at && at < end))
      return [inline];
    const isLone = inline.kind === 'empty';
    const marker = isLone
      ? loneTagMarker(source.text, at)
      : pairedTagMarker(source.text, at, all, index);
    if (!marker) return [inline];
    markers.set(at + inserted.length, isLone ? inline : '');
    inserted.push(at);
    return isLone ? [marker] : inline.kind === 'open' ? [marker, inline] : [inline, marker];
  });
  return {
    segment: fromInlines(inlines),
    markers,
    mapSpan(span) {
      const start = span.start + inserted.filter((place) => place <= span.start).length;
      return { ...span, start, end: start + span.end - span.start };
    },
  };
}

/** The markers by their offsets in a translation. Each lies in an anchor that copies its source. */
export function markersIn(
  { anchors }: AlignedText,
  { markers }: MarkedSegment,
): Map<number, Inline> {
  const tagAt = new Map<number, Inline>();
  for (const [at, tag] of markers) {
    const anchor = anchors.find(({ source }) => source && source.start <= at && at < source.end)!;
    tagAt.set(anchor.target.start + at - anchor.source!.start, tag);
  }
  return tagAt;
}

export function markersToTags(target: Segment, tagAt: ReadonlyMap<number, Inline>): Segment {
  if (tagAt.size === 0) return target;
  let at = 0;
  return fromInlines(
    toInlines(target).flatMap((inline) =>
      typeof inline === 'string' ? inline.split('').map((unit) => tagAt.get(at++) ?? unit) : inline,
    ),
  );
}
