import type { Address } from '../languages/address.ts';
import type { LanguagePair } from '../text/language.ts';
import type { EncodedConstraint } from './constraints/encoding.ts';
import type { Guide } from './guidance/guide.ts';
import type { Reading } from './guidance/reading.ts';
import type { Model, Search } from './model.ts';
import type { Hypothesis } from './search/hypothesis.ts';

/** A way of decoding. decoder.ts lists them. */
export interface SearchMethod {
  /** Whether the encoder is shown each term's translation. That needs the adapter. */
  readonly annotates: boolean;
  /** Whether terms, literals and kept spans are hard constraints. */
  readonly enforces: boolean;
  /** Set if the search cannot choose the pieces of a word that the prefix has only begun. */
  readonly needsWholePrefix?: boolean;
  /** Returns the finished hypotheses, the best first. There are none if all came to a dead end. */
  search(options: SearchOptions): Search<Hypothesis[]>;
}

/** Whether the method keeps constraints floating on a canvas, where the adapted model sees them. */
export const usesCanvas = ({ annotates, enforces }: SearchMethod): boolean => annotates && enforces;

/** How one segment is to be decoded. It is built once, in translate.ts, and passed down. */
export interface DecodingOptions {
  readonly model: Model;
  readonly pair: LanguagePair;
  readonly method: SearchMethod;
  /** The beam size. */
  readonly beam: number;
  /** A hypothesis whose log probability is this far below the best one's is dropped. */
  readonly margin: number;
  /** Whether the beam is pruned further, for speed: see search/pruning.ts. */
  readonly prunes?: boolean;
  /** Whether an earlier search gave a faulty translation, so that unlikelier ones are wanted. */
  readonly isRetry?: boolean;
  /**
   * In a strict search no hypothesis can come to a dead end, so there is always a result. The price
   * is that no term joins a compound, and that free text cannot use the unknown piece.
   */
  readonly strict?: boolean;
  /** The user's own target text, as in `TranslationRequest`. What is absent is empty. */
  readonly prefix: string;
  readonly keep: readonly string[];
  readonly suffix: string;
  /** Words that free text must not hold. */
  readonly bannedWords: readonly string[];
  readonly address?: Address | undefined;
  /** The units of the memory that guide the search. */
  readonly readings?: readonly Reading[];
  /** Words of the source that an earlier search left out. This one is penalised for doing so. */
  readonly omittedBefore?: readonly string[];
  /** Asks for a completion: the search ends this many words after the prefix, whatever still floats. */
  readonly maxWords?: number;
  /** How many translations are wanted besides the best. */
  readonly alternatives: number;
  /** Whether to align target and source by attention, as tags need. */
  readonly aligns: boolean;
  /** Whether to record each piece's probability. */
  readonly trace?: boolean;
  readonly urgent?: boolean;
}

/** The options, with what one search of one sentence adds to them. */
export interface SearchOptions extends DecodingOptions {
  /** A prefix, if there is one, is the first. */
  readonly constraints: readonly EncodedConstraint[];
  readonly guide?: Guide;
  /** Past this many pieces, only the remaining constraints may be written. */
  readonly maxLength: number;
  /** The banned words and the placeholders' names, as the model spells them. */
  readonly bannedSpellings?: readonly string[];
  /** For each word of `omittedBefore`, its positions in the encoder's input. */
  readonly piecesToCover?: readonly (readonly number[])[];
  /** The placeholders' initial letter, if free text may use it for nothing else. */
  readonly reservedLetter?: string;
  /** Whether free text may say the same thing three times in a row, as the source does. */
  readonly allowsLoops?: boolean;
  /** How many sentences free text may end and go on from, while a constraint floats. Any number unless given. */
  readonly sentenceEnds?: number | undefined;
  /**
   * The word that the prefix has only begun, with its leading space. It is no part of the prefix
   * constraint, because the pieces of "Heu" are not those with which the model begins "Heute".
   */
  readonly partialWord?: string;
}
