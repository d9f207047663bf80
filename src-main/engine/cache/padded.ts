import { type Tensor, tensor } from '../runtime.ts';

/** Room for a usual batch. Pages that are never written take no memory. */
const MIN_BYTES = 2 ** 23;

/**
 * The buffers of released arrays, by name. Fresh memory costs a page fault every 4 kB, and a buffer
 * that served other names too would keep as many pages as the largest of them.
 */
const spare = new Map<string, ArrayBuffer>();

/**
 * A tensor [row, block, position, unit] whose rows and positions change in place. What has not been
 * written is left uncleared: old values are finite, so they do no harm at a masked position.
 */
export class PaddedArray {
  readonly #name: string;
  readonly #blocks: number;
  readonly #unit: number;
  #rows = 0;
  #positions = 0;
  data: Float32Array;

  constructor(name: string, blocks: number, unit: number) {
    this.#name = name;
    this.#blocks = blocks;
    this.#unit = unit;
    this.data = new Float32Array(spare.get(name) ?? new ArrayBuffer(MIN_BYTES));
    spare.delete(name);
  }

  get rowSize(): number {
    return this.#blocks * this.#positions * this.#unit;
  }

  /** Keeps the values of the rows and positions that remain. */
  resize(rows: number, positions: number): void {
    const [before, after] = [this.#positions * this.#unit, positions * this.#unit];
    const size = rows * this.#blocks * after;
    if (size > this.data.length) {
      const old = this.data.subarray(0, this.#rows * this.rowSize);
      (this.data = new Float32Array(2 * Math.max(size, old.length))).set(old);
    }
    const [blocks, kept] = [this.#rows * this.#blocks, Math.min(before, after)];
    for (let done = 0; before !== after && done < blocks; done++) {
      const block = after > before ? blocks - 1 - done : done;
      this.data.copyWithin(block * after, block * before, block * before + kept);
    }
    [this.#rows, this.#positions] = [rows, positions];
  }

  /** The last row takes its place. */
  removeRow(row: number): void {
    const last = --this.#rows * this.rowSize;
    this.data.copyWithin(row * this.rowSize, last, last + this.rowSize);
  }

  /** A view of the values, in which a row has this shape. */
  view(...shape: number[]): Tensor {
    return tensor(this.data.subarray(0, this.#rows * this.rowSize), this.#rows, ...shape);
  }

  release(): void {
    spare.set(this.#name, this.data.buffer as ArrayBuffer);
  }
}
