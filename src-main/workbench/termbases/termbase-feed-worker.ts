import { on } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { InputError, messageOf } from '../../platform/errors.ts';
import { readPortions, type FeedMessage, type FeedOptions } from './feed.ts';

/** How far reading may run ahead of storing, in portions. */
const AHEAD = 64;

const { file, options } = workerData as { file: string; options: FeedOptions };
const post = (message: FeedMessage): void => parentPort!.postMessage(message);
const taken = on(parentPort!, 'message');

try {
  let sent = 0;
  for await (const { concepts, ...portion } of readPortions(file, options)) {
    post({ ...portion, json: JSON.stringify(concepts) });
    if (++sent > AHEAD) await taken.next();
  }
  post('end');
} catch (error) {
  post({ failure: messageOf(error), isInputError: error instanceof InputError });
}
