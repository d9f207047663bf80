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
  readonly dtype: string;
  readonly shape: number[];
  readonly data_offsets: [number, number];
}

/** By their names in a .safetensors file. */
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

/** The tensors of a .safetensors file. */
export class TensorFile implements Tensors {
  readonly #file: number;
  readonly #start: number;
  readonly #entries: Map<string, Entry>;

  constructor(path: string) {
    const file = (this.#file = openSync(path, 'r'));
    try {
      this.#start = 8 + Number(Buffer.from(readBytes(file, 0, 8)).readBigUInt64LE());
      const header = JSON.parse(Buffer.from(readBytes(file, 8, this.#start)).toString());
      const entries = Object.entries<Entry>(header).filter(([, { dtype }]) => dtype in ELEMENTS);
      const end = entries.reduce((most, [, entry]) => Math.max(most, entry.data_offsets[1]), 0);
      readBytes(file, this.#start + end, this.#start + end);
      this.#entries = new Map(entries);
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
    const data = ELEMENTS[entry.dtype as ElementType].decode(stored);
    if (data.length !== elementsIn(entry.shape)) throw new Error(`${name} does not fill its shape`);
    return { shape: entry.shape, data };
  }

  close(): void {
    closeSync(this.#file);
  }
}
