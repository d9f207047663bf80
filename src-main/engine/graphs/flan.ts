import type { Recipe } from './t5.ts';
import { linear } from './linear.ts';
import { mergedMatrix } from './weights.ts';

/** Flan-T5, like T5 1.1, gates its feed-forward layers: wo(GELU(wi_0 x) × wi_1 x). */
export function gatedParts({ weights, precision }: Recipe): Recipe['ownParts'] {
  if (!weights.base.shapeOf('encoder.block.0.layer.1.DenseReluDense.wi_0.weight')) return undefined;
  return ({ graph, norm, project }) => ({
    feedForward(x, layer) {
      const dense = `${layer}.DenseReluDense`;
      const [gate, inner] = project(norm(x, `${layer}.layer_norm`), dense, 'wi_0', 'wi_1');
      const gated = graph.op('Mul', [graph.op('com.microsoft.FastGelu', [gate!]), inner!]);
      const out = linear(graph, precision, gated, mergedMatrix(weights, `${dense}.wo`));
      return graph.op('Add', [x, out]);
    },
  });
}
