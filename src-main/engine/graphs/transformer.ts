/**
 * The encoder and the decoder, around the layers that a model family supplies. The trainer's
 * network.py is the same network.
 *
 * Each is given as stages. A stage is everything between one attention and the next, and treats each
 * input piece by itself, so it works on unpadded rows. staged.ts leaves attention to the caller, and
 * resident.ts puts it into the graph.
 */
import type { Shape } from '../files/manifest.ts';
import type { Matrix } from '../files/safetensors.ts';
import { linear, type Precision } from './linear.ts';
import { Graph } from './onnx.ts';
import { HEAD_BIAS, mergedMatrix, OWN_HEAD, rowOf, stack, type Weights } from './weights.ts';

/** The bias of a key that a query must not attend to. */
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
  /** The factor of the decoder's last state, before the output layer. */
  readonly outputScale: number;
  /** The input of the first layer: the embeddings, with `positions` [row, 1] if the family has absolute ones. */
  embed(x: string, positions: string): string;
  /** Normalises before a sublayer, and after the last layer. */
  norm(x: string, name: string): string;
  /** Gives these projections (q, k, v) of attention layers, side by side. */
  project(x: string, ...names: string[]): string;
  /** Projects an attention layer's context vectors, and adds them to the residual stream. */
  addAttention(x: string, context: string, layer: string): string;
  /** The whole feed-forward sublayer, with its norm and its residual connection. */
  feedForward(x: string, layer: string): string;
}

/** What all families share. */
interface Operations {
  readonly graph: Graph;
  /** Multiplies by several matrices in one product. */
  project(x: string, ...names: string[]): string;
}

export type BuildLayers = (operations: Operations, spec: GraphSpec) => Layers;

/**
 * From the residual stream and the context vectors of the attention before, to the stream and its
 * projection for the attention after. The first stage takes the embeddings, and reads no context.
 */
export type Stage = (x: string, context: string) => [x: string, projected: string];

/** An empty graph, with the stages that are to go into it. */
export interface Stack {
  readonly graph: Graph;
  readonly embedded: string;
  readonly stages: readonly Stage[];
}

function beginStack(name: 'encoder' | 'decoder', spec: GraphSpec) {
  const graph = new Graph();
  const project = (x: string, ...names: string[]): string =>
    linear(graph, spec.precision, x, stack(names.map((each) => mergedMatrix(spec.weights, each))));
  const layers = spec.buildLayers({ graph, project }, spec);
  const block = (layer: number): string => `${name}.block.${layer}.layer`;
  const positions = graph.input('positions', 'float32', ['rows', 1]);

  /** Ends a stage with a layer's queries, keys and values, or with `last` if there is no such layer. */
  function toLayer(x: string, layer: number, last: (x: string) => ReturnType<Stage>) {
    if (layer === spec.shape.layers) return last(layers.norm(x, `${name}.final_layer_norm`));
    const names = ['q', 'k', 'v'].map((each) => `${block(layer)}.0.SelfAttention.${each}`);
    const normed = layers.norm(x, `${block(layer)}.0.layer_norm`);
    return [x, layers.project(normed, ...names)] satisfies ReturnType<Stage>;
  }
  return {
    ...layers,
    graph,
    toLayer,
    embedded: graph.input('embedded', 'float32', ['rows', spec.shape.width]),
    blocks: Array.from({ length: spec.shape.layers }, (_, layer) => block(layer)),
    embed: (x: string): string => layers.embed(x, positions),
  };
}

/**
 * Self-attention follows as many stages as there are layers. Each stage after those projects the pieces
 * to their keys and values for one layer of the decoder.
 */
export function encoderStack(spec: GraphSpec): Stack {
  const { blocks, toLayer, ...parts } = beginStack('encoder', spec);
  const [last, ...forDecoder] = blocks.map((_, layer) => (memory: string): ReturnType<Stage> => {
    const attention = `decoder.block.${layer}.layer.1.EncDecAttention`;
    return [memory, parts.project(memory, `${attention}.k`, `${attention}.v`)];
  });
  const stages = blocks.map((block, layer): Stage => (x, context) => {
    const attended = parts.addAttention(x, context, `${block}.0.SelfAttention`);
    return toLayer(parts.feedForward(attended, `${block}.1`), layer + 1, last!);
  });
  const first: Stage = (x) => toLayer(parts.embed(x), 0, last!);
  return { ...parts, stages: [first, ...stages, ...forDecoder] };
}

