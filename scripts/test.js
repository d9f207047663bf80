// Runs every test, or the files and patterns given: npm test -- 'test/text/*.test.ts'
import { availableParallelism } from 'node:os';
import { ROOT } from './setup/commands.js';
import { ensureLlama } from './setup/llama.js';
import { buildApp, ensureRuntime, exitThrough } from './setup/runtime.js';
import { ensureTestTools } from './setup/system.js';

const given = process.argv.slice(2);
const needsWindow = given.length === 0 || given.some((pattern) => pattern.includes('e2e'));
const needsLlama =
  given.length === 0 || given.some((pattern) => /llama|servers\/\*|\*\*/.test(pattern));
const electron = ensureRuntime();
const args = [
  '--test',
  '--test-reporter=spec',
  '--test-timeout=600000',
  // Node would run one file at a time on two cores.
  `--test-concurrency=${Math.min(4, availableParallelism())}`,
  ...(given.length > 0 ? given : ['test/**/*.test.ts']),
];

// The tests expect this model's words, also on a computer that has the better one.
process.env.INTARSIA_MODEL = 'en-de-fast';

ensureTestTools();
if (needsLlama) ensureLlama(electron);
if (needsWindow) buildApp(electron);
exitThrough(electron, args, ROOT);
