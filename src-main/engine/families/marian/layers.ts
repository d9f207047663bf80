import { linear } from '../../graphs/linear.ts';
import type { BuildLayers } from '../../graphs/transformer.ts';
import { filled, mergedMatrix, stack } from '../../graphs/weights.ts';
import type { MarianConfig } from './files.ts';

/** Marian has layer norm after each sublayer, biases, scaled attention and sinusoidal positions. */
export function marianLayers(config: MarianConfig): BuildLayers {
  return ({ graph, project }, { weights, shape: { width, heads }, precision }) => {
    const vector = (name: string): string => graph.constant(weights.base.read(name).data);
    const dense = (x: string, name: string, isRectified = false): string =>
      graph.op('Add', [
        linear(graph, precision, x, mergedMatrix(weights, name), isRectified),
        vector(`${name}.bias`),
      ]);
    const addAndNorm = (x: string, change: string, name: string): string =>
      graph.op(
        'LayerNormalization',
        [graph.op('Add', [x, change]), vector(`${name}.weight`), vector(`${name}.bias`)],
        { axis: -1, epsilon: { float: 1e-5 } },
      );
    const activations = {
      relu: (x: string) => graph.op('Relu', [x]),
      gelu: (x: string) => graph.op('com.microsoft.Gelu', [x]),
      swish: (x: string) => graph.op('Mul', [x, graph.op('Sigmoid', [x])]),
    };

    const frequencies = new Float32Array(width / 2).map((_, at) => 10_000 ** ((-2 * at) / width));
    return {
      embed(x, positions) {
        const angles = graph.op('Mul', [positions, graph.constant(frequencies)]);
        const sinusoids = [graph.op('Sin', [angles]), graph.op('Cos', [angles])];
        const scale = graph.scalar(config.scale_embedding ? Math.sqrt(width) : 1);
        return graph.op('Add', [
          graph.op('Mul', [x, scale]),
          graph.op('Concat', sinusoids, { axis: 1 }),
        ]);
      },
      outputScale: 1,
      norm: (x) => x,
      project(x, ...names) {
        const biases = stack(names.map((name) => weights.base.read(`${name}.bias`)));
        const scales = stack(
          names.map((name) => filled(name.endsWith('.q') ? (width / heads) ** -0.5 : 1, width)),
        );
        const sum = graph.op('Add', [project(x, ...names), graph.constant(biases.data)]);
        return graph.op('Mul', [sum, graph.constant(scales.data)]);
      },
      addAttention: (x, context, layer) =>
        addAndNorm(x, dense(context, `${layer}.o`), `${layer}_layer_norm`),
      feedForward(x, layer) {
        const activation = config.activation_function;
        const inner = activations[activation](dense(x, `${layer}.DenseReluDense.wi`));
        const change = dense(inner, `${layer}.DenseReluDense.wo`, activation === 'relu');
        return addAndNorm(x, change, `${layer}.final_layer_norm`);
      },
    };
  };
}
