import type { Span } from '../text/segment.ts';

/** A run of whole words in a translation, with a score from 0 to 1 for how well it fits. */
export interface AlignedSpan {
  readonly span: Span;
  readonly score: number;
}

/** Compares a text with its translation, in any pair of languages. Both are plain text, without tags. */
export interface Aligner {
  /** For each span of the source, its candidate places in the target, the best first. There may be none. */
  align(source: string, target: string, spans: readonly Span[]): Promise<AlignedSpan[][]>;
  /** How alike the two are in meaning, at most 1. A copy of the source is as alike as can be. */
  similarity(source: string, target: string): Promise<number>;
  /** A vector of length 1 for the text's meaning. Those of a text and its translation are close. */
  embed(text: string): Promise<Float32Array>;
}

/** About 1 in 100 true drafts fall below this. */
const LEAST_SIMILARITY = 0.35;

/** Whether a draft with this similarity is no translation of its source. */
export const isNoTranslation = (similarity: number): boolean => similarity < LEAST_SIMILARITY;
