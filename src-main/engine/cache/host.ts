import type { CacheSlot } from '../../decoding/model.ts';
import type { Shape } from '../files/catalogue.ts';
import { cacheNames } from '../graphs/transformer.ts';
import { type Feeds, free, tensor } from '../runtime.ts';
import { type Cache, swapRemoveRow } from './cache.ts';

/** Slots are added only a few at a time, because the graph attends to the empty ones too. */
const SLOT_GROWTH = 6;

/** Room for a usual batch. Pages that are never written take no memory. */
const MIN_BYTES = 2 ** 23;

/** The buffers of released caches, kept because fresh memory costs a page fault every 4 kB. */
const spare: ArrayBuffer[] = [];

/** Returns an uncleared array. Its old values are finite, so they do no harm in a masked slot. */
function takeArray(length: number): Float32Array {
  const [oldest, bytes] = [spare.shift(), length * Float32Array.BYTES_PER_ELEMENT];
  const fits = oldest && oldest.byteLength >= bytes;
  return new Float32Array(
    fits ? oldest : new ArrayBuffer(Math.max(2 * bytes, MIN_BYTES)),
    0,
    length,
  );
}

/** A cache in host memory, [row, head, slot, width] for each layer. The graph only reads it. */
export class HostCache implements Cache {
  /** The encoder is no faster with more, and ONNX Runtime keeps the most memory that it ever used. */
  readonly maxEncoderPieces = 200;
  readonly #shape: Shape;
  readonly #names: string[];
  /** The encoder's outputs. Each tensor has the row as its first dimension. */
  readonly #source: Feeds = {};
  #arrays: Float32Array[];
  #rows: number;
  #slotCount = 1;

  constructor(shape: Shape, rows: number) {
    this.#shape = shape;
    this.#names = cacheNames(shape);
    this.#rows = rows;
    const size = rows * this.#slotCount * shape.width;
    this.#arrays = this.#names.map(() => takeArray(size));
  }

  get slotCount(): number {
    return this.#slotCount;
  }

  get #headWidth(): number {
    return this.#shape.width / this.#shape.heads;
  }

  storeEncoded(firstRow: number, outputs: Feeds): void {
    for (const [name, fresh] of Object.entries(outputs)) {
      const rowSize = fresh.size / fresh.dims[0]!;
      const size = this.#rows * rowSize;
      const all = (this.#source[name] ??= tensor(
        takeArray(size),
        this.#rows,
        ...fresh.dims.slice(1),
      ));
      (all.data as Float32Array).set(fresh.data as Float32Array, firstRow * rowSize);
      free(fresh);
    }
  }

  feeds(): Feeds {
    const shape = [this.#rows, this.#shape.heads, this.#slotCount, this.#headWidth];
    const feeds = { ...this.#source };
    this.#names.forEach((name, at) => (feeds[`held${name}`] = tensor(this.#arrays[at]!, ...shape)));
    return feeds;
  }

  /** Gives every row and head more slots, in position while the buffers have room. */
  #grow(slotCount: number): void {
    const [before, after] = [this.#slotCount * this.#headWidth, slotCount * this.#headWidth];
    const blocks = this.#rows * this.#shape.heads;
    this.#arrays = this.#arrays.map((old) => {
      const bytes = blocks * after * old.BYTES_PER_ELEMENT;
      const buffer = bytes <= old.buffer.byteLength ? old.buffer : new ArrayBuffer(2 * bytes);
      const grown = new Float32Array(buffer, 0, blocks * after);
      for (let block = blocks - 1; block >= 0; block--) {
        if (buffer === old.buffer)
          grown.copyWithin(block * after, block * before, (block + 1) * before);
        else grown.set(old.subarray(block * before, (block + 1) * before), block * after);
      }
      return grown;
    });
    this.#slotCount = slotCount;
  }

  store(slots: readonly (readonly CacheSlot[])[], outputs: Feeds): void {
    const highest = Math.max(...slots.flat());
    if (highest >= this.#slotCount) this.#grow(highest + SLOT_GROWTH);
    const { heads } = this.#shape;
    const width = this.#headWidth;
    const stride = this.#slotCount * width;
    const starts = slots.flatMap((rowSlots, row) =>
      rowSlots.map((slot) => row * heads * stride + slot * width),
    );
    this.#names.forEach((name, at) => {
      const [fresh, array] = [outputs[`new${name}`]!.data as Float32Array, this.#arrays[at]!];
      let from = 0;
      for (const start of starts) {
        for (let head = 0; head < heads; head++, from += width) {
          array.set(fresh.subarray(from, from + width), start + head * stride);
        }
      }
      free(outputs[`new${name}`]!);
    });
  }

  removeRow(row: number): void {
    const rows = this.#rows--;
    this.#arrays = this.#arrays.map((array) => swapRemoveRow(array, rows, row));
    for (const [name, { data, dims }] of Object.entries(this.#source)) {
      const rest = swapRemoveRow(data as Float32Array, rows, row);
      this.#source[name] = tensor(rest, rows - 1, ...dims.slice(1));
    }
  }

  release(): void {
    const sources = Object.values(this.#source).map(({ data }) => data as Float32Array);
    spare.push(...[...this.#arrays, ...sources].map(({ buffer }) => buffer as ArrayBuffer));
  }
}
