/** Which of the waiting jobs go into a batch. */
import type { EncoderInput } from '../decoding/model.ts';
import { sum } from '../platform/numbers.ts';

/** These limit the memory of a batch, whose cache grows with its source pieces times its beam size. */
const HOST = { rows: 48, size: 4000 };

/** A GPU takes hardly longer for many rows than for few, and has memory of its own. */
const DEVICE = { rows: 128, size: 12_000 };

/** With fewer rows, a step is spent mostly on fetching the weights. */
export const MIN_ROWS = 8;

/** A batch is refilled once this share of it is free, so that the encoder too has enough to read. */
const REFILL_SHARE = 0.15;

/** The last jobs of a queue go longest first, or a batch would end with many steps of few rows. */
const LAST_JOBS = 4 * HOST.rows;

interface Queued {
  readonly source: EncoderInput;
}

const lengthOf = ({ source }: Queued): number => source.pieces.length;
const beamOf = ({ source }: Queued): number => source.beam ?? 1;
const sizeOf = (job: Queued): number => lengthOf(job) * Math.max(4, beamOf(job));

/**
 * Takes the jobs that are to join those `running` in a cache in main memory, which pads
 * nothing. An empty batch gets the oldest, and at least one. The last jobs are divided, so that all `workers` finish
 * at about the same time.
 */
export function takeJobs<Job extends Queued>(
  waiting: Job[],
  running: readonly Job[] = [],
  workers = 1,
): Job[] {
  let size = sum(running.map(sizeOf));
  if (Math.max(running.length / HOST.rows, size / HOST.size) > 1 - REFILL_SHARE) return [];
  if (running.length > 0 && waiting.length <= LAST_JOBS)
    waiting.sort((a, b) => lengthOf(b) - lengthOf(a));
  const share = Math.max(MIN_ROWS, Math.ceil(waiting.length / workers));
  const most = Math.min(waiting.length, share, HOST.rows - running.length);
  let count = 0;
  while (count < most && (size += sizeOf(waiting[count]!)) <= HOST.size) count++;
  return waiting.splice(0, running.length === 0 ? Math.max(1, count) : count);
}

/**
 * Takes a batch for a cache on the GPU: the oldest job, and those of its beam size that are nearest
 * to it in length, so that they need little padding.
 */
export function takePaddedBatch<Job extends Queued>(waiting: Job[]): Job[] {
  const oldest = waiting[0]!;
  const distance = (job: Job): number => Math.abs(lengthOf(job) - lengthOf(oldest));
  const sameBeam = waiting.filter((job) => beamOf(job) === beamOf(oldest));
  const batch: Job[] = [];
  let largest = 0;
  for (const job of sameBeam.sort((a, b) => distance(a) - distance(b)).slice(0, DEVICE.rows)) {
    largest = Math.max(largest, sizeOf(job));
    if (batch.length > 0 && (batch.length + 1) * largest > DEVICE.size) break;
    batch.push(...waiting.splice(waiting.indexOf(job), 1));
  }
  return batch;
}
