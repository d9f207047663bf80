import { spawnSync } from 'node:child_process';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const cacheFolder = () =>
  join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'intarsia');

/**
 * Runs a set-up step with its output on stderr, which keeps stdout for results.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean} whether it succeeded
 */
export function attempt(command, args, options = {}) {
  // On Windows, npm is a batch file.
  const isBatch = process.platform === 'win32' && command === 'npm';
  const [program, all] = isBatch ? ['cmd.exe', ['/d', '/c', command, ...args]] : [command, args];
  return spawnSync(program, all, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options }).status === 0;
}

/** @param {string} command */
export function isInstalled(command) {
  return spawnSync(command, ['--help'], { stdio: 'ignore' }).error === undefined;
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
