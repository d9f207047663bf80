import type { CacheSlot } from '../../decoding/model.ts';
import type { Shape } from '../files/catalogue.ts';
import { cacheNames } from '../graphs/transformer.ts';
import { type Feeds, free } from '../runtime.ts';
import type { Cache } from './cache.ts';
import { PaddedArray } from './padded.ts';

/** Slots come and go only a few at a time, because the graph attends to the empty ones too. */
const SLOT_GROWTH = 4;

/** One tensor of keys or of values, for a layer's attention to the target and to the source. */
interface Entry {
  readonly name: string;
  readonly held: PaddedArray;
  readonly source: PaddedArray;
  /** The source's keys have their positions last. */
  readonly isTransposed: boolean;
}

/** A cache in host memory, [row, head, slot, width] for each layer. The graph only reads it. */
export class HostCache implements Cache {
  /** The encoder is no faster with more, and ONNX Runtime keeps the most memory that it ever used. */
  readonly maxEncoderPieces = 200;
  readonly #heads: number;
  readonly #headWidth: number;
  readonly #entries: Entry[];
  #rows = 0;
  #sourceLength = 0;
  #slotCount = 1;

  constructor(shape: Shape) {
    const { width, heads } = shape;
    this.#heads = heads;
    this.#headWidth = width / heads;
    this.#entries = cacheNames(shape).map((name) => {
      const isTransposed = name.startsWith('Keys');
      const blocks = isTransposed ? width : heads;
      const held = new PaddedArray(`held${name}`, heads, width / heads);
      const source = new PaddedArray(`source${name}`, blocks, width / blocks);
      return { name, held, source, isTransposed };
    });
  }

  get slotCount(): number {
    return this.#slotCount;
  }

  #setSlotCount(slotCount: number): void {
    this.#slotCount = slotCount;
    for (const { held } of this.#entries) held.resize(this.#rows, slotCount);
  }

  resize(rows: number, sourceLength: number, usedSlots: number): void {
    [this.#rows, this.#sourceLength] = [rows, sourceLength];
    for (const { source } of this.#entries) source.resize(rows, sourceLength);
    const isWasteful = this.#slotCount > usedSlots + 2 * SLOT_GROWTH;
    this.#setSlotCount(isWasteful ? usedSlots + SLOT_GROWTH : this.#slotCount);
  }

  storeEncoded(firstRow: number, outputs: Feeds): void {
    for (const { name, source } of this.#entries) {
      const fresh = outputs[`source${name}`]!;
      source.data.set(fresh.data as Float32Array, firstRow * source.rowSize);
      free(fresh);
    }
  }

  feeds(): Feeds {
    const feeds: Feeds = {};
    const sizes = [this.#sourceLength, this.#headWidth];
    for (const { name, held, source, isTransposed } of this.#entries) {
      feeds[`held${name}`] = held.view(this.#heads, this.#slotCount, this.#headWidth);
      feeds[`source${name}`] = source.view(
        this.#heads,
        ...(isTransposed ? sizes.toReversed() : sizes),
      );
    }
    return feeds;
  }

  store(slots: readonly (readonly CacheSlot[])[], outputs: Feeds): void {
    const highest = Math.max(...slots.flat());
    if (highest >= this.#slotCount) this.#setSlotCount(highest + SLOT_GROWTH);
    const [heads, width] = [this.#heads, this.#headWidth];
    const stride = this.#slotCount * width;
    const starts = slots.flatMap((rowSlots, row) =>
      rowSlots.map((slot) => row * heads * stride + slot * width),
    );
    for (const { name, held } of this.#entries) {
      const [fresh, { data }] = [outputs[`new${name}`]!.data as Float32Array, held];
      let from = 0;
      for (const start of starts) {
        for (let head = 0; head < heads; head++, from += width) {
          data.set(fresh.subarray(from, from + width), start + head * stride);
        }
      }
      free(outputs[`new${name}`]!);
    }
  }

  get #arrays(): PaddedArray[] {
    return this.#entries.flatMap(({ held, source }) => [held, source]);
  }

  removeRow(row: number): void {
    this.#rows--;
    for (const array of this.#arrays) array.removeRow(row);
  }

  release(): void {
    for (const array of this.#arrays) array.release();
  }
}
