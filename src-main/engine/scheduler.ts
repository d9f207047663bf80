import { setImmediate } from 'node:timers/promises';
import type { DecoderInput, DecoderState, EncoderInput, Search } from '../decoding/model.ts';
import { type Batch, beginBatch } from './batch.ts';
import { MIN_ROWS, takeBatch } from './batching.ts';
import { swapRemove } from './cache/cache.ts';
import type { Network } from './network.ts';
import { statesOf } from './state.ts';
import type { Tables } from './tables.ts';
import type { WorkerPool } from './worker-pool.ts';

interface Job {
  readonly source: EncoderInput;
  readonly search: () => Search<unknown>;
  readonly resolve: (result: never) => void;
  readonly reject: (error: unknown) => void;
}

/** This many waiting searches pay for starting the worker pool. */
const MIN_JOBS_TO_START_POOL = 48;

/**
 * Runs the jobs' searches to their ends, and calls `between` before each step. Each job leaves
 * `unfinished` as it ends, so after a failure the list holds those that must be run again.
 */
async function runBatch(
  begin: (sources: readonly EncoderInput[]) => Promise<Batch>,
  tables: Tables,
  unfinished: Job[],
  between?: () => Promise<void> | undefined,
): Promise<void> {
  const sources = unfinished.map(({ source }) => source);
  const extraPieces = sources.map(({ pieces, extraPieces }) =>
    [...new Set([...pieces, ...extraPieces])].filter((piece) => !tables.isShortlisted.has(piece)),
  );
  const searches = unfinished.map((job) => job.search());
  const advance = (
    states: readonly DecoderState[],
    row: number,
  ): readonly DecoderInput[] | null => {
    try {
      const next = searches[row]!.next(states);
      if (!next.done) return next.value;
      unfinished[row]!.resolve(next.value as never);
    } catch (error) {
      unfinished[row]!.reject(error);
    }
    return null;
  };
  const batch = await begin(sources);
  try {
    for (let states: DecoderState[][] = unfinished.map(() => []); ;) {
      const inputs = states.map(advance);
      const dropped = [...inputs.keys()].filter((row) => !inputs[row]).reverse();
      for (const list of [inputs, unfinished, searches, extraPieces]) {
        for (const row of dropped) swapRemove(list, row);
      }
      if (inputs.length === 0) return;
      await between?.();
      const outputs = await batch.step({ dropped, inputs: inputs as DecoderInput[][] });
      states = statesOf(tables, outputs, extraPieces);
    }
  } finally {
    await batch.end();
  }
}

/**
 * Gathers searches into batches. A long queue goes to the worker pool, if there is one, and the
 * rest runs in this thread. Urgent searches run between the steps of all the others.
 */
export class Scheduler {
  readonly #waiting: Job[] = [];
  readonly #urgent: Job[] = [];
  readonly #replace: (error: unknown) => Promise<Network>;
  /** The batches that the pool is running. */
  readonly #poolBatches = new Set<Promise<void>>();
  #network: Network;
  #pool: WorkerPool | undefined;
  #dispatching: Promise<void> | undefined;
  #urgentRun: Promise<void> | undefined;

  /** `replace` gives another network when this one has failed, or rejects if there is none. */
  constructor(network: Network, replace: (error: unknown) => Promise<Network>, pool?: WorkerPool) {
    this.#network = network;
    this.#replace = replace;
    this.#pool = pool;
  }

  run<Result>(source: EncoderInput, search: () => Search<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      (source.urgent ? this.#urgent : this.#waiting).push({ source, search, resolve, reject });
      this.#dispatching ??= this.#dispatch();
    });
  }

  /** Resolves when no search is waiting or running. */
  async idle(): Promise<void> {
    while (this.#dispatching || this.#poolBatches.size > 0) {
      await Promise.all([this.#dispatching, ...this.#poolBatches]);
    }
  }

  /** Runs a queue's next batch in this thread. After a fault its jobs are in the queue again. */
  async #runHere(queue: Job[]): Promise<void> {
    const [network, jobs] = [this.#network, takeBatch(queue)];
    const between = queue === this.#urgent ? undefined : this.#yieldToUrgent;
    try {
      await runBatch((sources) => beginBatch(network, sources), network.tables, jobs, between);
    } catch (fault) {
      queue.unshift(...jobs);
      try {
        // An urgent batch may have met the fault first.
        if (network === this.#network) this.#network = await this.#replace(fault);
      } catch (error) {
        for (const job of [...this.#urgent.splice(0), ...this.#waiting.splice(0)])
          job.reject(error);
      }
    }
  }

  /** Runs the urgent jobs until there are none. */
  async #runUrgent(): Promise<void> {
    while (this.#urgent.length > 0) await this.#runHere(this.#urgent);
    this.#urgentRun = undefined;
  }

  /** Returns a promise to wait for if there are urgent jobs, which it starts. */
  readonly #yieldToUrgent = (): Promise<void> | undefined =>
    this.#urgent.length > 0 ? (this.#urgentRun ??= this.#runUrgent()) : this.#urgentRun;

  /** Starts a batch in the pool. If the pool fails, this thread takes over for good. */
  #runInPool(pool: WorkerPool): void {
    const jobs = takeBatch(this.#waiting, pool.size);
    const batch = runBatch((s) => pool.begin(s), this.#network.tables, jobs, this.#yieldToUrgent)
      .catch(() => {
        this.#pool = undefined;
        this.#waiting.unshift(...jobs);
      })
      .finally(() => {
        this.#poolBatches.delete(batch);
        this.#dispatching ??= this.#dispatch();
      });
    this.#poolBatches.add(batch);
  }

  /** Starts batches until nothing waits, or the pool is full. */
  async #dispatch(): Promise<void> {
    for (;;) {
      // Each turn of the event loop lets the requests that are on their way join the batch.
      await setImmediate();
      await this.#yieldToUrgent();
      const pool = this.#pool;
      const minJobs =
        this.#poolBatches.size > 0 ? 1 : pool?.isRunning ? 2 * MIN_ROWS : MIN_JOBS_TO_START_POOL;
      if (pool && this.#waiting.length >= minJobs) {
        while (this.#waiting.length > 0 && this.#poolBatches.size < pool.size)
          this.#runInPool(pool);
      } else if (this.#waiting.length > 0) {
        await this.#runHere(this.#waiting);
        continue;
      }
      if (this.#urgent.length === 0) break;
    }
    this.#dispatching = undefined;
  }
}
