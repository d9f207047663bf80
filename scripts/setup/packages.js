import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, fail, ROOT } from './commands.js';

/** @param {string[]} path */
export const readJson = (...path) => JSON.parse(readFileSync(join(ROOT, ...path), 'utf8'));

/**
 * @param {string} name
 * @returns {string | undefined}
 */
function installedVersion(name) {
  const manifest = ['node_modules', name, 'package.json'];
  return existsSync(join(ROOT, ...manifest)) ? readJson(...manifest).version : undefined;
}

/** Installs the npm packages, unless each is there at its locked version. */
export function ensurePackages() {
  const { packages } = readJson('package-lock.json');
  const wanted = Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies });
  if (wanted.every((name) => installedVersion(name) === packages[`node_modules/${name}`].version)) {
    return;
  }
  console.error('Installing npm packages…');
  if (!attempt('npm', ['ci', '--include=dev', '--loglevel=error'])) {
    fail('The npm packages could not be installed.');
  }
}
