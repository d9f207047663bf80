import { setImmediate } from 'node:timers/promises';
import type { DecoderInput, DecoderState, EncoderInput, Search } from '../decoding/model.ts';
import { type Batch, beginBatch } from './batch.ts';
import { MIN_ROWS, takeJobs, takePaddedBatch } from './batching.ts';
import { swapRemove } from './cache/cache.ts';
import { keepsCache, type Network } from './network.ts';
import { type RowSource, statesOf } from './state.ts';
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

/** A job in a batch. */
interface Row extends RowSource {
  readonly job: Job;
  search?: Search<unknown>;
  inputs?: readonly DecoderInput[];
}

/** Gives a search its states, and keeps its next inputs. False if it has ended, which settles its job. */
function advance(row: Row, states: readonly DecoderState[]): boolean {
  try {
    const next = (row.search ??= row.job.search()).next(states);
    if (next.done) row.job.resolve(next.value as never);
    else row.inputs = next.value;
    return !next.done;
  } catch (error) {
    row.job.reject(error);
    return false;
  }
}

interface BatchOptions {
  readonly tables: Tables;
  /** The queue from which the batch is refilled as its rows finish (continuous batching). */
  readonly refills: Job[];
  /** Is called before each step. */
  readonly between?: () => Promise<void> | undefined;
}

/**
 * Runs the jobs' searches to their ends. `unfinished` always lists the jobs in the batch, so after a
 * failure it holds those that must be run again.
 */
async function runBatch(
  batch: Batch,
  unfinished: Job[],
  { tables, refills, between }: BatchOptions,
): Promise<void> {
  const rowOf = (job: Job): Row => {
    const pieces = new Set([...job.source.pieces, ...job.source.extraPieces]);
    const extraPieces = [...pieces].filter((piece) => !tables.isShortlisted.has(piece));
    return { job, extraPieces, length: job.source.pieces.length };
  };
  const rows: Row[] = [];
  let joining = unfinished.splice(0);
  let dropped: number[] = [];
  try {
    for (;;) {
      const added = joining.map(rowOf).filter((row) => advance(row, []));
      rows.push(...added);
      unfinished.push(...added.map(({ job }) => job));
      if (rows.length === 0) return;
      await between?.();
      const inputs = rows.map((row) => row.inputs!);
      const outputs = await batch.step({
        dropped,
        added: added.map(({ job }) => job.source),
        inputs,
      });
      const states = statesOf(tables, outputs, rows);
      dropped = [...rows.keys()].filter((at) => !advance(rows[at]!, states[at]!)).reverse();
      for (const list of [rows, unfinished]) for (const at of dropped) swapRemove(list, at);
      joining = takeJobs(refills, unfinished);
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
    const network = this.#network;
    const jobs = keepsCache(network.plan) ? takePaddedBatch(queue) : takeJobs(queue);
    const between = queue === this.#urgent ? undefined : this.#yieldToUrgent;
    // A long queue is the pool's, and a cache on the GPU has fixed rows.
    const isRefilled = !keepsCache(network.plan) && !(this.#pool && between);
    const options = { tables: network.tables, refills: isRefilled ? queue : [], between };
    try {
      await runBatch(beginBatch(network), jobs, options);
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
    const jobs = takeJobs(this.#waiting, [], pool.size);
    const { tables } = this.#network;
    const options = { tables, refills: this.#waiting, between: this.#yieldToUrgent };
    const batch = pool
      .begin()
      .then((begun) => runBatch(begun, jobs, options))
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
