import { DISTANCE_BUCKETS } from '../../../decoding/canvas.ts';
import { linear } from '../../graphs/linear.ts';
import type { BuildLayers, Stack } from '../../graphs/transformer.ts';
import { mergedMatrix } from '../../graphs/weights.ts';
import type { MarianConfig } from './files.ts';

/** Gives each row's absolute position, [row, 1]: the number of pieces that it attends to on its left. */
function positions({ graph, unpad }: Stack, heads: number, leftBuckets: number): string {
  const isLeft = graph.op('Less', ['buckets', graph.constant(Int32Array.of(leftBuckets), [])]);
  const seen = graph.op('ReduceSum', [graph.op('Cast', [isLeft], { to: 1 }), graph.integers(2)]);
  const bySentence = graph.op('Transpose', [seen], { perm: [0, 2, 1] });
  const byHead = graph.op('Expand', [bySentence, graph.op('Shape', ['toLanes'])]);
  const byRow = graph.op('ReduceMax', [
    graph.reshape(unpad(byHead, 1), -1, heads),
    graph.integers(1),
  ]);
  return graph.op('Sub', [byRow, graph.scalar(1)]);
}

/** Marian has layer norm after each sublayer, biases, scaled attention and sinusoidal positions. */
export function marianLayers(config: MarianConfig): BuildLayers {
  return (stack, { weights, shape: { width, heads }, precision }) => {
    const { graph } = stack;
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
    // The encoder's buckets are two-sided, and the left half comes first.
    const leftBuckets = stack.name === 'encoder' ? DISTANCE_BUCKETS / 2 : DISTANCE_BUCKETS;
    const angles = graph.op('Mul', [
      positions(stack, heads, leftBuckets),
      graph.constant(frequencies),
    ]);
    const sinusoids = [graph.op('Sin', [angles]), graph.op('Cos', [angles])];
    const scale = graph.scalar(config.scale_embedding ? Math.sqrt(width) : 1);
    return {
      embedded: graph.op('Add', [
        graph.op('Mul', [stack.embedded, scale]),
        graph.op('Concat', sinusoids, { axis: 1 }),
      ]),
      outputScale: 1,
      norm: (x) => x,
      project: (x, layer, ...names) =>
        stack.project(x, layer, ...names).map((product, at) => {
          const sum = graph.op('Add', [product, vector(`${layer}.${names[at]}.bias`)]);
          if (names[at] !== 'q') return sum;
          return graph.op('Mul', [sum, graph.scalar(stack.headWidth ** -0.5)]);
        }),
      addAttention: (x, context, layer) =>
        addAndNorm(
          x,
          dense(graph.reshape(context, -1, width), `${layer}.o`),
          `${layer}_layer_norm`,
        ),
      feedForward(x, layer) {
        const activation = config.activation_function;
        const inner = activations[activation](dense(x, `${layer}.DenseReluDense.wi`));
        const change = dense(inner, `${layer}.DenseReluDense.wo`, activation === 'relu');
        return addAndNorm(x, change, `${layer}.final_layer_norm`);
      },
    };
  };
}
