// Runs every test, or the files and patterns given: npm test -- 'test/text/*.test.ts'
import { ROOT } from './setup/commands.js';
import { buildApp, ensureRuntime, exitThrough } from './setup/runtime.js';
import { ensureTestTools } from './setup/system.js';

const given = process.argv.slice(2);
const needsWindow = given.length === 0 || given.some((pattern) => pattern.includes('e2e'));
const electron = ensureRuntime();
const args = [
  '--test',
  '--test-reporter=spec',
  '--test-timeout=600000',
  ...(given.length > 0 ? given : ['test/**/*.test.ts']),
];

ensureTestTools();
if (needsWindow) buildApp(electron);
if (needsWindow && process.platform === 'linux') {
  exitThrough('xvfb-run', ['-a', '-s', '-screen 0 1600x1000x24', electron, ...args], ROOT);
}
exitThrough(electron, args, ROOT);
