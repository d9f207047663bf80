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
import type { CacheSlot, DecoderInput, EncoderInput } from '../../decoding/model.ts';

/** The outputs of a decoder step, one input after another. */
export interface Decoded {
  /** The last layer's hidden state. */
  readonly hidden: Float32Array;
  /** That state's scores, as `decoderStack` gives them. */
  readonly scores: Float32Array;
  /** The weight on each piece of the input's own source: for the piece that is predicted, then for the one read. */
  readonly attention: Float32Array;
  /** The rows that were only aligned. Their inputs have attention, but no hidden state and no scores. */
  readonly unscored?: ReadonlySet<number>;
}

/** The keys and values of a batch, a row for each sentence, with the encoder and decoder that use them. */
export interface Cache {
  /** Encodes these sources, as new rows after the others. */
  add(sources: readonly EncoderInput[]): Promise<void>;
  /** Reads each row's inputs, and stores their keys and values in these slots of the row. */
  decode(
    inputs: readonly (readonly DecoderInput[])[],
    slots: readonly (readonly CacheSlot[])[],
  ): Promise<Decoded>;
  /** Removes a row. The last row takes its place. */
  removeRow(row: number): void;
  release(): void;
}

/** Removes an item of a list, by moving the last into its place. */
export function swapRemove(list: unknown[], at: number): void {
  list.copyWithin(at, -1).pop();
}
