// Installs Intarsia in each way on Linux, and runs the main job outside the checkout:
//   npm run package && npm run check:installs [-- deb archive pack git]
// Run as root, it installs the deb for real and removes it again, and acts as the user `nobody`.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { resourcePath } from '../src-main/platform/paths.ts';
import { ARCHIVE, DEB } from './installers/linux.js';
import { IS_ROOT, newUser, tryCommands, tryWindow, type User } from './installers/trial.ts';
import { ensureTestTools } from './setup/system.js';

const inCheckout = (command: string, ...args: string[]): string =>
  execFileSync(command, args, { cwd: resourcePath(), encoding: 'utf8' }).trim();

const cleanUps: (() => unknown)[] = [];

function installWithNpm({ home, run }: User, what: string): string {
  run('npm', 'install', '-g', '--loglevel=error', '--prefix', join(home, 'npm'), what);
  return join(home, 'npm/bin/intarsia');
}

/** Each gives the path of the installed command. */
const WAYS: Record<string, (user: User) => string> = {
  deb({ home, run }) {
    if (!IS_ROOT) {
      run('dpkg-deb', '-x', DEB, 'deb');
      return join(home, 'deb/opt/intarsia/bin/intarsia');
    }
    assert.notEqual(
      spawnSync('dpkg', ['-s', 'intarsia']).status,
      0,
      'intarsia is installed already',
    );
    cleanUps.push(() => inCheckout('dpkg', '--purge', 'intarsia'));
    inCheckout('dpkg', '--install', DEB);
    return '/usr/bin/intarsia';
  },
  archive({ home, run }) {
    copyFileSync(ARCHIVE, join(home, basename(ARCHIVE)));
    run('tar', '-xzf', basename(ARCHIVE));
    return join(home, 'intarsia/bin/intarsia');
  },
  pack(user) {
    const name = inCheckout('npm', 'pack', '--silent', '--pack-destination', user.home);
    return installWithNpm(user, join(user.home, name));
  },
  git(user) {
    inCheckout('git', 'bundle', 'create', '-q', join(user.home, 'bundle'), 'HEAD');
    user.run('git', '-c', 'advice.detachedHead=false', 'clone', '-q', 'bundle', 'repository');
    return installWithNpm(user, `git+file://${join(user.home, 'repository')}`);
  },
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WAYS);
for (const way of wanted) assert.ok(way in WAYS, `The ways are: ${Object.keys(WAYS).join(' ')}`);

ensureTestTools();
const scratch = mkdtempSync(join(tmpdir(), 'intarsia-installs-'));
cleanUps.push(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
try {
  chmodSync(scratch, 0o755);
  cpSync(dirname(process.execPath), join(scratch, 'electron'), { recursive: true });
  for (const way of wanted) {
    // The first to run downloads the model.
    const user = newUser(join(scratch, way), join(scratch, 'models'));
    const intarsia = WAYS[way]!(user);
    tryCommands(user, intarsia);
    const sandbox = (await tryWindow(user, intarsia)) ? 'on' : 'off';
    console.log(`${way}: the command and the window translate the example; sandbox ${sandbox}`);
  }
} finally {
  for (const cleanUp of cleanUps) cleanUp();
}
