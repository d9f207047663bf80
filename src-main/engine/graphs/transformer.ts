/**
 * The encoder and the decoder as ONNX graphs, around the layers that a model family supplies. The
 * trainer's network.py is the same network.
 *
 * Both graphs work on unpadded rows, one for each input piece, so no matrix product is spent on
 * padding. Only attention needs the rows padded and grouped by sentence. In the names of inputs, a
 * lane is a sentence of the batch: `toLanes` [sentence, head, position] gathers the rows' heads into
 * that form, and `toRows` [row × head] gathers them back.
 */
import { DISTANCE_BUCKETS, FLOATING_BUCKETS } from '../../decoding/canvas.ts';
import type { Shape } from '../files/manifest.ts';
import type { Matrix } from '../files/safetensors.ts';
import { hostCache, residentCache } from './cache.ts';
import { linear, type Precision } from './linear.ts';
import { Graph } from './onnx.ts';
import { HEAD_BIAS, mergedMatrix, OWN_HEAD, rowOf, stack, type Weights } from './weights.ts';

/** The bucket of a key that a query must not attend to. Its bias is MASKED. */
export const HIDDEN_BUCKET = DISTANCE_BUCKETS + FLOATING_BUCKETS;
export const MASKED = -1e9;

/** The adapter's projections of a state, in the order in which the decoder gives them. */
const PROJECTIONS = ['closing.left', 'closing.right', 'order.left', 'order.right'] as const;

/** The floating buckets were trained as differences from this one. */
const FLOATING_ORIGIN = 20;

/** What a pair of graphs is built from. */
export interface GraphSpec {
  readonly weights: Weights;
  readonly shape: Shape;
  readonly precision: Precision;
  /** Whether the cache stays on the device between steps. */
  readonly resident?: boolean;
  readonly buildLayers: BuildLayers;
}

/** The parts in which families differ. Arguments are values of the graph, then T5's name of a module. */
interface Layers {
  /** The input of the first layer: the embeddings, with absolute positions if the family has them. */
  readonly embedded: string;
  /** The factor of the decoder's last state, before the output layer. */
  readonly outputScale: number;
  /** Normalises before a sublayer, and after the last layer. */
  norm(x: string, name: string): string;
  /** Gives the named projections (q, k, v) of an attention layer. */
  project(x: string, layer: string, ...names: string[]): string[];
  /** Projects an attention layer's context vectors, and adds them to the residual stream. */
  addAttention(x: string, context: string, layer: string): string;
  /** The whole feed-forward sublayer, with its norm and its residual connection. */
  feedForward(x: string, layer: string): string;
}

export type BuildLayers = (stack: Stack, spec: GraphSpec) => Layers;

/** The graph of the encoder or the decoder, with the inputs and operations that all families share. */
export type Stack = ReturnType<typeof beginStack>;

function beginStack(name: 'encoder' | 'decoder', spec: Omit<GraphSpec, 'buildLayers'>) {
  const { weights, shape, precision } = spec;
  const graph = new Graph();
  const headWidth = shape.width / shape.heads;
  const toLanes = graph.input('toLanes', 'int32', ['lanes', shape.heads, 'places']);
  const toRows = graph.input('toRows', 'int32', ['rowHeads']);
  return {
    name,
    graph,
    headWidth,
    embedded: graph.input('embedded', 'float32', ['rows', shape.width]),
    padding: graph.input('padding', 'float32', ['lanes', 1, 1, 'source']),
    /** Multiplies by several of a module's matrices in one product. */
    project: (x: string, layer: string, ...names: string[]): string[] => {
      const matrix = stack(names.map((name) => mergedMatrix(weights, `${layer}.${name}`)));
      const product = linear(graph, precision, x, matrix);
      const count = names.length;
      if (count === 1) return [product];
      return graph.ops(count, 'Split', [product], { axis: 1, num_outputs: count });
    },
    pad: (x: string): string => graph.op('Gather', [graph.reshape(x, -1, headWidth), toLanes]),
    unpad: (x: string, width = headWidth): string =>
      graph.op('Gather', [graph.reshape(x, -1, width), toRows]),
    transposed: (x: string): string => graph.op('Transpose', [x], { perm: [0, 1, 3, 2] }),
    softmax: (scores: string, bias: string): string =>
      graph.op('Softmax', [graph.op('Add', [scores, bias])], { axis: -1 }),
    /** Looks up buckets [sentence, query, key], and gives a bias [sentence, head, query, key]. */
    biasOf(table: Matrix, buckets: string): string {
      const bias = graph.op('Gather', [graph.constant(table.data, table.shape), buckets]);
      return graph.op('Transpose', [bias], { perm: [0, 3, 1, 2] });
    },
  };
}

function withLayers(name: Stack['name'], spec: GraphSpec): Omit<Stack, keyof Layers> & Layers {
  const shared = beginStack(name, spec);
  return { ...shared, ...spec.buildLayers(shared, spec) };
}

/** The names of the cache's tensors. The decoder takes each as `held…`, and gives it as `new…`. */
export const cacheNames = ({ layers }: Shape): string[] =>
  Array.from({ length: layers }, (_, layer) => [`Keys${layer}`, `Values${layer}`]).flat();

const positionBias = ({ base }: Weights, stackName: string): Matrix =>
  base.read(`${stackName}.block.0.layer.0.SelfAttention.relative_attention_bias.weight`);

