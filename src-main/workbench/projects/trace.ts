import type { StoredSegment, Trace } from '../../store/projects/segments.ts';
import { wordDifference } from '../../text/difference.ts';
import { overlaps, type Span } from '../../text/segment.ts';
import { typedSpans } from '../assist/refill.ts';

// A stored trace describes the target as it stood when the machine last wrote in it, or when words
// were last marked. Typing never rewrites it: a comparison of the two texts brings it up to date.

/** A free word that the model gave less than this is marked. */
const UNSURE_BELOW = 0.25;

/** The parts of the spans that an edit left alone, where they stand after it. */
function carried<T extends Span>(spans: readonly T[], before: string, after: string): T[] {
  if (before === after || spans.length === 0) return [...spans];
  const result: T[] = [];
  let [from, to] = [0, 0];
  for (const { kind, text } of wordDifference(before, after)) {
    const same = { start: from, end: from + text.length };
    for (const span of kind === 'same' ? spans.filter((each) => overlaps(each, same)) : []) {
      const [start, end] = [Math.max(span.start, same.start), Math.min(span.end, same.end)];
      result.push({ ...span, start: start + to - from, end: end + to - from });
    }
    if (kind !== 'added') from += text.length;
    if (kind !== 'removed') to += text.length;
  }
  return result;
}

/** In order, without spaces at their ends, and joined where only spaces part them. */
export function tidied(spans: readonly Span[], text: string): Span[] {
  const result: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const words = text.slice(span.start, span.end);
    if (words.trim() === '') continue;
    const start = span.start + words.length - words.trimStart().length;
    const end = span.start + words.trimEnd().length;
    const last = result.at(-1);
    if (!last || text.slice(last.end, start).trim() !== '') result.push({ start, end });
    else result.splice(-1, 1, { start: last.start, end: Math.max(last.end, end) });
  }
  return result;
}

/** What the translator began from, if nothing was traced. */
function startingText({ suggestion, origin, source, target, edited }: StoredSegment): string {
  if (suggestion) return suggestion.text;
  if (origin === 'source') return source.text;
  return edited ? '' : (target?.text ?? '');
}

/** The trace of the target as it is now. What was typed since counts as kept. */
export function currentTrace(segment: StoredSegment): Trace {
  const text = segment.target?.text ?? '';
  const old = segment.trace ?? { text: startingText(segment), kept: [], insertions: [] };
  const typed = old.text === text ? [] : typedSpans(old.text, text);
  return {
    text,
    kept: tidied([...carried(old.kept, old.text, text), ...typed], text),
    insertions: carried(old.insertions, old.text, text),
    ...(segment.trace?.guidedBy && { guidedBy: segment.trace.guidedBy }),
  };
}

/** Whether the whole target was typed, so that no words stand out as the translator's. */
export const isAllTyped = (segment: StoredSegment): boolean =>
  (segment.trace?.text ?? startingText(segment)) === '';

/** The trace after a small repair by the machine, whose words do not count as typed. */
export function repairedTrace(segment: StoredSegment, text: string): Trace | null {
  if (isAllTyped(segment)) return segment.trace;
  const old = currentTrace(segment);
  const kept = tidied(carried(old.kept, old.text, text), text);
  return { ...old, text, kept, insertions: carried(old.insertions, old.text, text) };
}

/** Keeps a stretch of the target, or lets it go if it is kept already. */
export function withKeptToggled(segment: StoredSegment, span: Span): Trace {
  const trace = currentTrace(segment);
  const kept = isAllTyped(segment) ? [] : trace.kept;
  const [chosen] = tidied([span], trace.text);
  if (!chosen) return trace;
  const around = kept.find(({ start, end }) => start <= chosen.start && chosen.end <= end);
  const changed = around
    ? [
        ...kept.filter((each) => each !== around),
        { start: around.start, end: chosen.start },
        { start: chosen.end, end: around.end },
      ]
    : [...kept, chosen];
  return { ...trace, kept: tidied(changed, trace.text) };
}

/** The words that the model doubted, and that the translator has neither changed nor kept. */
export function unsureWords({ text, insertions, kept }: Trace): Span[] {
  return insertions
    .filter(({ kind, confidence }) => kind === 'free' && confidence < UNSURE_BELOW)
    .filter((word) => /\p{L}/u.test(text.slice(word.start, word.end)))
    .filter((word) => !kept.some((span) => overlaps(span, word)))
    .map(({ start, end }) => ({ start, end }));
}
