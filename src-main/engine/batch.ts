import { distanceBucket, DISTANCE_BUCKETS } from '../decoding/canvas.ts';
import type { Read, Source, State } from '../decoding/model.ts';
import { Cache, dropLane } from './cache.ts';
import type { Shape } from './files/catalogue.ts';
import { HIDDEN_BUCKET, MASKED } from './graphs/t5.ts';
import { type Feeds, type Session, tensor } from './runtime.ts';
import { DecoderState, type Row } from './state.ts';
import { embed, type Tables } from './tables.ts';

/** A model that is ready to run on some device. */
export interface Network {
  readonly shape: Shape;
  readonly tables: Tables;
  readonly encoder: Session;
  readonly decoder: Session;
  /** How many of the likeliest pieces a step gives. */
  readonly candidates: number;
}

/** The inputs that spread packed rows over lanes and back, given each lane's number of rows. */
function layOut(counts: readonly number[], heads: number): Feeds {
  const places = Math.max(...counts);
  const toLanes = new Int32Array(counts.length * heads * places);
  const toRows = new Int32Array(counts.reduce((sum, count) => sum + count) * heads);
  let packed = 0;
  counts.forEach((count, lane) => {
    for (let place = 0; place < count; place++) {
      for (let head = 0; head < heads; head++, packed++) {
        toRows[packed] = (lane * heads + head) * places + place;
        toLanes[toRows[packed]!] = packed;
      }
    }
  });
  return {
    toLanes: tensor(toLanes, counts.length, heads, places),
    toRows: tensor(toRows, toRows.length),
  };
}

/** The encoder's buckets are two-sided: half for pieces to the left, half for those to the right. */
function encoderBuckets(length: number): Int32Array {
  const half = DISTANCE_BUCKETS / 2;
  const byDistance = Array.from({ length }, (_, distance) => distanceBucket(distance, half));
  return new Int32Array(length * length).map((_, at) => {
    const offset = (at % length) - Math.floor(at / length);
    return byDistance[Math.abs(offset)]! + (offset > 0 ? half : 0);
  });
}

/** Sentences that are decoded side by side, a lane for each. */
export class Batch {
  readonly #network: Network;
  readonly #cache: Cache;
  /** What the decoder needs of the sources. Each tensor has the lane as its first dimension. */
  readonly #encoded: Feeds;
  /** For each lane, the pieces that it may need and the shortlist lacks. */
  readonly #extraPieces: number[][];

  private constructor(network: Network, sources: readonly Source[], encoded: Feeds) {
    this.#network = network;
    this.#encoded = encoded;
    this.#cache = new Cache(network.shape, sources.length);
    this.#extraPieces = sources.map(({ pieces, wanted }) =>
      [...new Set([...pieces, ...wanted])].filter(
        (piece) => !network.tables.isShortlisted.has(piece),
      ),
    );
  }

  static async encode(network: Network, sources: readonly Source[]): Promise<Batch> {
    const { width, heads } = network.shape;
    const counts = sources.map(({ pieces }) => pieces.length);
    const [length, rows] = [Math.max(...counts), counts.reduce((sum, count) => sum + count)];
    const embedded = new Float32Array(rows * width);
    const mask = new Float32Array(sources.length * length);
    let row = 0;
    sources.forEach(({ pieces, marks }, lane) => {
      pieces.forEach((piece, at) =>
        embed(network.tables, 'encoder', piece, marks[at]!, embedded, row++),
      );
      mask.fill(MASKED, lane * length + pieces.length, (lane + 1) * length);
    });
    const padding = tensor(mask, sources.length, 1, 1, length);
    const encoded = await network.encoder.run({
      ...layOut(counts, heads),
      padding,
      embedded: tensor(embedded, rows, width),
      buckets: tensor(encoderBuckets(length), 1, length, length),
    });
    return new Batch(network, sources, { ...encoded, padding });
  }

  /** Takes at least one read for each lane, and gives their states. */
  async step(reads: readonly (readonly Read[])[]): Promise<State[][]> {
    const { shape, tables, decoder, candidates } = this.#network;
    const counts = reads.map(({ length }) => length);
    const [places, rows] = [Math.max(...counts), counts.reduce((sum, count) => sum + count)];
    const seen = this.#cache.cells + 1;
    const embedded = new Float32Array(rows * shape.width);
    const sight = new Int32Array(reads.length * places * seen).fill(HIDDEN_BUCKET);
    let row = 0;
    reads.forEach((own, lane) =>
      own.forEach(({ piece, mark, cells, buckets }, place) => {
        embed(tables, 'decoder', piece, mark, embedded, row++);
        const start = (lane * places + place) * seen;
        for (let at = 0; at < cells.length; at++) sight[start + cells[at]!] = buckets[at]!;
        sight[start + seen - 1] = distanceBucket(0);
      }),
    );
    const outputs = await decoder.run({
      ...layOut(counts, shape.heads),
      ...this.#encoded,
      ...this.#cache.feeds(),
      embedded: tensor(embedded, rows, shape.width),
      buckets: tensor(sight, reads.length, places, seen),
      count: tensor(BigInt64Array.of(BigInt(candidates)), 1),
    });
    if (!(outputs.chances!.data as Float32Array).every(Number.isFinite)) {
      throw new Error('the model gave scores that are not numbers');
    }

    const part = <Name extends keyof Row>(name: Name, at: number): Row[Name] => {
      const width = outputs[name]!.dims.at(-1)!;
      return (outputs[name]!.data as Row[Name]).subarray(at * width, (at + 1) * width) as Row[Name];
    };
    row = -1;
    return this.#cache.store(reads, outputs).map((cells, lane) =>
      cells.map((cell, place) => {
        const own = {
          state: part('state', ++row),
          projections: part('projections', row),
          columns: part('columns', row),
          chances: part('chances', row),
          attention: part('attention', lane * places + place),
        };
        return new DecoderState(tables, own, cell, this.#extraPieces[lane]!);
      }),
    );
  }

  /** Gives up a lane. The last one takes its place. */
  drop(lane: number): void {
    this.#cache.drop(lane);
    this.#extraPieces[lane] = this.#extraPieces.at(-1)!;
    this.#extraPieces.pop();
    if (this.#extraPieces.length === 0) return this.#cache.recycle();
    for (const [name, { data, dims }] of Object.entries(this.#encoded)) {
      const [lanes, ...rest] = dims as number[];
      this.#encoded[name] = tensor(
        dropLane(data as Float32Array, lanes!, lane),
        lanes! - 1,
        ...rest,
      );
    }
  }
}
