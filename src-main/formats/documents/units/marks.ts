// A unit is a text with marks over it, so any span of it can be a segment. A mark that covers the
// whole span needs no tag. One that reaches beyond the span is cut to it. So a pair that runs over
// several sentences is whole in each of them, and is one again when they are written side by side.
import { fromInlines, isWellNested, toInlines } from '../../../text/segment.ts';
import type { Inline, Segment, Span } from '../../../text/segment.ts';
import type { DocumentSegment, Mark } from '../document.ts';
import { sharedDepth } from './unit.ts';

export const OBJECT = '\ufffc';

/** Part of a unit: its text from the offset `start` on, and the marks that touch it. */
export interface MarkedText {
  readonly start: number;
  readonly text: string;
  readonly marks: readonly Mark[];
}

/** Text or an object, with the keys of the marks around it, outermost first. */
export interface Run {
  readonly content: string | number;
  readonly within: readonly number[];
}

/** The marks of a span. Those `around` cover all of it and need no tag. Tag n is `tagged[n - 1]`. */
export interface SpanMarks {
  readonly around: readonly number[];
  readonly tagged: readonly Mark[];
}

const touching = (marks: readonly Mark[], { start, end }: Span): Mark[] =>
  marks.filter((mark) => mark.start < end && mark.end > start);

export function spanMarksOf(marks: readonly Mark[], span: Span): SpanMarks {
  const covers = (mark: Mark): boolean =>
    !mark.object && mark.start <= span.start && mark.end >= span.end;
  const near = touching(marks, span);
  return {
    around: near.filter(covers).map(({ key }) => key),
    tagged: near.filter((mark) => !covers(mark)),
  };
}

/** The original content of a span. */
export function runsOf(marked: MarkedText, span: Span): Run[] {
  const runs: Run[] = [];
  const open: Mark[] = [];
  let at = span.start;
  const keys = (): number[] => open.map(({ key }) => key);
  const advance = (to: number): void => {
    for (;;) {
      while (open.length > 0 && open.at(-1)!.end <= at) open.pop();
      if (at >= to) return;
      const end = Math.min(to, open.at(-1)?.end ?? to);
      const content = marked.text.slice(at - marked.start, end - marked.start);
      runs.push({ content, within: keys() });
      at = end;
    }
  };
  for (const mark of touching(marked.marks, span)) {
    advance(mark.start);
    if (mark.object) {
      runs.push({ content: mark.key, within: keys() });
      at = mark.end;
    } else open.push(mark);
  }
  advance(span.end);
  return runs;
}

/** Runs as a segment with the tags of its span. Marks that have no tag there are left out. */
export function segmentOf(runs: readonly Run[], { tagged }: SpanMarks): Segment {
  const ids = new Map(tagged.map(({ key }, index) => [key, index + 1]));
  const inlines: Inline[] = [];
  let open: number[] = [];
  for (const { content, within } of [...runs, { content: '', within: [] }]) {
    if (typeof content === 'number' && !ids.has(content)) continue;
    const next = within.flatMap((key) => ids.get(key) ?? []);
    const depth = sharedDepth(open, next);
    for (const id of open.slice(depth).reverse()) inlines.push({ kind: 'close', id });
    for (const id of next.slice(depth)) inlines.push({ kind: 'open', id });
    inlines.push(typeof content === 'string' ? content : { kind: 'empty', id: ids.get(content)! });
    open = next;
  }
  return fromInlines(inlines);
}

/** Drops the halves of pairs that lack their partner, and unpicks pairs that cross. */
export function wellNested(segment: Segment): Segment {
  if (isWellNested(segment.tags)) return segment;
  const open: number[] = [];
  const paired = new Set<number>();
  for (const [index, { kind, id }] of segment.tags.entries()) {
    if (kind === 'open') open.push(index);
    if (kind !== 'close') continue;
    const depth = open.findLastIndex((at) => segment.tags[at]!.id === id);
    if (depth >= 0) paired.add(index).add(open.splice(depth)[0]!);
  }
  const tags = segment.tags.filter(({ kind }, index) => kind === 'empty' || paired.has(index));
  return { text: segment.text, tags };
}

/** The reverse of `segmentOf`. Tags that the span does not have are left out. */
export function runsOfSegment(segment: Segment, { around, tagged }: SpanMarks): Run[] {
  const runs: Run[] = [];
  const open = [...around];
  for (const inline of toInlines(wellNested(segment))) {
    const mark = typeof inline === 'string' ? undefined : tagged[inline.id - 1];
    if (typeof inline === 'string') runs.push({ content: inline, within: [...new Set(open)] });
    else if (!mark || (inline.kind === 'empty') !== Boolean(mark.object)) continue;
    else if (inline.kind === 'empty') runs.push({ content: mark.key, within: [...new Set(open)] });
    else if (inline.kind === 'open') open.push(mark.key);
    else open.pop();
  }
  return runs;
}

/** Cuts the source side of a segment out of its unit. The unit's next segment begins at `next`. */
export function cut(
  unit: string,
  marked: MarkedText,
  span: Span,
  next: number,
): Pick<DocumentSegment, 'id' | 'place' | 'source' | 'tagLabels'> {
  const spanMarks = spanMarksOf(marked.marks, span);
  const marks = touching(marked.marks, { start: span.start, end: next });
  const gap = marked.text.slice(span.end - marked.start, next - marked.start);
  const { start, end } = span;
  return {
    id: `${unit}:${start}`,
    place: { unit, start, end, ...(gap && { gap }), ...(marks.length > 0 && { marks }) },
    source: segmentOf(runsOf(marked, span), spanMarks),
    tagLabels: Object.fromEntries(spanMarks.tagged.map(({ label }, index) => [index + 1, label])),
  };
}

/** Gives the marks that touch each of a series of spans, in one pass if none begins earlier. */
export function sweep<T extends Span>(marks: readonly T[]): (span: Span) => T[] {
  let active: T[] = [];
  let next = 0;
  return (span) => {
    active = [...active];
    while (next < marks.length && marks[next]!.start < span.end) active.push(marks[next++]!);
    active = active.filter(({ end }) => end > span.start);
    return active;
  };
}
