// The `intarsia` command in a checkout.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { buildApp, COMMAND_LINE, ensureRuntime, exitThrough, typedIn } from './setup/runtime.js';

const args = process.argv.slice(2);
const [first = '--example'] = args;
const electron = ensureRuntime();
const opensWindow =
  first === '--example' || statSync(resolve(typedIn(), first), { throwIfNoEntry: false })?.isFile();
if (opensWindow) buildApp(electron);
exitThrough(electron, [COMMAND_LINE, ...args], typedIn());