/** The encoder gives each decoder layer its cross-attention keys [sentence, head, width, source] and values. */
export function encoderGraph(spec: GraphSpec): Uint8Array {
  const { graph, embedded, padding, norm, project, pad, unpad, transposed, softmax, ...parts } =
    withLayers('encoder', spec);
  const buckets = graph.input('buckets', 'int32', [1, 'source', 'source']);
  const bias = graph.op('Add', [
    parts.biasOf(positionBias(spec.weights, 'encoder'), buckets),
    padding,
  ]);
  let x = embedded;
  for (let layer = 0; layer < spec.shape.layers; layer++) {
    const block = `encoder.block.${layer}.layer`;
    const attention = `${block}.0.SelfAttention`;
    const [q, k, v] = project(norm(x, `${block}.0.layer_norm`), attention, 'q', 'k', 'v');
    const probabilities = softmax(graph.op('MatMul', [pad(q!), transposed(pad(k!))]), bias);
    x = parts.addAttention(x, unpad(graph.op('MatMul', [probabilities, pad(v!)])), attention);
    x = parts.feedForward(x, `${block}.1`);
  }
  const memory = norm(x, 'encoder.final_layer_norm');
  for (let layer = 0; layer < spec.shape.layers; layer++) {
    const [k, v] = project(memory, `decoder.block.${layer}.layer.1.EncDecAttention`, 'k', 'v');
    graph.output(`sourceKeys${layer}`, transposed(pad(k!)));
    graph.output(`sourceValues${layer}`, pad(v!));
  }
  return graph.finish();
}

/** The decoder's bias by bucket: the base's distances, the adapter's floating buckets, then the mask. */
function decoderBias(weights: Weights): Matrix {
  const own = positionBias(weights, 'decoder');
  const origin = rowOf(own, FLOATING_ORIGIN).data;
  const { shape, data } = weights.adapter.read('floating_bias');
  const floating = { shape, data: data.map((value, at) => value + origin[at % origin.length]!) };
  return stack([own, floating, { shape: [1, origin.length], data: origin.map(() => MASKED) }]);
}

/**
 * One decoding step, with an input piece in each row. All hypotheses of a sentence share one cache.
 * `buckets` [sentence, query, key] gives the relative position of each cache slot and then of each
 * row of the sentence. The graph knows no other order, so a piece may be inserted anywhere.
 */
export function decoderGraph(spec: GraphSpec): Uint8Array {
  const parts = withLayers('decoder', spec);
  const { graph, embedded, padding, norm, project, pad, unpad, softmax } = parts;
  const { weights, shape, precision } = spec;
  const bias = parts.biasOf(
    decoderBias(weights),
    graph.input('buckets', 'int32', ['lanes', 'places', 'seen']),
  );
  const cache = (spec.resident ? residentCache : hostCache)(parts, shape.heads, bias);

  const crossAttention: string[] = [];
  let x = embedded;
  for (let layer = 0; layer < shape.layers; layer++) {
    const block = `decoder.block.${layer}.layer`;
    const attention = `${block}.0.SelfAttention`;
    const [q, k, v] = project(norm(x, `${block}.0.layer_norm`), attention, 'q', 'k', 'v');
    x = parts.addAttention(x, unpad(cache.attend(layer, pad(q!), k!, v!)), attention);

    const [query] = project(norm(x, `${block}.1.layer_norm`), `${block}.1.EncDecAttention`, 'q');
    const sourceKeys = cache.source(`sourceKeys${layer}`, parts.headWidth, 'source');
    const sourceValues = cache.source(`sourceValues${layer}`, 'source', parts.headWidth);
    crossAttention.push(softmax(graph.op('MatMul', [pad(query!), sourceKeys]), padding));
    const fromSource = graph.op('MatMul', [crossAttention[layer]!, sourceValues]);
    x = parts.addAttention(x, unpad(fromSource), `${block}.1.EncDecAttention`);
    x = parts.feedForward(x, `${block}.2`);
  }
  const state = graph.op('Mul', [
    norm(x, 'decoder.final_layer_norm'),
    graph.scalar(parts.outputScale),
  ]);
  graph.output('state', state);
  const projections = stack(PROJECTIONS.map((name) => weights.adapter.read(name)));
  graph.output('projections', linear(graph, 'float32', state, projections));

  const head = weights.base.read(weights.base.shapeOf(OWN_HEAD) ? OWN_HEAD : 'shared.weight');
  const ids = weights.adapter.read('vocabulary').data;
  let logits = linear(graph, precision, state, stack([...ids].map((id) => rowOf(head, id))));
  if (weights.base.shapeOf(HEAD_BIAS)) {
    const { data } = weights.base.read(HEAD_BIAS);
    logits = graph.op('Add', [logits, graph.constant(ids.map((id) => data[id]!))]);
  }
  const probabilities = graph.op('Softmax', [logits], { axis: -1 });
  const [best, columns] = graph.ops(2, 'TopK', [probabilities, graph.input('count', 'int64', [1])]);
  graph.output('chances', best!);
  graph.output('columns', columns!, 'int64');

  // [when, rank, (layer, head)]: for the piece that is predicted, and for the one that is read.
  const heads = weights.adapter.read('alignment_heads');
  const count = heads.shape[1]!;
  const means = [0, 1].map((when) => {
    const aligned = Array.from({ length: count }, (_, rank) => {
      const [layer, head] = heads.data.subarray(2 * (when * count + rank));
      const index = graph.constant(Int32Array.of(head!), []);
      return graph.op('Gather', [crossAttention[layer!]!, index], { axis: 1 });
    });
    const sum = aligned.reduce((a, b) => graph.op('Add', [a, b]));
    return graph.op('Mul', [sum, graph.scalar(1 / count)]);
  });
  graph.output('attention', graph.op('Concat', means, { axis: 2 }));
  return graph.finish();
}
