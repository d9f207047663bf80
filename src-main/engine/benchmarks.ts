/** The two measurements by which a device is chosen. */
import { causalMask } from '../decoding/canvas.ts';
import { type CacheSlot, DECODER_MARK, UNKNOWN_PIECE } from '../decoding/model.ts';
import { beginBatch } from './batch.ts';
import { Graph } from './graphs/onnx.ts';
import type { Network } from './network.ts';
import { openSession, type Placement, tensor } from './runtime.ts';

/** Times the second run in milliseconds, because a GPU compiles its shaders in the first. */
async function timeWarm(run: () => Promise<unknown>): Promise<number> {
  await run();
  const began = performance.now();
  await run();
  return performance.now() - began;
}

const PRODUCTS = { rows: 128, width: 512, count: 24 };

/** Times matrix products like those of a decoder step. Throws if the provider is absent. */
export async function timeProducts(placement: Placement): Promise<number> {
  const { rows, width, count } = PRODUCTS;
  const graph = new Graph();
  const weights = graph.constant(new Float32Array(width * width).fill(1 / width), [width, width]);
  let x = graph.input('x', 'float32', [rows, width]);
  for (let done = 0; done < count; done++) x = graph.op('Relu', [graph.op('MatMul', [x, weights])]);
  graph.output('y', x);
  const session = await openSession(graph.finish(), placement);
  try {
    const feeds = { x: tensor(new Float32Array(rows * width).fill(1), rows, width) };
    return await timeWarm(() => session.run(feeds));
  } finally {
    await session.release();
  }
}

const BATCH = { sentences: 12, pieces: 8, steps: 8, beam: 2 };

/** Times a small batch, with shapes that change at every step as a search's do. */
export function timeBatch(network: Network): Promise<number> {
  const pieces = Array.from({ length: BATCH.pieces }, (_, at) => UNKNOWN_PIECE + 1 + at);
  const source = { pieces, marks: pieces.map(() => 0), extraPieces: [] };
  return timeWarm(async () => {
    const batch = await beginBatch(network, Array<typeof source>(BATCH.sentences).fill(source));
    const written: CacheSlot[] = [];
    for (const piece of pieces.slice(0, BATCH.steps)) {
      const input = { piece, mark: DECODER_MARK.settled, ...causalMask(written) };
      const inputs = Array.from({ length: BATCH.sentences }, () => Array(BATCH.beam).fill(input));
      written.push((await batch.step({ dropped: [], inputs })).slots[0]![0]!);
    }
    await batch.end();
  });
}
