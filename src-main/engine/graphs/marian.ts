/**
 * Marian (OPUS-MT) in the frame of t5.ts, so that both have one cache, one batch and one search.
 * Marian normalises after a sublayer where T5 does before it, has biases, scales its attention, and
 * adds absolute positions to its input where T5 has a bias by distance.
 */
import { DISTANCE_BUCKETS } from '../../decoding/canvas.ts';
import { END_PIECE } from '../../decoding/model.ts';
import { embeddingNames, type Marian, type MarianConfig } from '../files/marian.ts';
import { elementsIn, type Matrix, type Tensors } from '../files/safetensors.ts';
import { linear } from './linear.ts';
import { MASKED, type Parts, type Recipe } from './t5.ts';
import { HEAD_BIAS, mergedMatrix, OWN_HEAD, rowOf, stack } from './weights.ts';

/** From the name of one of T5's tensors to that of Marian's. */
const RENAMING: [RegExp, string][] = [
  [/^(\w+)\.block\.(\d+)\.layer\.\d/, 'model.$1.layers.$2'],
  [/SelfAttention/, 'self_attn'],
  [/EncDecAttention/, 'encoder_attn'],
  [/\.([qkv])\./, '.$1_proj.'],
  [/\.o\./, '.out_proj.'],
  [/DenseReluDense\.wi/, 'fc1'],
  [/DenseReluDense\.wo/, 'fc2'],
];

const zeros = (...shape: number[]): Matrix => ({
  shape,
  data: new Float32Array(elementsIn(shape)),
});

/** Marian's tensors under T5's names, with the pieces in our order. */
export function asT5({ config, tensors, target, source }: Marian): Tensors {
  const names = embeddingNames(config, tensors);
  const rowsOf = (name: string, rows: readonly number[]): Matrix[] => {
    const matrix = tensors.read(name);
    return rows.map((row) => rowOf(matrix, row));
  };
  // Where the source has pieces of its own, they follow the target's, and cannot be written.
  const sourceOnly = source === target ? [] : source.rows;
  const made: Record<string, (() => Matrix) | undefined> = {
    'shared.weight': () => {
      const read = rowsOf(names.encoder, sourceOnly);
      const written = rowsOf(names.decoder, target.rows);
      // Only the encoder ever reads the end.
      return stack([...written.with(END_PIECE, read[END_PIECE] ?? written[END_PIECE]!), ...read]);
    },
    [OWN_HEAD]: () =>
      stack([...rowsOf(names.head, target.rows), zeros(sourceOnly.length, config.d_model)]),
    [HEAD_BIAS]: () => {
      const stored = tensors.shapeOf(HEAD_BIAS) && tensors.read(HEAD_BIAS).data;
      const bias = [
        ...target.rows.map((row) => stored?.[row] ?? 0),
        ...sourceOnly.map(() => MASKED),
      ];
      return { shape: [bias.length], data: Float32Array.from(bias) };
    },
  };
  const renamed = (name: string): string =>
    RENAMING.reduce((text, [pattern, own]) => text.replace(pattern, own), name);
  return {
    shapeOf(name) {
      if (!made[name]) return tensors.shapeOf(renamed(name));
      const pieces = target.rows.length + sourceOnly.length;
      return name === HEAD_BIAS ? [pieces] : [pieces, config.d_model];
    },
    read: (name) =>
      name.includes('relative_attention_bias')
        ? zeros(DISTANCE_BUCKETS, config.decoder_attention_heads)
        : (made[name]?.() ?? tensors.read(renamed(name))),
    close: () => tensors.close(),
  };
}

/** [row, 1]: how many pieces stand before each row's. Those are the ones that it sees to its left. */
function positions({ graph, pack }: Parts, heads: number, leftBuckets: number): string {
  const isLeft = graph.op('Less', ['buckets', graph.constant(Int32Array.of(leftBuckets), [])]);
  const seen = graph.op('ReduceSum', [graph.op('Cast', [isLeft], { to: 1 }), graph.integers(2)]);
  const byLane = graph.op('Transpose', [seen], { perm: [0, 2, 1] });
  const byHead = graph.op('Expand', [byLane, graph.op('Shape', ['toLanes'])]);
  const byRow = graph.op('ReduceMax', [
    graph.reshape(pack(byHead, 1), -1, heads),
    graph.integers(1),
  ]);
  return graph.op('Sub', [byRow, graph.scalar(1)]);
}

export function marianParts(
  config: MarianConfig,
  { weights, shape: { width, heads }, precision }: Recipe,
  stackName: 'encoder' | 'decoder',
): Recipe['ownParts'] {
  return (t5) => {
    const { graph } = t5;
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

    const rates = new Float32Array(width / 2).map((_, at) => 10_000 ** ((-2 * at) / width));
    // The encoder's buckets are two-sided, and the left half comes first.
    const leftBuckets = stackName === 'encoder' ? DISTANCE_BUCKETS / 2 : DISTANCE_BUCKETS;
    const angles = graph.op('Mul', [positions(t5, heads, leftBuckets), graph.constant(rates)]);
    const waves = [graph.op('Sin', [angles]), graph.op('Cos', [angles])];
    const scale = graph.scalar(config.scale_embedding ? Math.sqrt(width) : 1);
    return {
      embedded: graph.op('Add', [
        graph.op('Mul', [t5.embedded, scale]),
        graph.op('Concat', waves, { axis: 1 }),
      ]),
      norm: (x) => x,
      project: (x, layer, ...names) =>
        t5.project(x, layer, ...names).map((product, at) => {
          const sum = graph.op('Add', [product, vector(`${layer}.${names[at]}.bias`)]);
          if (names[at] !== 'q') return sum;
          return graph.op('Mul', [sum, graph.scalar(t5.headWidth ** -0.5)]);
        }),
      absorb: (x, found, layer) =>
        addAndNorm(x, dense(graph.reshape(found, -1, width), `${layer}.o`), `${layer}_layer_norm`),
      feedForward(x, layer) {
        const activation = config.activation_function;
        const inner = activations[activation](dense(x, `${layer}.DenseReluDense.wi`));
        const change = dense(inner, `${layer}.DenseReluDense.wo`, activation === 'relu');
        return addAndNorm(x, change, `${layer}.final_layer_norm`);
      },
    };
  };
}
