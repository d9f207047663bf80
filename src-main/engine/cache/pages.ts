import type { Shape } from '../files/manifest.ts';
import { type Kernel, type Sizes, sizesOf } from '../graphs/attention.ts';
import type { Tables } from '../tables.ts';

/** The unit in which WebAssembly's memory grows. */
const GROWTH_BYTES = 2 ** 16;

/** The first address from here on that starts a line of the processor's cache. */
const aligned = (address: number): number => 64 * Math.ceil(address / 64);

/** The keys that a query sees: for each its page, and then the address of its bias. */
export type Keys = readonly number[];

/**
 * Attends with the queries at the start of the rows of `projected`. Gives the context vectors, which
 * last until the next call. `weigh` is shown each query's attention weights: that of a key and a
 * head is at key × `recordSize` + head.
 */
type AttentionLayer = (
  layer: number,
  projected: Float32Array,
  weigh?: (query: number, weights: Float32Array) => void,
) => Float32Array;

/**
 * The memory of a cache, in pages as in PagedAttention (Kwon et al. 2023). A page holds one piece's
 * key and value for each layer, and is known by its address. So nothing is padded, and nothing moves.
 * The biases and the row in work lie before the pages, and a step's keys and results after them.
 */
export class Pages {
  readonly recordSize: number;
  readonly #shape: Shape;
  readonly #sizes: Sizes;
  readonly #memory = new WebAssembly.Memory({ initial: 1 });
  readonly #kernel: Kernel;
  readonly #spare: Pages[];
  readonly #firstBias = { encoder: 0, decoder: 0 };
  /** The addresses of a row's floats, of its rounded query, and of the first page. */
  readonly #row: number;
  readonly #query: number;
  readonly #start: number;
  #floats = new Float32Array(this.#memory.buffer);
  #free: number[] = [];
  #end: number;

  /** `release` puts this into `spare`. */
  constructor(kernel: WebAssembly.Module, shape: Shape, tables: Tables, spare: Pages[]) {
    this.#kernel = new WebAssembly.Instance(kernel, { env: { memory: this.#memory } })
      .exports as Kernel;
    this.#shape = shape;
    this.#sizes = sizesOf(shape);
    this.#spare = spare;
    this.recordSize = this.#sizes.record / 4;
    let address = this.#sizes.bias;
    for (const stack of ['encoder', 'decoder'] as const) {
      this.#firstBias[stack] = address;
      const table = tables.positionBias[stack];
      for (let at = 0; at < table.length; at += shape.heads, address += this.#sizes.bias)
        this.#floats.set(table.subarray(at, at + shape.heads), address / 4);
    }
    this.#row = aligned(address);
    this.#query = aligned(this.#row + 8 * shape.width);
    this.#start = this.#end = aligned(this.#query + this.#sizes.vector);
  }

  /** The address of a bucket's bias. At address 0 is a bias of zero. */
  biasOf(stack: 'encoder' | 'decoder', bucket: number): number {
    return this.#firstBias[stack] + bucket * this.#sizes.bias;
  }

  #reserve(end: number): void {
    const lacking = end - this.#floats.byteLength;
    if (lacking <= 0) return;
    // Each growth is slow, and memory that is never written costs nothing.
    this.#memory.grow(Math.ceil((lacking + end / 2) / GROWTH_BYTES));
    this.#floats = new Float32Array(this.#memory.buffer);
  }

  allocate(): number {
    const bytes = 2 * this.#shape.layers * this.#sizes.vector;
    return this.#free.pop() ?? (this.#end += bytes) - bytes;
  }

  free(pages: readonly number[]): void {
    this.#free.push(...pages);
  }

  /** Stores the key and the value at the end of each row of `projected`, in that row's page. */
  store(layer: number, pages: readonly number[], projected: Float32Array): void {
    const [{ width }, { vector }] = [this.#shape, this.#sizes];
    const stride = projected.length / pages.length;
    pages.forEach((page, row) => {
      const end = (row + 1) * stride;
      this.#floats.set(projected.subarray(end - 2 * width, end), this.#row / 4);
      this.#kernel.roundKey(this.#row, page + 2 * layer * vector);
      this.#kernel.roundValue(this.#row + 4 * width, page + (2 * layer + 1) * vector);
    });
  }

  /**
   * An attention layer for each list, which says what each row's query sees. The lists are equally
   * long. This must come between allocating pages and storing in them.
   */
  attention(...kinds: readonly (readonly Keys[])[]): AttentionLayer[] {
    const [{ width }, { vector, record }] = [this.#shape, this.#sizes];
    const rows = kinds[0]!.length;
    const context = aligned(this.#end);
    let [end, mostKeys] = [context + 4 * rows * width, 0];
    const lists = new Map<Keys, number>();
    for (const keys of new Set(kinds.flat())) {
      lists.set(keys, end);
      end += 4 * keys.length;
      mostKeys = Math.max(mostKeys, keys.length / 2);
    }
    const weights = aligned(end);
    this.#reserve(weights + mostKeys * record);
    const [floats, integers] = [this.#floats, new Int32Array(this.#memory.buffer)];
    for (const [keys, address] of lists) integers.set(keys, address / 4);
    const weighed = floats.subarray(weights / 4);

    return kinds.map((own) => (layer, projected, weigh) => {
      const [stride, offset] = [projected.length / rows, 2 * layer * vector];
      own.forEach((keys, row) => {
        floats.set(projected.subarray(row * stride, row * stride + width), this.#row / 4);
        this.#kernel.roundKey(this.#row, this.#query);
        const result = context + 4 * row * width;
        this.#kernel.attend(
          this.#query,
          lists.get(keys)!,
          keys.length / 2,
          offset,
          weights,
          result,
        );
        weigh?.(row, weighed);
      });
      return floats.subarray(context / 4, context / 4 + rows * width);
    });
  }

  /** Frees every page. */
  release(): void {
    [this.#free, this.#end] = [[], this.#start];
    this.#spare.push(this);
  }
}
