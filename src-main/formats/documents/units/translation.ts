import { sameSegment, type Segment, type Span } from '../../../text/segment.ts';
import { gapAfter } from '../../../text/spacing.ts';
import type { DocumentSegment } from '../document.ts';
import type { CodedText } from './coded-text.ts';
import { runsOf, runsOfSegment, segmentOf, spanMarksOf, sweep } from './marks.ts';
import type { MarkedText, Run, SpanMarks } from './marks.ts';
import { sharedDepth, type PairedCode, type Piece, type StandaloneCode } from './unit.ts';

/** The text to write for a segment. An empty draft is no translation; a confirmed one is. */
export function translationOf({ target, state }: DocumentSegment): Segment | undefined {
  const settled = state === 'confirmed' || state === 'reviewed';
  return target && (settled || target.text.trim() !== '') ? target : undefined;
}

/** Puts an object between the words that lie at this share of the text. */
function insertAt(runs: Run[], share: number, key: number, around: readonly number[]): void {
  const lengthOf = ({ content }: Run): number => (typeof content === 'string' ? content.length : 0);
  let left = Math.round(share * runs.reduce((sum, run) => sum + lengthOf(run), 0));
  for (const [index, run] of runs.entries()) {
    const { content, within } = run;
    const space = typeof content === 'string' ? content.indexOf(' ', left) : -1;
    if (typeof content === 'string' && space >= 0) {
      const parts = [content.slice(0, space), key, content.slice(space)];
      runs.splice(index, 1, ...parts.map((part) => ({ content: part, within })));
      return;
    }
    left -= lengthOf(run);
  }
  runs.push({ content: key, within: around });
}

/** Puts back the objects and links that a target lacks, and drops the objects that it has twice. */
function repairTags(
  runs: readonly Run[],
  unit: CodedText,
  spanMarks: SpanMarks,
  span: Span,
): Run[] {
  const isPlaceholder = (key: number): boolean =>
    (unit.codes[key] as StandaloneCode).literal !== undefined;
  const seen = new Set<number>();
  let repaired = runs.filter(({ content, within }) => {
    within.forEach((key) => seen.add(key));
    if (typeof content === 'string' || isPlaceholder(content)) return true;
    return !seen.has(content) && seen.add(content);
  });
  for (const { key, start, object } of spanMarks.tagged) {
    if (seen.has(key)) continue;
    if (object && !isPlaceholder(key)) {
      insertAt(repaired, (start - span.start) / (span.end - span.start), key, spanMarks.around);
    } else if ((unit.codes[key] as PairedCode).essential) {
      if (repaired.length === 0) repaired.push({ content: '', within: spanMarks.around });
      const depth = spanMarks.around.length;
      repaired = repaired.map((run) => ({ ...run, within: run.within.toSpliced(depth, 0, key) }));
    }
  }
  return repaired;
}

function append(pieces: Piece[], piece: Piece): void {
  const last = pieces.at(-1);
  const { content, within, translated } = piece;
  const alike =
    last?.translated === translated &&
    last?.within.length === within.length &&
    sharedDepth(last.within, within) === within.length;
  if (alike && typeof last.content === 'string' && typeof content === 'string') {
    pieces[pieces.length - 1] = { ...last, content: last.content + content };
  } else if (content !== '' || within.length > 0) pieces.push(piece);
}

function pieceOf(unit: CodedText, { content, within }: Run, translated: boolean): Piece {
  return {
    content: typeof content === 'string' ? content : (unit.codes[content] as StandaloneCode),
    within: within.map((key) => unit.codes[key] as PairedCode),
    translated,
  };
}

/** Adds a span that has no translation, with its line breaks and entities as the file has them. */
function appendOriginal(pieces: Piece[], unit: CodedText, marked: MarkedText, span: Span): void {
  // The space after a translation joins its run, rather than make one of its own.
  const translated = span.start > 0 && unit.text.slice(span.start, span.end).trim() === '';
  let offset = span.start;
  for (const run of runsOf(marked, span)) {
    const piece = pieceOf(unit, run, translated);
    const isPlain = typeof run.content !== 'string' || unit.originals.size === 0;
    for (const content of isPlain ? [piece.content] : (run.content as string).split('')) {
      const markup = unit.originals.get(offset);
      const kept = markup && typeof content === 'string' && { label: '', markup, literal: content };
      append(pieces, { ...piece, content: kept || content });
      offset += typeof content === 'string' ? content.length : 1;
    }
  }
}

const spacingAfter = (previous: DocumentSegment | undefined, gap: string): string =>
  gapAfter(previous?.source.text ?? '', previous?.target?.text ?? '', gap);

/**
 * The pieces of a unit with its translations in place. The segments are in order. Gives undefined
 * if one of them is not what the unit holds at its place.
 */
export function translateUnit(
  unit: CodedText,
  segments: readonly DocumentSegment[],
): Piece[] | undefined {
  const pieces: Piece[] = [];
  const near = sweep(unit.marks);
  let previous: DocumentSegment | undefined;
  for (const segment of segments) {
    const target = translationOf(segment);
    if (!target) continue;
    const { place, source } = segment;
    const gap = { start: previous?.place.end ?? 0, end: place.start };
    if (gap.start > gap.end || place.end > unit.text.length) return undefined;
    const marked = {
      start: 0,
      text: unit.text,
      marks: near({ start: gap.start, end: place.end }),
    };
    const spanMarks = spanMarksOf(marked.marks, place);
    if (!sameSegment(segmentOf(runsOf(marked, place), spanMarks), source)) return undefined;

    const between = unit.text.slice(gap.start, gap.end);
    const spacing = spacingAfter(previous, between);
    if (spacing === between) appendOriginal(pieces, unit, marked, gap);
    else {
      const { around } = spanMarksOf(marked.marks, { start: gap.start - 1, end: gap.end + 1 });
      append(pieces, pieceOf(unit, { content: spacing, within: around }, true));
    }
    for (const run of repairTags(runsOfSegment(target, spanMarks), unit, spanMarks, place)) {
      append(pieces, pieceOf(unit, run, true));
    }
    previous = segment;
  }
  const rest = { start: previous?.place.end ?? 0, end: unit.text.length };
  appendOriginal(pieces, unit, { start: 0, text: unit.text, marks: near(rest) }, rest);
  return pieces;
}
