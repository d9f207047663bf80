import type { DocumentSegment } from '../../formats/documents/document.ts';
import { canJoin, canSplit, joinSegments } from '../../formats/documents/resegment.ts';
import { splitSegment } from '../../formats/documents/resegment.ts';
import { sourceKeyOf, type NewSegment, type StoredSegment } from '../../store/projects/segments.ts';
import { fromDocument } from './conversion.ts';

export interface Revision {
  readonly segments: readonly NewSegment[];
  /** Segments whose source is unchanged, that are new or changed, and that are gone. */
  readonly kept: number;
  readonly added: number;
  readonly removed: number;
}

/** How many sentences one joined segment is looked for in. */
const MOST_JOINED = 8;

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
      return [head, ...(pieces(tail, true) ?? [tail])];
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

/**
 * The segments of a revised file, with the work on every unchanged source carried over. Equal
 * sentences are paired by what precedes them, and otherwise in order.
 */
export function revise(
  old: readonly StoredSegment[],
  read: readonly DocumentSegment[],
  fileId: number,
): Revision {
  const fresh = recut(read, old).map((segment, index) => fromDocument(segment, fileId, index));
  const oldKeys = old.map(({ sourceKey }) => sourceKey);
  const newKeys = fresh.map(({ source }) => sourceKeyOf(source));
  const partners = new Map<number, StoredSegment>();
  const taken = new Set<number>();

  for (const reach of [1, 0]) {
    const keyAt = (keys: number[], index: number): string =>
      `${keys[index - reach]} ${keys[index]}`;
    const free = [...old.keys()].filter((index) => !taken.has(index)).reverse();
    const stacks = Map.groupBy(free, (index) => keyAt(oldKeys, index));
    for (const index of fresh.keys()) {
      const partner = partners.has(index) ? undefined : stacks.get(keyAt(newKeys, index))?.pop();
      if (partner === undefined) continue;
      taken.add(partner);
      partners.set(index, old[partner]!);
    }
  }

  const segments = fresh.map((segment, index) => {
    const partner = partners.get(index);
    // What the agency locked or sent, and the translator never touched, follows the new file.
    const isFiles = partner?.origin === 'file' && !partner.edited && segment.target !== null;
    if (!partner || segment.locked || isFiles || (!partner.target && segment.target))
      return segment;
    return { ...partner, position: index, details: segment.details };
  });
  const kept = partners.size;
  return { segments, kept, added: fresh.length - kept, removed: old.length - kept };
}
