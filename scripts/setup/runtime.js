import { spawnSync } from 'node:child_process';
import { readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, fail, ROOT } from './commands.js';
import { ensureElectron } from './electron.js';
import { ensurePackages } from './packages.js';
import { ensureElectronLibraries } from './system.js';
import { ensureVisualCpp } from './visual-cpp.js';

/**
 * Installs whatever is missing. Everything then runs on the Node inside Electron: it is the one
 * that users have, it loads our native modules, and it runs TypeScript without a build.
 * @returns {string} the path of the Electron binary
 */
export function ensureRuntime() {
  ensurePackages();
  ensureElectronLibraries();
  ensureVisualCpp();
  return ensureElectron();
}

const BUILD_INPUTS = ['src-main', 'src-renderer', 'electron.vite.config.ts', 'package-lock.json'];
const BUILD_STAMP = join(ROOT, 'out', 'stamp');

/**
 * @param {string} path
 * @returns {number} when it, or anything in it, last changed
 */
function lastChange(path) {
  const status = statSync(path);
  const inner = status.isDirectory() ? readdirSync(path) : [];
  return Math.max(status.ctimeMs, ...inner.map((name) => lastChange(join(path, name))));
}

/**
 * Bundles the window, its main process and the command line into out/, unless that is up to date.
 * @param {string} electron
 */
export function buildApp(electron) {
  const built = statSync(BUILD_STAMP, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (BUILD_INPUTS.every((name) => lastChange(join(ROOT, name)) < built)) return;
  const started = new Date();
  const cli = join(ROOT, 'node_modules', 'electron-vite', 'bin', 'electron-vite.js');
  const env = { ...process.env, ELECTRON_EXEC_PATH: electron };
  if (!attempt(process.execPath, [cli, 'build', '--logLevel', 'error'], { env })) {
    fail('The build failed.');
  }
  writeFileSync(BUILD_STAMP, '');
  utimesSync(BUILD_STAMP, started, started);
}

export const COMMAND_LINE = join(ROOT, 'src-main', 'cli', 'main.ts');

/**
 * By default V8 lets garbage grow to several times the live heap, which costs the command line over
 * 100 MB on a long document. The installers' commands have these flags too.
 */
export const SMALL_HEAP_FLAGS = ['--max-semi-space-size=4', '--heap-growing-percent=20'];

/**
 * Runs a command in which Electron acts as Node.
 * @param {string} command
 * @param {string[]} args
 * @param {string} cwd
 * @returns {number} its exit status
 */
export function runAsNode(command, args, cwd) {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1', ORT_DISABLE_TELEMETRY: '1' };
  return spawnSync(command, args, { cwd, env, stdio: 'inherit' }).status ?? 1;
}

/**
 * @param {Parameters<typeof runAsNode>} call
 * @returns {never}
 */
export function exitThrough(...call) {
  process.exit(runAsNode(...call));
}

/** The folder in which the user typed the npm command. */
export const typedIn = () =>
  (process.env.npm_package_name === 'intarsia' && process.env.INIT_CWD) || process.cwd();
