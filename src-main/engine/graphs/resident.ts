/**
 * The graphs for a cache that stays on the GPU (../cache/device.ts). They attend themselves, and for
 * that they pad the rows and group them by sentence. In the names of inputs, a lane is a sentence of
 * the batch: `toLanes` [sentence, head, position] gathers the rows' heads into that form, and `toRows`
 * [row × head] gathers them back.
 */
import { DISTANCE_BUCKETS, FLOATING_BUCKETS } from '../../decoding/canvas.ts';
import type { Shape } from '../files/manifest.ts';
import type { Matrix } from '../files/safetensors.ts';
import type { Graph } from './onnx.ts';
import { alignmentHeads, decoderBias, decoderStack, encoderBias } from './transformer.ts';
import { encoderStack, type GraphSpec, MASKED } from './transformer.ts';
import { filled, stack } from './weights.ts';

/** The bucket of a key that a query must not attend to. */
export const HIDDEN_BUCKET = DISTANCE_BUCKETS + FLOATING_BUCKETS;

/** The names of the cache's tensors. The decoder takes each as `held…`, and gives it as `new…`. */
export const cacheNames = ({ layers }: Shape): string[] =>
  Array.from({ length: layers }, (_, layer) => [`Keys${layer}`, `Values${layer}`]).flat();

function paddedOperations(graph: Graph, { width, heads }: Shape) {
  const toLanes = graph.input('toLanes', 'int32', ['lanes', heads, 'places']);
  const toRows = graph.input('toRows', 'int32', ['rowHeads']);
  const byHead = (x: string, indexes: string): string =>
    graph.op('Gather', [graph.reshape(x, -1, width / heads), indexes]);
  const pad = (x: string): string => byHead(x, toLanes);
  return {
    byHead,
    pad,
    padding: graph.input('padding', 'float32', ['lanes', 1, 1, 'source']),
    /** Parts projections that lie side by side, and pads each. */
    split: (x: string, count: number): string[] =>
      graph.ops(count, 'Split', [x], { axis: 1, num_outputs: count }).map(pad),
    /** Looks up buckets [sentence, query, key], and gives a bias [sentence, head, query, key]. */
    biasOf(table: Matrix, buckets: string): string {
      const bias = graph.op('Gather', [graph.constant(table.data, table.shape), buckets]);
      return graph.op('Transpose', [bias], { perm: [0, 3, 1, 2] });
    },
    /** Gives the context vectors as unpadded rows, and the attention weights. */
    attend([query, keys, values]: readonly string[], bias: string): [string, string] {
      const transposed = graph.op('Transpose', [keys!], { perm: [0, 1, 3, 2] });
      const scores = graph.op('Add', [graph.op('MatMul', [query!, transposed]), bias]);
      const weights = graph.op('Softmax', [scores], { axis: -1 });
      const context = byHead(graph.op('MatMul', [weights, values!]), toRows);
      return [graph.reshape(context, -1, width), weights];
    },
  };
}

/** Gives each decoder layer its cross-attention keys and values, [sentence, head, source, width]. */
export function residentEncoder(spec: GraphSpec): Uint8Array {
  const { graph, embedded, stages } = encoderStack(spec);
  const { padding, split, biasOf, attend } = paddedOperations(graph, spec.shape);
  const buckets = graph.input('buckets', 'int32', [1, 'source', 'source']);
  const bias = graph.op('Add', [biasOf(encoderBias(spec.weights), buckets), padding]);
  const { layers } = spec.shape;
  let [x, projected] = stages[0]!(embedded, embedded);
  for (const stage of stages.slice(1, layers + 1))
    [x, projected] = stage(x, attend(split(projected, 3), bias)[0]);
  for (let layer = 0; layer < layers; layer++) {
    if (layer > 0) [, projected] = stages[layers + layer]!(x, x);
    const [keys, values] = split(projected, 2);
    graph.output(`sourceKeys${layer}`, keys!);
    graph.output(`sourceValues${layer}`, values!);
  }
  return graph.finish();
}

/**
 * One decoding step. `buckets` [sentence, query, key] gives the relative position of each cache slot
 * and then of each row of the sentence. The step gathers its slots from the last step's output, and
 * appends the new ones.
 */
export function residentDecoder(spec: GraphSpec): Uint8Array {
  const { graph, embedded, stages } = decoderStack(spec);
  const { byHead, pad, padding, split, biasOf, attend } = paddedOperations(graph, spec.shape);
  const { width, heads, layers } = spec.shape;
  const bias = biasOf(
    stack([decoderBias(spec.weights), filled(MASKED, 1, heads)]),
    graph.input('buckets', 'int32', ['lanes', 'places', 'seen']),
  );
  const toSlots = graph.input('toSlots', 'int32', ['lanes', heads, 'slots']);
  const toSources = graph.input('toSources', 'int32', ['lanes']);
  const input = (name: string, lanes: string, keys: string): string =>
    graph.input(name, 'float32', [lanes, heads, keys, width / heads]);
  function extended(name: string, added: string): string {
    const held = byHead(input(`held${name}`, 'lastLanes', 'lastSeen'), toSlots);
    const all = graph.op('Concat', [held, added], { axis: 2 });
    graph.output(`new${name}`, all);
    return all;
  }

  const crossWeights: string[] = [];
  let [x, projected] = stages[0]!(embedded, embedded);
  for (let layer = 0; layer < layers; layer++) {
    const names = [`Keys${layer}`, `Values${layer}`];
    const [query, ...added] = split(projected, 3);
    const own = names.map((name, at) => extended(name, added[at]!));
    [x, projected] = stages[2 * layer + 1]!(x, attend([query!, ...own], bias)[0]);
    const source = names.map((name) =>
      graph.op('Gather', [input(`source${name}`, 'sources', 'source'), toSources]),
    );
    const [context, weights] = attend([pad(projected), ...source], padding);
    crossWeights.push(weights);
    [x, projected] = stages[2 * layer + 2]!(x, context);
  }
  graph.output('hidden', x);
  graph.output('projected', projected);

  const aligning = alignmentHeads(spec.weights.adapter);
  const means = [0, 1].map((when) =>
    aligning
      .filter((each) => each.when === when)
      .map(({ layer, head, weight }) => {
        const index = graph.constant(Int32Array.of(head), []);
        const own = graph.op('Gather', [crossWeights[layer]!, index], { axis: 1 });
        return graph.op('Mul', [own, graph.scalar(weight)]);
      })
      .reduce((a, b) => graph.op('Add', [a, b])),
  );
  graph.output('attention', graph.op('Concat', means, { axis: 2 }));
  return graph.finish();
}
