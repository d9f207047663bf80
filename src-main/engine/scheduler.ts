import { setImmediate } from 'node:timers/promises';
import type { Read, Search, Source, State } from '../decoding/model.ts';
import { Batch, type Network } from './batch.ts';

interface Job {
  readonly source: Source;
  readonly search: () => Search<unknown>;
  readonly resolve: (result: never) => void;
  readonly reject: (error: unknown) => void;
}

/** These bound the memory of a batch. */
const MOST_LANES = 48;
const MOST_PIECES = 1600;

/** The oldest job, and those nearest to it in length: they pad little, and end together. */
function takeBatch(waiting: Job[]): Job[] {
  const lengthOf = ({ source }: Job): number => source.pieces.length;
  const oldest = lengthOf(waiting[0]!);
  const taken: Job[] = [];
  let longest = 0;
  for (const job of waiting.toSorted(
    (a, b) => Math.abs(lengthOf(a) - oldest) - Math.abs(lengthOf(b) - oldest),
  )) {
    longest = Math.max(longest, lengthOf(job));
    const isFull = taken.length === MOST_LANES || longest * (taken.length + 1) > MOST_PIECES;
    if (isFull && taken.length > 0) break;
    taken.push(job);
    waiting.splice(waiting.indexOf(job), 1);
  }
  return taken;
}

/**
 * Runs the searches to their ends, and `between` before each step. If the network fails,
 * `unfinished` holds those that were not.
 */
async function runBatch(
  network: Network,
  unfinished: Job[],
  between?: () => Promise<void>,
): Promise<void> {
  const batch = await Batch.encode(
    network,
    unfinished.map(({ source }) => source),
  );
  const searches = new Map(unfinished.map((job) => [job, job.search()]));
  const advance = (job: Job, states: readonly State[]): readonly Read[] | null => {
    try {
      const next = searches.get(job)!.next(states);
      if (!next.done) return next.value;
      job.resolve(next.value as never);
    } catch (error) {
      job.reject(error);
    }
    return null;
  };
  let states: State[][] = unfinished.map(() => []);
  for (;;) {
    const reads = unfinished.map((job, lane) => advance(job, states[lane]!));
    for (let lane = reads.length - 1; lane >= 0; lane--) {
      if (reads[lane]) continue;
      batch.drop(lane);
      for (const list of [reads, unfinished] as unknown[][]) list.copyWithin(lane, -1).pop();
    }
    if (reads.length === 0) return;
    await between?.();
    states = await batch.step(reads as Read[][]);
  }
}

/** Gathers searches into batches, and runs one at a time. Urgent ones go between its steps. */
export class Scheduler {
  readonly #waiting: Job[] = [];
  readonly #urgent: Job[] = [];
  readonly #replace: (error: unknown) => Promise<Network>;
  #network: Network;
  #working: Promise<void> | undefined;

  /** `replace` gives another network when this one has failed, or rejects if there is none. */
  constructor(network: Network, replace: (error: unknown) => Promise<Network>) {
    this.#network = network;
    this.#replace = replace;
  }

  run<Result>(source: Source, search: () => Search<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      (source.urgent ? this.#urgent : this.#waiting).push({ source, search, resolve, reject });
      this.#working ??= this.#work();
    });
  }

  async idle(): Promise<void> {
    await this.#working;
  }

  /** Runs the next batch of a queue. After a fault its unfinished jobs are in the queue again. */
  async #runNext(queue: Job[]): Promise<void> {
    const jobs = takeBatch(queue);
    const giveWay = async (): Promise<void> => {
      while (this.#urgent.length > 0) await this.#runNext(this.#urgent);
    };
    try {
      await runBatch(this.#network, jobs, queue === this.#urgent ? undefined : giveWay);
    } finally {
      queue.unshift(...jobs);
    }
  }

  async #work(): Promise<void> {
    for (;;) {
      // Each turn of the event loop lets the requests that are on their way join the batch.
      await setImmediate();
      const queue = [this.#urgent, this.#waiting].find(({ length }) => length > 0);
      if (!queue) break;
      try {
        await this.#runNext(queue).catch(async (error: unknown) => {
          this.#network = await this.#replace(error);
        });
      } catch (error) {
        for (const job of [...this.#urgent.splice(0), ...this.#waiting.splice(0)])
          job.reject(error);
      }
    }
    this.#working = undefined;
  }
}
