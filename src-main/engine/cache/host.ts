import { distanceBucket } from '../../decoding/canvas.ts';
import { type CacheSlot, type DecoderInput, type EncoderInput } from '../../decoding/model.ts';
import { inputOfSlot } from '../../decoding/model.ts';
import { decoderFeeds, encoderBucket, encoderFeeds } from '../inputs.ts';
import type { Network } from '../network.ts';
import { type Feeds, free, freeArray, type Session, tensor } from '../runtime.ts';
import { type Cache, type Decoded, swapRemove } from './cache.ts';
import type { Keys, Pages } from './pages.ts';

/** The encoder is no faster with more, and ONNX Runtime keeps the most memory that it ever used. */
const ENCODER_PIECES = 128;

interface Row {
  /** The page of each piece of the source, and of each cache slot. */
  readonly source: readonly number[];
  readonly slots: number[];
  /** What its cross-attention sees. */
  readonly crossKeys: Keys;
}

/**
 * Runs this many stages of a graph, and gives the last one's two results, which share a buffer.
 * `after` takes each stage's projection, and gives the context vectors if the next stage needs any.
 */
async function runStages(
  session: Session,
  feeds: Feeds,
  count: number,
  after: (stage: number, projected: Float32Array) => Float32Array | void,
): Promise<[x: Float32Array, projected: Float32Array]> {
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

  constructor(network: Network) {
    this.#network = network;
    this.#pages = network.takePages();
  }

  /** The encoder's own keys and values borrow the pages that it then fills for the decoder. */
  async #encode(sources: readonly EncoderInput[]): Promise<void> {
    const [{ encoder, shape }, pages] = [this.#network, this.#pages];
    const owned = sources.map(({ pieces }) => pieces.map(() => pages.allocate()));
    for (const source of owned)
      this.#rows.push({ source, slots: [], crossKeys: source.flatMap((page) => [page, 0]) });
    const keysOf = (_: number, query: number, source: readonly number[]): Keys => {
      const keys: number[] = [];
      source.forEach((page, key) =>
        keys.push(page, pages.biasOf('encoder', encoderBucket(query, key))),
      );
      return keys;
    };
    const [attend] = pages.attention(owned.flatMap((source) => source.map(keysOf)));
    const [all, feeds] = [owned.flat(), encoderFeeds(this.#network, sources)];
    const [x] = await runStages(encoder, feeds, 2 * shape.layers, (stage, projected) => {
      if (stage >= shape.layers) return pages.store(stage - shape.layers, all, projected);
      pages.store(0, all, projected);
      return attend!(0, projected);
    });
    freeArray(x);
  }

  async add(sources: readonly EncoderInput[]): Promise<void> {
    let [from, pieces] = [0, 0];
    for (const [at, source] of sources.entries()) {
      pieces += source.pieces.length;
      if (pieces < ENCODER_PIECES && at < sources.length - 1) continue;
      await this.#encode(sources.slice(from, at + 1));
      [from, pieces] = [at + 1, 0];
    }
  }

  /** What each input of a row sees, given the pages that the inputs will get. */
  #selfKeys({ slots }: Row, inputs: readonly DecoderInput[], own: readonly number[]): Keys[] {
    const pages = this.#pages;
    return inputs.map((input, at) => {
      const keys = [own[at]!, pages.biasOf('decoder', distanceBucket(0))];
      input.slots.forEach((slot, key) => {
        const page = slot >= 0 ? slots[slot] : own[inputOfSlot(slot)];
        keys.push(page!, pages.biasOf('decoder', input.buckets[key]!));
      });
      return keys;
    });
  }

  async decode(
    inputs: readonly (readonly DecoderInput[])[],
    slots: readonly (readonly CacheSlot[])[],
  ): Promise<Decoded> {
    const [{ shape, tables, decoder }, pages, rows] = [this.#network, this.#pages, this.#rows];
    const owned = rows.map((row, at) =>
      slots[at]!.map((slot) => (row.slots[slot] ??= pages.allocate())),
    );
    const cross = rows.flatMap(({ crossKeys }, at) => inputs[at]!.map(() => crossKeys));
    const [attendToSelf, attendToSource] = pages.attention(
      rows.flatMap((row, at) => this.#selfKeys(row, inputs[at]!, owned[at]!)),
      cross,
    );
    const starts = [0];
    for (const { length } of cross) starts.push(starts.at(-1)! + length);
    const attention = new Float32Array(starts.at(-1)!);

    function align(layer: number): (query: number, weights: Float32Array) => void {
      const heads = tables.alignmentHeads.filter((each) => each.layer === layer);
      return (query, weights) => {
        const length = cross[query]!.length / 2;
        for (const { when, head, weight } of heads) {
          for (let key = 0, to = starts[query]! + when * length; key < length; key++)
            attention[to + key]! += weight * weights[key * pages.recordSize + head]!;
        }
      };
    }

    const [all, feeds] = [owned.flat(), decoderFeeds(this.#network, inputs.flat())];
    const count = 2 * shape.layers + 1;
    const [hidden, scores] = await runStages(decoder, feeds, count, (stage, projected) => {
      const layer = stage >> 1;
      if (layer === shape.layers) return undefined;
      if (stage % 2 === 1) return attendToSource!(layer, projected, align(layer));
      pages.store(layer, all, projected);
      return attendToSelf!(layer, projected);
    });
    return { hidden, scores, attention };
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
