import { setImmediate } from 'node:timers/promises';
import type { Controls } from '../projects/slices.ts';
import type { Assistant, Bitext } from './bitext.ts';
import { repairDraft, type Repair } from './repair.ts';
import type { RepairScope } from './term-repair.ts';

interface RepairJob extends RepairScope {
  readonly bitext: Bitext;
}

/** Enough to fill the model's batches. */
const IN_FLIGHT = 128;

/** Repairs many segments, and lets other work run between them. Rejects once aborted. */
export async function repairAll(
  assistant: Assistant,
  jobs: readonly RepairJob[],
  { signal, progress }: Controls = {},
): Promise<Repair[]> {
  const repairs: Repair[] = [];
  const waiting = jobs.entries();
  let done = 0;
  // Each repair begins in a turn of the event loop of its own.
  let turn = Promise.resolve();
  async function work(): Promise<void> {
    for (const [index, job] of waiting) {
      await (turn = turn.then(() => setImmediate()));
      signal?.throwIfAborted();
      repairs[index] = await repairDraft(assistant, job.bitext, job);
      progress?.(++done / jobs.length);
    }
  }
  await Promise.all(Array.from({ length: IN_FLIGHT }, work));
  return repairs;
}
