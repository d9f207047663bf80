// The `intarsia` command in a checkout.
import { join } from 'node:path';
import { ROOT } from './setup/commands.js';
import { ensureRuntime, exitThrough, typedIn } from './setup/runtime.js';

const main = join(ROOT, 'src-main', 'cli', 'main.ts');
exitThrough(ensureRuntime(), [main, ...process.argv.slice(2)], typedIn());
