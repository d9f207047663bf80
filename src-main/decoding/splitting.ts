/** Splits a segment into the parts that the model translates one by one. */
import { sentenceSplitter } from '../languages/sentences.ts';
import type { TermOccurrence } from '../terms/occurrence.ts';
import { shifted, overlaps, type Span } from '../text/segment.ts';
import { BREAKS } from './constraints/placeholders.ts';

/**
 * What the model translates in one go: mostly a sentence, but also a part of a long one, or a whole
 * segment that comes with the user's text. Offsets are into `text`.
 */
export interface Sentence {
  readonly text: string;
  readonly terms: readonly TermOccurrence[];
  /** The spans that placeholders will replace. */
  readonly placeholders: readonly Span[];
}

/** Past this many characters the model starts to drop clauses. */
const MAX_LENGTH = 360;

/** Where a long sentence is best cut: after these marks, in this order of preference. */
const CUT_POINTS = [/[;:]\s+/g, /\s[–—-]\s+/g, /,\s+/g, /\s+/g, /\p{L}\P{L}/gu];

/** Bullets and the numbering of a list. */
const LIST_MARKER =
  /^(?:\s|(?:[•·▪◦‣■□●○►▶→✓✔*–—-]|\(?\d{1,3}[.)]|\(?(?:[a-z]|[ivx]{2,5})\))(?=\s)|[•▪◦‣■□●○►▶])*/u;

const isInside = (at: number, spans: readonly Span[]): boolean =>
  spans.some(({ start, end }) => start < at && at < end);

/** The offsets at which to cut a long span, each near a middle and outside `unbreakable`. */
function cutLong(text: string, { start, end }: Span, unbreakable: readonly Span[]): number[] {
  if (end - start <= MAX_LENGTH) return [];
  const reach = Math.min(end - start, 2 * MAX_LENGTH);
  for (const pattern of CUT_POINTS) {
    const cuts = [...text.slice(start, start + reach).matchAll(pattern)]
      .map((match) => start + match.index + match[0].length)
      .filter((at) => Math.abs(at - start - reach / 2) < reach / 3 && !isInside(at, unbreakable));
    const distance = (at: number): number => Math.abs(at - start - reach / 2);
    const [at] = cuts.sort((a, b) => distance(a) - distance(b));
    if (at === undefined) continue;
    const [before, after] = [
      { start, end: at },
      { start: at, end },
    ];
    return [...cutLong(text, before, unbreakable), at, ...cutLong(text, after, unbreakable)];
  }
  return [];
}

/**
 * Finds a text's lines and sentences, and cuts them further where they are long. White space and list
 * markers lie between them, and are copied. No cut falls in a term or a placeholder.
 */
export function findSentences(
  text: string,
  language: string,
  terms: readonly Span[],
  placeholders: readonly Span[],
): Span[] {
  const unbreakable = [...terms, ...placeholders];
  const between = (cuts: readonly number[]): Span[] => {
    const edges = [...new Set([0, ...cuts, text.length])].sort((a, b) => a - b);
    return edges.slice(1).map((end, index) => ({ start: edges[index]!, end }));
  };
  const cuts = [
    ...sentenceSplitter(language)(text).map(({ start }) => start),
    ...[...text.matchAll(BREAKS)].map((m) => m.index + m[0].length),
  ].filter((at) => !isInside(at, unbreakable));
  const allCuts = [...cuts, ...between(cuts).flatMap((span) => cutLong(text, span, unbreakable))];
  return between(allCuts).flatMap(({ start, end }) => {
    const sentence = text.slice(start, end).trimEnd();
    const afterMarker = start + LIST_MARKER.exec(sentence)![0].length;
    const markerIsNeeded =
      isInside(afterMarker, unbreakable) ||
      terms.some((term) => overlaps(term, { start, end: afterMarker }));
    const first = markerIsNeeded ? start + sentence.search(/\S/) : afterMarker;
    return first < start + sentence.length ? [{ start: first, end: start + sentence.length }] : [];
  });
}

/** The sentences at these spans of a segment. A term between two goes to the one before it. */
export function sentencesAt(spans: readonly Span[], segment: Sentence): Sentence[] {
  return spans.map((span, at) => {
    const { start, end } = span;
    const [from, to] = [at === 0 ? 0 : start, spans[at + 1]?.start ?? Infinity];
    const clamp = (offset: number): number => Math.max(start, Math.min(end, offset)) - start;
    return {
      text: segment.text.slice(start, end),
      terms: segment.terms
        .filter((term) => from <= term.start && term.start < to)
        .map((term) => ({ ...term, start: clamp(term.start), end: clamp(term.end) })),
      placeholders: segment.placeholders
        .filter((each) => overlaps(each, span))
        .map((each) => shifted(each, -start)),
    };
  });
}
