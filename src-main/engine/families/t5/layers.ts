import { rectifiedPair } from '../../graphs/linear.ts';
import type { BuildLayers } from '../../graphs/transformer.ts';
import { mergedMatrix } from '../../graphs/weights.ts';

/** T5 has RMS norm before each sublayer, no biases, and only relative positions. */
export const t5Layers: BuildLayers = ({ graph, project }, spec) => {
  const { weights, shape, precision } = spec;
  const norm = (x: string, name: string): string =>
    graph.op(
      'SimplifiedLayerNormalization',
      [x, graph.constant(weights.base.read(`${name}.weight`).data)],
      { axis: -1, epsilon: { float: 1e-6 } },
    );
  return {
    embed: (x) => x,
    // T5 1.0 scales the state because its output layer is tied to its embedding.
    outputScale: shape.width ** -0.5,
    norm,
    project,
    addAttention: (x, context, layer) => graph.op('Add', [x, project(context, `${layer}.o`)]),
    feedForward(x, layer) {
      const normed = norm(x, `${layer}.layer_norm`);
      const inner = mergedMatrix(weights, `${layer}.DenseReluDense.wi`);
      const outer = mergedMatrix(weights, `${layer}.DenseReluDense.wo`);
      return graph.op('Add', [x, rectifiedPair(graph, precision, normed, inner, outer)]);
    },
  };
};
