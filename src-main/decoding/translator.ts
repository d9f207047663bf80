import type { TermOccurrence } from '../terms/occurrence.ts';
import type { Segment } from '../text/segment.ts';

export interface TranslationRequest {
  readonly source: Segment;
  /** As recognition gives them. Only the enforced ones constrain the translation. */
  readonly terms: readonly TermOccurrence[];
  /** Target text that must appear unchanged and in this order. */
  readonly keep?: readonly string[];
  /** How the translation must begin. */
  readonly prefix?: string;
}

export interface Translation {
  /** Holds each tag of the source once, well nested. */
  readonly target: Segment;
  /** Why a translator should look twice at this one, in her words. Usually empty. */
  readonly doubts: readonly string[];
}

/** Requests that are pending together are translated in one batch, oldest first. */
export interface Translator {
  /** Rejects if this request cannot be translated; the others go on. */
  translate(request: TranslationRequest): Promise<Translation>;
  close(): Promise<void>;
}
