/** pytorch_model.bin in both its forms, a zip and the older run of pickles. No code in it is run. */
import { closeSync, fstatSync, openAsBlob, openSync } from 'node:fs';
import { type Resolver, NOT_TENSORS, unpickle } from './pickle.ts';
import { areCounts, ELEMENTS, elementsIn, readBytes } from './safetensors.ts';
import type { ElementType, Tensors } from './safetensors.ts';

interface Storage {
  readonly key: string;
  readonly type: ElementType;
  readonly elements: number;
}

/** A tensor is a view of a storage. Its offset and strides count elements. */
interface View {
  readonly storage: Storage;
  readonly offset: number;
  readonly shape: readonly number[];
  readonly strides: readonly number[];
}

interface Contents {
  readonly views: unknown;
  /** Where each storage's bytes start in the file, by its key. */
  readonly starts: ReadonlyMap<string, number>;
}

/** The limit bounds the memory that unpickling can take. A Marian model's pickles have about 50 KB. */
const MAX_PICKLE_BYTES = 2 ** 19;

const MAX_ENTRIES = 10_000;

const GLOBALS = new Map<string, unknown>(
  Object.entries({
    'collections.OrderedDict': () => new Map(),
    'torch._utils._rebuild_parameter': (view: View) => view,
    'torch._utils._rebuild_tensor_v2': (
      storage: Storage,
      offset: number,
      shape: number[],
      strides: number[],
    ): View => ({ storage, offset, shape, strides }),
    'torch.FloatStorage': 'F32',
    'torch.HalfStorage': 'F16',
    'torch.BFloat16Storage': 'BF16',
  }),
);

/** Resolves only the names of plain tensors, and fills `storages` with those that the pickle refers to. */
function resolverFor(storages = new Map<string, Storage>()): Resolver {
  return {
    global(name) {
      if (GLOBALS.has(name)) return GLOBALS.get(name);
      throw new Error(`it refers to ${name}, and only plain tensors are read`);
    },
    persistent(id) {
      const [, type, key, , elements] = id as [string, ElementType, string, string, number];
      const isStorage = typeof type === 'string' && Object.hasOwn(ELEMENTS, type);
      if (!isStorage || !areCounts([elements])) throw new Error(NOT_TENSORS);
      return storages.set(key, { key, type, elements }).get(key);
    },
  };
}

/** The older form starts with five pickles: a magic number, a version, system facts, tensors and storage keys. */
function readLegacy(file: number): Contents {
  const head = Buffer.from(readBytes(file, 0, Math.min(MAX_PICKLE_BYTES, fstatSync(file).size)));
  const storages = new Map<string, Storage>();
  const values: unknown[] = [];
  let at = 0;
  while (values.length < 5) [values[values.length], at] = unpickle(head, at, resolverFor(storages));
  const starts = new Map<string, number>();
  for (const key of values[4] as string[]) {
    const { type, elements } = storages.get(key)!;
    // Each storage starts with its number of elements.
    starts.set(key, at + 8);
    at += 8 + elements * ELEMENTS[type].bytes;
  }
  return { views: values[3], starts };
}

/** The zip holds one folder of any name, with data.pkl and data/KEY, none of them compressed. */
async function readZip(path: string, file: number): Promise<Contents> {
  const { BlobReader, ZipReader } = await import('@zip.js/zip.js');
  const entries = new ZipReader(new BlobReader(await openAsBlob(path))).getEntriesGenerator();
  const starts = new Map<string, number>();
  let pickle: [start: number, end: number] | undefined;
  let count = 0;
  for await (const { filename, compressionMethod, uncompressedSize, offset } of entries) {
    if (++count > MAX_ENTRIES) throw new Error(NOT_TENSORS);
    const [name, key] = /\/data(?:\.pkl|\/(.+))$/.exec(filename) ?? [];
    if (!name) continue;
    if (compressionMethod !== 0) throw new Error('it has been compressed');
    // Tensors are read in place, so we need the offset of the data that follows the local header.
    const [nameBytes, extraBytes] = new Uint16Array(readBytes(file, offset + 26, offset + 30));
    const start = offset + 30 + nameBytes! + extraBytes!;
    if (key) starts.set(key, start);
    else pickle = [start, start + Math.min(MAX_PICKLE_BYTES, uncompressedSize)];
  }
  if (!pickle) throw new Error(NOT_TENSORS);
  const [views] = unpickle(Buffer.from(readBytes(file, ...pickle)), 0, resolverFor());
  return { views, starts };
}

const isPlain = ({ storage, offset, shape, strides }: View): boolean =>
  [[offset, storage.elements], shape, strides].every(areCounts) && shape.length === strides.length;

/** The number of stored elements from a view's first to its last. */
const extentOf = ({ shape, strides }: View): number =>
  shape.reduce((sum, size, axis) => sum + (size - 1) * strides[axis]!, 1);

/** A view's elements in row order, given the stretch of its storage that it reaches. */
function gather({ shape, strides }: View, stored: Float32Array): Float32Array {
  const steps = shape.map((_, axis) => elementsIn(shape.slice(axis + 1)));
  if (steps.every((step, axis) => shape[axis] === 1 || step === strides[axis])) return stored;
  const offsetOf = (at: number): number =>
    steps.reduce(
      (sum, step, axis) => sum + (Math.floor(at / step) % shape[axis]!) * strides[axis]!,
      0,
    );
  return new Float32Array(elementsIn(shape)).map((_, at) => stored[offsetOf(at)]!);
}

/** Throws unless the file is a dictionary of tensors that all lie within it. */
export async function openCheckpoint(path: string): Promise<Tensors> {
  const file = openSync(path, 'r');
  try {
    const isZip = Buffer.from(readBytes(file, 0, 2)).toString() === 'PK';
    const { views, starts } = isZip ? await readZip(path, file) : readLegacy(file);
    if (!(views instanceof Map)) throw new Error(NOT_TENSORS);
    const tensors: Map<string, View> = views;
    const offsetOf = (view: View): [number, number] => {
      const { bytes } = ELEMENTS[view.storage.type];
      const start = starts.get(view.storage.key)! + view.offset * bytes;
      return [start, start + extentOf(view) * bytes];
    };
    for (const [name, view] of tensors) {
      if (typeof name !== 'string' || !isPlain(view)) throw new Error(NOT_TENSORS);
      const needed = Math.max(view.offset + extentOf(view), elementsIn(view.shape));
      if (!(needed <= view.storage.elements)) throw new Error(`${name} lies outside its storage`);
      if (!(offsetOf(view)[1] <= fstatSync(file).size)) throw new Error('the file is cut short');
    }
    return {
      shapeOf: (name) => tensors.get(name)?.shape,
      read(name) {
        const view = tensors.get(name);
        if (!view) throw new Error(`it has no tensor ${name}`);
        const stored = ELEMENTS[view.storage.type].decode(readBytes(file, ...offsetOf(view)));
        return { shape: view.shape, data: gather(view, stored) };
      },
      close: () => closeSync(file),
    };
  } catch (error) {
    closeSync(file);
    // A pickle of any other structure fails where it is first taken for ours.
    throw error instanceof TypeError ? new Error(NOT_TENSORS) : error;
  }
}
