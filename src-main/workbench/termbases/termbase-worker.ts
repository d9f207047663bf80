import { parentPort, workerData } from 'node:worker_threads';
import { messageOf } from '../../platform/errors.ts';
import type { JobMessage, JobOrder } from './background.ts';
import { JOBS } from './jobs.ts';

const { name, input, cancelled } = workerData as JobOrder;
const post = (message: JobMessage): void => parentPort!.postMessage(message);
let lastPosted = -Infinity;

/** Every job reports often, so this is also where it is cancelled. */
function onProgress(fraction: number): void {
  if (Atomics.load(cancelled, 0) === 1) throw new Error('Cancelled');
  if (performance.now() - lastPosted < 100) return;
  lastPosted = performance.now();
  post({ fraction });
}

try {
  post({ result: await JOBS[name](input as never, onProgress) });
} catch (error) {
  post({ failure: { name: (error as Error).name, message: messageOf(error) } });
}
