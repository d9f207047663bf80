import { sentenceSplitter } from '../languages/sentences.ts';
import { overlaps, type Span } from '../text/segment.ts';
import { BREAKS } from './stand-ins.ts';

/** Past this many characters the model starts to drop clauses. */
const LONGEST = 360;

/** Where a long sentence is best cut: after these marks, in this order of preference. */
const CUTS = [/[;:]\s+/g, /\s[–—-]\s+/g, /,\s+/g, /\s+/g, /\p{L}\P{L}/gu];

/** Bullets and the numbering of a list. */
const LEAD =
  /^(?:\s|(?:[•·▪◦‣■□●○►▶→✓✔*–—-]|\(?\d{1,3}[.)]|\(?(?:[a-z]|[ivx]{2,5})\))(?=\s)|[•▪◦‣■□●○►▶])*/u;

const isInside = (at: number, spans: readonly Span[]): boolean =>
  spans.some(({ start, end }) => start < at && at < end);

function cutLong(text: string, { start, end }: Span, whole: readonly Span[]): number[] {
  if (end - start <= LONGEST) return [];
  const reach = Math.min(end - start, 2 * LONGEST);
  for (const pattern of CUTS) {
    const cuts = [...text.slice(start, start + reach).matchAll(pattern)]
      .map((match) => start + match.index + match[0].length)
      .filter((at) => Math.abs(at - start - reach / 2) < reach / 3 && !isInside(at, whole));
    const distance = (at: number): number => Math.abs(at - start - reach / 2);
    const [at] = cuts.sort((a, b) => distance(a) - distance(b));
    if (at === undefined) continue;
    const [before, after] = [
      { start, end: at },
      { start: at, end },
    ];
    return [...cutLong(text, before, whole), at, ...cutLong(text, after, whole)];
  }
  return [];
}

/**
 * The stretches of a text that go to the model one by one: its lines and sentences, cut further
 * where they are long. What lies between them is copied. No cut falls in a term or a stand-in.
 */
export function findPassages(
  text: string,
  language: string,
  terms: readonly Span[],
  standIns: readonly Span[],
): Span[] {
  const whole = [...terms, ...standIns];
  const between = (cuts: readonly number[]): Span[] => {
    const edges = [...new Set([0, ...cuts, text.length])].sort((a, b) => a - b);
    return edges.slice(1).map((end, index) => ({ start: edges[index]!, end }));
  };
  const cuts = [
    ...sentenceSplitter(language)(text).map(({ start }) => start),
    ...[...text.matchAll(BREAKS)].map((m) => m.index + m[0].length),
  ].filter((at) => !isInside(at, whole));
  const allCuts = [...cuts, ...between(cuts).flatMap((span) => cutLong(text, span, whole))];
  return between(allCuts).flatMap(({ start, end }) => {
    const passage = text.slice(start, end).trimEnd();
    const afterLead = start + LEAD.exec(passage)![0].length;
    const cutsIn =
      isInside(afterLead, whole) || terms.some((term) => overlaps(term, { start, end: afterLead }));
    const first = cutsIn ? start + passage.search(/\S/) : afterLead;
    return first < start + passage.length ? [{ start: first, end: start + passage.length }] : [];
  });
}
