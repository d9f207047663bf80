import type { TermOccurrence } from '../terms/occurrence.ts';
import type { Segment, Span } from '../text/segment.ts';

/** Target text that is already decided. Tags are no part of it. */
export interface Given {
  /** How the translation must begin. It may stop inside a word, unless it ends in a space. */
  readonly prefix?: string;
  /** Spans that must appear unchanged and in this order. The gaps between them may stay empty. */
  readonly keep?: readonly string[];
  /** How the translation must end. */
  readonly suffix?: string;
}

export interface TranslationRequest extends Given {
  readonly source: Segment;
  /** As recognition gives them. Only the enforced ones constrain the translation. */
  readonly terms: readonly TermOccurrence[];
  /** The translation is the likeliest of these texts, whatever terms they hold. Nothing is given. */
  readonly among?: readonly string[];
  /**
   * Stops this many words after the prefix; a word that the prefix has begun is the first. The
   * result is only a beginning, so it has no tags and may lack terms.
   */
  readonly words?: number;
  /** At most how many other translations to give. */
  readonly alternatives?: number;
  /** Asks for `insertions`. */
  readonly trace?: boolean;
  /** Someone is waiting: this request goes ahead of the others, even of those that have begun. */
  readonly urgent?: boolean;
}

/** A word of the target, or a whole term or given span. */
export interface Insertion extends Span {
  /** `copied` text, such as a URL, comes from the source as it is. */
  readonly kind: 'given' | 'term' | 'copied' | 'free';
  /** The model's probability of a free word's least likely piece; else 1. */
  readonly confidence: number;
}

export interface Translation {
  /** Holds each tag of the source once, well nested. */
  readonly target: Segment;
  /** Why a translator should look twice at this one, in her words. Usually empty. */
  readonly doubts: readonly string[];
  /** The next best, which differ from the target and from each other. */
  readonly alternatives?: readonly Segment[];
  /** In the order in which the decoder put them on its canvas: what is fixed, then the gaps. */
  readonly insertions?: readonly Insertion[];
}

/** Requests that are pending together are translated in one batch, oldest first. */
export interface Translator {
  /** Rejects if this request cannot be translated; the others go on. */
  translate(request: TranslationRequest): Promise<Translation>;
  close(): Promise<void>;
}
