/** What every graph takes: a row for each piece, with its embedding and its absolute position. */
import { DISTANCE_BUCKETS, distanceBucket } from '../decoding/canvas.ts';
import type { DecoderInput, EncoderInput } from '../decoding/model.ts';
import type { Network } from './network.ts';
import { type Feeds, tensor } from './runtime.ts';

interface Row {
  readonly piece: number;
  readonly mark: number;
  readonly position: number;
}

function feedsOf({ shape, tables }: Network, marks: Float32Array, rows: readonly Row[]): Feeds {
  const { width } = shape;
  const embedded = new Float32Array(rows.length * width);
  rows.forEach(({ piece, mark }, row) => {
    embedded.set(tables.embeddingOf(piece), row * width);
    for (let at = 0; mark > 0 && at < width; at++)
      embedded[row * width + at]! += marks[(mark - 1) * width + at]!;
  });
  const positions = Float32Array.from(rows, ({ position }) => position);
  return {
    embedded: tensor(embedded, rows.length, width),
    positions: tensor(positions, rows.length, 1),
  };
}

export function encoderFeeds(network: Network, sources: readonly EncoderInput[]): Feeds {
  const rows = sources.flatMap(({ pieces, marks }) =>
    pieces.map((piece, position) => ({ piece, mark: marks[position]!, position })),
  );
  return feedsOf(network, network.tables.marks.encoder, rows);
}

/** A piece's position is the number of pieces that it attends to on its left. */
export function decoderFeeds(network: Network, inputs: readonly DecoderInput[]): Feeds {
  const rows = inputs.map(({ piece, mark, buckets }) => ({
    piece,
    mark,
    position: buckets.filter((bucket) => bucket < DISTANCE_BUCKETS).length,
  }));
  const count = tensor(BigInt64Array.of(BigInt(network.plan.candidates)), 1);
  return { ...feedsOf(network, network.tables.marks.decoder, rows), count };
}

/** The encoder's position bucket of a key: half are for those left of the query, half for those right of it. */
export function encoderBucket(query: number, key: number): number {
  const half = DISTANCE_BUCKETS / 2;
  return distanceBucket(Math.abs(key - query), half) + (key > query ? half : 0);
}
