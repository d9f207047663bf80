import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import pRetry from 'p-retry';
import { lock } from 'proper-lockfile';
import { fetch } from 'undici';
import { explainFileError, InputError } from '../../platform/errors.ts';
import { movePath, removePath } from '../../platform/held-files.ts';
import { causeOf, connection, requireAvailable, withRetries } from '../../platform/network.ts';
import { type Expected, isIntact, sizeOf } from './integrity.ts';

interface DownloadOptions {
  readonly signal?: AbortSignal;
  /** Is called with the number of the file's bytes that are on disk. */
  readonly onProgress?: (bytes: number) => void;
}

/** Sizes and ranges must count the bytes of the file itself. */
export const UNCOMPRESSED = { 'accept-encoding': 'identity' };

export const refusal = (url: string, status: number): InputError =>
  new InputError(
    url,
    `the server refused it with status ${status}. A model can also be added from a folder`,
  );

async function fetchRest(
  url: string,
  part: string,
  file: Expected,
  options: DownloadOptions,
): Promise<void> {
  const have = sizeOf(part);
  const dispatcher = connection(url);
  try {
    const headers = { ...UNCOMPRESSED, ...(have > 0 && { range: `bytes=${have}-` }) };
    const reply = await fetch(url, { headers, dispatcher, signal: options.signal });
    requireAvailable(reply);
    const { status, body } = reply;
    if (status >= 300 || !body) throw refusal(url, status);
    // A server that ignores the range sends the whole file.
    let bytes = status === 206 ? have : 0;
    const out = createWriteStream(part, { flags: status === 206 ? 'a' : 'w' });
    async function* counted(): AsyncGenerator<Uint8Array> {
      for await (const chunk of body! as AsyncIterable<Uint8Array>) {
        yield chunk;
        bytes += chunk.length;
        if (bytes > file.bytes) return;
        options.onProgress?.(bytes);
      }
    }
    await pipeline(counted, out);
    if (bytes < file.bytes) throw new Error('the connection ended early');
  } finally {
    await dispatcher.destroy();
  }
}

/**
 * Downloads a file to `path`, which appears only once its hash is right. What has arrived is kept
 * beside it, so a later call goes on from there.
 */
export async function download(
  url: string,
  path: string,
  file: Expected,
  options: DownloadOptions = {},
): Promise<void> {
  const part = `${path}.part`;
  const { signal } = options;
  async function advance(): Promise<void> {
    const before = sizeOf(part);
    try {
      await fetchRest(url, part, file, options);
    } catch (error) {
      const explained = explainFileError(part, error);
      if (explained instanceof InputError || signal?.aborted || sizeOf(part) <= before)
        throw explained;
    }
  }
  try {
    // The retries are counted afresh after each attempt that brings a new byte.
    for (let wasReached = false; sizeOf(part) < file.bytes; wasReached = true) {
      await withRetries(advance, { signal, wasReached });
    }
  } catch (error) {
    if (error instanceof InputError || signal?.aborted) throw error;
    const cause = causeOf(error);
    throw new InputError(url, `the download failed (${cause}). Try again, and it will resume`);
  }
  if (!(await isIntact(part, file))) {
    removePath(part);
    throw new InputError(url, 'the download does not have the expected hash, and was discarded');
  }
  try {
    movePath(part, path);
  } catch (error) {
    throw explainFileError(path, error);
  }
}

/** Does the work while holding the lock `path`.lock, and waits for any other process that holds it. */
export async function withLock<T>(
  path: string,
  work: () => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  async function attempt(): Promise<T> {
    // A lock can be lost while the computer sleeps. The hash then catches a file that two have written.
    const release = await lock(path, { realpath: false, onCompromised() {} }).catch((error) => {
      throw error.code === 'ELOCKED' ? error : explainFileError(path, error);
    });
    return work().finally(() => release().catch(() => {}));
  }
  return pRetry(attempt, {
    retries: Infinity,
    minTimeout: 200,
    factor: 1,
    signal,
    shouldRetry: ({ error }) => (error as NodeJS.ErrnoException).code === 'ELOCKED',
  });
}
