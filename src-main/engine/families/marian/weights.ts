import { DISTANCE_BUCKETS } from '../../../decoding/canvas.ts';
import { END_PIECE } from '../../../decoding/model.ts';
import type { Matrix, Tensors } from '../../files/safetensors.ts';
import { MASKED } from '../../graphs/transformer.ts';
import { filled, HEAD_BIAS, OWN_HEAD, rowOf, stack } from '../../graphs/weights.ts';
import { embeddingNames, type Marian } from './files.ts';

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

/** Marian's tensors under T5's names, with the pieces in our order and a relative position bias of zero. */
export function underT5Names({ config, tensors, target, source }: Marian): Tensors {
  const names = embeddingNames(config, tensors);
  const rowsOf = (name: string, rows: readonly number[]): Matrix[] => {
    const matrix = tensors.read(name);
    return rows.map((row) => rowOf(matrix, row));
  };
  // Where the source has pieces of its own, they follow the target's, and cannot be written.
  const sourceOnly = source === target ? [] : source.rows;
  const derived: Record<string, (() => Matrix) | undefined> = {
    'shared.weight': () => {
      const read = rowsOf(names.encoder, sourceOnly);
      const written = rowsOf(names.decoder, target.rows);
      // Only the encoder ever reads the end.
      return stack([...written.with(END_PIECE, read[END_PIECE] ?? written[END_PIECE]!), ...read]);
    },
    [OWN_HEAD]: () =>
      stack([...rowsOf(names.head, target.rows), filled(0, sourceOnly.length, config.d_model)]),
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
      if (!derived[name]) return tensors.shapeOf(renamed(name));
      const pieces = target.rows.length + sourceOnly.length;
      return name === HEAD_BIAS ? [pieces] : [pieces, config.d_model];
    },
    read: (name) =>
      name.includes('relative_attention_bias')
        ? filled(0, DISTANCE_BUCKETS, config.decoder_attention_heads)
        : (derived[name]?.() ?? tensors.read(renamed(name))),
    close: () => tensors.close(),
  };
}
