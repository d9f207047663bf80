import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import type * as Ort from 'onnxruntime-node';
import { movePath } from '../platform/held-files.ts';
import { EXTERNAL_BYTES } from './graphs/onnx.ts';

export type Session = Ort.InferenceSession;
export type Tensor = Ort.Tensor;
export type Feeds = Record<string, Tensor>;

export type Provider = 'cpu' | 'webgpu' | 'dml' | 'cuda' | 'coreml';

/** Where a session runs: the execution provider and its number of threads. */
export interface Placement {
  readonly provider: Provider;
  readonly threads: number;
  /** Where ONNX Runtime is to write which provider ran each operator. */
  readonly profile?: string;
}

// The bundler declares a `require` of its own.
const load = createRequire(import.meta.url);
let loaded: typeof Ort | undefined;

/** ONNX Runtime reports its use to its makers unless it is told not to before it loads. */
function runtime(): typeof Ort {
  process.env.ORT_DISABLE_TELEMETRY = '1';
  if (process.platform === 'darwin' && process.arch !== 'arm64')
    throw new Error('The offline models need a Mac with Apple silicon, and macOS 14 or later.');
  loaded ??= load('onnxruntime-node') as typeof Ort;
  return loaded;
}

/** The CUDA provider is no part of the package: a user may add it. */
export function hasCuda(): boolean {
  const folder = join(load.resolve('onnxruntime-node'), '../../bin/napi-v6/linux', process.arch);
  return existsSync(join(folder, 'libonnxruntime_providers_cuda.so'));
}

const QUIET = { logSeverityLevel: 4, interOpNumThreads: 1 } as const;

const weightsOf = (graph: string): string => `${graph}.weights`;

/**
 * Replaces a graph by its optimised form, with the weights beside it as this CPU's kernels want
 * them. A session maps that file, so all the sessions of all threads share one copy.
 */
export async function prepack(graph: string): Promise<void> {
  const optimised = `${graph}.optimised`;
  const session = await runtime().InferenceSession.create(graph, {
    ...QUIET,
    intraOpNumThreads: 1,
    graphOptimizationLevel: 'extended',
    optimizedModelFilePath: optimised,
    extra: {
      session: {
        set_denormal_as_zero: '1',
        save_external_prepacked_constant_initializers: '1',
        optimized_model_external_initializers_file_name: basename(weightsOf(graph)),
        optimized_model_external_initializers_min_size_in_bytes: String(EXTERNAL_BYTES),
      },
    },
  });
  await session.release();
  movePath(optimised, graph);
}

/** Opens a graph. The outputs named in `resident` stay on the GPU, which only WebGPU supports. */
export function openSession(
  graph: string | Uint8Array,
  { provider, threads, profile }: Placement,
  resident: readonly string[] = [],
): Promise<Session> {
  const isOptimised = typeof graph === 'string' && existsSync(weightsOf(graph));
  const locations = Object.fromEntries(resident.map((name) => [name, 'gpu-buffer' as const]));
  return runtime().InferenceSession.create(graph as string, {
    ...QUIET,
    executionProviders: [provider],
    intraOpNumThreads: threads,
    graphOptimizationLevel: isOptimised ? 'disabled' : 'all',
    // Shapes change at every step, so a plan for one is of no use for the next.
    enableMemPattern: false,
    extra: {
      session: {
        // Most attention weights are almost zero, and products with denormal numbers are very slow.
        set_denormal_as_zero: '1',
        // Between runs, a session's idle threads would take the cores from the other session and the search.
        force_spinning_stop: '1',
      },
    },
    ...(resident.length > 0 && { preferredOutputLocation: locations }),
    ...(profile && { enableProfiling: true, profileFilePrefix: profile }),
  });
}

/** Gives an array's whole buffer back now. The collector would let hundreds of megabytes pile up first. */
export const freeArray = (done: Float32Array): void =>
  void (done.buffer as ArrayBuffer).transfer(0);

export function free(done: Tensor): void {
  if (done.location === 'cpu') freeArray(done.data as Float32Array);
  else done.dispose();
}

/** Wraps an array in a tensor, which shares the array's memory. */
export function tensor(
  data: Float32Array | Int32Array | BigInt64Array,
  ...shape: number[]
): Tensor {
  return new (runtime().Tensor)(data as Float32Array, shape);
}
