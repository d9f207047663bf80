import { sameSegment } from '../../../text/segment.ts';
import type { Segment, Span } from '../../../text/segment.ts';
import type { DocumentSegment } from '../document.ts';
import type { FlatUnit } from './flat-unit.ts';
import { runsOf, runsOfSegment, segmentOf, sweep, viewOf } from './marks.ts';
import type { Run, Stretch, View } from './marks.ts';
import { sharedDepth, type Atom, type Pair, type Piece } from './unit.ts';

const WIDE_STOP = /[。！？][”’」』）]*$/;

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

/** Whatever the tags of a draft are like, no object or link is lost from the file or doubled. */
function mend(runs: readonly Run[], unit: FlatUnit, view: View, span: Span): Run[] {
  const isPlaceholder = (key: number): boolean => (unit.codes[key] as Atom).literal !== undefined;
  const seen = new Set<number>();
  let mended = runs.filter(({ content, within }) => {
    within.forEach((key) => seen.add(key));
    if (typeof content === 'string' || isPlaceholder(content)) return true;
    return !seen.has(content) && seen.add(content);
  });
  for (const { key, start, object } of view.tagged) {
    if (seen.has(key)) continue;
    if (object && !isPlaceholder(key)) {
      insertAt(mended, (start - span.start) / (span.end - span.start), key, view.around);
    } else if ((unit.codes[key] as Pair).essential) {
      if (mended.length === 0) mended.push({ content: '', within: view.around });
      const depth = view.around.length;
      mended = mended.map((run) => ({ ...run, within: run.within.toSpliced(depth, 0, key) }));
    }
  }
  return mended;
}

/**
 * The pieces of a unit with its translations in place. The segments are in order. Gives undefined
 * if one of them is not what the unit holds at its place.
 */
export function translateUnit(
  unit: FlatUnit,
  segments: readonly DocumentSegment[],
): Piece[] | undefined {
  const pieces: Piece[] = [];
  const add = (runs: readonly Run[], translated: boolean): void => {
    for (const run of runs) {
      const within = run.within.map((key) => unit.codes[key] as Pair);
      const content =
        typeof run.content === 'string' ? run.content : (unit.codes[run.content] as Atom);
      const last = pieces.at(-1);
      const alike =
        last?.translated === translated &&
        last.within.length === within.length &&
        sharedDepth(last.within, within) === within.length;
      if (alike && typeof last.content === 'string' && typeof content === 'string') {
        pieces[pieces.length - 1] = { ...last, content: last.content + content };
      } else pieces.push({ content, within, translated });
    }
  };
  const near = sweep(unit.marks);
  const at = (span: Span): Stretch => ({ start: 0, text: unit.text, marks: near(span) });

  let done = 0;
  let previous: { source: string; target: string } | undefined;
  for (const segment of segments) {
    const target = translationOf(segment);
    if (!target) continue;
    const { place, source } = segment;
    if (place.start < done || place.end > unit.text.length) return undefined;
    const gap = { start: done, end: place.start };
    const between = unit.text.slice(gap.start, gap.end);
    // Chinese sets no space between sentences, and other languages do.
    const [wasWide, isWide] = [previous?.source, previous?.target].map((x) =>
      WIDE_STOP.test(x ?? ''),
    );
    if (between === '' && wasWide && !isWide && /\S$/.test(previous!.target)) {
      add(
        [
          {
            content: ' ',
            within: viewOf(near(place), { ...gap, start: done - 1, end: done + 1 }).around,
          },
        ],
        true,
      );
    } else if (between !== ' ' || !isWide || wasWide) {
      add(runsOf(at(gap), gap), previous !== undefined && between.trim() === '');
    }

    const stretch = at(place);
    const view = viewOf(stretch.marks, place);
    if (!sameSegment(segmentOf(runsOf(stretch, place), view), source)) return undefined;
    add(mend(runsOfSegment(target, view), unit, view, place), true);
    done = place.end;
    previous = { source: source.text, target: target.text };
  }
  const rest = { start: done, end: unit.text.length };
  add(runsOf(at(rest), rest), unit.text.slice(done).trim() === '');
  return pieces;
}
