import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

export interface Matrix {
  readonly shape: readonly number[];
  readonly data: Float32Array;
}

interface Entry {
  readonly dtype: string;
  readonly shape: number[];
  readonly data_offsets: [number, number];
}

const ARRAYS = { F32: Float32Array, F16: Float16Array, I32: Int32Array };

/** Reads tensors from a .safetensors file one at a time, each as float32. */
export class TensorFile {
  readonly #file: number;
  readonly #start: number;
  readonly #entries: Record<string, Entry | undefined>;

  constructor(path: string) {
    this.#file = openSync(path, 'r');
    try {
      this.#start = 8 + Number(Buffer.from(this.#bytes(0, 8)).readBigUInt64LE());
      this.#entries = JSON.parse(Buffer.from(this.#bytes(8, this.#start)).toString());
    } catch (error) {
      this.close();
      throw error;
    }
  }

  #bytes(start: number, end: number): ArrayBuffer {
    if (!(end <= fstatSync(this.#file).size)) throw new Error('the file is cut short');
    const bytes = new Uint8Array(end - start);
    readSync(this.#file, bytes, 0, bytes.length, start);
    return bytes.buffer;
  }

  read(name: string): Matrix {
    const entry = this.#entries[name];
    if (!entry || !(entry.dtype in ARRAYS)) throw new Error(`it has no tensor ${name}`);
    const [start, end] = entry.data_offsets;
    const stored = new ARRAYS[entry.dtype as 'F32'](
      this.#bytes(this.#start + start, this.#start + end),
    );
    return { shape: entry.shape, data: entry.dtype === 'F32' ? stored : new Float32Array(stored) };
  }

  close(): void {
    closeSync(this.#file);
  }
}
