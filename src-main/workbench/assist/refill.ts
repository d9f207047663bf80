import type { Given } from '../../decoding/translator.ts';
import { wordDifference } from '../../text/difference.ts';
import type { Segment, Span } from '../../text/segment.ts';
import type { Replacement } from '../../text/splice.ts';
import { tokenise } from '../../text/words.ts';
import { modelOf, type Assistant, type Bitext, type Rewrite } from './bitext.ts';
import { textAt } from './edits.ts';

/** What turns one text into another, word by word. The offsets are those of the first. */
export function changesBetween(before: string, after: string): Replacement[] {
  const replacements: Replacement[] = [];
  let at = 0;
  for (const { kind, text } of wordDifference(before, after)) {
    const start = at;
    if (kind !== 'added') at += text.length;
    if (kind === 'removed') replacements.push({ start, end: at, text: '' });
    if (kind !== 'added') continue;
    const removed = replacements.at(-1)?.end === at ? replacements.pop() : undefined;
    replacements.push({ start: removed?.start ?? at, end: at, text });
  }
  return replacements;
}

/** The spans widened to whole words and without their outer spaces, in order. Neighbours are joined. */
export function wholeWords(text: string, spans: readonly Span[]): Span[] {
  const joined: Span[] = [];
  let isOpen = false;
  for (const { start, end } of tokenise(text)) {
    const isIn = spans.some((span) => span.start < end && start < span.end);
    if (isIn) joined.push({ start: isOpen ? joined.pop()!.start : start, end });
    isOpen = isIn;
  }
  return joined;
}

/**
 * The words that the translator typed over a suggestion. Where she only deleted, the words on either
 * side count, so that what she deleted cannot come back between them.
 */
export function typedSpans(suggestion: string, text: string): Span[] {
  const spans = changesBetween(text, suggestion).map(({ start, end }) =>
    textAt(text, { start, end }).trim() === ''
      ? { start: start - 2, end: end + 2 }
      : { start, end },
  );
  return wholeWords(text, spans);
}

/** Kept spans as the decoder takes them. One at the very beginning or end of the text stays there. */
export function givenOf(text: string, kept: readonly Span[]): Given {
  const spans = [...kept];
  const first = spans[0] && text.slice(0, spans[0].start).trim() === '' ? spans.shift() : undefined;
  const isEnding = (span?: Span): boolean =>
    span !== undefined &&
    text.slice(span.end).trim() === '' &&
    /[.!?:]\W*$/.test(textAt(text, span));
  const last = isEnding(spans.at(-1)) ? spans.pop() : undefined;
  return {
    ...(first && { prefix: text.slice(first.start, first.end + Number(text[first.end] === ' ')) }),
    keep: spans.map((span) => textAt(text, span)),
    ...(last && { suffix: textAt(text, last) }),
  };
}

/** Where these texts stand in a translation that holds them in this order, as whole words if they can. */
function placesOf(texts: readonly string[], target: string): Span[] {
  const find = (edge: string): Span[] | undefined => {
    let done = 0;
    const spans = texts.map((text) => {
      const pattern = new RegExp(`(?<!${edge})${RegExp.escape(text)}(?!${edge})`, 'gu');
      pattern.lastIndex = done;
      const start = pattern.exec(target)?.index ?? NaN;
      return { start, end: (done = start + text.length) };
    });
    return spans.some(({ start }) => Number.isNaN(start)) ? undefined : spans;
  };
  return find('\\p{L}') ?? find('[]') ?? [];
}

/** Tags that the translator has all in place, in or at the edge of kept words, stay where she put them. */
function withOwnTags(
  old: Segment,
  kept: readonly Span[],
  fresh: Segment,
  places: readonly Span[],
): Segment {
  const tags = old.tags.flatMap((tag) => {
    const index = kept.findIndex(({ start, end }) => start <= tag.at && tag.at <= end);
    return places[index] ? [{ ...tag, at: tag.at - kept[index]!.start + places[index].start }] : [];
  });
  return tags.length === old.tags.length && tags.length === fresh.tags.length
    ? { text: fresh.text, tags }
    : fresh;
}

/** Keeps these words of the target, unchanged and in order, and translates again around them. */
export async function refill(
  assistant: Assistant,
  { source, target, terms }: Bitext,
  spans: readonly Span[],
): Promise<Rewrite & { kept: Span[] }> {
  const kept = wholeWords(target.text, spans);
  const fresh = await modelOf(assistant)({ source, terms, ...givenOf(target.text, kept) });
  const places = placesOf(
    kept.map((span) => textAt(target.text, span)),
    fresh.target.text,
  );
  return {
    target: withOwnTags(target, kept, fresh.target, places),
    doubts: fresh.doubts,
    kept: places,
  };
}
