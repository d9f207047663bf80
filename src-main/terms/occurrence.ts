import type { Span } from '../text/segment.ts';
import type { PartOfSpeech } from './concept.ts';

/** A target term with the forms in which it may stand, the dictionary form first. */
export interface InflectedTerm {
  readonly text: string;
  readonly forms: readonly string[];
  readonly partOfSpeech?: PartOfSpeech;
}

/**
 * - `enforced`: the translation must hold one of its targets.
 * - `nested`: a longer enforced term covers its source span.
 * - `reference`: shown only. Its termbase is not enforced, or the concept has no usable target.
 */
export type OccurrenceRole = 'enforced' | 'nested' | 'reference';

/** One place in a source text where a term stands. Plain data, so it can cross processes. */
export interface TermOccurrence extends Span {
  readonly role: OccurrenceRole;
  /** The dictionary form of the source term. */
  readonly term: string;
  /** What the translation may use, the preferred term first. */
  readonly targets: readonly InflectedTerm[];
  /** The concept's deprecated and forbidden target terms. */
  readonly forbidden: readonly InflectedTerm[];
  readonly termbase: string;
  readonly conceptId: string;
  readonly definition?: string;
  readonly note?: string;
}
