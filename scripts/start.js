// Installs what is missing and opens the example job: in the window, or else in the terminal.
import { join } from 'node:path';
import { ROOT } from './setup/commands.js';
import { buildApp, COMMAND_LINE, ensureRuntime, exitThrough, runAsNode } from './setup/runtime.js';

const electron = ensureRuntime();
const { DISPLAY, WAYLAND_DISPLAY } = process.env;
const hasDisplay = process.platform !== 'linux' || DISPLAY || WAYLAND_DISPLAY;

if (!hasDisplay) exitThrough(electron, [join(ROOT, 'scripts', 'example.ts')], ROOT);
buildApp(electron);
// If this fails, the window offers the download again.
runAsNode(electron, [COMMAND_LINE, 'models', 'install', 'en-de-fast'], ROOT);
exitThrough(electron, [COMMAND_LINE, '--example'], ROOT);
