import { distanceBucket } from '../../decoding/canvas.ts';
import { type CacheSlot, type DecoderInput, type EncoderInput } from '../../decoding/model.ts';
import { inputOfSlot } from '../../decoding/model.ts';
import { sum } from '../../platform/numbers.ts';
import { concatenated } from '../graphs/weights.ts';
import { decoderFeeds, encoderBucket, encoderFeeds } from '../inputs.ts';
import type { Network } from '../network.ts';
import { type Feeds, free, freeArray, type Session, tensor } from '../runtime.ts';
import { type Cache, type Decoded, swapRemove } from './cache.ts';
import type { Keys, Pages } from './pages.ts';

/** A graph is no faster with more pieces, and ONNX Runtime keeps the most memory that it ever used. */
const PIECES_A_RUN = 128;

/** Divides a list, in order, into runs that end as soon as they have that many pieces. */
function* runsOf<Item>(
  items: readonly Item[],
  piecesOf: (item: Item) => number,
): Generator<Item[]> {
  let [from, pieces] = [0, 0];
  for (const [at, item] of items.entries()) {
    pieces += piecesOf(item);
    if (pieces < PIECES_A_RUN && at < items.length - 1) continue;
    yield items.slice(from, at + 1);
    [from, pieces] = [at + 1, 0];
  }
}

interface Row {
  /** The page of each piece of the source, and of each cache slot. */
  readonly source: readonly number[];
  readonly slots: number[];
  /** What its cross-attention sees. */
  readonly crossKeys: Keys;
  readonly onlyAligns: boolean;
}

/** A row's share of a decoder step. */
interface RowStep {
  readonly row: Row;
  readonly inputs: readonly DecoderInput[];
  /** The page that each input gets, and the place for its attention. */
  readonly owned: readonly number[];
  readonly attention: readonly Float32Array[];
}

/** What a stage gives. The two share a buffer. */
type Results = [x: Float32Array, projected: Float32Array];

/**
 * Runs this many stages of a graph, and gives the last one's results.
 * `after` takes each stage's projection, and gives the context vectors if the next stage needs any.
 */
async function runStages(
  session: Session,
  feeds: Feeds,
  count: number,
  after: (stage: number, projected: Float32Array) => Float32Array | void,
): Promise<Results> {
  let embedded = feeds.embedded!;
  let context = embedded;
  const { dims, size } = embedded;
  for (let at = 0; ; at++) {
    const stage = tensor(Int32Array.of(at), 1);
    const both = (await session.run({ ...feeds, embedded, context, stage })).both!
      .data as Float32Array;
    const [x, projected] = [both.subarray(0, size), both.subarray(size)];
    free(embedded);
    const attended = after(at, projected) ?? x;
    if (at === count - 1) return [x, projected];
    [embedded, context] = [tensor(x, ...dims), tensor(attended, ...dims)];
  }
}

/** A cache in main memory. Only a step's own rows go to the device, and attention is done here. */
export class HostCache implements Cache {
  readonly #network: Network;
  readonly #pages: Pages;
  readonly #rows: Row[] = [];
  /** The decoder's layers up to the last one that aligns an input piece. */
  readonly #aligningLayers: number;

  constructor(network: Network) {
    this.#network = network;
    this.#pages = network.takePages();
    const heads = network.tables.alignmentHeads.filter(({ when }) => when === 1);
    this.#aligningLayers = 1 + Math.max(...heads.map(({ layer }) => layer));
  }

