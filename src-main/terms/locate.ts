import { languageOf } from '../languages/registry.ts';
import type { LanguagePair } from '../text/language.ts';
import type { Span } from '../text/segment.ts';
import { foldText } from './folding.ts';
import { findPlaces, type Place } from './matching.ts';
import type { InflectedTerm, TermOccurrence } from './occurrence.ts';

interface FoundTerm extends Span {
  /** The text of the span. */
  readonly form: string;
  /** The particle of a separated verb: führt … "ein". */
  readonly particle?: Span;
}

interface TermLocations {
  /** For each occurrence, where one of its targets stands. No place serves two enforced ones. */
  readonly found: (FoundTerm | null)[];
  /** Each use of a forbidden term, with the index of the occurrence that forbids it. */
  readonly forbidden: (FoundTerm & { readonly occurrence: number })[];
}

const lengthOf = ({ start, end }: Span): number => end - start;

/** Known forms serve before likely ones, and whole words before parts of compounds. */
const doubtOf = ({ compound, isLikely }: Place): number => (compound ? 2 : isLikely ? 1 : 0);

/** The offsets of the text that a place takes up. */
function offsetsOf({ start, end, particle }: Place): number[] {
  const offsets = Array.from({ length: end - start }, (_, index) => start + index);
  return particle ? [...offsets, particle.start] : offsets;
}

/** Of places that overlap, the longest: "Sicherheitsventil", not its synonym "Ventil". */
function longestOf(places: readonly Place[]): Place[] {
  const taken = new Set<number>();
  return places
    .toSorted((a, b) => lengthOf(b) - lengthOf(a) || a.start - b.start)
    .filter((place) => {
      const offsets = offsetsOf(place);
      if (offsets.some((offset) => taken.has(offset))) return false;
      for (const offset of offsets) taken.add(offset);
      return true;
    });
}

/**
 * A bipartite matching by augmenting paths. It gives as many occurrences as it can a place of their
 * own. Earlier ones have the first claim, and move to another of their places only to make room for a later one.
 */
function assign(
  order: readonly number[],
  options: readonly (readonly Place[])[],
): Map<number, Place> {
  const held = new Map<number, Place>();
  const holders = new Map<number, number>();
  const holdersOf = (place: Place): number[] => [
    ...new Set(offsetsOf(place).flatMap((offset) => holders.get(offset) ?? [])),
  ];
  function hold(index: number, place: Place | undefined): void {
    const former = held.get(index);
    for (const offset of former ? offsetsOf(former) : []) holders.delete(offset);
    for (const offset of place ? offsetsOf(place) : []) holders.set(offset, index);
    if (place) held.set(index, place);
    else held.delete(index);
  }

  /** For each list of places, how many at its front were already taken when last tried. */
  const passed = new Map<readonly Place[], number>();
  function findPlace(index: number, tried: Set<readonly Place[]>): boolean {
    const places = options[index]!;
    let next = passed.get(places) ?? 0;
    while (next < places.length && holdersOf(places[next]!).length > 0) next++;
    passed.set(places, next);
    const free = places[next];
    if (free) hold(index, free);
    if (free || tried.has(places)) return free !== undefined;
    tried.add(places);
    return places.some((place) => {
      const [holder, another] = holdersOf(place);
      if (another !== undefined || (holder !== undefined && tried.has(options[holder]!)))
        return false;
      const former = holder === undefined ? undefined : held.get(holder);
      if (holder !== undefined) hold(holder, undefined);
      hold(index, place);
      if (holder === undefined || findPlace(holder, tried)) return true;
      hold(index, undefined);
      hold(holder, former);
      return false;
    });
  }

  const exhausted = new Set<readonly Place[]>();
  for (const index of order) {
    if (!exhausted.has(options[index]!) && !findPlace(index, new Set()))
      exhausted.add(options[index]!);
  }
  // Occurrences with the same targets take their places in the order of the text.
  for (const group of Map.groupBy(held.keys(), (index) => options[index]).values()) {
    const places = group.map((index) => held.get(index)!).sort((a, b) => a.start - b.start);
    group.sort((a, b) => a - b).forEach((index, rank) => held.set(index, places[rank]!));
  }
  return held;
}

