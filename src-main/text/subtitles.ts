// Divides a translation among the cues of its sentence, and wraps it into lines.
import type { Span } from './segment.ts';

/** A cue as the source fills it. Lengths are in columns: see `widthOf`. */
export interface CueSize {
  readonly seconds: number;
  readonly length: number;
  readonly longestLine: number;
}

const LINE_LENGTH = 42;
const WIDE = /[\p{sc=Han}\u3000-\u30ff\uac00-\ud7af\uff01-\uff60]/gu;
/** Spaces, and the places after a Chinese or Japanese character where a line may end. */
const BREAK =
  /[ \t\n]+|(?<=[\p{sc=Han}\u3041-\u30ff，。、！？：；])(?=[\p{L}\p{Ps}\p{Pi}])(?!ー)/gu;

/** The columns that a text takes. An East Asian character takes two, and a combining mark none. */
export const widthOf = (text: string): number =>
  [...text.replace(/\p{M}/gu, '').replace(WIDE, '..')].length;

/** The usual limit of a line, or more where the source takes more. */
export const lineLimit = ({ longestLine }: CueSize): number => Math.max(LINE_LENGTH, longestLine);

const breaksIn = (text: string, { start, end }: Span): Span[] =>
  Array.from(text.slice(start, end).matchAll(BREAK), ({ 0: gap, index }) => ({
    start: start + index,
    end: start + index + gap.length,
  })).filter((gap) => gap.start > start && gap.end < end);

function cheapest(gaps: readonly Span[], costOf: (gap: Span) => number): Span | undefined {
  const costs = gaps.map(costOf);
  return gaps[costs.indexOf(costs.reduce((a, b) => Math.min(a, b), Infinity))];
}

/** By how many characters a break here may miss the even place: more after a sentence than after a clause. */
function pull(text: string, { start, end }: Span): number {
  if (text.slice(start, end).includes('\n')) return 30;
  const last = text[start - 1]!;
  return /[.!?…。！？]/.test(last) ? 16 : /[,;:，、；：]/.test(last) ? 10 : 0;
}

/** The text's own line breaks are kept. Without any, what is too long for one line becomes two. */
function wrap(text: string, span: Span, limit: number): Span[] {
  const gaps = breaksIn(text, span);
  let cuts = gaps.filter(({ start, end }) => text.slice(start, end).includes('\n'));
  const width = widthOf(text.slice(span.start, span.end));
  if (cuts.length === 0 && width > limit) {
    const scale = width / (span.end - span.start);
    const best = cheapest(gaps, (gap) => {
      const longer = scale * Math.max(gap.start - span.start, span.end - gap.end);
      return longer > limit ? longer : longer - pull(text, gap);
    });
    cuts = best ? [best] : [];
  }
  return [...cuts, { start: span.end }].map((cut, at) => ({
    start: cuts[at - 1]?.end ?? span.start,
    end: cut.start,
  }));
}

/**
 * The lines of each cue, as spans of the text. A cue gets about the share that it has of the source.
 * If there are fewer words than cues, the last word stays on the screen.
 */
export function layOut(text: string, cues: readonly CueSize[]): Span[][] {
  let rest = { start: text.length - text.trimStart().length, end: text.trimEnd().length };
  let share = cues.reduce((sum, { length }) => sum + length, 0);
  return cues.map((cue, index) => {
    const later = cues.length - index - 1;
    const gaps = later > 0 ? breaksIn(text, rest) : [];
    const even = rest.start + ((rest.end - rest.start) * cue.length) / (share || 1);
    const cut = cheapest(
      gaps.slice(0, Math.max(1, gaps.length - later + 1)),
      (gap) => Math.abs(gap.start - even) - pull(text, gap),
    );
    const own = { start: rest.start, end: cut?.start ?? rest.end };
    if (cut) rest = { ...rest, start: cut.end };
    share -= cue.length;
    return wrap(text, own, lineLimit(cue));
  });
}
