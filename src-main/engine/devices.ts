import { existsSync } from 'node:fs';
import { Graph } from './graphs/onnx.ts';
import { hasCuda, openSession, type Provider, tensor } from './runtime.ts';

export const DEVICES = ['auto', 'cpu', 'gpu'] as const;
export type Device = (typeof DEVICES)[number];

export const PROVIDER_NAMES: Record<Provider, string> = {
  cpu: 'CPU',
  webgpu: 'GPU (WebGPU)',
  dml: 'GPU (DirectML)',
  cuda: 'GPU (CUDA)',
};

/** A provider that is not there takes time to say so, and writes to stderr. So we look first. */
function gpuProviders(device: Device): Provider[] {
  if (device === 'cpu') return [];
  if (process.platform === 'win32') return ['dml', 'webgpu'];
  if (process.platform !== 'linux') return ['webgpu'];
  const hasCard = ['/dev/dri', '/dev/nvidiactl', '/dev/dxg'].some(existsSync);
  if (!hasCard && device === 'auto') return [];
  return hasCuda() ? ['cuda', 'webgpu'] : ['webgpu'];
}

/** The trial multiplies in float32, where the CPU would use int8, and moves no cache. */
const LEAST_GAIN = 4;

const TRIAL = { rows: 128, width: 512, products: 24 };

/** Milliseconds for about the matrix products of a decoder step. Throws if the provider is absent. */
async function timeTrial(provider: Provider, threads: number): Promise<number> {
  const { rows, width, products } = TRIAL;
  const graph = new Graph();
  const weights = graph.constant(new Float32Array(width * width).fill(1 / width), [width, width]);
  let x = graph.input('x', 'float32', [rows, width]);
  for (let done = 0; done < products; done++)
    x = graph.op('Relu', [graph.op('MatMul', [x, weights])]);
  graph.output('y', x);
  const session = await openSession(graph.finish(), { provider, threads });
  try {
    const feeds = { x: tensor(new Float32Array(rows * width).fill(1), rows, width) };
    await session.run(feeds);
    const began = performance.now();
    await session.run(feeds);
    return performance.now() - began;
  } finally {
    await session.release();
  }
}

/**
 * The providers to try, best first; the CPU is always the last. `auto` passes over a GPU that a
 * short trial finds no faster than the CPU, such as a driver that only emulates one.
 */
export async function rankProviders(device: Device, threads: number): Promise<Provider[]> {
  const usable: Provider[] = [];
  for (const provider of gpuProviders(device)) {
    const time = await timeTrial(provider, threads).catch(() => null);
    if (time === null) continue;
    if (device === 'gpu' || time * LEAST_GAIN < (await timeTrial('cpu', threads)))
      usable.push(provider);
  }
  return [...usable, 'cpu'];
}
