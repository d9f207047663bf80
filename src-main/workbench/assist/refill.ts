import type { UserText } from '../../decoding/translator.ts';
import { readFacts } from '../../facts/read.ts';
import { shifted, overlaps, type Segment, type Span } from '../../text/segment.ts';
import { textAt } from '../../text/splice.ts';
import { tokenise } from '../../text/words.ts';
import { modelOf, type Assistant, type Bitext, type Rewrite } from './bitext.ts';
import { contentWords } from './content-words.ts';
import { changesBetween, wholeWords, withNeighbours } from './edits.ts';

/**
 * The words that the translator typed over a suggestion. Where words were only deleted, those on
 * either side count, so that the deleted ones cannot come back between them.
 */
export function typedSpans(suggestion: string, text: string): Span[] {
  const spans = changesBetween(text, suggestion).map((span) => withNeighbours(text, span));
  return wholeWords(text, spans);
}

/** Kept spans as the decoder takes them. One at the very beginning or end of the text stays there. */
function userTextOf(text: string, kept: readonly Span[]): UserText {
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

/** If every tag lies in or at the edge of kept words, the tags stay where the translator put them. */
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

/** Keeps exactly these spans of the target, which must be whole words, and translates around them. */
async function fillAround(
  assistant: Assistant,
  { source, target, terms }: Bitext,
  kept: readonly Span[],
): Promise<Rewrite & { kept: Span[] }> {
  const fresh = await modelOf(assistant)({ source, terms, ...userTextOf(target.text, kept) });
  const places = placesOf(
    kept.map((span) => textAt(target.text, span)),
    fresh.target.text,
  );
  return {
    target: withOwnTags(target, kept, fresh.target, places),
    warnings: fresh.warnings,
    kept: places,
  };
}

/**
 * A conjunction by itself would fit anywhere, and the model leaves it to the last.
 * So it takes along the comma before it and the small word after it: ", ehe Sie".
 */
function anchored(text: string, span: Span, language: string): Span {
  const content = contentWords(text, language);
  const tokens = tokenise(text);
  const isSmall = (token: Span): boolean => !content.some((word) => overlaps(word, token));
  const [before, after] = [
    tokens.findLast(({ end }) => end <= span.start),
    tokens.find(({ start }) => start >= span.end),
  ];
  const opensClause = before?.text === ',' && isSmall(tokens[tokens.indexOf(before) + 1]!);
  const takesNext = opensClause && isSmall(span) && after && isSmall(after);
  return { start: opensClause ? before.start : span.start, end: takesNext ? after.end : span.end };
}

/** Keeps these words of the target, unchanged and in order, and translates again around them. */
export async function refill(
  assistant: Assistant,
  bitext: Bitext,
  spans: readonly Span[],
): Promise<Rewrite & { kept: Span[] }> {
  const { text } = bitext.target;
  const own = wholeWords(text, spans);
  const given = wholeWords(text, [
    ...own.map((span) => anchored(text, span, assistant.pair.to)),
    // A kept number takes along its sign and its unit.
    ...readFacts(text, assistant.pair.to).filter((fact) =>
      own.some((span) => overlaps(span, fact)),
    ),
  ]);
  const filled = await fillAround(assistant, bitext, given);
  const kept = own.flatMap((span) => {
    const index = given.findIndex((each) => overlaps(each, span));
    const place = filled.kept[index];
    return place ? [shifted(span, place.start - given[index]!.start)] : [];
  });
  return { ...filled, kept };
}
