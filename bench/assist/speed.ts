import { plainSegment } from '../../src-main/text/segment.ts';
import { countWords } from '../../src-main/text/words.ts';
import { refill } from '../../src-main/workbench/assist/refill.ts';
import { spansOf } from './kept.ts';
import { originalOf, sample, seeded, type Simulation } from './simulation.ts';
import { quantile, timeEach } from '../figures.ts';

async function timed(label: string, jobs: readonly (() => Promise<unknown>)[]): Promise<void> {
  await jobs[0]!();
  const times = await timeEach(jobs);
  const at = (share: number): number => Math.round(quantile(times, share));
  console.log(`${label}: median ${at(0.5)} ms, 95% ${at(0.95)} ms, of ${times.length}`);
}

/** One request at a time, on sources of 18 to 22 words with their terms. */
export async function speed(simulation: Simulation): Promise<void> {
  const { assistant } = simulation;
  const random = seeded();
  const rows = sample(simulation, 60, ({ src }) => Math.abs(countWords(src) - 20) <= 2).map(
    (row) => ({ ref: row.ref, original: originalOf(row) }),
  );
  await timed(
    'Refill, a third kept',
    rows.map(({ ref, original }) => {
      let end = 0;
      const kept = spansOf(ref, random).map((span) => {
        const start = ref.indexOf(span, end);
        return { start, end: (end = start + span.length) };
      });
      return () => refill(assistant, { ...original, target: plainSegment(ref) }, kept);
    }),
  );
}
