// Runs one of the project's TypeScript programs: node scripts/run.js FILE [ARGS…]
import { resolve } from 'node:path';
import { ensureRuntime, exitThrough, typedIn } from './setup/runtime.js';

const [file = '', ...args] = process.argv.slice(2);
exitThrough(ensureRuntime(), [resolve(file), ...args], typedIn());
