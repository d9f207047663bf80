import type { Matrix } from '../files/safetensors.ts';
import type { Graph } from './onnx.ts';

/** Int8 is for the CPU. GPU providers have no kernel for it, and would hand the work back. */
export type Precision = 'int8' | 'float32';

/** With weights of 7 bits, the pairwise sums of AVX2's 8-bit product cannot overflow. */
const WEIGHT_RANGE = 63;

function floatProduct(graph: Graph, x: string, { shape, data }: Matrix): string {
  const [rows, columns] = shape as [number, number];
  const transposed = new Float32Array(data.length);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      transposed[column * rows + row] = data[row * columns + column]!;
    }
  }
  return graph.op('MatMul', [x, graph.constant(transposed, [columns, rows])]);
}

/** Transposes a matrix and rounds it to int8, with one scale for each output. */
function quantise({ shape, data }: Matrix): { values: Int8Array; scales: Float32Array } {
  const [rows, columns] = shape as [number, number];
  const values = new Int8Array(data.length);
  const scales = new Float32Array(rows);
  for (let row = 0; row < rows; row++) {
    const weights = data.subarray(row * columns, (row + 1) * columns);
    let largest = 1e-12;
    for (let column = 0; column < columns; column++)
      largest = Math.max(largest, Math.abs(weights[column]!));
    const scale = (scales[row] = largest / WEIGHT_RANGE);
    for (let column = 0; column < columns; column++) {
      values[column * rows + row] = Math.round(weights[column]! / scale);
    }
  }
  return { values, scales };
}

/**
 * Each row of x is scaled by its own largest value before it is rounded. T5's activations have
 * outliers, and with one scale for the batch a sentence's translation would depend on its neighbours.
 */
function scaledProduct(
  graph: Graph,
  x: string,
  matrix: Matrix,
  isRectified: boolean,
): { product: string; rowScale: string } {
  const { values, scales } = quantise(matrix);
  const largest = graph.op('ReduceMax', [
    isRectified ? x : graph.op('Abs', [x]),
    graph.integers(1),
  ]);
  const rowScale = graph.op('Max', [largest, graph.scalar(1e-12)]);
  const step = graph.scalar(isRectified ? 1 / 255 : 1 / 127);
  const zero = graph.constant(Uint8Array.of(isRectified ? 0 : 128), []);
  const rounded = graph.op('QuantizeLinear', [graph.op('Div', [x, rowScale]), step, zero]);
  const weights = graph.constant(values, matrix.shape.toReversed());
  const inputs = [rounded, weights, step, graph.constant(scales), zero];
  return { product: graph.op('com.microsoft.MatMulIntegerToFloat', inputs), rowScale };
}

/** Multiplies x [rows, in] by a matrix [out, in]. `isRectified` promises that x has no negative value. */
export function linear(
  graph: Graph,
  precision: Precision,
  x: string,
  matrix: Matrix,
  isRectified = false,
): string {
  if (precision === 'float32') return floatProduct(graph, x, matrix);
  const { product, rowScale } = scaledProduct(graph, x, matrix, isRectified);
  return graph.op('Mul', [product, rowScale]);
}

/**
 * ReLU(x · first) · second. In int8 the wide rows between the two are neither scaled back nor
 * rectified: a row's scale passes through ReLU, and rounding to unsigned bytes rectifies.
 */
export function rectifiedPair(
  graph: Graph,
  precision: Precision,
  x: string,
  first: Matrix,
  second: Matrix,
): string {
  if (precision === 'float32') {
    return floatProduct(graph, graph.op('Relu', [floatProduct(graph, x, first)]), second);
  }
  const inner = scaledProduct(graph, x, first, false);
  const outer = scaledProduct(graph, inner.product, second, true);
  return graph.op('Mul', [outer.product, graph.op('Mul', [inner.rowScale, outer.rowScale])]);
}