/** The probabilities of the shortlist's likeliest pieces within it, and then their indexes in it. */
function likeliest(graph: Graph, spec: GraphSpec, state: string, count: string): string[] {
  const { base, adapter } = spec.weights;
  const head = base.read(base.shapeOf(OWN_HEAD) ? OWN_HEAD : 'shared.weight');
  const ids = adapter.read('vocabulary').data;
  let logits = linear(graph, spec.precision, state, stack([...ids].map((id) => rowOf(head, id))));
  if (base.shapeOf(HEAD_BIAS)) {
    const { data } = base.read(HEAD_BIAS);
    logits = graph.op('Add', [logits, graph.constant(ids.map((id) => data[id]!))]);
  }
  const probabilities = graph.op('Softmax', [logits], { axis: -1 });
  const [best, indexes] = graph.ops(2, 'TopK', [probabilities, count]);
  return [best!, graph.op('Cast', [indexes!], { to: 1 })];
}

/**
 * Self-attention follows the even stages, and cross-attention the odd ones. The last stage gives the
 * final state, and its scores: the adapter's projections, and then the `count` likeliest pieces.
 */
export function decoderStack(spec: GraphSpec): Stack {
  const { blocks, toLayer, graph, ...parts } = beginStack('decoder', spec);
  const count = graph.input('count', 'int64', [1]);
  function last(normed: string): ReturnType<Stage> {
    const state = graph.op('Mul', [normed, graph.scalar(parts.outputScale)]);
    const projections = stack(PROJECTIONS.map((name) => spec.weights.adapter.read(name)));
    const projected = linear(graph, 'float32', state, projections);
    const scores = [projected, ...likeliest(graph, spec, state, count)];
    return [state, graph.op('Concat', scores, { axis: 1 })];
  }
  const stages = blocks.flatMap((block, layer): Stage[] => [
    (before, context) => {
      const x = parts.addAttention(before, context, `${block}.0.SelfAttention`);
      const normed = parts.norm(x, `${block}.1.layer_norm`);
      return [x, parts.project(normed, `${block}.1.EncDecAttention.q`)];
    },
    (before, context) => {
      const x = parts.addAttention(before, context, `${block}.1.EncDecAttention`);
      return toLayer(parts.feedForward(x, `${block}.2`), layer + 1, last);
    },
  ]);
  return { ...parts, graph, stages: [(x) => toLayer(parts.embed(x), 0, last), ...stages] };
}

const positionBias = ({ base }: Weights, stackName: string): Matrix =>
  base.read(`${stackName}.block.0.layer.0.SelfAttention.relative_attention_bias.weight`);

/** The encoder's attention bias, [bucket, head]. */
export const encoderBias = (weights: Weights): Matrix => positionBias(weights, 'encoder');

/** The decoder's: the base's buckets of distance, and then the adapter's floating ones. */
export function decoderBias(weights: Weights): Matrix {
  const own = positionBias(weights, 'decoder');
  const origin = rowOf(own, FLOATING_ORIGIN).data;
  const { shape, data } = weights.adapter.read('floating_bias');
  const floating = { shape, data: data.map((value, at) => value + origin[at % origin.length]!) };
  return stack([own, floating]);
}

/** A cross-attention head that aligns the piece that is predicted (0), or the one that is read (1). */
export interface AlignmentHead {
  readonly when: number;
  readonly layer: number;
  readonly head: number;
  /** Its share of the mean. */
  readonly weight: number;
}

export function alignmentHeads(adapter: Weights['adapter']): AlignmentHead[] {
  const { shape, data } = adapter.read('alignment_heads');
  const count = shape[1]!;
  return Array.from({ length: 2 * count }, (_, at) => ({
    when: Math.floor(at / count),
    layer: data[2 * at]!,
    head: data[2 * at + 1]!,
    weight: 1 / count,
  }));
}
