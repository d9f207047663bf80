import { createHash, type Hash, randomInt } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { rmSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { explainFileError } from '../../platform/errors.ts';
import { writeAtomically } from '../../platform/files.ts';
import { movePath, removePath } from '../../platform/held-files.ts';
import { familyOf } from '../families/index.ts';
import { FREE_ORDER_FILE } from '../files/free-order.ts';
import { verifiedFolder } from '../files/integrity.ts';
import { folderOf, type Manifest } from '../files/manifest.ts';
import { prepack } from '../runtime.ts';
import { openAdapter } from './adapter.ts';
import { attentionKernel } from './attention.ts';
import { residentDecoder, residentEncoder } from './resident.ts';
import { withWholeWords } from './shortlist.ts';
import { stagedGraph } from './staged.ts';
import { decoderBias, decoderStack, encoderBias, encoderStack } from './transformer.ts';
import type { GraphSpec } from './transformer.ts';
import { HEAD_BIAS, OWN_HEAD } from './weights.ts';

/** Raise this with every change to the graphs, so that installed models are compiled again. */
const GRAPH_VERSION = 9;

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

/** Writes a tensor as a raw array, or an empty file if the base has no such tensor. */
const table =
  (name: string, Type: Float16ArrayConstructor | Float32ArrayConstructor) =>
  ({ weights: { base } }: GraphSpec): Uint8Array =>
    bytesOf(new Type(base.shapeOf(name) ? base.read(name).data : []));

/** The files of a compiled model. */
const PARTS: Record<string, (spec: GraphSpec) => Uint8Array | Promise<Uint8Array>> = {
  'encoder.onnx': (spec) =>
    spec.resident ? residentEncoder(spec) : stagedGraph(encoderStack(spec), spec.shape),
  'decoder.onnx': (spec) =>
    spec.resident ? residentDecoder(spec) : stagedGraph(decoderStack(spec), spec.shape),
  'attention.wasm': ({ shape }) => attentionKernel(shape),
  'encoder-bias.float32': ({ weights }) => bytesOf(encoderBias(weights).data),
  'decoder-bias.float32': ({ weights }) => bytesOf(decoderBias(weights).data),
  'embedding.float16': table('shared.weight', Float16Array),
  'head.float16': table(OWN_HEAD, Float16Array),
  'bias.float32': table(HEAD_BIAS, Float32Array),
  'shortlist.int32': ({ weights }) =>
    bytesOf(Int32Array.from(weights.adapter.read('vocabulary').data)),
};

/** One of the forms in which a model can be compiled. */
type Variant = Pick<GraphSpec, 'precision' | 'resident'> & { readonly adapted: boolean };

async function checksum(path: string): Promise<number> {
  const [file, chunk] = [await open(path), Buffer.allocUnsafe(2 ** 20)];
  try {
    for (let sum = 0; ;) {
      const { bytesRead } = await file.read(chunk);
      if (bytesRead === 0) return sum;
      sum = crc32(chunk.subarray(0, bytesRead), sum);
    }
  } finally {
    await file.close();
  }
}

async function checksums(folder: string): Promise<string> {
  const parts = readdirSync(folder).filter((name) => name !== 'checksums');
  const lines = parts.sort().map(async (part) => `${await checksum(join(folder, part))} ${part}\n`);
  return (await Promise.all(lines)).join('');
}

async function hasValidChecksums(folder: string): Promise<boolean> {
  const record = join(folder, 'checksums');
  return (
    existsSync(record) && readFileSync(record, 'utf8') === (await checksums(folder).catch(() => ''))
  );
}

async function write(model: Manifest, variant: Variant, folder: string): Promise<void> {
  const { openBase } = familyOf(model);
  const { tensors: base, buildLayers } = await openBase(await verifiedFolder(model));
  const adapter = await withWholeWords(openAdapter(model), model);
  const weights = { base, adapter, adapted: variant.adapted };
  const spec = { ...variant, weights, shape: model.base.shape, buildLayers };
  try {
    for (const [part, make] of Object.entries(PARTS)) {
      const path = join(folder, part);
      writeAtomically(path, [await make(spec)]);
      if (variant.precision === 'int8' && part.endsWith('.onnx')) await prepack(path);
    }
  } finally {
    base.close();
    weights.adapter.close();
  }
}

/** A temporary folder that has not changed for this long was left by a process that died. */
const ABANDONED_MS = 3_600_000;

/** Removes what another adapter or an earlier release left, unless the system says that it is in use. */
function removeStale(parent: string, kind: string, current: string): void {
  for (const name of readdirSync(parent)) {
    const [, version, temporary] = /-(\d+)-[\da-f]{12}(\.\d+\.tmp)?$/.exec(name) ?? [];
    if (version === undefined || name === current) continue;
    try {
      const isStale = temporary
        ? statSync(join(parent, name)).mtimeMs < Date.now() - ABANDONED_MS
        : name.startsWith(kind) || Number(version) < GRAPH_VERSION;
      if (!isStale) continue;
      // Windows refuses to rename a folder with a file in use, which deleting would leave half empty.
      const doomed = join(parent, temporary ? name : `${name}.0.tmp`);
      renameSync(join(parent, name), doomed);
      rmSync(doomed, { recursive: true, force: true });
    } catch {
      continue;
    }
  }
}

/**
 * Merges the adapter into the base and writes the graphs, unless that has been done, and gives
 * their folder. What is found damaged is made again. Throws an InputError if the base is damaged.
 */
export async function compile(model: Manifest, variant: Variant): Promise<string> {
  const { adapterPath } = model;
  const adapted = variant.adapted && adapterPath !== undefined;
  const sources = createHash('sha256').update(JSON.stringify(model.base.files));
  if (adapterPath) sources.update(readFileSync(adapterPath));
  const adaptation = adapterPath?.endsWith(FREE_ORDER_FILE) ? 'free-order' : 'adapted';
  const form = variant.resident ? 'resident' : variant.precision === 'int8' ? 'packed' : 'float';
  const kind = `${adapted ? adaptation : 'base'}-${form}${model.fullVocabulary ? '+all' : '+words'}-`;
  return compileOnce(model, kind, sources, (to) => write(model, { ...variant, adapted }, to));
}

/** Gives the model's folder of this kind for these sources. If it is missing or damaged, `fill` writes it. */
export async function compileOnce(
  model: Manifest,
  kind: string,
  sources: Hash,
  fill: (folder: string) => Promise<void>,
): Promise<string> {
  const name = `${kind}${GRAPH_VERSION}-${sources.digest('hex').slice(0, 12)}`;
  const folder = join(folderOf(model), name);
  if (await hasValidChecksums(folder)) return folder;

  // Running engines have these files mapped, so a folder is only ever put in place whole.
  const temporary = `${folder}.${randomInt(2 ** 32)}.tmp`;
  try {
    mkdirSync(temporary, { recursive: true });
    await fill(temporary);
    writeAtomically(join(temporary, 'checksums'), [await checksums(temporary)]);
    if (existsSync(folder) && !(await hasValidChecksums(folder))) removePath(folder);
    movePath(temporary, folder);
  } catch (error) {
    // Another process may have been quicker.
    if (!(await hasValidChecksums(folder))) throw explainFileError(folderOf(model), error);
  } finally {
    removePath(temporary);
  }
  removeStale(folderOf(model), kind, name);
  return folder;
}
