import type { TermOccurrence } from '../terms/occurrence.ts';
import type { LanguagePair } from '../text/language.ts';
import type { Segment, Span } from '../text/segment.ts';
import type { CueSize } from '../text/subtitles.ts';

export type FindingKind =
  | 'missing-term'
  | 'forbidden-term'
  | 'tag'
  | 'placeholder'
  | 'fact'
  | 'omission'
  | 'number'
  | 'punctuation'
  | 'space'
  | 'empty'
  | 'untranslated'
  | 'inconsistent'
  | 'length'
  | 'unedited'
  | 'fuzzy-match'
  | 'term-fit'
  | 'repeated-text'
  | 'machine'
  | 'spelling';

/** Something in a translation that deserves a second look. Plain data, so it can cross processes. */
export interface Finding {
  readonly kind: FindingKind;
  /** An error stands in the way of confirming until it is fixed or waived. */
  readonly severity: 'error' | 'warning';
  /**
   * Unique within the segment, and the same for as long as the fault is the same, whatever else is
   * typed around it. Waivers and dismissals are stored under it.
   */
  readonly key: string;
  readonly message: string;
  readonly source?: Span;
  readonly target?: Span;
  /** The whole target with this fault corrected. Offered only where the repair is plain. */
  readonly fix?: Segment;
}

/** A source with its translation, and what is known about them. */
export interface CheckInput {
  readonly source: Segment;
  readonly target: Segment;
  /** The source's terms, as recognition gives them. */
  readonly terms: readonly TermOccurrence[];
  readonly pair: LanguagePair;
  /** The most characters that the target may have. */
  readonly maxLength?: number | undefined;
  /** The cues of a subtitle, which the target is to fit. */
  readonly cues?: readonly CueSize[] | undefined;
  /** The target is still as the machine wrote it, and nobody has confirmed it. */
  readonly unedited?: boolean | undefined;
  /** The different translations that the same source has elsewhere in the job. */
  readonly otherTargets?: readonly Segment[] | undefined;
}
