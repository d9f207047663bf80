import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Pages } from './cache/pages.ts';
import type { Manifest, Shape } from './files/manifest.ts';
import { cacheNames } from './graphs/resident.ts';
import { openSession, type Placement, type Session } from './runtime.ts';
import { readTables, type Tables } from './tables.ts';

/** The options with which any thread can load a network. */
export interface NetworkOptions extends Placement {
  readonly model: Manifest;
  /** The folder of the model's compiled graphs. */
  readonly folder: string;
  /** How many of the likeliest pieces a step gives. */
  readonly candidates: number;
}

/** A model that is ready to run on some device. */
export interface Network {
  readonly plan: NetworkOptions;
  readonly shape: Shape;
  readonly tables: Tables;
  readonly encoder: Session;
  readonly decoder: Session;
  /** Gives memory for a cache, which is used again once it has been released. */
  takePages(): Pages;
}

/** Whether the decoder's cache stays on the device. Only WebGPU lets the Node binding leave a tensor on the device. */
export const keepsCache = ({ provider }: Placement): boolean => provider === 'webgpu';

export async function loadNetwork(plan: NetworkOptions): Promise<Network> {
  const { model, folder } = plan;
  const { shape } = model.base;
  const resident = (prefix: string): string[] =>
    keepsCache(plan) ? cacheNames(shape).map((name) => prefix + name) : [];
  const encoder = await openSession(join(folder, 'encoder.onnx'), plan, resident('source'));
  try {
    const decoder = await openSession(join(folder, 'decoder.onnx'), plan, resident('new'));
    const kernel = new WebAssembly.Module(readFileSync(join(folder, 'attention.wasm')));
    const tables = readTables(model, folder);
    const spare: Pages[] = [];
    const takePages = (): Pages => spare.pop() ?? new Pages(kernel, shape, tables, spare);
    return { plan, shape, encoder, decoder, tables, takePages };
  } catch (error) {
    await encoder.release();
    throw error;
  }
}

export async function closeNetwork({ encoder, decoder, tables }: Network): Promise<void> {
  tables.close();
  await Promise.allSettled([encoder.release(), decoder.release()]);
}
