import type { ScoredText, Warning } from '../../decoding/translator.ts';
import type { Edit } from '../../languages/edits.ts';
import type { Segment } from '../../text/segment.ts';
import { splice } from '../../text/splice.ts';
import type { Doubts } from './confidence.ts';

/** One change to a draft, which removes one fault. */
export interface Mend {
  readonly edit: Edit;
  /** What was changed and why, as a whole sentence. */
  readonly reason: string;
  readonly confidence: number;
  readonly warnings: readonly Warning[];
  /** For a term: the source term, and the grounds of the confidence. */
  readonly term?: string;
  readonly doubts?: Doubts;
  /** The model's reading of the new text, from which the next change starts. */
  readonly scored?: ScoredText | undefined;
  /** The new text's alignment, which is carried over from the old text if the model has not read it. */
  readonly aligned?: Pick<ScoredText, 'text' | 'links'> | undefined;
}

/** The draft after these changes, each of which is made to the result of the one before. */
export const applied = (target: Segment, mends: readonly Mend[]): Segment =>
  mends.reduce((done, { edit }) => splice(done, edit), target);
