import type { LanguagePair } from '../text/language.ts';
import { overlaps, type Span } from '../text/segment.ts';
import { foldText } from './folding.ts';
import { findPlaces, type Place } from './matching.ts';
import type { InflectedTerm, TermOccurrence } from './occurrence.ts';

export interface FoundTerm extends Span {
  /** The text of the span. */
  readonly form: string;
  /** The rest of a parted verb: führt … "ein". */
  readonly particle?: Span;
}

export interface TermLocations {
  /** For each occurrence, where one of its targets stands. No place serves two enforced ones. */
  readonly found: (FoundTerm | null)[];
  /** Each use of a forbidden term, with the index of the occurrence that forbids it. */
  readonly forbidden: (FoundTerm & { readonly occurrence: number })[];
}

const clash = (a: Place, b: Place): boolean =>
  overlaps(a, b) || (a.particle !== undefined && a.particle.start === b.particle?.start);

const lengthOf = ({ start, end }: Span): number => end - start;

/**
 * Gives as many occurrences as it can a place of their own. Earlier ones have the first claim, and
 * move to another of their places only to make room for a later one.
 */
function assign(
  order: readonly number[],
  options: readonly (readonly Place[])[],
): Map<number, Place> {
  const held = new Map<number, Place>();
  const holdersOf = (place: Place): number[] =>
    [...held].filter(([, other]) => clash(place, other)).map(([index]) => index);

  function seat(index: number, tried: Set<readonly Place[]>): boolean {
    const places = options[index]!;
    const taken = new Set(held.values());
    const free = places.find((place) => !taken.has(place) && holdersOf(place).length === 0);
    if (free) held.set(index, free);
    if (free || tried.has(places)) return free !== undefined;
    tried.add(places);
    return places.some((place) => {
      const [holder, another] = holdersOf(place);
      if (holder === undefined || another !== undefined || tried.has(options[holder]!))
        return false;
      const former = held.get(holder)!;
      held.delete(holder);
      held.set(index, place);
      if (seat(holder, tried)) return true;
      held.delete(index);
      held.set(holder, former);
      return false;
    });
  }

  const exhausted = new Set<readonly Place[]>();
  for (const index of order) {
    if (!exhausted.has(options[index]!) && !seat(index, new Set())) exhausted.add(options[index]!);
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
  const placesOf = (terms: readonly InflectedTerm[]): Place[] => {
    const key = terms
      .map((term) => `${term.caseSensitive} ${term.partOfSpeech} ${term.forms}`)
      .join('\n');
    if (!searched.has(key)) {
      const places = terms.flatMap((term) => findPlaces(text, term, to));
      // Whole words before parts of compounds, and "Sicherheitsventil" before its synonym "Ventil".
      places.sort(
        (a, b) => Number(!!a.compound) - Number(!!b.compound) || a.start - b.start || b.end - a.end,
      );
      searched.set(
        key,
        places.filter(
          (place) =>
            !places.some((other) => overlaps(place, other) && lengthOf(other) > lengthOf(place)),
        ),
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

  const options = occurrences.map(({ targets }) => placesOf(targets));
  const longest = options.map((places) =>
    places.reduce((most, place) => Math.max(most, lengthOf(place)), 0),
  );
  const enforced = [...occurrences.keys()].filter(
    (index) => occurrences[index]!.role === 'enforced',
  );
  const held = assign(
    enforced.sort((a, b) => longest[b]! - longest[a]!),
    options,
  );
  const used = new Set(held.values());
  const found = occurrences.map(({ role }, index) => {
    const places = options[index]!;
    const place =
      role === 'enforced'
        ? held.get(index)
        : (places.find((other) => !used.has(other)) ?? places[0]);
    if (place) used.add(place);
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
  const forbidden: TermLocations['forbidden'] = [];
  const reported = new Set<Place[]>();
  // An occurrence that lacks its term is the likeliest to have been given the wrong one.
  for (const occurrence of [...occurrences.keys()].sort(
    (a, b) => Number(!!found[a]) - Number(!!found[b]),
  )) {
    const places = binds(occurrences[occurrence]!)
      ? placesOf(occurrences[occurrence]!.forbidden)
      : [];
    if (reported.has(places)) continue;
    reported.add(places);
    for (const place of places) {
      const excused = allowed.some(({ start, end }) => start <= place.start && place.end <= end);
      if (!excused && !forbidden.some((other) => overlaps(other, place)))
        forbidden.push({ ...describe(place), occurrence });
    }
  }
  return { found, forbidden: forbidden.sort((a, b) => a.start - b.start) };
}
