import { type Fault, ServerError } from './errors.ts';
import type { ServerRequest } from './server.ts';

/** How one kind of server is asked. */
export interface Protocol<Reply> {
  /** How many of these requests, from the first on, go in one batch. It is at least one. */
  batchSize(requests: readonly ServerRequest[]): number;
  /** Gives a reply for each request. */
  ask(requests: readonly ServerRequest[], signal: AbortSignal): Promise<Reply[]>;
}

interface Job<Reply> extends PromiseWithResolvers<Reply> {
  readonly request: ServerRequest;
  readonly signal: AbortSignal;
}

const MAX_BATCH = 50;
const MAX_FAILURES_IN_A_ROW = 3;
const OF_THE_SERVER: readonly Fault[] = ['slow', 'failed', 'unreadable'];
const OF_ONE_SEGMENT: readonly Fault[] = ['rejected', 'too-long'];

/**
 * Sends requests in batches, oldest first, `concurrency` at a time. An error that stops the run
 * rejects all that wait, unsent; a later request tries afresh. `closed` cancels every request.
 */
export function queueFor<Reply>(
  protocol: Protocol<Reply>,
  { host, concurrency, closed }: { host: string; concurrency: number; closed: AbortSignal },
): (request: ServerRequest) => Promise<Reply> {
  const waiting = new Set<Job<Reply>>();
  let running = 0;
  let failures = 0;

  async function send(jobs: readonly Job<Reply>[]): Promise<void> {
    const unwanted = new AbortController();
    const check = () => void (jobs.every(({ signal }) => signal.aborted) && unwanted.abort());
    for (const { promise } of jobs) promise.catch(check);
    try {
      const requests = jobs.map(({ request }) => request);
      const replies = await protocol.ask(requests, unwanted.signal);
      jobs.forEach(({ resolve }, index) => resolve(replies[index]!));
      failures = 0;
    } catch (error) {
      const isOneSegments = error instanceof ServerError && OF_ONE_SEGMENT.includes(error.fault);
      if (!isOneSegments || jobs.length === 1) throw error;
      for (const half of [jobs.slice(0, jobs.length >> 1), jobs.slice(jobs.length >> 1)])
        await send(half).catch((error) =>
          error.stopsRun ? Promise.reject(error) : fail(half, error),
        );
    }
  }

  function fail(jobs: readonly Job<Reply>[], error: ServerError): void {
    if (OF_THE_SERVER.includes(error.fault) && ++failures >= MAX_FAILURES_IN_A_ROW)
      error = new ServerError(host, 'failing', error.message.slice(host.length + 2), error.detail);
    if (error.stopsRun) failures = 0;
    for (const job of error.stopsRun ? [...jobs, ...waiting] : jobs) {
      waiting.delete(job);
      job.reject(error);
    }
  }

  function advance(): void {
    while (running < concurrency && waiting.size > 0) {
      const next = waiting.values().take(MAX_BATCH).toArray();
      const jobs = next.slice(0, protocol.batchSize(next.map(({ request }) => request)));
      for (const job of jobs) waiting.delete(job);
      running++;
      void send(jobs)
        .catch((error) => fail(jobs, error))
        .finally(() => {
          running--;
          advance();
        });
    }
  }

  return async (request) => {
    const signal = AbortSignal.any(request.signal ? [request.signal, closed] : [closed]);
    signal.throwIfAborted();
    const job = { ...Promise.withResolvers<Reply>(), request, signal };
    const cancel = (): void => {
      waiting.delete(job);
      job.reject(signal.reason);
    };
    signal.addEventListener('abort', cancel);
    waiting.add(job);
    // Requests that are made together go in one batch.
    setImmediate(advance);
    return job.promise.finally(() => signal.removeEventListener('abort', cancel));
  };
}
