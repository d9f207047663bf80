// A zip of files that are too large to hold in memory: they go from disk to disk.
import { createReadStream, createWriteStream, statSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { finished } from 'node:stream/promises';
import { Writable } from 'node:stream';
import { explainFileError, InputError, messageOf } from '../platform/errors.ts';
import { movePath } from '../platform/held-files.ts';
import { replaceAtomically, temporaryPath } from '../platform/temporary-files.ts';
import type { Progress } from '../platform/threads.ts';
import { openZipFile, readEntry, type ZipFile } from './zip-file.ts';

/** The limit for one entry. */
const MAX_BYTES = 2 ** 32 - 2 ** 24;
const MAX_ENTRIES = 1000;

/** Returns a function that passes chunks on, and reports their share of the total size. */
function progressMeter(sizes: readonly number[], progress: Progress) {
  const total = sizes.reduce((a, b) => a + b, 0);
  let done = 0;
  return async function* (chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      progress((done += chunk.length) / total);
      yield chunk;
    }
  };
}

/** Packs files, given by their names in the archive. It is written whole or not at all. */
export async function writeArchive(
  path: string,
  files: ReadonlyMap<string, string>,
  progress: Progress,
): Promise<void> {
  const sizes = [...files.values()].map((file) => statSync(file).size);
  if (Math.max(...sizes) > MAX_BYTES) {
    const cause = 'it would be over the limit of 4 GB; leave out the largest termbase or memory';
    throw new InputError(path, cause);
  }
  const { ZipWriter } = await import('@zip.js/zip.js');
  const counted = progressMeter(sizes, progress);
  const temporary = temporaryPath(path);
  const output = createWriteStream(temporary, { flags: 'wx', flush: true });
  const closed = finished(output).catch((error: unknown) => error);
  try {
    const zip = new ZipWriter(Writable.toWeb(output), { level: 1, useWebWorkers: false });
    for (const [name, source] of files) {
      const chunks = counted(createReadStream(source, { highWaterMark: 2 ** 20 }));
      await zip.add(name, ReadableStream.from(chunks));
    }
    await zip.close();
    await finished(output);
    replaceAtomically(path, (target) => movePath(temporary, target));
  } catch (error) {
    throw explainFileError(path, output.errored ?? error);
  } finally {
    output.destroy();
    await closed;
    await rm(temporary, { force: true }).catch(() => {});
  }
}

/**
 * Unpacks each entry to the path that `placeOf` gives for its name, and passes over those for
 * which it gives none. Throws an InputError if the archive is damaged.
 */
export async function readArchive(
  path: string,
  placeOf: (name: string) => string | undefined,
  progress: Progress,
): Promise<void> {
  let zip: ZipFile | undefined;
  try {
    zip = await openZipFile(path, MAX_ENTRIES);
    const sizes = zip.entries.map((entry) => entry.uncompressedSize);
    const counted = progressMeter(sizes, progress);
    for (const entry of zip.entries) {
      const place = placeOf(entry.filename);
      if (!place) continue;
      if (entry.uncompressedSize > MAX_BYTES) throw new Error('an entry is over the limit of 4 GB');
      await writeFile(place, counted(readEntry(entry)));
    }
  } catch (error) {
    const explained = explainFileError(path, error);
    if (explained instanceof InputError) throw explained;
    throw new InputError(
      path,
      `it is damaged, or not a project of Intarsia’s (${messageOf(error)})`,
    );
  } finally {
    await zip?.close();
  }
}
