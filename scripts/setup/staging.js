// npm cannot build a package that it installs globally from git: with a `prepare` or `build` script
// it leaves a link to a deleted folder. So the package holds the source and has no such script, and
// its first run makes a working copy in the user's cache, which sets itself up as a checkout does.
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { attempt, cacheFolder, fail, ROOT } from './commands.js';
import { readJson } from './packages.js';

/** Development dependencies that neither the build nor the running app needs. */
const ONLY_FOR_DEVELOPERS =
  /eslint|prettier|^@(?:types|rgrove)\/|^(?:axe-core|dependency-cruiser|electron-builder|fast-check|globals|playwright-core|svelte-check|typescript)$/;

export const isNpmPackage = () => basename(dirname(ROOT)) === 'node_modules';

const sources = () => readdirSync(ROOT).filter((name) => name !== 'node_modules');

/**
 * @param {import('node:crypto').Hash} hash
 * @param {string} path
 */
function digest(hash, path) {
  if (statSync(path).isFile()) hash.update(basename(path)).update(readFileSync(path));
  else for (const name of readdirSync(path).sort()) digest(hash, join(path, name));
}

/** @param {string} folder */
function fill(folder) {
  for (const name of sources()) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  const manifest = readJson('package.json');
  manifest.devDependencies = Object.fromEntries(
    Object.entries(manifest.devDependencies).filter(([name]) => !ONLY_FOR_DEVELOPERS.test(name)),
  );
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest, null, 2));
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--package-lock'];
  return attempt('npm', ['install', ...flags, '--loglevel=error'], { cwd: folder });
}

/** @returns {string} the working copy of this version of the package, made if there is none */
export function workingCopy() {
  const hash = createHash('sha256');
  for (const name of sources()) digest(hash, join(ROOT, name));
  const copies = join(cacheFolder(), 'app');
  const folder = join(copies, hash.digest('hex').slice(0, 12));
  if (existsSync(folder)) return folder;

  console.error(`Setting Intarsia up in ${folder}. This happens once.`);
  mkdirSync(copies, { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  // Another first run may have finished meanwhile.
  if (fill(draft) && !existsSync(folder)) renameSync(draft, folder);
  rmSync(draft, { recursive: true, force: true });
  return existsSync(folder) ? folder : fail('The npm packages could not be installed.');
}
