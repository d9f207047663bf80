import type { BuildLayers } from '../../graphs/transformer.ts';
import type { ModelFamily } from '../family.ts';
import { t5 } from '../t5/index.ts';
import { t5Layers } from '../t5/layers.ts';

/** The feed-forward layer is gated, wo(GELU(wi_0 x) × wi_1 x), and the output layer is not tied. */
const buildLayers: BuildLayers = (operations, spec) => {
  const { graph, project } = operations;
  const layers = t5Layers(operations, spec);
  return {
    ...layers,
    outputScale: 1,
    feedForward(x, layer) {
      const dense = `${layer}.DenseReluDense`;
      const both = project(layers.norm(x, `${layer}.layer_norm`), `${dense}.wi_0`, `${dense}.wi_1`);
      const [gate, inner] = graph.ops(2, 'Split', [both], { axis: 1, num_outputs: 2 });
      const gated = graph.op('Mul', [graph.op('com.microsoft.FastGelu', [gate!]), inner!]);
      return graph.op('Add', [x, project(gated, `${dense}.wo`)]);
    },
  };
};

/** Flan-T5 (Chung et al. 2022) has T5's files and tokeniser, and the layers of T5 1.1. */
export const flanT5: ModelFamily = {
  ...t5,
  name: 'flan-t5',
  openBase: async (folder) => ({ ...(await t5.openBase(folder)), buildLayers }),
};
