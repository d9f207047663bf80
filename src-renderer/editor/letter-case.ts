import { maskPlaceholders } from '../../src-main/text/placeholders.ts';
import type { Segment, Span } from '../../src-main/text/segment.ts';
import { spanOf, splice } from '../../src-main/text/splice.ts';

const WORD = /[\p{L}\p{M}\p{N}]+(?:['’][\p{L}\p{M}]+)*/gu;

/**
 * Gives the selection, or else the word at the caret, the next of lower case, initial capitals and
 * capitals. Placeholders and tags stay as they are.
 */
export function withNextCase(segment: Segment, selection: Span, language: string): Segment {
  const isCaret = selection.start === selection.end;
  const words = Array.from(maskPlaceholders(segment.text).matchAll(WORD), spanOf)
    .filter(({ start, end }) => start <= selection.end && selection.start <= end)
    .map(({ start, end }) =>
      isCaret
        ? { start, end }
        : { start: Math.max(start, selection.start), end: Math.min(end, selection.end) },
    )
    .map((span) => ({ ...span, text: segment.text.slice(span.start, span.end) }));

  const lower = (word: string): string => word.toLocaleLowerCase(language);
  // SS would not turn back into ß.
  const upper = (word: string): string => word.replaceAll('ß', 'ẞ').toLocaleUpperCase(language);
  const initial = (word: string): string => word.replace(/^./u, upper);
  const areAll = (change: typeof lower): boolean =>
    words.every(({ text }) => text === change(text));
  const next = areAll(upper) ? lower : areAll(lower) && !areAll(initial) ? initial : upper;

  const changed = splice(
    segment,
    words.map((word) => ({ ...word, text: next(word.text) })),
  );
  return changed.text.length === segment.text.length ? { ...changed, tags: segment.tags } : changed;
}
