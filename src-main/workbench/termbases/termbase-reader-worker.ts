import { parentPort } from 'node:worker_threads';
import { connect } from '../../platform/rpc.ts';
import { toRow } from '../../store/termbase/rows.ts';
import { variantsOf } from '../../store/termbase/variants.ts';
import { READ_AHEAD, readInThisThread } from './batches.ts';
import type { FilterOptions, ReaderFunctions, SerialisedBatch } from './batches.ts';

let batches: AsyncGenerator<SerialisedBatch, undefined>;
/** The calls of `next` that are not answered yet. The fewer they are, the further reading is ahead. */
let unanswered = 0;

async function* read(
  file: string,
  options: FilterOptions,
  indexed: readonly string[],
): typeof batches {
  const isIndexed = (language: string): boolean => indexed.includes(language);
  for await (const { concepts, ...batch } of readInThisThread(file, options)) {
    // Variants are derived by whichever thread has time, which keeps both of them busy.
    const hasTime = unanswered < READ_AHEAD * 0.75;
    const variants = hasTime ? concepts.map((concept) => variantsOf(concept, isIndexed)) : [];
    yield { ...batch, json: JSON.stringify([concepts.map(toRow), variants]) };
  }
}

connect(parentPort!, {
  open: (...job) => void (batches = read(...job)),
  async next() {
    unanswered++;
    const { value } = await batches.next();
    unanswered--;
    return value;
  },
} satisfies ReaderFunctions);
