/**
 * A lone tag may be a word of the sentence ("Hello <name/>!") or a break in it ("Name<tab/>Value").
 * Such a tag becomes a character while the text is translated: the first kind gets a stand-in, and
 * the second parts two passages. So does the edge of a pair where it alone parts two items of a list.
 */
import { fromInlines, type Inline, type Segment, type Span, toInlines } from '../text/segment.ts';
import type { Rendering } from './rendering.ts';

const WORD_SLOT = '\ufffc';
const BREAK_SLOT = '\u2028';

export interface Slotted {
  readonly segment: Segment;
  /** The tag that the character at an offset stands for. */
  readonly slots: ReadonlyMap<number, Inline>;
  /** Where a span of the original text now lies. */
  moved<T extends Span>(span: T): T;
}

function slotAt(text: string, at: number): string | null {
  const [before, after] = [text.slice(Math.max(0, at - 20), at), text.slice(at, at + 20)];
  const opens = /(?:^|[\s("'“‘„[/$€£#-])$/.test(before);
  if (!opens) return /^[\p{L}\p{N}]/u.test(after) ? BREAK_SLOT : null;
  const standsApart = /(?:^|[.!?])\s*$/.test(before) && /^\s*(?:\p{Lu}|$)/u.test(after);
  return standsApart || /^[\p{L}\p{N}]/u.test(after) ? null : WORD_SLOT;
}

/** As in "<li>One</li><li>Two</li>" or "Steps:<li>One". It is given once, after the tags that close. */
function breakAt(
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
  return isEdge && startsAnew && ending.test(text[at - 1] ?? ' ') ? BREAK_SLOT : null;
}

export function withoutSlots(segment: Segment): Slotted {
  return { segment, slots: new Map(), moved: (span) => span };
}

export function openSlots(source: Segment, terms: readonly Span[]): Slotted {
  const slots = new Map<number, Inline>();
  const inserted: number[] = [];
  let at = 0;
  const inlines = toInlines(source).flatMap((inline, index, all): Inline[] => {
    if (typeof inline === 'string') at += inline.length;
    if (typeof inline === 'string' || terms.some(({ start, end }) => start < at && at < end))
      return [inline];
    const isLone = inline.kind === 'empty';
    const slot = isLone ? slotAt(source.text, at) : breakAt(source.text, at, all, index);
    if (!slot) return [inline];
    slots.set(at + inserted.length, isLone ? inline : '');
    inserted.push(at);
    return isLone ? [slot] : inline.kind === 'open' ? [slot, inline] : [inline, slot];
  });
  return {
    segment: fromInlines(inlines),
    slots,
    moved(span) {
      const start = span.start + inserted.filter((place) => place <= span.start).length;
      return { ...span, start, end: start + span.end - span.start };
    },
  };
}

/** The slots by their offsets in a rendering. Each lies in an anchor that copies its source. */
export function slotsIn({ anchors }: Rendering, { slots }: Slotted): Map<number, Inline> {
  const tagAt = new Map<number, Inline>();
  for (const [at, tag] of slots) {
    const anchor = anchors.find(({ source }) => source && source.start <= at && at < source.end)!;
    tagAt.set(anchor.target.start + at - anchor.source!.start, tag);
  }
  return tagAt;
}

export function closeSlots(target: Segment, tagAt: ReadonlyMap<number, Inline>): Segment {
  if (tagAt.size === 0) return target;
  let at = 0;
  return fromInlines(
    toInlines(target).flatMap((inline) =>
      typeof inline === 'string' ? inline.split('').map((unit) => tagAt.get(at++) ?? unit) : inline,
    ),
  );
}
