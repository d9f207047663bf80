import { parentPort, workerData } from 'node:worker_threads';
import { InputError, messageOf } from '../../platform/errors.ts';
import { toRow } from '../../store/termbase/rows.ts';
import { variantsOf } from '../../store/termbase/variants.ts';
import { readPortions, type FeedMessage, type FeedOrder } from './feed.ts';

/** How far reading may run ahead of storing, in portions. */
const AHEAD = 96;

const { file, options, waiting } = workerData as FeedOrder;
const post = (message: FeedMessage): void => parentPort!.postMessage(message);

try {
  for await (const { concepts, ...portion } of readPortions(file, options)) {
    // Variants are derived by whichever thread has time, which keeps both of them busy.
    const hasTime = Atomics.load(waiting, 0) > AHEAD / 4;
    const variants = hasTime ? concepts.map(variantsOf) : [];
    Atomics.wait(waiting, 0, AHEAD);
    Atomics.add(waiting, 0, 1);
    post({ ...portion, json: JSON.stringify([concepts.map(toRow), variants]) });
  }
  post('end');
} catch (error) {
  post({ failure: messageOf(error), isInputError: error instanceof InputError });
}
