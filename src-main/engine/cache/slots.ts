import { type CacheSlot, type DecoderInput, DECODER_MARK } from '../../decoding/model.ts';

/**
 * Gives each input of one batch row's step the lowest cache slot that no input sees. `pinned` holds
 * the slots of floating pieces, which are never reused, and gains the new ones.
 */
export function allocateSlots(inputs: readonly DecoderInput[], pinned: CacheSlot[]): CacheSlot[] {
  const used = new Set(pinned);
  for (const input of inputs) for (const slot of input.slots) used.add(slot);
  let slot = -1;
  return inputs.map(({ mark }) => {
    while (used.has(++slot));
    if (mark === DECODER_MARK.floatingTerm || mark === DECODER_MARK.floatingKept) pinned.push(slot);
    return slot;
  });
}
