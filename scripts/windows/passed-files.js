// A reporter for Node's test runner, which names each test file as soon as it has passed.
import { resolve } from 'node:path';

/** @param {AsyncIterable<import('node:test/reporters').TestEvent>} events */
export default async function* passedFiles(events) {
  for await (const { type, data } of events) {
    if (type !== 'test:complete' || resolve(data.name) !== data.file) continue;
    if (data.details.passed) yield `${data.name.replaceAll('\\', '/')}\n`;
  }
}