  /** The encoder's own keys and values borrow the pages that it then fills for the decoder. */
  async #encode(sources: readonly EncoderInput[]): Promise<void> {
    const [{ encoder, shape }, pages] = [this.#network, this.#pages];
    const rows = sources.map(({ pieces, onlyAligns = false }): Row => {
      const source = pieces.map(() => pages.allocate());
      return { source, slots: [], crossKeys: source.flatMap((page) => [page, 0]), onlyAligns };
    });
    this.#rows.push(...rows);
    const owned = rows.map(({ source }) => source);
    const layers = rows.every(({ onlyAligns }) => onlyAligns) ? this.#aligningLayers : shape.layers;
    const keysOf = (_: number, query: number, source: readonly number[]): Keys => {
      const keys: number[] = [];
      source.forEach((page, key) =>
        keys.push(page, pages.biasOf('encoder', encoderBucket(query, key))),
      );
      return keys;
    };
    const [attend] = pages.attention(owned.flatMap((source) => source.map(keysOf)));
    const [all, feeds] = [owned.flat(), encoderFeeds(this.#network, sources)];
    const [x] = await runStages(encoder, feeds, shape.layers + layers, (stage, projected) => {
      if (stage >= shape.layers) return pages.store(stage - shape.layers, all, projected);
      pages.store(0, all, projected);
      return attend!(0, projected);
    });
    freeArray(x);
  }

  async add(sources: readonly EncoderInput[]): Promise<void> {
    for (const run of runsOf(sources, ({ pieces }) => pieces.length)) await this.#encode(run);
  }

  /** What each input of a row sees. */
  #selfKeys({ row: { slots }, inputs, owned }: RowStep): Keys[] {
    const pages = this.#pages;
    return inputs.map((input, at) => {
      const keys = [owned[at]!, pages.biasOf('decoder', distanceBucket(0))];
      input.slots.forEach((slot, key) => {
        const page = slot >= 0 ? slots[slot] : owned[inputOfSlot(slot)];
        keys.push(page!, pages.biasOf('decoder', input.buckets[key]!));
      });
      return keys;
    });
  }

  /** Runs this many of the decoder's stages for these rows, and gives the last one's two results. */
  async #read(steps: readonly RowStep[], stages: number): Promise<Results> {
    const [{ shape, tables, decoder }, pages] = [this.#network, this.#pages];
    const [attendToSelf, attendToSource] = pages.attention(
      steps.flatMap((step) => this.#selfKeys(step)),
      steps.flatMap(({ row, inputs }) => inputs.map(() => row.crossKeys)),
    );
    const attention = steps.flatMap((step) => step.attention);

    function align(layer: number): (query: number, weights: Float32Array) => void {
      const heads = tables.alignmentHeads.filter((each) => each.layer === layer);
      return (query, weights) => {
        const sums = attention[query]!;
        const length = sums.length / 2;
        for (const { when, head, weight } of heads) {
          for (let key = 0; key < length; key++)
            sums[when * length + key]! += weight * weights[key * pages.recordSize + head]!;
        }
      };
    }

    const owned = steps.flatMap((step) => step.owned);
    const feeds = decoderFeeds(
      this.#network,
      steps.flatMap((step) => step.inputs),
    );
    return runStages(decoder, feeds, stages, (stage, projected) => {
      const layer = stage >> 1;
      if (layer === shape.layers) return undefined;
      if (stage % 2 === 1) return attendToSource!(layer, projected, align(layer));
      pages.store(layer, owned, projected);
      return attendToSelf!(layer, projected);
    });
  }

  async decode(
    inputs: readonly (readonly DecoderInput[])[],
    slots: readonly (readonly CacheSlot[])[],
  ): Promise<Decoded> {
    const rows = this.#rows;
    const attention = new Float32Array(
      sum(rows.map(({ source }, at) => 2 * source.length * inputs[at]!.length)),
    );
    let end = 0;
    const steps = rows.map((row, at) => ({
      row,
      inputs: inputs[at]!,
      owned: slots[at]!.map((slot) => (row.slots[slot] ??= this.#pages.allocate())),
      attention: inputs[at]!.map(() => attention.subarray(end, (end += 2 * row.source.length))),
    }));
    const runs = (onlyAligns: boolean): Generator<RowStep[]> =>
      runsOf(
        steps.filter(({ row }) => row.onlyAligns === onlyAligns),
        (step) => step.inputs.length,
      );
    for (const run of runs(true)) freeArray((await this.#read(run, 2 * this.#aligningLayers))[0]);
    const results: Results[] = [];
    for (const run of runs(false))
      results.push(await this.#read(run, 2 * this.#network.shape.layers + 1));
    const hidden = concatenated(results.map(([x]) => x));
    const scores = concatenated(results.map(([, projected]) => projected));
    for (const [x] of results) freeArray(x);
    const unscored = new Set(rows.keys().filter((at) => rows[at]!.onlyAligns));
    return { hidden, scores, attention, unscored };
  }

  removeRow(row: number): void {
    const { source, slots } = this.#rows[row]!;
    this.#pages.free([...source, ...slots]);
    swapRemove(this.#rows, row);
  }

  release(): void {
    this.#pages.release();
  }
}
