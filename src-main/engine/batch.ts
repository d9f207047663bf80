/** Runs the encoder and the decoder for a batch, which has one row for each sentence. */
import type { CacheSlot, DecoderInput, EncoderInput } from '../decoding/model.ts';
import { type Cache, swapRemove } from './cache/cache.ts';
import { DeviceCache } from './cache/device.ts';
import { HostCache } from './cache/host.ts';
import { allocateSlots } from './cache/slots.ts';
import { keepsCache, type Network } from './network.ts';
import type { StepOutputs } from './state.ts';

export interface Step {
  /** The finished rows, to be removed in this order. Each time, the last row takes the place. */
  readonly dropped: readonly number[];
  /** The sources of new rows, which follow those that remain. */
  readonly added: readonly EncoderInput[];
  /** The decoder's inputs for each row. Every row has at least one. */
  readonly inputs: readonly (readonly DecoderInput[])[];
}

/** Sentences that are decoded side by side, in this thread or in a worker. */
export interface Batch {
  step(step: Step): Promise<StepOutputs>;
  end(): Promise<void>;
}

/** An empty batch, which runs in this thread. */
export function beginBatch(network: Network): Batch {
  const cache: Cache = new (keepsCache(network.plan) ? DeviceCache : HostCache)(network);
  const pinnedSlots: CacheSlot[][] = [];

  async function step({ dropped, added, inputs }: Step): Promise<StepOutputs> {
    for (const row of dropped) {
      cache.removeRow(row);
      swapRemove(pinnedSlots, row);
    }
    if (added.length > 0) await cache.add(added);
    pinnedSlots.push(...added.map(() => []));
    const slots = inputs.map((own, row) => allocateSlots(own, pinnedSlots[row]!));
    const decoded = await cache.decode(inputs, slots);
    if (decoded.scores.includes(NaN)) throw new Error('the model gave scores that are not numbers');
    return { ...decoded, slots };
  }

  return { step, end: async () => cache.release() };
}
