import type { EncoderInput } from '../decoding/model.ts';

/** These limit the memory of a batch, whose cache grows with its source pieces times its beam size. */
const MAX_ROWS = 32;
const MAX_PIECES_TIMES_BEAM = 2400;

/** With fewer rows, a step is spent mostly on fetching the weights. */
export const MIN_ROWS = 8;

/** A batch is refilled once this share of it is free, so that the encoder too has enough to read. */
const REFILL_SHARE = 0.2;

interface Queued {
  readonly source: EncoderInput;
}

const lengthOf = ({ source }: Queued): number => source.pieces.length;
const beamOf = ({ source }: Queued): number => source.beam ?? 1;

/** How many rows a batch may have with these jobs in it. */
const roomFor = (jobs: readonly Queued[]): number =>
  Math.min(MAX_ROWS, MAX_PIECES_TIMES_BEAM / beamOf(jobs[0]!) / Math.max(...jobs.map(lengthOf)));

/** Takes the jobs of the model's beam size that are nearest to it in length, so that they need little padding. */
function takeLike<Job extends Queued>(
  model: Queued,
  waiting: Job[],
  running: readonly Job[],
  count: number,
): Job[] {
  const distance = (job: Job): number => Math.abs(lengthOf(job) - lengthOf(model));
  const sameBeam = waiting.filter((job) => beamOf(job) === beamOf(model));
  const batch = [...running];
  for (const job of sameBeam.sort((a, b) => distance(a) - distance(b)).slice(0, count)) {
    if (batch.length > 0 && batch.length + 1 > roomFor([...batch, job])) break;
    batch.push(...waiting.splice(waiting.indexOf(job), 1));
  }
  return batch.slice(running.length);
}

/**
 * Takes the oldest job out of the queue, with those like it. The last jobs are divided, so that all
 * `workers` finish at about the same time.
 */
export const takeBatch = <Job extends Queued>(waiting: Job[], workers = 1): Job[] =>
  takeLike(waiting[0]!, waiting, [], Math.max(MIN_ROWS, Math.ceil(waiting.length / workers)));

/** Takes the jobs that are to join a running batch, if it has room. `latest` is the last that joined. */
export function takeRefill<Job extends Queued>(
  waiting: Job[],
  running: readonly Job[],
  latest: Job,
): Job[] {
  const hasRoom = running.length <= (1 - REFILL_SHARE) * roomFor([latest, ...running]);
  return hasRoom ? takeLike(latest, waiting, running, MAX_ROWS) : [];
}
