import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { attempt, fail, ROOT } from './commands.js';
import { ensureElectron } from './electron.js';
import { ensurePackages } from './packages.js';
import { ensureElectronLibraries } from './system.js';

/**
 * Installs whatever is missing. Everything then runs on the Node inside Electron: it is the one
 * that users have, it loads our native modules, and it runs TypeScript without a build.
 * @returns {string} the path of the Electron binary
 */
export function ensureRuntime() {
  ensurePackages();
  ensureElectronLibraries();
  return ensureElectron();
}

/**
 * Bundles the window and its main process into out/.
 * @param {string} electron
 */
export function buildApp(electron) {
  const cli = join(ROOT, 'node_modules', 'electron-vite', 'bin', 'electron-vite.js');
  const env = { ...process.env, ELECTRON_EXEC_PATH: electron };
  if (!attempt(process.execPath, [cli, 'build', '--logLevel', 'warn'], { env })) {
    fail('The build failed.');
  }
}

export const COMMAND_LINE = join(ROOT, 'src-main', 'cli', 'main.ts');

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
  (process.env.npm_lifecycle_event && process.env.INIT_CWD) || process.cwd();
