import { distanceBucket } from '../../decoding/canvas.ts';
import { type CacheSlot, type DecoderInput, type EncoderInput } from '../../decoding/model.ts';
import { inputOfSlot } from '../../decoding/model.ts';
import { sum } from '../../platform/numbers.ts';
import { cacheNames, HIDDEN_BUCKET } from '../graphs/resident.ts';
import { MASKED } from '../graphs/transformer.ts';
import { decoderFeeds, encoderBucket, encoderFeeds } from '../inputs.ts';
import type { Network } from '../network.ts';
import { type Feeds, free, type Tensor, tensor } from '../runtime.ts';
import { type Cache, type Decoded, swapRemove } from './cache.ts';

interface Row {
  /** Its index in the encoder's output, and its number of source pieces. */
  readonly source: number;
  readonly length: number;
  /** Its index in the last step's output. */
  last: number;
  /** Where each of its slots lies in the last step's output. */
  positions: number[];
}

/** The gather indexes from packed inputs to padded rows and back, given each row's number of inputs. */
function packingIndexes(counts: readonly number[], heads: number): Feeds {
  const positions = Math.max(...counts);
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

/** The bucket of each cache slot and then of each input of the row, [row, input, key]. */
function decoderBuckets(rows: readonly (readonly DecoderInput[])[], slotCount: number): Tensor {
  const positions = Math.max(...rows.map(({ length }) => length));
  const keys = slotCount + positions;
  const mask = new Int32Array(rows.length * positions * keys).fill(HIDDEN_BUCKET);
  rows.forEach((inputs, row) =>
    inputs.forEach((input, position) => {
      const start = (row * positions + position) * keys;
      input.slots.forEach((slot, at) => {
        mask[start + (slot >= 0 ? slot : slotCount + inputOfSlot(slot))] = input.buckets[at]!;
      });
      mask[start + slotCount + position] = distanceBucket(0);
    }),
  );
  return tensor(mask, rows.length, positions, keys);
}

/**
 * A cache that stays on the GPU. A step returns the slots that it was fed with the new ones
 * after them, and the next step gathers from those by index, so only indexes cross the bus. All
 * rows must be added at once.
 */
export class DeviceCache implements Cache {
  readonly #network: Network;
  readonly #names: string[];
  #rows: Row[] = [];
  #source: Feeds = {};
  #sourceLength = 0;
  #held: Tensor[];
  #slotCount = 1;

  constructor(network: Network) {
    const { width, heads } = network.shape;
    this.#network = network;
    this.#names = cacheNames(network.shape);
    this.#held = this.#names.map(() => tensor(new Float32Array(width), 1, heads, 1, width / heads));
  }

  /** The bias that hides the positions beyond each source's end. */
  #padding(): Tensor {
    const [rows, length] = [this.#rows, this.#sourceLength];
    const mask = new Float32Array(rows.length * length).map((_, at) =>
      at % length < rows[Math.floor(at / length)]!.length ? 0 : MASKED,
    );
    return tensor(mask, rows.length, 1, 1, length);
  }

  async add(sources: readonly EncoderInput[]): Promise<void> {
    const lengths = sources.map(({ pieces }) => pieces.length);
    const longest = (this.#sourceLength = Math.max(...lengths));
    this.#rows = lengths.map((length, source) => ({ source, length, last: 0, positions: [] }));
    const buckets = new Int32Array(longest ** 2).map((_, at) =>
      encoderBucket(Math.floor(at / longest), at % longest),
    );
    this.#source = await this.#network.encoder.run({
      ...encoderFeeds(this.#network, sources),
      ...packingIndexes(lengths, this.#network.shape.heads),
      padding: this.#padding(),
      buckets: tensor(buckets, 1, longest, longest),
    });
  }

  #feeds(): Feeds {
    const { heads } = this.#network.shape;
    const stride = this.#held[0]!.dims[2]!;
    const slotIndexes = new Int32Array(this.#rows.length * heads * this.#slotCount).map((_, at) => {
      const block = Math.floor(at / this.#slotCount);
      const { last, positions } = this.#rows[Math.floor(block / heads)]!;
      return (last * heads + (block % heads)) * stride + (positions[at % this.#slotCount] ?? 0);
    });
    const toSources = Int32Array.from(this.#rows, ({ source }) => source);
    return {
      ...this.#source,
      ...Object.fromEntries(this.#names.map((name, at) => [`held${name}`, this.#held[at]!])),
      toSlots: tensor(slotIndexes, this.#rows.length, heads, this.#slotCount),
      toSources: tensor(toSources, toSources.length),
      padding: this.#padding(),
    };
  }

  #store(slots: readonly (readonly CacheSlot[])[], outputs: Feeds): void {
    this.#held.forEach(free);
    this.#held = this.#names.map((name) => outputs[`new${name}`]!);
    this.#rows.forEach((row, at) => {
      row.last = at;
      row.positions = [...Array(this.#slotCount).keys()];
      slots[at]!.forEach((slot, position) => (row.positions[slot] = this.#slotCount + position));
    });
    this.#slotCount = Math.max(this.#slotCount, Math.max(...slots.flat()) + 1);
  }

  /** Takes the padding out of the graph's attention, [row, input, 2, source]. */
  #unpadded(padded: Float32Array, counts: readonly number[]): Float32Array {
    const positions = Math.max(...counts);
    const weights: number[] = [];
    this.#rows.forEach(({ length }, row) => {
      for (let part = 0; part < 2 * counts[row]!; part++) {
        const start = (2 * row * positions + part) * this.#sourceLength;
        weights.push(...padded.subarray(start, start + length));
      }
    });
    return Float32Array.from(weights);
  }

  async decode(
    inputs: readonly (readonly DecoderInput[])[],
    slots: readonly (readonly CacheSlot[])[],
  ): Promise<Decoded> {
    const counts = inputs.map(({ length }) => length);
    const outputs = await this.#network.decoder.run({
      ...decoderFeeds(this.#network, inputs.flat()),
      ...packingIndexes(counts, this.#network.shape.heads),
      ...this.#feeds(),
      buckets: decoderBuckets(inputs, this.#slotCount),
    });
    this.#store(slots, outputs);
    const floats = (name: string): Float32Array => outputs[name]!.data as Float32Array;
    const attention = this.#unpadded(floats('attention'), counts);
    return { hidden: floats('hidden'), scores: floats('projected'), attention };
  }

  removeRow(row: number): void {
    swapRemove(this.#rows, row);
  }

  release(): void {
    [...this.#held, ...Object.values(this.#source)].forEach(free);
  }
}
