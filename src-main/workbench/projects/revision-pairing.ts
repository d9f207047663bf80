import type { DocumentSegment } from '../../formats/documents/document.ts';
import { canJoin, canSplit, joinSegments } from '../../formats/documents/resegment.ts';
import { splitSegment } from '../../formats/documents/resegment.ts';
import { sourceKeyOf, type NewSegment, type StoredSegment } from '../../store/projects/segments.ts';
import { sameSegment } from '../../text/segment.ts';
import { similarity, wordingOf } from '../../text/similarity.ts';
import { fromDocument } from './conversion.ts';

/** A segment of a revised file, and the id of the stored segment that it was before, if any. */
export interface RevisedSegment {
  readonly segment: NewSegment;
  readonly was: number | undefined;
}

/** For the index of a new segment, the index of the old one. */
type Pairs = Map<number, number>;

/** A joined segment is looked for in up to this many sentences. */
const MOST_JOINED = 8;
/** A changed sentence is looked for among this many unpaired ones on either side of its place. */
const REACH = 20;
const LEAST_SIMILARITY = 0.5;

/** Cuts the new file as the translator cut the old one, wherever that gives an old source back. */
function recut(read: readonly DocumentSegment[], old: readonly StoredSegment[]): DocumentSegment[] {
  const texts = new Set(read.map(({ source }) => source.text));
  const known = new Set(old.map(({ source }) => source.text));
  const lost = new Set([...known].filter((text) => !texts.has(text)));
  const lostLengths = new Set([...lost].map(({ length }) => length));

  /** Old sources that together make up the whole segment, or undefined. */
  function pieces(segment: DocumentSegment, isRest: boolean): DocumentSegment[] | undefined {
    const { text } = segment.source;
    if (isRest && known.has(text)) return [segment];
    for (let at = 1; at < text.length; at++) {
      if (!lostLengths.has(at) || !lost.has(text.slice(0, at)) || !canSplit(segment, at)) continue;
      const [head, tail] = splitSegment(segment, at);
      const rest = pieces(tail, true);
      // An old source may only happen to begin like a word of the new one: "the" and "there".
      const isInWord = /^[\p{L}\p{N}]{2}$/u.test(text.slice(at - 1, at + 1));
      if (rest || !isInWord) return [head, ...(rest ?? [tail])];
    }
    return undefined;
  }

  const result: DocumentSegment[] = [];
  for (let index = 0; index < read.length; index++) {
    let best = read[index]!;
    let joined = best;
    const end = Math.min(read.length, index + MOST_JOINED);
    for (let next = index + 1; next < end && lost.size > 0; next++) {
      if (!canJoin(joined, read[next]!)) break;
      joined = joinSegments(joined, read[next]!);
      if (lost.has(joined.source.text)) [best, index] = [joined, next];
    }
    result.push(...((!known.has(best.source.text) && pieces(best, false)) || [best]));
  }
  return result;
}

/** Pairs equal sentences: by what precedes them, and otherwise in order. */
function pairEqual(old: readonly number[], fresh: readonly number[]): Pairs {
  const pairs: Pairs = new Map();
  for (const reach of [1, 0]) {
    const keyAt = (keys: readonly number[], index: number): string =>
      `${keys[index - reach]} ${keys[index]}`;
    const taken = new Set(pairs.values());
    const free = [...old.keys()].filter((index) => !taken.has(index)).reverse();
    const stacks = Map.groupBy(free, (index) => keyAt(old, index));
    for (const index of fresh.keys()) {
      const partner = pairs.has(index) ? undefined : stacks.get(keyAt(fresh, index))?.pop();
      if (partner !== undefined) pairs.set(index, partner);
    }
  }
  return pairs;
}

/** Pairs the remaining sentences that resemble each other and stand near each other, best first. */
function pairSimilar(old: readonly NewSegment[], fresh: readonly NewSegment[], pairs: Pairs): void {
  const taken = new Set(pairs.values());
  const free: { at: number; wording: ReturnType<typeof wordingOf> }[] = [];
  const freeBefore = old.map(({ source }, at) =>
    taken.has(at) ? free.length : free.push({ at, wording: wordingOf(source.text) }) - 1,
  );
  const candidates: { index: number; at: number; score: number; distance: number }[] = [];
  let place = 0;
  for (const [index, { source, details }] of fresh.entries()) {
    if (pairs.has(index)) {
      place = freeBefore[pairs.get(index)!]!;
      continue;
    }
    const wording = wordingOf(source.text);
    const first = Math.max(0, place - REACH);
    const near = free.slice(first, place + REACH).flatMap(({ at, wording: other }, offset) => {
      const penalty = old[at]!.details.contextId === details.contextId ? 0 : 0.1;
      const score = similarity(wording, other) - penalty;
      const distance = first + offset - place;
      return score >= LEAST_SIMILARITY ? [{ index, at, score, distance }] : [];
    });
    candidates.push(...near);
    place += near.length > 0 ? 1 + near.sort(bestFirst)[0]!.distance : 0;
  }
  for (const { index, at } of candidates.sort(bestFirst)) {
    if (pairs.has(index) || taken.has(at)) continue;
    pairs.set(index, at);
    taken.add(at);
  }
}

type Ranked = { score: number; distance: number };
const bestFirst = (a: Ranked, b: Ranked): number =>
  b.score - a.score || Math.abs(a.distance) - Math.abs(b.distance);

/** Pairs a rewritten passage sentence by sentence, if it stands where as many old ones stood. */
function pairInPlace(oldCount: number, freshCount: number, pairs: Pairs): void {
  const taken = new Set(pairs.values());
  let [start, oldStart] = [0, 0];
  for (let end = 0; end <= freshCount; end++) {
    const oldEnd = end === freshCount ? oldCount : pairs.get(end);
    if (oldEnd === undefined) continue;
    const offsets = Array.from({ length: end - start }, (_, offset) => offset);
    if (oldEnd - oldStart === end - start && !offsets.some((by) => taken.has(oldStart + by))) {
      for (const by of offsets) pairs.set(start + by, oldStart + by);
      for (const by of offsets) taken.add(oldStart + by);
    }
    [start, oldStart] = [end + 1, oldEnd + 1];
  }
}

/** Whether a segment of a revised file has exactly the source that it had. */
export const isUnchanged = (old: NewSegment, fresh: NewSegment): boolean =>
  sameSegment(old.source, fresh.source) && old.details.contextId === fresh.details.contextId;

/**
 * The segments of a revised file, cut as the translator cut the old one, and each paired with the
 * old segment that it equals, resembles or replaces. Only the old sources are looked at.
 */
export function pairRevision(
  old: readonly StoredSegment[],
  read: readonly DocumentSegment[],
  fileId: number,
): RevisedSegment[] {
  const fresh = recut(read, old).map((segment, index) => fromDocument(segment, fileId, index));
  const pairs = pairEqual(old.map(sourceKeyOf), fresh.map(sourceKeyOf));
  pairSimilar(old, fresh, pairs);
  pairInPlace(old.length, fresh.length, pairs);
  return fresh.map((segment, index) => ({ segment, was: old[pairs.get(index) ?? -1]?.id }));
}
