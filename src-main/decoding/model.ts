/** The interface through which a search sees a model. The engine implements it, and tests script it. */

export const START_PIECE = 0;
export const END_PIECE = 1;
export const UNKNOWN_PIECE = 2;

/** The text of the unknown piece during a search. `spellUnknown` gives its true letter afterwards. */
export const UNKNOWN_TEXT = 'Ä';

/** A subword vocabulary. A piece is a subword's number. */
export interface Vocabulary {
  readonly size: number;
  /** Splits a text into pieces. The first piece starts a word only if the text starts with a space. */
  encode(text: string): number[];
  /** The text of a piece, with a leading space if the piece starts a word. */
  textOf(piece: number): string;
  canSpell(character: string): boolean;
  /**
   * The capital that the unknown piece stands for before this text. T5 writes that piece for Ä and
   * Ö. Without this rule, free text never holds it.
   */
  readonly spellUnknown?: (following: string) => string;
  /** The source language's vocabulary, if the model has a separate one. */
  readonly source?: Vocabulary;
}

/** A mark is an input factor: a learned vector that is added to a piece's embedding. */
export const SOURCE_MARK = { plain: 0, term: 1, lemma: 2, kept: 3 } as const;

/** The marks of the decoder's input. See canvas.ts for what it is to float. */
export const DECODER_MARK = {
  /** A piece of the translation, when no constraint floats any more. */
  settled: 0,
  floatingTerm: 1,
  floatingKept: 2,
  /** A piece of the translation, while some constraint still floats. */
  stillFloating: 3,
} as const;

/** What the encoder reads for one search, and how the search is to be batched. */
export interface EncoderInput {
  readonly pieces: readonly number[];
  readonly marks: readonly number[];
  /** Target pieces to score even if the model's vocabulary shortlist lacks them. */
  readonly extraPieces: readonly number[];
  /** Whether the search goes ahead of the others. */
  readonly urgent?: boolean;
  /** The beam size, by which the search's memory is estimated. */
  readonly beam?: number;
  /**
   * Promises that the search asks its states only for the attention of the input piece. The heads that
   * align it lie in the decoder's first layers, so the others need not run.
   */
  readonly onlyAligns?: boolean;
}

/**
 * A slot of the decoder's cache, which holds the keys and values of one input. A floating piece's
 * slot lasts as long as the search. Any other is freed at the first step in which no input sees it.
 */
export type CacheSlot = number;

/** Refers to the cache slot that another input of the same step will get, by that input's index. */
export const slotOfInput = (index: number): CacheSlot => -1 - index;
export const inputOfSlot = (slot: CacheSlot): number => -1 - slot;

/** The cache slots that an input attends to, each with its relative position bucket. */
export interface AttentionMask {
  readonly slots: readonly CacheSlot[];
  readonly buckets: readonly number[];
}

/** One piece for the decoder to read. It attends to itself and to the slots of its mask. */
export interface DecoderInput extends AttentionMask {
  readonly piece: number;
  readonly mark: number;
}

/** The decoder's output for one input. */
export interface DecoderState {
  /** The cache slot that now holds the input. */
  readonly slot: CacheSlot;
  /** The few likeliest next pieces, the best first. */
  topPieces(): readonly number[];
  /** The log probability of any piece as the next one. */
  logP(piece: number): number;
  /**
   * The logit that the gap closes here, given the next floating constraint and the log probability
   * of its first piece.
   */
  closing(next: DecoderState, logFirstPiece: number): number;
  /**
   * The logit that this floating constraint precedes another. `sourceOrder` is 1 if it does so in
   * the source, -1 if it follows, and 0 if unknown.
   */
  precedes(other: DecoderState, sourceOrder: number): number;
  /** The cross-attention on each source piece, in the heads that align the next or the input piece. */
  attention(of: 'next' | 'input'): ArrayLike<number>;
}

/** A running search, which yields the inputs of each decoder step and receives their states. */
export type Search<Result> = Generator<readonly DecoderInput[], Result, readonly DecoderState[]>;

export interface Model {
  readonly vocabulary: Vocabulary;
  /** The text that every source starts with, such as "translate English to German:". */
  readonly prompt: string;
  /** Such a model knows no marks, so it reads a term's translation in place of the term. */
  readonly lacksAdapter?: boolean;
  /** Runs a search in a batch with others. After a fault of the device, `search` is called again. */
  run<Result>(input: EncoderInput, search: () => Search<Result>): Promise<Result>;
}
