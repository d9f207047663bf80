import type { RowSentence } from '../../text/aligned-rows.ts';

/** A sentence of a document, with what the document says of it. */
export interface Sentence extends RowSentence {
  readonly startsParagraph: boolean;
  /** Such as `heading` or `table cell`. */
  readonly role?: string | undefined;
}

/** What the source has, and what its translation has. */
export type Sides<T> = readonly [source: T, target: T];

export const SIDES = [0, 1] as const;

export const bothSides = <T>(make: (side: 0 | 1) => T): Sides<T> => [make(0), make(1)];

/** Sentences that translate each other (Brown et al. 1991). One side may have none. */
export interface Bead {
  /** The index of its first sentence, and the index after its last. */
  readonly start: Sides<number>;
  readonly end: Sides<number>;
  /** The probability of this bead, over all ways to align the documents. */
  readonly confidence: number;
  /** The log of how much likelier its sentences are as a translation than by chance. */
  readonly evidence: number;
}

export const sizeOf = ({ start, end }: Bead, side: 0 | 1): number => end[side] - start[side];
export const isPaired = (bead: Bead): boolean => sizeOf(bead, 0) > 0 && sizeOf(bead, 1) > 0;
export const isOneToOne = (bead: Bead): boolean => sizeOf(bead, 0) === 1 && sizeOf(bead, 1) === 1;
