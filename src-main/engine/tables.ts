import { closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { join } from 'node:path';
import type { Manifest } from './files/manifest.ts';
import { openAdapter } from './graphs/adapter.ts';
import { type AlignmentHead, alignmentHeads } from './graphs/transformer.ts';

/** The weights that are used outside the graphs. */
export interface Tables {
  embeddingOf(piece: number): Float32Array;
  /** A piece's row of the output layer, and its bias. */
  headOf(piece: number): Float32Array;
  biasOf(piece: number): number;
  /** Row m − 1 is added to an input with mark m. */
  readonly marks: { readonly encoder: Float32Array; readonly decoder: Float32Array };
  /** The attention bias of each relative position, [bucket, head]. */
  readonly positionBias: { readonly encoder: Float32Array; readonly decoder: Float32Array };
  readonly alignmentHeads: readonly AlignmentHead[];
  /** The pieces of the decoder graph's output layer, by column. */
  readonly shortlist: Int32Array;
  readonly isShortlisted: ReadonlySet<number>;
  /** The head that decides whether the gap before the next constraint is complete. */
  readonly closing: {
    readonly bias: Float32Array;
    readonly out: Float32Array;
    readonly odds: Float32Array;
  };
  /** The head that orders the constraints: its width, and the logit of keeping the source's order. */
  readonly order: { readonly width: number; readonly source: number };
  close(): void;
}

/** Most of a text is its commonest pieces, and any other row takes microseconds to read. */
const CACHED_ROWS = 2048;

/**
 * Reads the rows of a float16 matrix from an open file. A row lasts until the next call, and callers
 * must not change it. The cache is direct-mapped: rows that it dropped would pile up as garbage, since
 * a worker's heap is too small to be collected often.
 */
export function rowsOf(file: number, width: number): (piece: number) => Float32Array {
  const stored = new Float16Array(width);
  const bytes = new Uint8Array(stored.buffer);
  const cache = new Float32Array(CACHED_ROWS * width);
  const held = new Int32Array(CACHED_ROWS).fill(-1);
  return (piece) => {
    const line = piece % CACHED_ROWS;
    const row = cache.subarray(line * width, (line + 1) * width);
    if (held[line] === piece) return row;
    if (readSync(file, bytes, { position: piece * bytes.length }) < bytes.length) {
      throw new RangeError(`the model has no piece ${piece}`);
    }
    row.set(stored);
    held[line] = piece;
    return row;
  };
}

export function readTables(model: Manifest, folder: string): Tables {
  const { width } = model.base.shape;
  const bytesOf = (name: string): ArrayBuffer =>
    new Uint8Array(readFileSync(join(folder, name))).buffer;
  const bias = new Float32Array(bytesOf('bias.float32'));
  const adapter = openAdapter(model);
  const read = (name: string): Float32Array => adapter.read(name).data;
  try {
    const shortlist = new Int32Array(bytesOf('shortlist.int32'));
    const embedding = openSync(join(folder, 'embedding.float16'), 'r');
    const head = openSync(join(folder, 'head.float16'), 'r');
    const embeddingOf = rowsOf(embedding, width);
    const files = [embedding, head];
    return {
      embeddingOf,
      headOf: fstatSync(head).size > 0 ? rowsOf(head, width) : embeddingOf,
      biasOf: (piece) => (piece < bias.length ? bias[piece]! : 0),
      marks: { encoder: read('encoder.marks'), decoder: read('decoder.marks') },
      positionBias: {
        encoder: new Float32Array(bytesOf('encoder-bias.float32')),
        decoder: new Float32Array(bytesOf('decoder-bias.float32')),
      },
      alignmentHeads: alignmentHeads(adapter),
      shortlist,
      isShortlisted: new Set(shortlist),
      closing: { bias: read('closing.bias'), out: read('closing.out'), odds: read('closing.odds') },
      order: { width: adapter.read('order.left').shape[0]!, source: read('order.source')[0]! },
      close: () => files.splice(0).forEach((file) => closeSync(file)),
    };
  } finally {
    adapter.close();
  }
}
