import { languageOf } from '../languages/registry.ts';
import type { LanguagePair } from '../text/language.ts';
import type { Concept } from './concept.ts';
import { mergeTargets } from './entry.ts';
import { foldTerm, foldText, type FoldedText } from './folding.ts';
import { headwordsOf, type Headword } from './headwords.ts';
import { textKeys } from './keys.ts';
import { findPlaces, type Place } from './matching.ts';
import type { InflectedTerm, OccurrenceRole, TermOccurrence } from './occurrence.ts';
import type { TermSource } from './source.ts';
import { usageReader } from './usage.ts';

interface Hit {
  readonly occurrence: TermOccurrence;
  /** The place of its termbase among the sources. */
  readonly rank: number;
  /** 0 if the text has the term letter for letter, 1 if but for case, 2 if inflected. */
  readonly distance: number;
  readonly enforceable: boolean;
}

function hitsIn(
  text: FoldedText,
  source: TermSource,
  rank: number,
  keys: string[],
  pair: LanguagePair,
  usageAt: ReturnType<typeof usageReader>,
): Hit[] {
  const { compounds } = languageOf(pair.from);
  const wanted = new Set(keys);
  const searched = new Map<InflectedTerm, Place[]>();
  const placesOf = (term: InflectedTerm): Place[] => {
    if (!searched.has(term)) searched.set(term, findPlaces(text, term, pair.from));
    return searched.get(term)!;
  };

  const hitsOf = (concept: Concept, { term, keys, describe }: Headword): Hit[] => {
    // Synonyms of the term that made this concept a candidate fail here, without being inflected.
    if (keys && !keys.some((key) => wanted.has(key))) return [];
    const { spellings, excluded, folded, note, targets: targetsFor } = describe();
    return spellings.flatMap(placesOf).flatMap((place) => {
      const { start, end, compound, particle } = place;
      // Without a lexicon, a compound's parts are too unsure to ask for a term.
      if (compound && !compounds) return [];
      const written = text.original.slice(start, end);
      const { targets, forbidden } = targetsFor(written);
      const leftAlone = usageAt({ start, end }, compound ? [] : excluded);
      if (leftAlone && !(source.enforced && targets.length > 0)) return [];
      const occurrence: TermOccurrence = {
        start,
        end,
        role: 'reference',
        term: term.text,
        targets,
        forbidden,
        ...(leftAlone ? { leftAlone } : source.enforced && { binding: true }),
        ...(particle && { particle }),
        termbase: source.name,
        conceptId: concept.id,
        ...(concept.definition && { definition: concept.definition }),
        ...(note && { note }),
      };
      // A compound that the lexicon lists has a translation of its own: a Bahnhof is no yard.
      const lexicalised = compound
        ? compounds!.isLexicalised(compound.toLowerCase())
        : place.cutsWord;
      const distance = written === term.text ? 0 : foldTerm(written) === folded ? 1 : 2;
      return {
        occurrence,
        rank,
        distance,
        enforceable: source.enforced && targets.length > 0 && !lexicalised && !leftAlone,
      };
    });
  };

  return source.candidates(keys, pair).flatMap((concept) => {
    // Synonyms that overlap, "valve" and "shut-off valve", are one occurrence of their concept.
    const hits = headwordsOf(concept, pair).flatMap((headword) => hitsOf(concept, headword));
    if (hits.length < 2) return hits;
    hits.sort((a, b) => a.occurrence.start - b.occurrence.start || byPrecedence(a, b));
    let done = 0;
    return hits.filter(({ occurrence }) => occurrence.end > done && (done = occurrence.end));
  });
}

const lengthOf = ({ start, end, particle }: TermOccurrence): number =>
  end - start + (particle ? particle.end - particle.start : 0);

function byPrecedence(a: Hit, b: Hit): number {
  return (
    lengthOf(b.occurrence) - lengthOf(a.occurrence) ||
    a.occurrence.start - b.occurrence.start ||
    a.rank - b.rank ||
    a.distance - b.distance
  );
}

/** Gives each span to the longest enforceable term, and among equals to the best termbase. */
function assignRoles(hits: Hit[], length: number): TermOccurrence[] {
  const holders = new Array<Hit | undefined>(length);
  const senses = new Map<Hit, Hit[]>();
  const roles = new Map<Hit, OccurrenceRole>();
  const ordered = hits.sort(byPrecedence);
  for (const hit of ordered) {
    const { start, end } = hit.occurrence;
    if (!hit.enforceable) continue;
    const holder = holders.slice(start, end).find(Boolean);
    if (!holder) {
      holders.fill(hit, start, end);
      roles.set(hit, 'enforced');
      senses.set(hit, []);
    } else if (
      holder.occurrence.start <= start &&
      end <= holder.occurrence.end &&
      lengthOf(holder.occurrence) > lengthOf(hit.occurrence)
    ) {
      roles.set(hit, 'nested');
    }
  }
  // Entries of one termbase for the same words are one choice: rows valve = Armatur, valve = Ventil.
  for (const hit of ordered) {
    const holder = holders[hit.occurrence.start];
    if (
      !holder ||
      hit.occurrence.leftAlone ||
      holder.rank !== hit.rank ||
      holder.occurrence.end !== hit.occurrence.end ||
      roles.get(hit) === 'nested'
    )
      continue;
    if (
      holder.occurrence.start === hit.occurrence.start &&
      (hit.distance < 2 || holder.distance === 2)
    )
      senses.get(holder)!.push(hit);
  }
  return ordered.flatMap((hit) => {
    const { start, end, leftAlone } = hit.occurrence;
    // The noun entry "book" needs no mention where the verb entry is enforced.
    if (leftAlone && holders[start] && holders[start].occurrence.end >= end) return [];
    if (roles.size === 0) return hit.occurrence;
    const group = senses.get(hit)?.map(({ occurrence }) => occurrence);
    const role = roles.get(hit) ?? 'reference';
    // Where another entry is enforced on the same words, it alone says what is forbidden.
    const overruled =
      role === 'reference' && holders[hit.occurrence.start] !== undefined && hit.occurrence.binding;
    return {
      ...hit.occurrence,
      ...(group && mergeTargets(group)),
      role,
      ...(overruled && { binding: false }),
    };
  });
}

/**
 * Every occurrence of a term of the sources (best first) in a text. Enforced occurrences never
 * overlap. The result is sorted by start; at one start the longer, then the enforced, comes first.
 */
export function recogniseTerms(
  text: string,
  sources: readonly TermSource[],
  pair: LanguagePair,
): TermOccurrence[] {
  if (sources.length === 0) return [];
  const folded = foldText(text);
  const keys = textKeys(folded, pair.from);
  const usageAt = usageReader(text, pair.from);
  const hits = sources.flatMap((source, rank) => hitsIn(folded, source, rank, keys, pair, usageAt));
  return assignRoles(hits, text.length).sort(byPlace);
}

export function byPlace(a: TermOccurrence, b: TermOccurrence): number {
  return (
    a.start - b.start ||
    b.end - a.end ||
    Number(b.role === 'enforced') - Number(a.role === 'enforced')
  );
}
