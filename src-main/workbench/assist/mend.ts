import type { ScoredText, Warning } from '../../decoding/translator.ts';
import type { Edit } from '../../languages/edits.ts';
import type { Doubts } from './confidence.ts';

/** One change to a draft, which removes one fault. */
export interface Mend {
  readonly edit: Edit;
  /** What was changed and why, as a whole sentence. */
  readonly reason: string;
  readonly confidence: number;
  readonly warnings: readonly Warning[];
  /** For a term: the source term, the words that gave way to it, and the grounds of the confidence. */
  readonly term?: string;
  readonly replaced?: string;
  readonly doubts?: Doubts;
  /** The model's reading of the new text, from which the next change starts. */
  readonly scored?: ScoredText | undefined;
}
