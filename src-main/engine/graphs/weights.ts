import { elementsIn, type Matrix, type Tensors } from '../files/safetensors.ts';

/** The tensors of a base, and of the adapter that goes with it. */
export interface Weights {
  readonly base: Tensors;
  readonly adapter: Tensors;
  /** Whether the adapter's low-rank updates are merged into the base. */
  readonly adapted: boolean;
}

/** One of the base's matrices, [out, in], with the adapter's low-rank update merged in. */
export function mergedMatrix({ base, adapter, adapted }: Weights, layer: string): Matrix {
  const name = `${layer}.weight`;
  const matrix = base.read(name);
  if (!adapted) return matrix;
  const [up, down] = [adapter.read(`${name}.up`).data, adapter.read(`${name}.down`).data];
  const [rows, columns] = matrix.shape as [number, number];
  const rank = up.length / rows;
  const { data } = matrix;
  for (let row = 0; row < rows; row++) {
    for (let r = 0; r < rank; r++) {
      const factor = up[row * rank + r]!;
      for (let column = 0, to = row * columns, from = r * columns; column < columns; column++) {
        data[to + column]! += factor * down[from + column]!;
      }
    }
  }
  return matrix;
}

/** The output layer. A base without this tensor uses its embedding instead. */
export const OWN_HEAD = 'lm_head.weight';

/** The bias of the logits, which a base may lack. */
export const HEAD_BIAS = 'final_logits_bias';

export const filled = (value: number, ...shape: number[]): Matrix => ({
  shape,
  data: new Float32Array(elementsIn(shape)).fill(value),
});

export function concatenated(parts: readonly Float32Array[]): Float32Array {
  const whole = new Float32Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

/** Concatenates the rows of matrices of one width. */
export function stack(matrices: readonly Matrix[]): Matrix {
  const data = concatenated(matrices.map((matrix) => matrix.data));
  const columns = matrices[0]!.shape.at(-1)!;
  return { shape: [data.length / columns, columns], data };
}

export function rowOf({ shape, data }: Matrix, row: number): Matrix {
  const columns = shape[1]!;
  return { shape: [1, columns], data: data.subarray(row * columns, (row + 1) * columns) };
}
