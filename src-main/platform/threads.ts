import { parentPort, type ResourceLimits, Worker } from 'node:worker_threads';
import { entryPath } from './paths.ts';
import { connect, type Remote, type Transfer } from './rpc.ts';

export { Transfer } from './rpc.ts';

/** Reports a fraction from 0 to 1. It throws once the job is cancelled, so the job can clean up. */
export type Progress = (fraction: number) => void;

/** What a worker can do, by name. Inputs and results must survive a structured clone. */
type Jobs = Record<string, (input: never, progress: Progress) => unknown>;

export interface JobControls {
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((fraction: number) => void) | undefined;
}

export type Answer<Job extends Jobs[string]> =
  Awaited<ReturnType<Job>> extends Transfer<infer Result> ? Result : Awaited<ReturnType<Job>>;

interface WorkerFunctions {
  /** `cancelled` is shared memory, since a synchronous job receives no messages while it runs. */
  run(name: string, input: unknown, id: number, cancelled?: Int32Array): unknown;
}

interface ParentFunctions {
  progress(id: number, fraction: number): void;
}

/** Makes this worker answer the calls of a `Thread`. */
export function serveJobs(jobs: Jobs): void {
  const parent: Remote<ParentFunctions> = connect(parentPort!, {
    run(name, input, id, cancelled) {
      let reported = 0;
      return jobs[name]!(input as never, (fraction) => {
        if (cancelled && Atomics.load(cancelled, 0)) throw new Error('Cancelled');
        if (Math.abs(fraction - reported) < 0.002) return;
        void parent.progress.asEvent(id, (reported = fraction));
      });
    },
  } satisfies WorkerFunctions);
}

/** For a thread that stays, and makes little garbage. The default heap would cost it 40 MB. */
export const SMALL_HEAP: ResourceLimits = { maxYoungGenerationSizeMb: 3 };

/**
 * A worker thread that starts on the first call, and again after a crash, which rejects the calls
 * under way. While it is idle, it does not keep the process alive.
 */
export class Thread<J extends Jobs> {
  readonly #entry: `${string}-worker.ts`;
  readonly #limits: ResourceLimits;
  readonly #calls = new Map<number, JobControls & { result: Promise<unknown> }>();
  #running: { worker: Worker; remote: Remote<WorkerFunctions> } | undefined;
  #lastId = 0;

  constructor(entry: `${string}-worker.ts`, limits: ResourceLimits = {}) {
    this.#entry = entry;
    this.#limits = limits;
  }

  #start(): { worker: Worker; remote: Remote<WorkerFunctions> } {
    const worker = new Worker(entryPath(this.#entry), { resourceLimits: this.#limits });
    const remote = connect<WorkerFunctions>(worker, {
      progress: (id, fraction) => this.#calls.get(id)?.onProgress?.(fraction),
    } satisfies ParentFunctions);
    let failure = new Error('A background task stopped unexpectedly.');
    worker.on('error', (error) => (failure = error instanceof Error ? error : failure));
    worker.on('exit', () => {
      if (this.#running?.worker === worker) this.#running = undefined;
      remote.$close(failure);
    });
    return { worker, remote };
  }

  /** After an abort, rejects with the signal's reason as soon as the job has cleaned up. */
  async call<Name extends keyof J & string>(
    name: Name,
    input: Parameters<J[Name]>[0],
    { signal, onProgress }: JobControls = {},
  ): Promise<Answer<J[Name]>> {
    signal?.throwIfAborted();
    const { worker, remote } = (this.#running ??= this.#start());
    const id = ++this.#lastId;
    const cancelled = signal && new Int32Array(new SharedArrayBuffer(4));
    const cancel = (): void => void Atomics.store(cancelled!, 0, 1);
    signal?.addEventListener('abort', cancel);
    worker.ref();
    const result = remote.run(name, input, id, cancelled);
    this.#calls.set(id, { onProgress, result });
    try {
      return (await result) as Answer<J[Name]>;
    } catch (error) {
      throw signal?.aborted ? signal.reason : error;
    } finally {
      signal?.removeEventListener('abort', cancel);
      this.#calls.delete(id);
      if (this.#calls.size === 0) this.#running?.worker.unref();
    }
  }

  /** Resolves when the calls made so far have ended. */
  async idle(): Promise<void> {
    await Promise.allSettled([...this.#calls.values()].map(({ result }) => result));
  }

  /** Waits for the calls under way, since a thread must not be stopped inside SQLite. */
  async close(): Promise<void> {
    while (this.#calls.size > 0) await this.idle();
    const worker = this.#running?.worker;
    this.#running = undefined;
    await worker?.terminate();
  }

  /** Makes one call, and then ends the thread to free its memory. */
  async callOnce<Name extends keyof J & string>(
    name: Name,
    input: Parameters<J[Name]>[0],
    controls?: JobControls,
  ): Promise<Answer<J[Name]>> {
    try {
      return await this.call(name, input, controls);
    } finally {
      await this.close();
    }
  }
}
