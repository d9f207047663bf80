import type { EncoderInput } from '../decoding/model.ts';

/** These limit the memory of a batch, whose cache grows with its source pieces times its beam size. */
const MAX_ROWS = 24;
const MAX_PIECES_TIMES_BEAM = 2200;

/** With fewer rows, a step is spent mostly on fetching the weights. */
export const MIN_ROWS = 8;

/**
 * Takes the oldest job out of the queue, with those of its beam size that are nearest in length.
 * Such jobs need little padding and end together. The last jobs are divided, so that all `workers`
 * finish at about the same time.
 */
export function takeBatch<Job extends { readonly source: EncoderInput }>(
  waiting: Job[],
  workers = 1,
): Job[] {
  const { pieces, beam = 1 } = waiting[0]!.source;
  const distance = ({ source }: Job): number => Math.abs(source.pieces.length - pieces.length);
  const sameBeam = waiting.filter(({ source }) => (source.beam ?? 1) === beam);
  const rows = Math.min(MAX_ROWS, Math.max(MIN_ROWS, Math.ceil(waiting.length / workers)));
  const taken: Job[] = [];
  let longest = 0;
  for (const job of sameBeam.sort((a, b) => distance(a) - distance(b)).slice(0, rows)) {
    longest = Math.max(longest, job.source.pieces.length);
    if (taken.length > 0 && longest * beam * (taken.length + 1) > MAX_PIECES_TIMES_BEAM) break;
    taken.push(job);
    waiting.splice(waiting.indexOf(job), 1);
  }
  return taken;
}
