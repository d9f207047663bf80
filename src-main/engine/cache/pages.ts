import type { Shape } from '../files/manifest.ts';
import { type Kernel, type Sizes, sizesOf } from '../graphs/attention.ts';
import type { Tables } from '../tables.ts';

/** The unit in which WebAssembly's memory grows. */
const GROWTH_BYTES = 2 ** 16;

/** The first address from here on that starts a line of the processor's cache. */
const aligned = (address: number): number => 64 * Math.ceil(address / 64);

/** One query of an attention layer. */
export interface Query {
  /** Where its own key and value are stored, in self-attention. */
  readonly page?: number;
  /** The keys that it sees: for each its page, and then the address of its bias. */
  readonly keys: readonly number[];
}

/**
 * Attends with the rows of `projected`: queries, followed in self-attention by keys and values. Gives
 * the context vectors, which last until the next call. `weigh` is shown each query's attention
 * weights: that of a key and a head is at key × `recordSize` + head.
 */
type AttentionLayer = (
  layer: number,
  projected: Float32Array,
  weigh?: (query: number, weights: Float32Array) => void,
) => Float32Array;

/**
 * The memory of a cache, in pages as in PagedAttention (Kwon et al. 2023). A page holds one piece's
 * key and value for each layer, and is known by its address. So nothing is padded, and nothing moves.
 * The biases lie before the pages, and the rows that are being attended with lie after them.
 */
export class Pages {
  readonly recordSize: number;
  readonly #shape: Shape;
  readonly #sizes: Sizes;
  readonly #memory = new WebAssembly.Memory({ initial: 1 });
  readonly #kernel: Kernel;
  readonly #spare: Pages[];
  readonly #firstBias = { encoder: 0, decoder: 0 };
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
    this.#start = this.#end = aligned(address);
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

  /** Rounds the key and the value at this address into a page. */
  #store(from: number, page: number, layer: number): void {
    const { vector } = this.#sizes;
    this.#kernel.roundKey(from, page + 2 * layer * vector);
    this.#kernel.roundValue(from + 4 * this.#shape.width, page + (2 * layer + 1) * vector);
  }

  /** Fills pages from as many rows, each with a key and a value for one layer after another. */
  fill(pages: readonly number[], rows: Float32Array): void {
    const { width, layers } = this.#shape;
    const size = 2 * layers * width;
    this.#reserve(this.#end + 4 * size);
    pages.forEach((page, row) => {
      this.#floats.set(rows.subarray(row * size, (row + 1) * size), this.#end / 4);
      for (let layer = 0; layer < layers; layer++)
        this.#store(this.#end + 8 * layer * width, page, layer);
    });
  }

  /**
   * The attention layer for each list of queries. The lists are equally long. The layers serve until
   * a page is allocated or filled.
   */
  attention(...kinds: readonly (readonly Query[])[]): AttentionLayer[] {
    const [{ width }, { vector, record }] = [this.#shape, this.#sizes];
    const rows = kinds[0]!.length;
    const query = aligned(this.#end);
    const context = aligned(query + vector);
    const staged = context + 4 * rows * width;
    let [end, mostKeys] = [staged + 8 * width, 0];
    const lists = new Map<Query['keys'], number>();
    for (const { keys } of kinds.flat()) {
      if (lists.has(keys)) continue;
      lists.set(keys, end);
      end += 4 * keys.length;
      mostKeys = Math.max(mostKeys, keys.length / 2);
    }
    const weights = aligned(end);
    this.#reserve(weights + mostKeys * record);
    const [floats, integers] = [this.#floats, new Int32Array(this.#memory.buffer)];
    for (const [keys, address] of lists) integers.set(keys, address / 4);
    const weighed = floats.subarray(weights / 4);

    return kinds.map((own) => {
      const addresses = own.map(({ keys }) => lists.get(keys)!);
      return (layer, projected, weigh) => {
        const stride = projected.length / rows;
        const stage = (row: number, from: number, to: number): void =>
          floats.set(projected.subarray(row * stride + from, row * stride + to), staged / 4);
        for (let row = 0; stride > width && row < rows; row++) {
          stage(row, width, stride);
          this.#store(staged, own[row]!.page!, layer);
        }
        for (let row = 0; row < rows; row++) {
          stage(row, 0, width);
          this.#kernel.roundKey(staged, query);
          const [count, result] = [own[row]!.keys.length / 2, context + 4 * row * width];
          this.#kernel.attend(query, addresses[row]!, count, 2 * layer * vector, weights, result);
          weigh?.(row, weighed);
        }
        return floats.subarray(context / 4, staged / 4);
      };
    });
  }

  /** Frees every page. */
  release(): void {
    [this.#free, this.#end] = [[], this.#start];
    this.#spare.push(this);
  }
}
