import { createHash } from 'node:crypto';
import {
  createReadStream,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
} from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { writeAtomically } from '../../platform/files.ts';
import type { Manifest } from '../files/catalogue.ts';
import { checkedFile, folderOf } from '../files/installation.ts';
import { TensorFile } from '../files/safetensors.ts';
import type { Precision } from './linear.ts';
import { decoderGraph, encoderGraph, type Recipe } from './t5.ts';

/** Raise this with every change to the graphs, so that installed models are compiled again. */
const GRAPH_VERSION = 1;

const PARTS = {
  'encoder.onnx': encoderGraph,
  'decoder.onnx': decoderGraph,
  'embedding.float16': ({ weights }: Recipe) =>
    new Uint8Array(new Float16Array(weights.base.read('shared.weight').data).buffer),
};

export type Compiled = (part: keyof typeof PARTS) => string;

export interface Variant {
  readonly adapted: boolean;
  readonly precision: Precision;
}

async function checksums(folder: string): Promise<string> {
  const sums = Object.keys(PARTS).map(async (part) => {
    let sum = 0;
    for await (const chunk of createReadStream(join(folder, part), { highWaterMark: 2 ** 20 })) {
      sum = crc32(chunk as Buffer, sum);
    }
    return `${sum} ${part}\n`;
  });
  return (await Promise.all(sums)).join('');
}

async function isSound(folder: string): Promise<boolean> {
  const record = join(folder, 'checksums');
  return (
    existsSync(record) && readFileSync(record, 'utf8') === (await checksums(folder).catch(() => ''))
  );
}

/**
 * Merges the adapter into the base and writes the graphs, unless that has been done. What is found
 * damaged is made again. Throws an InputError if the base itself is damaged.
 */
export async function compile(model: Manifest, { adapted, precision }: Variant): Promise<Compiled> {
  const adapter = createHash('sha256').update(readFileSync(model.adapterPath)).digest('hex');
  const kind = `${adapted ? 'adapted' : 'base'}-${precision}-`;
  const folder = join(folderOf(model), `${kind}${GRAPH_VERSION}-${adapter.slice(0, 12)}`);
  const compiled: Compiled = (part) => join(folder, part);
  if (await isSound(folder)) return compiled;

  const base = new TensorFile(await checkedFile(model, 'model.safetensors'));
  const weights = { base, adapter: new TensorFile(model.adapterPath), adapted };
  try {
    mkdirSync(folder, { recursive: true });
    for (const [part, make] of Object.entries(PARTS)) {
      writeAtomically(join(folder, part), [make({ weights, precision, shape: model.base.shape })]);
    }
    writeAtomically(join(folder, 'checksums'), [await checksums(folder)]);
  } finally {
    base.close();
    weights.adapter.close();
  }
  for (const name of readdirSync(folderOf(model))) {
    const path = join(folderOf(model), name);
    if (name.startsWith(kind) && path !== folder) rmSync(path, { recursive: true, force: true });
  }
  return compiled;
}
