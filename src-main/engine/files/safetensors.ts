import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

export interface Matrix {
  readonly shape: readonly number[];
  readonly data: Float32Array;
}

/** Named tensors, which are read one at a time, each as float32. */
export interface Tensors {
  /** Undefined if there is no such tensor. */
  shapeOf(name: string): readonly number[] | undefined;
  read(name: string): Matrix;
  close(): void;
}

interface Entry {
  readonly dtype: ElementType;
  readonly shape: number[];
  readonly data_offsets: [number, number];
}

/** The types of elements, as a .safetensors file names them. */
export type ElementType = 'F32' | 'F16' | 'BF16' | 'I32';

export const ELEMENTS: Record<
  ElementType,
  { bytes: number; decode(stored: ArrayBuffer): Float32Array }
> = {
  F32: { bytes: 4, decode: (stored) => new Float32Array(stored) },
  F16: { bytes: 2, decode: (stored) => new Float32Array(new Float16Array(stored)) },
  I32: { bytes: 4, decode: (stored) => new Float32Array(new Int32Array(stored)) },
  BF16: {
    bytes: 2,
    decode: (stored) =>
      new Float32Array(new Uint32Array(new Uint16Array(stored)).map((bits) => bits << 16).buffer),
  },
};

export const elementsIn = (shape: readonly number[]): number => shape.reduce((a, b) => a * b, 1);

export function readBytes(file: number, start: number, end: number): ArrayBuffer {
  if (!(start <= end && end <= fstatSync(file).size)) throw new Error('the file is cut short');
  const bytes = new Uint8Array(end - start);
  readSync(file, bytes, 0, bytes.length, start);
  return bytes.buffer;
}

/** A header holds only names and shapes: some 30 KB for our models. */
const MAX_HEADER_BYTES = 2 ** 22;
const MAX_AXES = 8;

/** Whether a value from a file can be a shape, strides or offsets. */
export const areCounts = (value: unknown): value is number[] =>
  Array.isArray(value) &&
  value.length <= MAX_AXES &&
  value.every((each) => Number.isSafeInteger(each) && each >= 0);

function fillsItsShape({ dtype, shape, data_offsets: ends }: Entry): boolean {
  if (!areCounts(shape) || !areCounts(ends)) return false;
  return ends[1] - ends[0] === elementsIn(shape) * ELEMENTS[dtype].bytes;
}

/** The tensors of a .safetensors file. */
export class TensorFile implements Tensors {
  readonly #file: number;
  readonly #start: number;
  readonly #entries: Map<string, Entry>;

  /** Throws unless every tensor lies within the file, and fills its shape. */
  constructor(path: string) {
    const file = (this.#file = openSync(path, 'r'));
    try {
      this.#start = 8 + Number(Buffer.from(readBytes(file, 0, 8)).readBigUInt64LE());
      if (this.#start > MAX_HEADER_BYTES) throw new Error('it is not a safetensors file');
      const header = JSON.parse(Buffer.from(readBytes(file, 8, this.#start)).toString());
      const isKnown = (entry: Entry | null): boolean => Object.hasOwn(ELEMENTS, `${entry?.dtype}`);
      this.#entries = new Map(Object.entries<Entry>(header ?? {}).filter(([, x]) => isKnown(x)));
      const { size } = fstatSync(file);
      for (const [name, entry] of this.#entries) {
        if (!fillsItsShape(entry)) throw new Error(`${name} does not fill its shape`);
        if (this.#start + entry.data_offsets[1] > size) throw new Error('the file is cut short');
      }
    } catch (error) {
      this.close();
      throw error;
    }
  }

  shapeOf(name: string): readonly number[] | undefined {
    return this.#entries.get(name)?.shape;
  }

  read(name: string): Matrix {
    const entry = this.#entries.get(name);
    if (!entry) throw new Error(`it has no tensor ${name}`);
    const [start, end] = entry.data_offsets;
    const stored = readBytes(this.#file, this.#start + start, this.#start + end);
    return { shape: entry.shape, data: ELEMENTS[entry.dtype].decode(stored) };
  }

  close(): void {
    closeSync(this.#file);
  }
}
