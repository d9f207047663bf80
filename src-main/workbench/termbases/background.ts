import { Worker } from 'node:worker_threads';
import { entryPath } from '../../platform/paths.ts';
import type { Watch } from './import.ts';
import type { Jobs } from './jobs.ts';

export interface JobOrder {
  readonly name: keyof Jobs;
  readonly input: unknown;
  /** Set to 1 to cancel. Shared memory reaches a job that never yields to its event loop. */
  readonly cancelled: Int32Array;
}

export type JobMessage =
  | { readonly fraction: number }
  | { readonly result: unknown }
  | { readonly failure: { readonly name: string; readonly message: string } };

export type JobResult<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

/** Runs a job in a thread of its own. Settles once that has ended and closed its files. */
export function runJob<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  { onProgress, signal }: Watch = {},
): Promise<JobResult<Name>> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const cancelled = new Int32Array(new SharedArrayBuffer(4));
    const cancel = (): unknown => Atomics.store(cancelled, 0, 1);
    const workerData: JobOrder = { name, input, cancelled };
    const worker = new Worker(entryPath('workbench/termbases/termbase-worker.ts'), { workerData });
    let failure = new Error('The work on the termbase stopped unexpectedly.');
    let done: { result: unknown } | undefined;
    signal?.addEventListener('abort', cancel);
    worker.on('error', (error: Error) => (failure = error));
    worker.on('message', (message: JobMessage) => {
      if ('fraction' in message) onProgress?.(message.fraction);
      else if ('result' in message) done = message;
      else failure = Object.assign(new Error(), message.failure);
    });
    worker.on('exit', () => {
      signal?.removeEventListener('abort', cancel);
      if (done) resolve(done.result as JobResult<Name>);
      else reject(signal?.aborted ? signal.reason : failure);
    });
  });
}
