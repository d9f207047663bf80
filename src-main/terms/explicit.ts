import { namesAction } from '../languages/verb-endings.ts';
import type { LanguagePair } from '../text/language.ts';
import { overlaps, type Span } from '../text/segment.ts';
import { inflectTarget } from './entry.ts';
import { foldTerm, foldText, originalSpan, type FoldedText } from './folding.ts';
import { findPlaces, inflectTerm } from './matching.ts';
import type { TermOccurrence } from './occurrence.ts';
import { byPlace } from './recognise.ts';
import { excludedFor, usageReader } from './usage.ts';

/** A term that a caller gives with one sentence. `tgt` is a dictionary form or a list of alternatives. */
export interface TermRow {
  readonly src: string;
  readonly tgt: string | readonly string[];
}

interface Request {
  /** The index of its row. */
  readonly row: number;
  readonly targets: readonly string[];
}

function substrings(text: FoldedText, src: string): Span[] {
  const pattern = foldTerm(src);
  const spans: Span[] = [];
  if (pattern === '') return spans;
  for (
    let at = text.folded.indexOf(pattern);
    at >= 0;
    at = text.folded.indexOf(pattern, at + pattern.length)
  ) {
    spans.push(originalSpan(text, { start: at, end: at + pattern.length }));
  }
  return spans;
}

/** Whether a translation may put a noun for the verb at a place: in a heading, or after "to". */
const mayBeNominalised = (text: string, { start }: Span): boolean =>
  !/[.!?]\s*$/.test(text.slice(-9)) || /\bto $/i.test(text.slice(Math.max(0, start - 4), start));

/** The request that each of `count` places serves. */
function distribute(requests: readonly Request[], count: number): Request[] {
  if (requests.length === count) return [...requests];
  const key = ({ targets }: Request): string => targets.join('\n');
  const distinct = requests.filter(
    (request, index) => requests.findIndex((other) => key(other) === key(request)) === index,
  );
  const either = {
    row: requests[0]!.row,
    targets: [...new Set(distinct.flatMap(({ targets }) => targets))],
  };
  return Array.from(
    { length: count },
    (_, index) => (count >= distinct.length && distinct[index]) || either,
  );
}

/** The longest stretch of a span that none of the taken ones covers, without its outer spaces. */
function uncovered(text: string, span: Span, taken: readonly Span[]): Span {
  let { start, end } = span;
  for (const other of taken.filter((other) => overlaps(other, span))) {
    if (other.start <= start) start = Math.max(start, other.end);
    else end = Math.min(end, other.start);
  }
  while (start < end && /[\s-]/.test(text[start]!)) start++;
  while (start < end && /[\s-]/.test(text[end - 1]!)) end--;
  return { start, end };
}

/**
 * The occurrences of the rows' terms in a text: one for each place where a source term stands, as
 * words in any form, or failing that as a substring. A term that stands nowhere is still enforced,
 * with an empty span at the end of the text. Rows with the same `src` and different targets are given
 * to its places in order; if the places are too few, the targets are alternatives. A row without a
 * target is ignored. A place where the words are not that term is left alone, as it is for a
 * termbase. `conceptId` is the index of the row.
 */
export function explicitTerms(
  text: string,
  rows: readonly TermRow[],
  { from, to }: LanguagePair,
): TermOccurrence[] {
  const folded = foldText(text);
  const requests = rows
    .map(({ src, tgt }, row) => ({
      src,
      row,
      targets: [tgt]
        .flat()
        .map((x) => x.trim())
        .filter(Boolean),
    }))
    .filter(({ targets }) => targets.length > 0);
  const groups = Map.groupBy(requests, ({ src }) => src);

  const usageAt = usageReader(text, from);
  const found = [...groups].flatMap(([src, own]) => {
    const targets = own.flatMap((each) => each.targets);
    const excluded = excludedFor(
      { text: src, language: from },
      targets.map((target) => ({ text: target, language: to })),
    );
    const places = findPlaces(folded, inflectTerm({ text: src, language: from }), from);
    const words = places.filter(({ compound }) => !compound);
    const spans = words.length > 0 ? words : places.length > 0 ? places : substrings(folded, src);
    if (spans.length === 0) spans.push({ start: text.length, end: text.length });
    const usages = spans.map((span) =>
      span.start < span.end ? usageAt(span, words.length > 0 ? excluded : []) : undefined,
    );
    // The caller says that the term is in this text, so use = Nutzung may mean "to use".
    const isAction = usages.every(Boolean) && targets.every((each) => namesAction(each, to));
    return spans.map(({ start, end }, index) => {
      const isMeant =
        isAction && usages[index] === 'verb' && mayBeNominalised(text, { start, end });
      const written = text.slice(start, end);
      return {
        src,
        start,
        end,
        leftAlone: isMeant ? undefined : usages[index],
        distance: written === src ? 0 : foldTerm(written) === foldTerm(src) ? 1 : 2,
      };
    });
  });

  found.sort(
    (a, b) => b.end - b.start - (a.end - a.start) || a.start - b.start || a.distance - b.distance,
  );
  const taken: Span[] = [];
  const placed = found.map((place) => {
    if (place.leftAlone) return { ...place, nested: false };
    const free = uncovered(text, place, taken);
    const nested = place.start < place.end && free.start >= free.end;
    if (!nested) taken.push(free);
    return { ...place, nested, ...(!nested && free) };
  });

  placed.sort((a, b) => a.start - b.start);
  return [...Map.groupBy(placed, ({ src }) => src)]
    .flatMap(([src, places]) => {
      const own = groups.get(src)!;
      // The rows may count every place, or only those that are enforced.
      const counted =
        own.length === places.length
          ? places
          : places.filter(({ nested, leftAlone }) => !nested && !leftAlone);
      const shares = distribute(own, counted.length);
      return places.map((place): TermOccurrence => {
        const { row, targets } = shares[counted.indexOf(place)] ?? own[0]!;
        return {
          start: place.start,
          end: place.end,
          role: place.leftAlone ? 'reference' : place.nested ? 'nested' : 'enforced',
          ...(place.leftAlone && { leftAlone: place.leftAlone }),
          term: src,
          targets: targets.map((target) =>
            inflectTarget({ text: target, language: to }, { text: src, language: from }),
          ),
          forbidden: [],
          termbase: '',
          conceptId: String(row),
        };
      });
    })
    .sort(byPlace);
}
