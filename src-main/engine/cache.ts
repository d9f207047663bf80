import { type Cell, type Read, READ_MARK } from '../decoding/model.ts';
import type { Shape } from './files/catalogue.ts';
import { type Feeds, tensor } from './runtime.ts';

/** Cells are added a few at a time: the graph attends to the empty ones too. */
const GROWTH = 6;

/** Room for a usual batch. Pages that are never written take no memory. */
const LEAST_BYTES = 2 ** 22;

/** The memory of caches that are done with. Fresh memory costs a page fault every four kilobytes. */
const spare: ArrayBuffer[] = [];

/** It holds whatever its last user left, which is finite and so does no harm in a hidden cell. */
function takeBuffer(bytes: number): ArrayBuffer {
  const last = spare.pop();
  return last && last.byteLength >= bytes
    ? last
    : new ArrayBuffer(Math.max(2 * bytes, LEAST_BYTES));
}

/** Lanes of one size in an array, of which one is given up. The last takes its place. */
export function dropLane(data: Float32Array, lanes: number, lane: number): Float32Array {
  const size = data.length / lanes;
  return data.copyWithin(lane * size, data.length - size).subarray(0, data.length - size);
}

/**
 * The decoder's keys and values, [lane, head, cell, width] for each layer. A sentence's hypotheses
 * share one lane and differ in which cells they see, so the beam is reordered without copying
 * anything, and a common beginning is stored once. A cell that no read sees any more is used again.
 */
export class Cache {
  readonly #shape: Shape;
  readonly #names: string[];
  #arrays: Float32Array[];
  /** For each lane, the cells of its floating pieces. */
  readonly #pinned: Cell[][];
  #cells = GROWTH;

  constructor(shape: Shape, lanes: number) {
    this.#shape = shape;
    this.#names = Array.from({ length: shape.layers }, (_, l) => [`Keys${l}`, `Values${l}`]).flat();
    const size = lanes * this.#cells * shape.width;
    this.#arrays = this.#names.map(() => new Float32Array(takeBuffer(4 * size), 0, size));
    this.#pinned = Array.from({ length: lanes }, () => []);
  }

  get cells(): number {
    return this.#cells;
  }

  get #headWidth(): number {
    return this.#shape.width / this.#shape.heads;
  }

  feeds(): Feeds {
    const shape = [this.#pinned.length, this.#shape.heads, this.#cells, this.#headWidth];
    return Object.fromEntries(
      this.#names.map((name, at) => [name.toLowerCase(), tensor(this.#arrays[at]!, ...shape)]),
    );
  }

  #freeCells(lane: number, reads: readonly Read[]): Cell[] {
    const used = new Uint8Array(this.#cells + reads.length);
    for (const cell of this.#pinned[lane]!) used[cell] = 1;
    for (const { cells } of reads) for (const cell of cells) used[cell] = 1;
    return reads.map(({ mark }) => {
      const cell = used.indexOf(0);
      used[cell] = 1;
      if (mark === READ_MARK.floatingTerm || mark === READ_MARK.floatingKept)
        this.#pinned[lane]!.push(cell);
      return cell;
    });
  }

  /** Spreads the arrays out, in place while their buffers have room. */
  #grow(cells: number): void {
    const [before, after] = [this.#cells * this.#headWidth, cells * this.#headWidth];
    const blocks = this.#pinned.length * this.#shape.heads;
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
    this.#cells = cells;
  }

  /** Files the keys and values that a step gave for its reads, and returns each read's cell. */
  store(reads: readonly (readonly Read[])[], outputs: Feeds): Cell[][] {
    const cells = reads.map((own, lane) => this.#freeCells(lane, own));
    const highest = Math.max(...cells.flat());
    if (highest >= this.#cells) this.#grow(highest + GROWTH);
    const { heads } = this.#shape;
    const width = this.#headWidth;
    const stride = this.#cells * width;
    const starts = cells.flatMap((own, lane) =>
      own.map((cell) => lane * heads * stride + cell * width),
    );
    this.#names.forEach((name, at) => {
      const [fresh, array] = [outputs[`new${name}`]!.data as Float32Array, this.#arrays[at]!];
      let from = 0;
      for (const start of starts) {
        for (let head = 0; head < heads; head++, from += width) {
          array.set(fresh.subarray(from, from + width), start + head * stride);
        }
      }
    });
    return cells;
  }

  /** Only for a cache whose batch ended well. */
  recycle(): void {
    spare.push(...this.#arrays.map(({ buffer }) => buffer as ArrayBuffer));
  }

  /** The last lane takes the place of this one. */
  drop(lane: number): void {
    this.#arrays = this.#arrays.map((array) => dropLane(array, this.#pinned.length, lane));
    this.#pinned[lane] = this.#pinned.at(-1)!;
    this.#pinned.pop();
  }
}
