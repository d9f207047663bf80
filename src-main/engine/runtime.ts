import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type * as Ort from 'onnxruntime-node';

export type Session = Ort.InferenceSession;
export type Tensor = Ort.Tensor;
export type Feeds = Record<string, Tensor>;

export type Provider = 'cpu' | 'webgpu' | 'dml' | 'cuda';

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
  loaded ??= load('onnxruntime-node') as typeof Ort;
  return loaded;
}

/** The CUDA provider is no part of the package: a user may add it. */
export function hasCuda(): boolean {
  const folder = join(load.resolve('onnxruntime-node'), '../../bin/napi-v6/linux', process.arch);
  return existsSync(join(folder, 'libonnxruntime_providers_cuda.so'));
}

export function openSession(
  graph: string | Uint8Array,
  { provider, threads, profile }: Placement,
): Promise<Session> {
  return runtime().InferenceSession.create(graph as string, {
    executionProviders: [provider],
    intraOpNumThreads: threads,
    interOpNumThreads: 1,
    // Shapes change at every step, so a plan for one is of no use for the next.
    enableMemPattern: false,
    logSeverityLevel: 4,
    // Most shares of attention are all but zero, and products with such numbers are very slow.
    extra: { session: { set_denormal_as_zero: '1' } },
    ...(profile && { enableProfiling: true, profileFilePrefix: profile }),
  });
}

/** The tensor shares the array's memory. */
export function tensor(
  data: Float32Array | Int32Array | BigInt64Array,
  ...shape: number[]
): Tensor {
  return new (runtime().Tensor)(data as Float32Array, shape);
}
