// The log is safe to send to anyone. It names what failed and where in our code, and never holds
// an error's message: those quote the client's text and the names of files.
import { appendFileSync, existsSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { dataFolder } from '../platform/paths.ts';

const MAX_BYTES = 2 ** 18;

const logPath = (): string => join(dataFolder(), 'intarsia.log');

/** Logs an event, which must hold no text of the user's. A full log replaces the one before it. */
export function log(event: string): void {
  try {
    const path = logPath();
    appendFileSync(path, `${new Date().toISOString()} ${event}\n`);
    if (statSync(path).size > MAX_BYTES) renameSync(path, `${path}.old`);
  } catch {
    // Logging must not fail too when the disk is full.
  }
}

/** The innermost calls, as `file:line` without folders, which would give the user's name away. */
function placesOf({ stack = '', message }: Error): string[] {
  if (!stack.includes(message)) return [];
  const calls = stack.slice(stack.indexOf(message) + message.length);
  return calls.match(/(?<=[/\\])[\w.-]+\.[cm]?[jt]s:\d+(?=:\d+\)?$)/gm)?.slice(0, 5) ?? [];
}

export function logFault(during: string, error: unknown): void {
  if (!(error instanceof Error)) return log(`${during} failed`);
  const { name, code = '' } = error as NodeJS.ErrnoException;
  const kind = [name, code].filter((word) => /^\w{1,40}$/.test(word));
  log(`${during} failed: ${[...kind, ...placesOf(error)].join(' ')}`);
}

/** Runs optional work and logs its failure, so that a full disk does not stop the user's request. */
export function ifPossible(what: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    logFault(what, error);
  }
}

export function recentLog(lines: number): string[] {
  return [`${logPath()}.old`, logPath()]
    .filter((path) => existsSync(path))
    .flatMap((path) => readFileSync(path, 'utf8').trimEnd().split('\n'))
    .slice(-lines);
}
