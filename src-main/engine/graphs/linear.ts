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

/** Rows of bytes, and the largest value of each [rows, 1], for which its highest step stands. */
interface Rounded {
  readonly bytes: string;
  readonly largest: string;
  readonly steps: number;
  readonly zero: string;
}

/**
 * Each row of x is scaled by its own largest value before it is rounded. T5's activations have
 * outliers, and with one scale for the batch a sentence's translation would depend on its neighbours.
 * A row of zeros gives arbitrary bytes, which its scale of zero cancels.
 */
function rounded(graph: Graph, x: string, isRectified: boolean): Rounded {
  const peak = graph.op('ReduceMax', [isRectified ? x : graph.op('Abs', [x]), graph.integers(1)]);
  const largest = isRectified ? graph.op('Relu', [peak]) : peak;
  const steps = isRectified ? 255 : 127;
  const zero = graph.constant(Uint8Array.of(isRectified ? 0 : 128), []);
  const inputs = [graph.op('Div', [x, largest]), graph.scalar(1 / steps), zero];
  return { bytes: graph.op('QuantizeLinear', inputs), largest, steps, zero };
}

/** The CPU's kernel takes a column of scales as one for each row. */
function int8Product(graph: Graph, x: Rounded, matrix: Matrix, rowScale = x.largest): string {
  const { values, scales } = quantise(matrix);
  const weights = graph.constant(values, matrix.shape.toReversed());
  const weightScales = graph.constant(scales.map((scale) => scale / x.steps));
  const inputs = [x.bytes, weights, rowScale, weightScales, x.zero];
  return graph.op('com.microsoft.MatMulIntegerToFloat', inputs);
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
  return int8Product(graph, rounded(graph, x, isRectified), matrix);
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
  const outer = rounded(graph, x, false);
  const inner = rounded(graph, int8Product(graph, outer, first, graph.scalar(1)), true);
  return int8Product(graph, inner, second, graph.op('Mul', [outer.largest, inner.largest]));
}
