import type { CacheSlot } from '../../decoding/model.ts';
import type { Shape } from '../files/catalogue.ts';
import { cacheNames } from '../graphs/transformer.ts';
import { type Feeds, free, type Tensor, tensor } from '../runtime.ts';
import { type Cache, swapRemove } from './cache.ts';

interface Row {
  /** Its index in the encoder's output. */
  readonly source: number;
  /** Its index in the last step's output. */
  last: number;
  /** Where each of its slots lies in the last step's output. */
  positions: number[];
}

/**
 * A cache that stays on the GPU. A step returns the slots that it was fed with the new ones
 * after them, and the next step gathers from those by index, so only indexes cross the bus. All
 * rows must be there from the first step.
 */
export class DeviceCache implements Cache {
  readonly maxEncoderPieces = Infinity;
  readonly #shape: Shape;
  readonly #names: string[];
  readonly #rows: Row[] = [];
  #source: Feeds = {};
  #held: Tensor[];
  #slotCount = 1;

  constructor(shape: Shape) {
    const { width, heads } = shape;
    this.#shape = shape;
    this.#names = cacheNames(shape);
    this.#held = this.#names.map(() => tensor(new Float32Array(width), 1, heads, 1, width / heads));
  }

  get slotCount(): number {
    return this.#slotCount;
  }

  resize(rows: number): void {
    for (let source = this.#rows.length; source < rows; source++)
      this.#rows.push({ source, last: 0, positions: [] });
  }

  storeEncoded(_: number, outputs: Feeds): void {
    this.#source = outputs;
  }

  feeds(): Feeds {
    const { heads } = this.#shape;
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
      toCells: tensor(slotIndexes, this.#rows.length, heads, this.#slotCount),
      toSources: tensor(toSources, toSources.length),
    };
  }

  store(slots: readonly (readonly CacheSlot[])[], outputs: Feeds): void {
    this.#held.forEach(free);
    this.#held = this.#names.map((name) => outputs[`new${name}`]!);
    this.#rows.forEach((row, at) => {
      row.last = at;
      row.positions = [...Array(this.#slotCount).keys()];
      slots[at]!.forEach((slot, position) => (row.positions[slot] = this.#slotCount + position));
    });
    this.#slotCount = Math.max(this.#slotCount, Math.max(...slots.flat()) + 1);
  }

  removeRow(row: number): void {
    swapRemove(this.#rows, row);
  }

  release(): void {
    [...this.#held, ...Object.values(this.#source)].forEach(free);
  }
}
