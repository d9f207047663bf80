/**
 * The decoder's key-value cache. An ordinary one is indexed by target position, has a copy for each
 * hypothesis, and is reordered with the beam. That cannot serve a search that inserts pieces before
 * others. Ours is an unordered set of slots for each sentence, shared by all its hypotheses. Each
 * decoder input brings an attention mask, which names the slots that it sees and gives each a relative
 * position bucket. So word order lies in the masks, and the beam changes without any copying.
 *
 * With the lemma "Arm|atur" floating, a beam of two might go like this:
 *
 *     step   input     sees, to its left   sees, floating   gets slot
 *     1      Arm                                            0
 *            atur      0                                    1
 *     2      (start)                       0 1              2
 *     3      Die       2                   0 1              3
 *            Eine      2                   0 1              4
 *     4      rote      2 3                 0 1              4
 *            alte      2 3                 0 1              5
 *
 * Both hypotheses of step 4 go on from "Die", which is stored once. No input sees "Eine" any more, so
 * its slot is used again (slots.ts). The keys and values lie in host memory (host.ts) or stay on the
 * GPU (device.ts).
 */
import type { CacheSlot } from '../../decoding/model.ts';
import type { Feeds } from '../runtime.ts';

/** The cross-attention and self-attention keys and values of a batch, a row for each sentence. */
export interface Cache {
  /** How many slots of each row the next step is fed. */
  readonly slotCount: number;
  /** The most source pieces to encode in one run. */
  readonly maxEncoderPieces: number;
  /**
   * Prepares a step: it has this many rows, the new ones last, and sources of this padded length. No
   * row uses more than `usedSlots`.
   */
  resize(rows: number, sourceLength: number, usedSlots: number): void;
  /** Stores the encoder's outputs for the rows from `firstRow` on. */
  storeEncoded(firstRow: number, outputs: Feeds): void;
  /** The cache as inputs of the decoder graph. */
  feeds(): Feeds;
  /** Stores a step's new keys and values in these slots of each row. */
  store(slots: readonly (readonly CacheSlot[])[], outputs: Feeds): void;
  /** Removes a row. The last row takes its place. */
  removeRow(row: number): void;
  release(): void;
}

/** Removes an item of a list, by moving the last into its place. */
export function swapRemove(list: unknown[], at: number): void {
  list.copyWithin(at, -1).pop();
}
