import { spawnSync } from 'node:child_process';
import { attempt, fail, isInstalled } from './commands.js';

/** @param {string} library */
function hasLibrary(library) {
  const path = `${process.env.PATH}:/sbin:/usr/sbin`;
  const cache = spawnSync('ldconfig', ['-p'], { encoding: 'utf8', env: { PATH: path } });
  // Without ldconfig there is no telling, and the loader will name what it misses.
  return cache.error !== undefined || cache.stdout.includes(library);
}

/** @param {string[]} names Debian packages */
export function installPackages(names) {
  if (names.length === 0) return;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const installed =
    process.getuid?.() === 0 &&
    attempt('apt-get', ['update', '-qq'], { env }) &&
    attempt('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...names], { env });
  if (!installed) {
    fail(`System packages are missing. On Debian or Ubuntu: sudo apt install ${names.join(' ')}`);
  }
}

/** Electron links against these on Linux, even when it shows no window. */
export function ensureElectronLibraries() {
  if (process.platform !== 'linux') return;
  const libraries = {
    'libgtk-3.so.0': 'libgtk-3-0',
    'libnss3.so': 'libnss3',
    'libasound.so.2': 'libasound2',
    'libgbm.so.1': 'libgbm1',
  };
  installPackages(
    Object.entries(libraries).flatMap(([file, name]) => (hasLibrary(file) ? [] : [name])),
  );
}

/**
 * The tests open windows on a virtual display, watch system calls, use software Vulkan, and
 * recalculate workbooks in LibreOffice.
 */
export function ensureTestTools() {
  if (process.platform !== 'linux') return;
  installPackages([
    ...(isInstalled('xvfb-run') && isInstalled('xauth') ? [] : ['xvfb', 'xauth']),
    ...(isInstalled('strace') ? [] : ['strace']),
    ...(isInstalled('soffice') ? [] : ['libreoffice-calc-nogui']),
    ...(hasLibrary('libvulkan.so.1') ? [] : ['libvulkan1']),
  ]);
}
