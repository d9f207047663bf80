import type { InflectedTerm } from '../languages/paradigm.ts';
import type { Span } from '../text/segment.ts';

export type { InflectedTerm };

/**
 * - `enforced`: the translation must hold one of its targets.
 * - `nested`: a longer enforced term covers its source span.
 * - `reference`: shown only. Its termbase is not enforced, the concept has no usable target,
 *   another term is enforced on some of the same words, or it was left alone.
 */
export type OccurrenceRole = 'enforced' | 'nested' | 'reference';

/** What a term's words are, where they are not that term. A modal is a `verb`; a citation, a path or an address is a `code`. */
export type OtherUsage = 'verb' | 'noun' | 'adjective' | 'code';

/** One place in a source text where a term stands. Plain data, so it can cross processes. */
export interface TermOccurrence extends Span {
  readonly role: OccurrenceRole;
  /** The dictionary form of the source term. */
  readonly term: string;
  /** What the translation may use, the preferred term first. */
  readonly targets: readonly InflectedTerm[];
  /** The concept's deprecated and forbidden target terms. */
  readonly forbidden: readonly InflectedTerm[];
  /** Its termbase is enforced, so `forbidden` holds whatever the role. */
  readonly binding?: boolean;
  /** Why an entry that could be enforced is only a `reference` here. `enforceTerms` overrules it. */
  readonly leftAlone?: OtherUsage;
  /** Why it was left alone, before `enforceTerms` overruled that. */
  readonly overruled?: OtherUsage;
  /** The particle of a separated verb, where the span holds only its first word: führt … "ein". */
  readonly particle?: Span;
  readonly termbase: string;
  readonly conceptId: string;
  readonly definition?: string;
  readonly note?: string;
}
