import { readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { explainFileError } from '../../platform/errors.ts';

const TOUCH_MS = 5000;

/** A number may have passed to another process since a crash, but that one would not touch the lock. */
const STALE_MS = 60_000;

function isAbandoned(lock: string): boolean {
  try {
    process.kill(Number(readFileSync(lock, 'utf8')) || process.pid, 0);
    return Date.now() - statSync(lock).mtimeMs > STALE_MS;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ENOENT';
  }
}

function take(lock: string): boolean {
  if (isAbandoned(lock)) rmSync(lock, { force: true });
  try {
    writeFileSync(lock, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw explainFileError(lock, error);
  }
}

/** Does the work once no other holder of the lock file, in any process, is at work. */
export async function inTurn<T>(
  lock: string,
  work: () => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  while (!take(lock)) await setTimeout(200, undefined, { signal });
  const touching = setInterval(() => {
    if (statSync(lock, { throwIfNoEntry: false })) utimesSync(lock, new Date(), new Date());
  }, TOUCH_MS);
  try {
    return await work();
  } finally {
    clearInterval(touching);
    rmSync(lock, { force: true });
  }
}
