// A repair, a replacement or a preview is computed first and written later. It carries the version
// of what it was computed from, and is written only if that version is still the current one.
import { hash } from 'node:crypto';
import { findSegment, type StoredSegment } from '../../store/projects/segments.ts';
import type { TermOccurrence } from '../../terms/occurrence.ts';
import type { OpenProject } from './project.ts';

/** A segment as it was when something was computed from it. */
export interface Versioned {
  readonly id: number;
  readonly version: string;
}

const digest = (value: unknown): string => hash('sha1', JSON.stringify(value), 'base64url');

/** Changes whenever the segment's target, state or lock does. */
export const segmentVersion = ({ target, state, locked }: StoredSegment): string =>
  digest([target, state, locked]);

/** Changes whenever the termbases ask something else of a segment with these terms. */
export const termsVersion = (terms: readonly TermOccurrence[]): string =>
  digest(terms.filter(({ role, binding }) => binding || role === 'enforced'));

/** The results whose segment still has their version, each with that segment. */
export function stillCurrent<Result extends Versioned>(
  project: OpenProject,
  results: readonly Result[],
  versionOf: (segment: StoredSegment) => string = segmentVersion,
): [StoredSegment, Result][] {
  return results.flatMap((result) => {
    const segment = findSegment(project.db, result.id);
    return segment && versionOf(segment) === result.version ? [[segment, result]] : [];
  });
}

/** What came of a change to many segments. */
export interface Applied {
  readonly changed: number;
  /** The segments that were left alone, because they or their terms had changed since the preview. */
  readonly outdated: number;
  /** The number of the undo step, if anything changed. */
  readonly step: number | undefined;
}

/** Changes the segments that are still current, as one undo step. */
export function applyToCurrent<Result extends Versioned>(
  project: OpenProject,
  label: string,
  results: readonly Result[],
  change: (segment: StoredSegment, result: Result) => void,
  versionOf?: (segment: StoredSegment) => string,
): Applied {
  const current = stillCurrent(project, results, versionOf);
  const step = project.edit(label, () => current.forEach((each) => change(...each)));
  return { changed: current.length, outdated: results.length - current.length, step: step?.number };
}
