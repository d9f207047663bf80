import { SMALL_HEAP, Thread } from '../platform/threads.ts';
import type { BatchJobs } from './batch-worker.ts';
import type { Batch } from './batch.ts';
import type { NetworkOptions } from './network.ts';

/** The searches all run in the calling thread, which can keep about this many workers busy. */
const MAX_WORKERS = 4;

/** After this long without work, the workers end and free their memory. */
const IDLE_MS = 20_000;

/**
 * Worker threads that each run a batch. A step is many small operators, which ONNX Runtime cannot
 * parallelise, so a batch on each core is nearly twice as fast as two cores on one batch.
 */
export class WorkerPool {
  readonly size: number;
  readonly #plan: NetworkOptions;
  readonly #workers: Thread<BatchJobs>[] = [];
  readonly #idle: Thread<BatchJobs>[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(plan: NetworkOptions) {
    this.size = Math.min(MAX_WORKERS, plan.threads);
    this.#plan = { ...plan, threads: Math.floor(plan.threads / this.size) };
  }

  /** Whether its threads run. Starting them takes about a second. */
  get isRunning(): boolean {
    return this.#workers.length > 0;
  }

  /** Begins a batch in an idle worker. The caller must not run more than `size` batches at once. */
  async begin(): Promise<Batch> {
    clearTimeout(this.#timer);
    const worker = this.#idle.pop() ?? this.#spawn();
    await worker.call('begin', this.#plan);
    return {
      step: (step) => worker.call('step', step),
      end: async () => {
        await worker.call('end', undefined);
        if (this.#idle.push(worker) < this.#workers.length) return;
        this.#timer = setTimeout(() => void this.close(), IDLE_MS).unref();
      },
    };
  }

  #spawn(): Thread<BatchJobs> {
    const worker = new Thread<BatchJobs>('engine/batch-worker.ts', SMALL_HEAP);
    this.#workers.push(worker);
    return worker;
  }

  async close(): Promise<void> {
    clearTimeout(this.#timer);
    this.#idle.length = 0;
    await Promise.allSettled(
      this.#workers.splice(0).map((worker) => worker.callOnce('close', undefined)),
    );
  }
}
