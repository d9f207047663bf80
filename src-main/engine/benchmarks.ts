/** The two trials by which a device is chosen. */
import { causalMask } from '../decoding/canvas.ts';
import { type CacheSlot, DECODER_MARK, UNKNOWN_PIECE } from '../decoding/model.ts';
import { beginBatch } from './batch.ts';
import type { Trial } from './devices.ts';
import { Graph } from './graphs/onnx.ts';
import type { Network } from './network.ts';
import { openSession, type Placement, tensor } from './runtime.ts';

/** Gives the second run, because a GPU compiles its shaders in the first. */
async function timeWarm(run: () => Promise<Trial['outputs']>): Promise<Trial> {
  await run();
  const began = performance.now();
  const outputs = await run();
  return { ms: performance.now() - began, outputs };
}

const wave = (length: number, height: number): Float32Array =>
  new Float32Array(length).map((_, at) => height * Math.sin(at * at));

const PRODUCTS = { rows: 128, width: 512, count: 24 };

/** Times matrix products like those of a decoder step. Throws if the provider is absent. */
export async function timeProducts(placement: Placement): Promise<Trial> {
  const { rows, width, count } = PRODUCTS;
  const graph = new Graph();
  // At this height the values neither grow nor fade from one product to the next.
  const weights = graph.constant(wave(width * width, 2 / Math.sqrt(width)), [width, width]);
  let x = graph.input('x', 'float32', [rows, width]);
  for (let done = 0; done < count; done++) x = graph.op('Relu', [graph.op('MatMul', [x, weights])]);
  graph.output('y', x);
  const session = await openSession(graph.finish(), placement);
  try {
    const feeds = { x: tensor(wave(rows * width, 1), rows, width) };
    return await timeWarm(async () => [(await session.run(feeds)).y!.data as Float32Array]);
  } finally {
    await session.release();
  }
}

const BATCH = { sentences: 12, pieces: 8, steps: 8, beam: 2 };

/** Times a small batch, with shapes that change at every step as a search's do. */
export function timeBatch(network: Network): Promise<Trial> {
  const pieces = Array.from({ length: BATCH.pieces }, (_, at) => UNKNOWN_PIECE + 1 + at);
  const source = { pieces, marks: pieces.map(() => 0), extraPieces: [] };
  return timeWarm(async () => {
    const batch = beginBatch(network);
    const written: CacheSlot[] = [];
    const outputs: Float32Array[] = [];
    for (const piece of pieces.slice(0, BATCH.steps)) {
      const input = { piece, mark: DECODER_MARK.settled, ...causalMask(written) };
      const inputs = Array.from({ length: BATCH.sentences }, () => Array(BATCH.beam).fill(input));
      const added = written.length === 0 ? inputs.map(() => source) : [];
      const { slots, hidden, scores, attention } = await batch.step({ dropped: [], added, inputs });
      written.push(slots[0]![0]!);
      // The last input's likeliest pieces may come in another order, but not their probabilities.
      const { candidates } = network.plan;
      outputs.push(hidden, attention, scores.subarray(-2 * candidates, -candidates));
    }
    await batch.end();
    return outputs;
  });
}
