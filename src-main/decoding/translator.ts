import type { Address } from '../languages/address.ts';
import type { TermOccurrence } from '../terms/occurrence.ts';
import type { Segment, Span } from '../text/segment.ts';
import type { Link } from './output/aligned-text.ts';

/** Target text that the user has already decided. It holds no tags. */
export interface UserText {
  /** How the translation must begin. It may stop inside a word, unless it ends in a space. */
  readonly prefix?: string;
  /** Spans that must appear unchanged and in this order. The gaps between them may stay empty. */
  readonly keep?: readonly string[];
  /** How the translation must end. */
  readonly suffix?: string;
}

/** A unit of a memory that shares words with the source, without its tags. */
export interface Neighbour {
  readonly source: string;
  readonly target: string;
  /** Set if the unit surely belongs to the job, so that its nouns are used. The newest has the highest number. */
  readonly trustedAs?: number | undefined;
}

/** How a job's translations are to be worded. */
export interface Guidance {
  /** The units whose wording the translation should follow. The first has the most say. */
  readonly units?: readonly Neighbour[];
  /** Without it, the model addresses the reader as it likes. */
  readonly address?: Address | undefined;
  /** The target language with its region, whose spelling is used. */
  readonly to?: string;
}

export interface TranslationRequest extends UserText {
  readonly source: Segment;
  /** The terms that were recognised in the source. Only the enforced ones constrain the translation. */
  readonly terms: readonly TermOccurrence[];
  readonly guidance?: Guidance | undefined;
  /** Candidates to rank. The translation is the likeliest of them, whatever terms they hold. */
  readonly candidates?: readonly string[];
  /** Texts for the model to judge. The answer has only `scores`, and an empty target. */
  readonly scored?: readonly TextToScore[];
  /** Somebody's translation, for forced decoding. It comes back as it is, with warnings of what it leaves out. */
  readonly forced?: string;
  /**
   * Asks for a completion of this many words after the prefix. A word that the prefix has begun
   * is the first. A completion has no tags and may lack terms.
   */
  readonly words?: number;
  /** At most how many other translations to give. */
  readonly alternatives?: number;
  /** Asks for `insertions`. */
  readonly trace?: boolean;
  /** Whether this request goes ahead of the others, even of those that have begun. */
  readonly urgent?: boolean;
}

/** A text with the caller's own log probability for it. */
export interface TextToScore {
  readonly text: string;
  readonly prior: number;
}

/** A text with the model's log probability for it and for each of its pieces, and its alignment. */
export interface ScoredText {
  readonly text: string;
  readonly logP: number;
  readonly pieces: readonly (Span & { readonly logP: number })[];
  readonly links: readonly Link[];
}

/** One step of a trace: a word of the target, a whole term, or a span of the user's text. */
export interface Insertion extends Span {
  /** `given` text is the user's. `copied` text, such as a URL, comes from the source as it is. */
  readonly kind: 'given' | 'term' | 'copied' | 'free';
  /** The model's probability of a free word's least likely piece. The other kinds have 1. */
  readonly confidence: number;
}

/** A reason for the translator to look twice. Its kind is that of the finding that it becomes. */
export interface Warning {
  readonly kind: 'fact' | 'omission' | 'untranslated' | 'term-fit' | 'repeated-text' | 'machine';
  /** A whole sentence. */
  readonly message: string;
  readonly source?: Span;
  /**
   * The part of the target's text that it is about, if not the whole. It is quoted, because edits
   * move offsets.
   */
  readonly excerpt?: string;
}

export interface Translation {
  /** It holds each tag of the source once, well nested. */
  readonly target: Segment;
  /** Usually there are none. */
  readonly warnings: readonly Warning[];
  /** The next best translations, which differ from the target and from each other. */
  readonly alternatives?: readonly Segment[];
  /** The target's parts in the order of insertion: the constraints, and then the words between them. */
  readonly insertions?: readonly Insertion[];
  /** Those of the `scored` texts that did not fall far behind the best. There is at least one. */
  readonly scores?: readonly ScoredText[];
}

/** Requests that are pending together are translated in one batch, oldest first. */
export interface Translator {
  /** Rejects if this request cannot be translated; the others go on. */
  translate(request: TranslationRequest): Promise<Translation>;
  close(): Promise<void>;
}