/**
 * Finds the occurrences' targets in a translation. A term is present when one of its forms stands
 * as whole words, or as a true part of a compound. A forbidden term is reported only for an enforced
 * termbase, and not where it lies within an allowed term of the segment.
 */
export function locateTerms(
  occurrences: readonly TermOccurrence[],
  targetText: string,
  { to }: LanguagePair,
): TermLocations {
  if (occurrences.length === 0) return { found: [], forbidden: [] };
  const text = foldText(targetText);
  const searched = new Map<string, Place[]>();
  const placesOf = (terms: readonly InflectedTerm[], rivals: readonly InflectedTerm[]): Place[] => {
    // Only a language that goes by stems has places that a rival can take.
    const others = languageOf(to).stems ? rivals : [];
    const key = [...terms, ...others]
      .map((term) => `${term.caseSensitive} ${term.partOfSpeech} ${term.forms} ${term.rare}`)
      .toSpliced(terms.length, 0, '')
      .join('\n');
    if (!searched.has(key)) {
      // A word that is a known form of a forbidden term is no likely form of an allowed one, nor the reverse.
      const known = others.flatMap((term) => findPlaces(text, term, to)).filter((x) => !x.isLikely);
      const isRivals = (place: Place): boolean =>
        known.some(({ start, end }) => start <= place.start && place.end <= end);
      const places = longestOf(
        terms
          .flatMap((term) => findPlaces(text, term, to))
          .filter((place) => !place.cutsWord && !(place.isLikely && isRivals(place))),
      );
      searched.set(
        key,
        places.sort((a, b) => doubtOf(a) - doubtOf(b) || a.start - b.start),
      );
    }
    return searched.get(key)!;
  };
  const describe = ({ start, end, particle }: Place): FoundTerm => ({
    start,
    end,
    form: targetText.slice(start, end),
    ...(particle && { particle }),
  });

  const options = occurrences.map(({ targets, forbidden }) => placesOf(targets, forbidden));
  const longest = new Map(
    [...searched.values()].map((places) => [
      places,
      places.reduce((most, place) => Math.max(most, lengthOf(place)), 0),
    ]),
  );
  const enforced = [...occurrences.keys()].filter(
    (index) => occurrences[index]!.role === 'enforced',
  );
  const held = assign(
    enforced.sort((a, b) => longest.get(options[b]!)! - longest.get(options[a]!)!),
    options,
  );
  const used = new Set(held.values());
  const spare = new Map(
    [...searched.values()].map((places) => [
      places,
      places.filter((place) => !used.has(place)).reverse(),
    ]),
  );
  const found = occurrences.map(({ role }, index) => {
    const places = options[index]!;
    const place = role === 'enforced' ? held.get(index) : (spare.get(places)!.pop() ?? places[0]);
    return place ? describe(place) : null;
  });

  const binds = ({ role, binding }: TermOccurrence): boolean =>
    role === 'enforced' || binding === true;
  const allowed = [
    ...new Set(
      options.filter(
        (_, index) => binds(occurrences[index]!) || occurrences[index]!.role === 'nested',
      ),
    ),
  ].flat();
  // For each offset, the furthest end of a term there that is allowed, or already reported.
  const reach = new Map<number, number>();
  for (const place of allowed)
    for (const offset of offsetsOf(place))
      reach.set(offset, Math.max(reach.get(offset) ?? 0, place.end));
  const forbidden: TermLocations['forbidden'] = [];
  const reported = new Set<Place[]>();
  // An occurrence that lacks its term is the likeliest to have been given the wrong one.
  for (const occurrence of [...occurrences.keys()].sort(
    (a, b) => Number(!!found[a]) - Number(!!found[b]),
  )) {
    const places = binds(occurrences[occurrence]!)
      ? placesOf(occurrences[occurrence]!.forbidden, occurrences[occurrence]!.targets)
      : [];
    if (reported.has(places)) continue;
    reported.add(places);
    for (const place of places) {
      // A guess at a compound's parts may excuse, but never blocks.
      if (place.isLikely && place.compound) continue;
      if ((reach.get(place.start) ?? 0) >= place.end) continue;
      for (const offset of offsetsOf(place)) reach.set(offset, place.end);
      forbidden.push({ ...describe(place), occurrence });
    }
  }
  return { found, forbidden: forbidden.sort((a, b) => a.start - b.start) };
}
