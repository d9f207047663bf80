// Word alignment by the similarity of contextual vectors, after SimAlign (Jalili Sabet et al. 2020).
import type { AlignedSpan } from '../../decoding/aligner.ts';
import { overlaps, type Span } from '../../text/segment.ts';
import { dot, type Word } from './encoder.ts';

/** What a cosine is multiplied by before a softmax. */
const SHARPNESS = 30;

/** A word is compared with this many on each side of the diagonal, so that cost grows with length alone. */
const BAND = 150;

/** How many words may stand between two that are linked to one term: "ordre de la commande". */
const MAX_GAP = 2;

/** A further word joins a place only if its link has this share of the strength of the place's first. */
const LEAST_SHARE = 0.02;

/** Words with a lower cosine have nothing to do with each other. */
const LEAST_COSINE = 0.2;
const CLEAR_COSINE = 0.5;

/** What is left of a link's score if its word is the partner of a word outside the term. */
const TAKEN_FACTOR = 0.1;

const MAX_PLACES = 3;

/** A word of the other text by its index, and how surely it translates a word of this one. */
interface Link {
  readonly at: number;
  readonly score: number;
}

const isWord = ({ text }: Word): boolean => /[\p{L}\p{N}]/u.test(text);

/** Articles and prepositions are short in most alphabets, and often have no counterpart. */
const isShort = ({ text }: Word): boolean => /^[\p{Ll}\p{Lu}]\p{Ll}{0,2}$/u.test(text);

/** The cosine of `own[index]` to each word of the other text that is within the band. */
function cosines(own: readonly Word[], index: number, other: readonly Word[]): Link[] {
  const start = Math.max(0, Math.floor((index * other.length) / own.length) - BAND);
  return other
    .slice(start, start + 2 * BAND)
    .map(({ vector }, at) => ({ at: start + at, score: dot(own[index]!.vector, vector) }));
}

const weight = ({ score }: Link): number => Math.exp(SHARPNESS * score);
const total = (links: readonly Link[]): number =>
  links.reduce((sum, link) => sum + weight(link), 0);
const bestFirst = (a: { score: number }, b: { score: number }): number => b.score - a.score;

/** The mean, over the words of one text, of the cosine to the nearest word of the other (Zhang et al. 2020). */
export function coverage(own: readonly Word[], other: readonly Word[]): number {
  const [words, others] = [own.filter(isWord), other.filter(isWord)];
  if (words.length === 0) return others.length === 0 ? 1 : 0;
  const nearest = words.map((_, at) =>
    Math.max(0, ...cosines(words, at, others).map(({ score }) => score)),
  );
  return nearest.reduce((sum, score) => sum + score) / words.length;
}

/** Competitive linking (Melamed 2000): the nearest pairs first, each word once. Maps target to source. */
function partnersOf(rows: readonly Link[][]): Map<number, number> {
  const partners = new Map<number, number>();
  const linked = new Set<number>();
  const links = rows.flatMap((row, from) =>
    row.filter(({ score }) => score > LEAST_COSINE).map((link) => ({ ...link, from })),
  );
  for (const { from, at } of links.sort(bestFirst)) {
    if (linked.has(from) || partners.has(at)) continue;
    linked.add(from);
    partners.set(at, from);
  }
  return partners;
}

/** For each span of the source, its likeliest places in the target, the best first. */
export function placesOf(
  source: readonly Word[],
  target: readonly Word[],
  spans: readonly Span[],
): AlignedSpan[][] {
  const rows = source.map((_, at) => cosines(source, at, target));
  const partners = partnersOf(rows);
  const columns: Link[][] = [];
  const columnOf = (at: number): Link[] => (columns[at] ??= cosines(target, at, source));
  const isTaken = (at: number, term: Span): boolean =>
    partners.has(at) && !overlaps(source[partners.get(at)!]!, term);

  /** A source word's links, the best first: the softmax along its row times that along each column. */
  function linksOf(row: readonly Link[], term: Span): Link[] {
    const sum = total(row);
    return row
      .filter(({ at }) => isWord(target[at]!))
      .map((link) => ({
        at: link.at,
        score:
          (weight(link) / sum) *
          Math.min(1, weight(link) / total(columnOf(link.at))) *
          (isTaken(link.at, term) ? TAKEN_FACTOR : 1),
      }))
      .sort(bestFirst);
  }

  /**
   * Moves an edge of a place over the words that translate nothing else, since one word can become
   * several: "worklist", "pool de trabajo".
   */
  function widened(edge: number, step: 1 | -1, term: Span): number {
    for (let at = edge + step; target[at] && Math.abs(at - edge) <= MAX_GAP + 1; at += step) {
      const word = target[at]!;
      const isJoint = /[-'’/]/.test(word.text) && target[at + 1]?.start === word.end;
      const isLinked = (least: number): boolean =>
        !isTaken(at, term) &&
        columnOf(at).some((link) => link.score > least && overlaps(source[link.at]!, term));
      // A short word ends a place only beyond another, and if it is clearly linked: "mot de passe".
      const isInner = isShort(word) && !(at !== edge + step && isLinked(CLEAR_COSINE));
      if (isJoint || isInner) continue;
      if (!isWord(word) || !isLinked(LEAST_COSINE)) break;
      edge = at;
    }
    return edge;
  }

  /** The run around one link that covers the best near link of each of the term's other words. */
  function placeAround(seed: Link, links: readonly Link[][], term: Span): AlignedSpan {
    let [first, last, sum] = [seed.at, seed.at, 0];
    const distance = ({ at }: Link): number => Math.max(first - at, at - last, 0);
    for (const row of links.toSorted((a, b) => distance(a[0]!) - distance(b[0]!))) {
      const near = row.includes(seed) ? seed : row.find((link) => distance(link) <= MAX_GAP + 1);
      if (!near || near.score < LEAST_SHARE * seed.score) continue;
      [first, last] = [Math.min(first, near.at), Math.max(last, near.at)];
      sum += near.score;
    }
    [first, last] = [widened(first, -1, term), widened(last, 1, term)];
    return {
      span: { start: target[first]!.start, end: target[last]!.end },
      score: sum / links.length,
    };
  }

  return spans.map((span) => {
    const links = source
      .flatMap((word, at) =>
        overlaps(word, span) && isWord(word) ? [linksOf(rows[at]!, span)] : [],
      )
      .filter((row) => row.length > 0);
    const places = links
      .flatMap((row) => row.slice(0, MAX_PLACES))
      .sort(bestFirst)
      .slice(0, 3 * MAX_PLACES)
      .map((seed) => placeAround(seed, links, span))
      .sort(bestFirst);
    const isSame = (a: Span, b: Span): boolean => a.start === b.start && a.end === b.end;
    return places
      .filter((place, at) => places.findIndex(({ span }) => isSame(span, place.span)) === at)
      .slice(0, MAX_PLACES);
  });
}
