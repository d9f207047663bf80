/**
 * Runs the encoder and decoder graphs for a batch, which has one row for each sentence. Matrix products
 * run on the inputs of all rows packed together. Only attention pads them, to [row, head, position].
 */
import { distanceBucket, DISTANCE_BUCKETS } from '../decoding/canvas.ts';
import {
  type CacheSlot,
  type DecoderInput,
  type EncoderInput,
  inputOfSlot,
} from '../decoding/model.ts';
import { sum } from '../platform/numbers.ts';
import { type Cache, swapRemove } from './cache/cache.ts';
import { DeviceCache } from './cache/device.ts';
import { HostCache } from './cache/host.ts';
import { allocateSlots, usedSlots } from './cache/slots.ts';
import { HIDDEN_BUCKET, MASKED } from './graphs/transformer.ts';
import { keepsCache, type Network } from './network.ts';
import { type Feeds, free, type Session, tensor } from './runtime.ts';
import type { StepOutputs } from './state.ts';
import { embed } from './tables.ts';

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

/** The gather indexes from packed inputs to padded rows and back, given each row's number of inputs. */
function packingIndexes(counts: readonly number[], heads: number, positions: number): Feeds {
  const toPadded = new Int32Array(counts.length * heads * positions);
  const toPacked = new Int32Array(sum(counts) * heads);
  let packed = 0;
  counts.forEach((count, row) => {
    for (let position = 0; position < count; position++) {
      for (let head = 0; head < heads; head++, packed++) {
        toPacked[packed] = (row * heads + head) * positions + position;
        toPadded[toPacked[packed]!] = packed;
      }
    }
  });
  return {
    toLanes: tensor(toPadded, counts.length, heads, positions),
    toRows: tensor(toPacked, toPacked.length),
  };
}

/** The encoder's position buckets: half for the pieces to the left, half for those to the right. */
function encoderBuckets(length: number): Int32Array {
  const half = DISTANCE_BUCKETS / 2;
  const byDistance = Array.from({ length }, (_, distance) => distanceBucket(distance, half));
  return new Int32Array(length * length).map((_, at) => {
    const offset = (at % length) - Math.floor(at / length);
    return byDistance[Math.abs(offset)]! + (offset > 0 ? half : 0);
  });
}

/** Runs a graph, and then frees the `temporary` inputs. */
async function runAndFree(session: Session, temporary: Feeds, lasting: Feeds = {}): Promise<Feeds> {
  const outputs = await session.run({ ...temporary, ...lasting });
  Object.values(temporary).forEach(free);
  return outputs;
}

/** The mask, [row, position], that hides the positions beyond each source's end. */
function paddingMask(sources: readonly EncoderInput[], length: number): Float32Array {
  return new Float32Array(sources.length * length).map((_, at) =>
    at % length < sources[Math.floor(at / length)]!.pieces.length ? 0 : MASKED,
  );
}

function encode(
  { shape, tables, encoder }: Network,
  sources: readonly EncoderInput[],
  length: number,
): Promise<Feeds> {
  const counts = sources.map(({ pieces }) => pieces.length);
  const total = sum(counts);
  const embedded = new Float32Array(total * shape.width);
  let packed = 0;
  for (const { pieces, marks } of sources) {
    pieces.forEach((piece, at) => embed(tables, 'encoder', piece, marks[at]!, embedded, packed++));
  }
  return runAndFree(encoder, {
    ...packingIndexes(counts, shape.heads, length),
    padding: tensor(paddingMask(sources, length), sources.length, 1, 1, length),
    embedded: tensor(embedded, total, shape.width),
    buckets: tensor(encoderBuckets(length), 1, length, length),
  });
}

/** The embeddings of a step's inputs, and their masks over the cache and their row's other inputs. */
function decoderFeeds({ shape, tables }: Network, rows: Step['inputs'], slotCount: number): Feeds {
  const counts = rows.map(({ length }) => length);
  const [positions, total] = [Math.max(...counts), sum(counts)];
  const keys = slotCount + positions;
  const embedded = new Float32Array(total * shape.width);
  const mask = new Int32Array(rows.length * positions * keys).fill(HIDDEN_BUCKET);
  let packed = 0;
  rows.forEach((inputs, row) =>
    inputs.forEach((input, position) => {
      embed(tables, 'decoder', input.piece, input.mark, embedded, packed++);
      const start = (row * positions + position) * keys;
      input.slots.forEach((slot, at) => {
        mask[start + (slot >= 0 ? slot : slotCount + inputOfSlot(slot))] = input.buckets[at]!;
      });
      mask[start + slotCount + position] = distanceBucket(0);
    }),
  );
  return {
    ...packingIndexes(counts, shape.heads, positions),
    embedded: tensor(embedded, total, shape.width),
    buckets: tensor(mask, rows.length, positions, keys),
  };
}

/** Sources are padded to a multiple of this, since the cache is moved whenever their length changes. */
const SOURCE_STEP = 4;

/** An empty batch, which runs in this thread. */
export function beginBatch(network: Network): Batch {
  const isOnDevice = keepsCache(network.plan);
  const cache: Cache = new (isOnDevice ? DeviceCache : HostCache)(network.shape);
  const sources: EncoderInput[] = [];
  const pinnedSlots: CacheSlot[][] = [];
  const count = tensor(BigInt64Array.of(BigInt(network.plan.candidates)), 1);
  let length = 0;

  /** Removes the finished rows, and encodes the new ones. */
  async function refill({ dropped, added, inputs }: Step): Promise<void> {
    for (const row of dropped) {
      cache.removeRow(row);
      for (const list of [sources, pinnedSlots]) swapRemove(list, row);
    }
    const first = sources.length;
    sources.push(...added);
    pinnedSlots.push(...added.map(() => []));
    const longest = Math.max(...sources.map(({ pieces }) => pieces.length));
    if (first === 0) length = longest;
    else if (longest > length || (longest <= length - SOURCE_STEP && !isOnDevice))
      length = Math.ceil(longest / SOURCE_STEP) * SOURCE_STEP;
    const used = Math.max(...inputs.map((own, row) => usedSlots(own, pinnedSlots[row]!)));
    cache.resize(sources.length, length, used);
    const runs = Math.max(1, Math.ceil((added.length * length) / cache.maxEncoderPieces));
    const atOnce = Math.ceil(added.length / runs);
    for (let row = first; row < sources.length; row += atOnce) {
      cache.storeEncoded(row, await encode(network, sources.slice(row, row + atOnce), length));
    }
  }

  async function step(next: Step): Promise<StepOutputs> {
    await refill(next);
    const rows = next.inputs;
    const outputs = await runAndFree(
      network.decoder,
      decoderFeeds(network, rows, cache.slotCount),
      {
        ...cache.feeds(),
        padding: tensor(paddingMask(sources, length), rows.length, 1, 1, length),
        count,
      },
    );
    const floats = (name: string): Float32Array => outputs[name]!.data as Float32Array;
    const probabilities = floats('chances');
    if (!probabilities.every(Number.isFinite))
      throw new Error('the model gave scores that are not numbers');
    const slots = rows.map((inputs, row) =>
      allocateSlots(inputs, pinnedSlots[row]!, cache.slotCount),
    );
    cache.store(slots, outputs);
    return {
      slots,
      hidden: floats('state'),
      projections: floats('projections'),
      topIndexes: outputs.columns!.data as BigInt64Array,
      probabilities,
      attention: floats('attention'),
    };
  }

  return { step, end: async () => cache.release() };
}
