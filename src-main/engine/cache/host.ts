import { distanceBucket } from '../../decoding/canvas.ts';
import { type CacheSlot, type DecoderInput, type EncoderInput } from '../../decoding/model.ts';
import { inputOfSlot } from '../../decoding/model.ts';
import { decoderFeeds, encoderBucket, encoderFeeds } from '../inputs.ts';
import type { Network } from '../network.ts';
import { type Feeds, free, type Session, tensor } from '../runtime.ts';
import { type Cache, type Decoded, swapRemove } from './cache.ts';
import type { Pages, Query } from './pages.ts';

/** The encoder is no faster with more, and ONNX Runtime keeps the most memory that it ever used. */
const ENCODER_PIECES = 128;

interface Row {
  /** The page of each piece of the source, and of each cache slot. */
  readonly source: readonly number[];
  readonly slots: number[];
  /** What its cross-attention sees. */
  readonly crossQuery: Query;
}

/**
 * Runs a staged graph from its first stage to its last, and gives that one's outputs. `attend` turns
 * the projection of each other stage into the context vectors for the next.
 */
async function runStages(
  session: Session,
  feeds: Feeds,
  last: number,
  attend: (stage: number, projected: Float32Array) => Float32Array,
): Promise<Feeds> {
  let embedded = feeds.embedded!;
  let context = embedded;
  for (let at = 0; ; at++) {
    const stage = tensor(Int32Array.of(at), 1);
    const outputs = await session.run({ ...feeds, embedded, context, stage });
    free(embedded);
    if (at === last) return outputs;
    embedded = outputs.hidden!;
    context = tensor(attend(at, outputs.projected!.data as Float32Array), ...embedded.dims);
    free(outputs.projected!);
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

  /** The encoder's own keys and values borrow the pages that its last stage then fills for the decoder. */
  async #encode(sources: readonly EncoderInput[]): Promise<void> {
    const [network, pages] = [this.#network, this.#pages];
    const queries = sources.flatMap(({ pieces }) => {
      const source = pieces.map(() => pages.allocate());
      const crossQuery = { keys: source.flatMap((page) => [page, 0]) };
      this.#rows.push({ source, slots: [], crossQuery });
      return source.map((page, query) => {
        const keys: number[] = [];
        source.forEach((other, key) =>
          keys.push(other, pages.biasOf('encoder', encoderBucket(query, key))),
        );
        return { page, keys };
      });
    });
    const [attend] = pages.attention(queries);
    const outputs = await runStages(
      network.encoder,
      encoderFeeds(network, sources),
      network.shape.layers,
      (_, projected) => attend!(0, projected),
    );
    pages.fill(
      queries.map(({ page }) => page),
      outputs.projected!.data as Float32Array,
    );
    Object.values(outputs).forEach(free);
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

  #selfQueries(
    { slots }: Row,
    inputs: readonly DecoderInput[],
    own: readonly CacheSlot[],
  ): Query[] {
    const pages = this.#pages;
    const ownPages = own.map((slot) => (slots[slot] ??= pages.allocate()));
    return inputs.map((input, at) => {
      const keys = [ownPages[at]!, pages.biasOf('decoder', distanceBucket(0))];
      input.slots.forEach((slot, key) => {
        const page = slot >= 0 ? slots[slot] : ownPages[inputOfSlot(slot)];
        keys.push(page!, pages.biasOf('decoder', input.buckets[key]!));
      });
      return { page: ownPages[at]!, keys };
    });
  }

  async decode(
    inputs: readonly (readonly DecoderInput[])[],
    slots: readonly (readonly CacheSlot[])[],
  ): Promise<Decoded> {
    const { shape, tables, decoder } = this.#network;
    const cross = this.#rows.flatMap(({ crossQuery }, row) => inputs[row]!.map(() => crossQuery));
    const [attendToSelf, attendToSource] = this.#pages.attention(
      this.#rows.flatMap((each, row) => this.#selfQueries(each, inputs[row]!, slots[row]!)),
      cross,
    );
    const starts = [0];
    for (const { keys } of cross) starts.push(starts.at(-1)! + keys.length);
    const attention = new Float32Array(starts.at(-1)!);
    const { recordSize } = this.#pages;

    const feeds = decoderFeeds(this.#network, inputs.flat());
    const outputs = await runStages(decoder, feeds, 2 * shape.layers, (stage, projected) => {
      const layer = stage >> 1;
      if (stage % 2 === 0) return attendToSelf!(layer, projected);
      const aligning = tables.alignmentHeads.filter((each) => each.layer === layer);
      return attendToSource!(layer, projected, (query, weights) => {
        const length = cross[query]!.keys.length / 2;
        for (const { when, head, weight } of aligning) {
          for (let key = 0, to = starts[query]! + when * length; key < length; key++)
            attention[to + key]! += weight * weights[key * recordSize + head]!;
        }
      });
    });
    const [hidden, scores] = [outputs.hidden!.data, outputs.projected!.data] as Float32Array[];
    return { hidden: hidden!, scores: scores!, attention };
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
