import type { Span } from '../../text/segment.ts';
import { splitPointIn } from '../../text/split-point.ts';
import type { DocumentSegment, Mark } from './document.ts';
import { reshaped } from './markup/reshape.ts';
import { tagged } from './markup/tags.ts';
import { cut, OBJECT, runsOf, runsOfSegment, segmentOf, spanMarksOf } from './units/marks.ts';
import type { Run, MarkedText } from './units/marks.ts';
import { translationOf } from './units/translation.ts';

const isFree = ({ locked, place }: DocumentSegment): boolean =>
  !locked && !place.fixed && !place.branch;
const marksOf = ({ place }: DocumentSegment): readonly Mark[] => place.marks ?? [];
const reachOf = ({ place }: DocumentSegment): number => place.end + (place.gap?.length ?? 0);

/** The unit's text from the start of the segment up to the next one. */
function textOf(segment: DocumentSegment): string {
  const runs = runsOfSegment(segment.source, spanMarksOf(marksOf(segment), segment.place));
  const text = runs.map(({ content }) => (typeof content === 'string' ? content : OBJECT));
  return text.join('') + (segment.place.gap ?? '');
}

function targetRuns(segment: DocumentSegment): Run[] {
  const view = spanMarksOf(marksOf(segment), segment.place);
  return runsOfSegment(translationOf(segment) ?? segment.source, view);
}

/** A segment over other bounds, with these runs as its draft. */
function reshape(
  old: DocumentSegment,
  stretch: MarkedText,
  bounds: { start: number; end: number; next: number },
  draft: readonly Run[] | undefined,
): DocumentSegment {
  const shape = cut(old.place.unit, stretch, bounds, bounds.next);
  const { hidden, codePage, version, languages } = old.place;
  return {
    ...old,
    ...shape,
    place: {
      ...shape.place,
      ...(hidden && { hidden }),
      ...(codePage && { codePage }),
      ...(version && { version }),
      ...(languages && { languages }),
    },
    target: draft ? segmentOf(draft, spanMarksOf(stretch.marks, bounds)) : null,
    state: draft ? 'draft' : 'new',
  };
}

/** Whether `b` directly follows `a` in one paragraph, and both may be changed. */
export function canJoin(a: DocumentSegment, b: DocumentSegment): boolean {
  return isFree(a) && isFree(b) && a.place.unit === b.place.unit && reachOf(a) === b.place.start;
}

/**
 * One segment with the id of the first. Translations are joined as a draft; if only one half has
 * a translation, the source stands in for the other. Throws unless `canJoin`.
 */
export function joinSegments(a: DocumentSegment, b: DocumentSegment): DocumentSegment {
  if (!canJoin(a, b)) throw new Error('Only neighbours in one paragraph can be joined.');
  return reshaped([a, b], ([first, second]) => [joinLiterals(first!, second!)])[0]!;
}

function joinLiterals(a: DocumentSegment, b: DocumentSegment): DocumentSegment {
  const marks = new Map([...marksOf(a), ...marksOf(b)].map((mark) => [mark.key, mark]));
  const { start } = a.place;
  const stretch = { start, text: textOf(a) + textOf(b), marks: [...marks.values()] };
  const gap = runsOf(stretch, { start: a.place.end, end: b.place.start });
  const draft = (translationOf(a) ?? translationOf(b)) && [
    ...targetRuns(a),
    ...gap,
    ...targetRuns(b),
  ];
  return reshape(a, stretch, { start, end: b.place.end, next: reachOf(b) }, draft);
}

/** Whether there is text on both sides of this offset of the source, and the segment may change. */
export function canSplit(segment: DocumentSegment, offset: number): boolean {
  const { text } = segment.source;
  const halves = [text.slice(0, offset), text.slice(offset)];
  const inRange = Number.isInteger(offset) && offset > 0;
  const sound = halves.every((half) => half.trim() !== '' && half.isWellFormed());
  return isFree(segment) && inRange && sound && !/^\p{M}/u.test(halves[1]!);
}

/** The text of the runs before and after a gap. An object goes to the side that `isFirst` names. */
function divide(
  runs: readonly Run[],
  gap: Span,
  isFirst: (key: number) => boolean,
): [Run[], Run[]] {
  const halves: [Run[], Run[]] = [[], []];
  let at = 0;
  for (const run of runs) {
    const { content } = run;
    if (typeof content === 'number') {
      halves[isFirst(content) ? 0 : 1].push(run);
      continue;
    }
    const parts = [
      content.slice(0, Math.max(0, gap.start - at)),
      content.slice(Math.max(0, gap.end - at)),
    ];
    for (const [side, part] of parts.entries())
      if (part) halves[side]!.push({ ...run, content: part });
    at += content.length;
  }
  return halves;
}

/**
 * Splits before the character at this offset of the source text. The first half keeps the id. A
 * translation is divided too, so that each of its words is in one of the two drafts. Throws unless
 * `canSplit`.
 */
export function splitSegment(
  segment: DocumentSegment,
  offset: number,
): [DocumentSegment, DocumentSegment] {
  if (!canSplit(segment, offset)) throw new Error('The segment cannot be split here.');
  const { markup, start } = segment.place;
  const at = markup ? tagged(markup, start).literalOffset(offset) : offset;
  const [first, second] = reshaped([segment], ([literal]) => splitLiteral(literal!, at));
  return [first!, second!];
}

function splitLiteral(segment: DocumentSegment, offset: number): DocumentSegment[] {
  const { start, end } = segment.place;
  const stretch = { start, text: textOf(segment), marks: marksOf(segment) };
  // An object at the offset goes with the text that it touches.
  const afterSpace = /\s/.test(segment.source.text[offset - 1]!);
  const objects = segment.source.tags.filter(
    ({ kind, at }) => kind === 'empty' && (afterSpace ? at < offset : at <= offset),
  );
  const at = offset + objects.length;
  const firstEnd = start + stretch.text.slice(0, at).trimEnd().length;
  const next = start + stretch.text.length - stretch.text.slice(at).trimStart().length;
  const target = translationOf(segment)?.text;
  const gap = target && splitPointIn(target, segment.source.text, offset);
  const isFirst = (key: number): boolean =>
    stretch.marks.some((mark) => mark.key === key && mark.start < next);
  const [first, second] =
    target === undefined
      ? []
      : divide(targetRuns(segment), gap || { start: Infinity, end: Infinity }, isFirst);
  return [
    reshape(segment, stretch, { start, end: firstEnd, next }, first),
    reshape(segment, stretch, { start: next, end, next: reachOf(segment) }, second),
  ];
}
