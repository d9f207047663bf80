import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';

const SET_USER_ID = 0o4000;

/**
 * Whether Chromium can sandbox its page. On Linux it refuses to start otherwise: as root, or where
 * users may not make namespaces and its helper was not installed by root.
 */
export function canSandbox(): boolean {
  if (process.platform !== 'linux') return true;
  if (process.getuid?.() === 0) return false;
  const path = join(dirname(process.execPath), 'chrome-sandbox');
  const helper = statSync(path, { throwIfNoEntry: false });
  if (helper?.uid === 0 && helper.mode & SET_USER_ID) return true;
  const trial = spawnSync('unshare', ['--user', '--map-root-user', 'true'], { stdio: 'ignore' });
  return trial.error !== undefined || trial.status === 0;
}
