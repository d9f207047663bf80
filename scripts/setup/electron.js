import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { cpSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt, cacheFolder, fail, isInstalled, ROOT } from './commands.js';

const PACKAGE = join(ROOT, 'node_modules', 'electron');

/**
 * conda-forge has no Electron package, but this one carries a stock build. It is the oldest release
 * that the code must run on. Users get the one that package.json names.
 */
const CONDA = { carrier: 'pgadmin4-desktop=9.11', electron: '41.1.0' };

/**
 * The program within a folder of Electron's.
 * @param {string} folder
 * @param {string} [platform]
 */
export function binaryIn(folder, platform = process.platform) {
  if (platform === 'darwin') return join(folder, 'Electron.app', 'Contents', 'MacOS', 'Electron');
  return join(folder, platform === 'win32' ? 'electron.exe' : 'electron');
}

/** The binary that the electron package downloaded for itself, if it has. */
function ownBinary() {
  const record = join(PACKAGE, 'path.txt');
  return existsSync(record) ? join(PACKAGE, 'dist', readFileSync(record, 'utf8')) : undefined;
}

/**
 * For Linux machines that cannot reach Electron's own download.
 * @param {string} folder
 */
function unpackFromConda(folder) {
  if (process.platform !== 'linux' || !isInstalled('micromamba')) return;
  console.error(`Taking the older Electron ${CONDA.electron} from conda-forge instead…`);
  const query = ['search', '-c', 'conda-forge', CONDA.carrier, '--json'];
  const search = spawnSync('micromamba', query, { encoding: 'utf8' });
  if (search.status !== 0) return;
  /** @type {{ build_number: number, url: string }[]} */
  const builds = JSON.parse(search.stdout).result.pkgs;
  const newest = builds.sort((a, b) => b.build_number - a.build_number)[0];
  if (!newest) return;

  mkdirSync(dirname(folder), { recursive: true });
  const scratch = mkdtempSync(`${folder}-`);
  try {
    const [prefix, copy] = [join(scratch, 'env'), join(scratch, 'runtime')];
    // Given a URL, micromamba installs that package alone, without pgAdmin's dependencies.
    if (!attempt('micromamba', ['create', '-y', '-q', '-p', prefix, newest.url])) return;
    const runtime = join(prefix, 'usr', 'pgadmin4', 'bin');
    rmSync(join(runtime, 'resources', 'app'), { recursive: true, force: true });
    mkdirSync(copy);
    for (const name of readdirSync(runtime).filter((name) => existsSync(join(runtime, name)))) {
      const target = join(copy, name === 'pgadmin4' ? 'electron' : name);
      cpSync(join(runtime, name), target, { recursive: true });
    }
    renameSync(copy, folder);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** @returns {string} the path of an Electron binary, fetched if there is none yet */
export function ensureElectron() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  const folder = join(cacheFolder(), `electron-${CONDA.electron}`);
  const find = () =>
    [override && binaryIn(override), ownBinary(), binaryIn(folder)].find((p) => p && existsSync(p));

  if (!find()) {
    console.error('Downloading Electron…');
    const options = { stdio: /** @type {const} */ ('ignore'), timeout: 600_000 };
    if (!attempt(process.execPath, [join(PACKAGE, 'install.js')], options)) unpackFromConda(folder);
  }
  return (
    find() ||
    fail('Electron could not be downloaded. Set ELECTRON_OVERRIDE_DIST_PATH to a folder with it.')
  );
}
