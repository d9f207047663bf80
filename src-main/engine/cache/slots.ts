import { type CacheSlot, type DecoderInput, DECODER_MARK } from '../../decoding/model.ts';

/**
 * Gives each input of one batch row's step the lowest cache slot that no input sees. `pinned` holds
 * the slots of floating pieces, which are never reused, and gains the new ones. `slotCount` is
 * above every slot in use.
 */
export function allocateSlots(
  inputs: readonly DecoderInput[],
  pinned: CacheSlot[],
  slotCount: number,
): CacheSlot[] {
  const used = new Uint8Array(slotCount + inputs.length);
  for (const slot of pinned) used[slot] = 1;
  for (const input of inputs) for (const slot of input.slots) if (slot >= 0) used[slot] = 1;
  return inputs.map(({ mark }) => {
    const slot = used.indexOf(0);
    used[slot] = 1;
    if (mark === DECODER_MARK.floatingTerm || mark === DECODER_MARK.floatingKept) pinned.push(slot);
    return slot;
  });
}

/** The number of slots up to the highest that one batch row's step needs. */
export function usedSlots(inputs: readonly DecoderInput[], pinned: readonly CacheSlot[]): number {
  return 1 + Math.max(-1, ...pinned, ...inputs.map(({ slots }) => Math.max(...slots)));
}
