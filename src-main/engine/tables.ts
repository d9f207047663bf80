import { readFileSync } from 'node:fs';
import type { Manifest } from './files/catalogue.ts';
import { openAdapter } from './graphs/adapter.ts';
import type { Compiled } from './graphs/compile.ts';

/** The weights that are used outside the graphs. */
export interface Tables {
  embeddingOf(piece: number): Float32Array;
  /** A piece's row of the output layer, and its bias. */
  headOf(piece: number): Float32Array;
  biasOf(piece: number): number;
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

/** The rows of a float16 matrix, each widened when it is first asked for. Undefined for an empty file. */
function rowsOf(path: string, width: number): ((piece: number) => Float32Array) | undefined {
  const { buffer, byteOffset, length } = readFileSync(path);
  if (length === 0) return undefined;
  const halves = new Float16Array(buffer, byteOffset, length / 2);
  const rows: Float32Array[] = [];
  return (piece) =>
    (rows[piece] ??= new Float32Array(halves.subarray(piece * width, (piece + 1) * width)));
}

export function readTables(model: Manifest, compiled: Compiled): Tables {
  const { width } = model.base.shape;
  const embeddingOf = rowsOf(compiled('embedding.float16'), width)!;
  const bias = new Float32Array(new Uint8Array(readFileSync(compiled('bias.float32'))).buffer);
  const adapter = openAdapter(model);
  const read = (name: string): Float32Array => adapter.read(name).data;
  try {
    const shortlist = Int32Array.from(read('vocabulary'));
    return {
      embeddingOf,
      headOf: rowsOf(compiled('head.float16'), width) ?? embeddingOf,
      biasOf: (piece) => (piece < bias.length ? bias[piece]! : 0),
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
