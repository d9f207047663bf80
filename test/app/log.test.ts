import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { beforeEach, test } from 'node:test';
import { log, logFault, recentLog } from '../../src-main/app/log.ts';
import { InputError } from '../../src-main/platform/errors.ts';
import { scratchFolder } from '../support/scratch.ts';

beforeEach(() => (process.env.INTARSIA_HOME = scratchFolder()));

test("a fault is logged by its kind and place, without the client's text or file names", () => {
  logFault('export', new InputError('Merger.docx', 'Secret\n    at /home/Secret.js:1:2'));
  logFault('import', 'Secret');
  try {
    readFileSync('Merger.docx');
  } catch (error) {
    logFault('open', error);
  }
  const text = recentLog(10).join('\n');
  assert.match(text, /export failed: InputError log\.test\.ts:\d+\n.*import failed\n.*ENOENT/);
  assert.doesNotMatch(text, /Merger|Secret|\//);
});

test('a full log makes way for a new one, and the latest lines are found in both', () => {
  for (let count = 1; count <= 30; count++) log(`${'x'.repeat(20_000)} ${count}`);
  assert.equal(readdirSync(process.env.INTARSIA_HOME).length, 2);
  const counts = recentLog(8).map((line) => Number(line.split(' ').at(-1)));
  assert.deepEqual(counts, [23, 24, 25, 26, 27, 28, 29, 30]);
});
