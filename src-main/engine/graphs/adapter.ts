import { FLOATING_BUCKETS } from '../../decoding/canvas.ts';
import { START_PIECE, UNKNOWN_PIECE } from '../../decoding/model.ts';
import { InputError, messageOf } from '../../platform/errors.ts';
import { modelsFolder } from '../../platform/paths.ts';
import type { Manifest, Shape } from '../files/manifest.ts';
import { type Matrix, TensorFile, type Tensors } from '../files/safetensors.ts';
import { MASKED } from './transformer.ts';
import { filled } from './weights.ts';

/** The logit that terms keep the order of the source. Training starts from the same value. */
const SOURCE_ORDER = 2;

/** The smallest width that the closing and order heads may have. */
const HEAD_WIDTH = 4;

const listed = (values: readonly number[], ...shape: number[]): Matrix => ({
  shape: shape.length > 0 ? shape : [values.length],
  data: Float32Array.from(values),
});

/**
 * The adapter of a model that has no trained one. It adds nothing to the input and hides the floating
 * terms. A gap closes exactly as likely as the next term's first piece follows, so the score of a
 * hypothesis is the base's own log probability.
 */
function neutralAdapter({ width, heads, layers, pieces }: Shape): Tensors {
  // The last layer but one best follows the word that is predicted (Garg et al. 2019), and a
  // middle one the word that is read (Chen et al. 2020).
  const aligning = [Math.max(0, layers - 2), Math.floor((layers - 1) / 2)].flatMap((layer) =>
    Array.from({ length: heads }, (_, head) => [layer, head]),
  );
  const writable = [...Array(pieces).keys()].filter(
    (id) => id !== START_PIECE && id !== UNKNOWN_PIECE,
  );
  const projection = filled(0, HEAD_WIDTH, width);
  const tensors: Record<string, Matrix | undefined> = {
    vocabulary: listed(writable),
    alignment_heads: listed(aligning.flat(), 2, heads, 2),
    floating_bias: filled(MASKED, FLOATING_BUCKETS, heads),
    'encoder.marks': filled(0, 3, width),
    'decoder.marks': filled(0, 3, width),
    'closing.left': projection,
    'closing.right': projection,
    'closing.bias': filled(0, HEAD_WIDTH),
    'closing.out': filled(0, HEAD_WIDTH),
    'closing.odds': listed([1, 0]),
    'order.left': projection,
    'order.right': projection,
    'order.source': listed([SOURCE_ORDER]),
  };
  return { shapeOf: (name) => tensors[name]?.shape, read: (name) => tensors[name]!, close() {} };
}

function trainedAdapter(path: string): Tensors {
  try {
    return new TensorFile(path);
  } catch (error) {
    const remedy = path.startsWith(modelsFolder())
      ? 'Add its folder again'
      : 'Install Intarsia again';
    throw new InputError(path, `it is damaged (${messageOf(error)}). ${remedy}`);
  }
}

/** Opens the model's adapter, or a neutral one. The caller closes it. */
export function openAdapter({ adapterPath, base, fullVocabulary }: Manifest): Tensors {
  if (!adapterPath) return neutralAdapter(base.shape);
  const trained = trainedAdapter(adapterPath);
  if (!fullVocabulary) return trained;
  const all = listed([...Array(base.shape.pieces).keys()].filter((id) => id !== START_PIECE));
  return {
    shapeOf: (name) => (name === 'vocabulary' ? all.shape : trained.shapeOf(name)),
    read: (name) => (name === 'vocabulary' ? all : trained.read(name)),
    close: () => trained.close(),
  };
}
