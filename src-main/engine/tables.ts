import { readFileSync } from 'node:fs';
import type { Manifest } from './files/catalogue.ts';
import { TensorFile } from './files/safetensors.ts';

/** The weights that are used outside the graphs. */
export interface Tables {
  embeddingOf(piece: number): Float32Array;
  /** Row m − 1 is added to an input with mark m. */
  readonly marks: { readonly encoder: Float32Array; readonly decoder: Float32Array };
  /** The pieces of the decoder graph's output layer, by column. */
  readonly shortlist: Int32Array;
  readonly isShortlisted: ReadonlySet<number>;
  readonly closing: {
    readonly bias: Float32Array;
    readonly out: Float32Array;
    readonly odds: Float32Array;
  };
  readonly order: { readonly width: number; readonly source: number };
}

export function readTables(model: Manifest, embeddingPath: string): Tables {
  const { width } = model.base.shape;
  const { buffer, byteOffset, length } = readFileSync(embeddingPath);
  const halves = new Float16Array(buffer, byteOffset, length / 2);
  const rows: Float32Array[] = [];
  const adapter = new TensorFile(model.adapterPath);
  const read = (name: string): Float32Array => adapter.read(name).data;
  try {
    const shortlist = Int32Array.from(read('vocabulary'));
    return {
      embeddingOf: (piece) =>
        (rows[piece] ??= new Float32Array(halves.subarray(piece * width, (piece + 1) * width))),
      marks: { encoder: read('encoder.marks'), decoder: read('decoder.marks') },
      shortlist,
      isShortlisted: new Set(shortlist),
      closing: { bias: read('closing.bias'), out: read('closing.out'), odds: read('closing.odds') },
      order: { width: adapter.read('order.left').shape[0]!, source: read('order.source')[0]! },
    };
  } finally {
    adapter.close();
  }
}

/** Writes the input vector of a piece into a row of `out`. */
export function embed(
  tables: Tables,
  stack: keyof Tables['marks'],
  piece: number,
  mark: number,
  out: Float32Array,
  row: number,
): void {
  const embedding = tables.embeddingOf(piece);
  const width = embedding.length;
  out.set(embedding, row * width);
  if (mark === 0) return;
  const marks = tables.marks[stack];
  for (let at = 0; at < width; at++) out[row * width + at]! += marks[(mark - 1) * width + at]!;
}
