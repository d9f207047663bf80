import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { Zip, ZipDeflate } from 'fflate';
import { explainFileError, InputError, messageOf } from '../platform/errors.ts';
import { writeAtomically } from '../platform/files.ts';
import type { Progress } from '../platform/threads.ts';
import { openZipFile, readEntry, type ZipFile } from './zip-file.ts';

// A zip of files that are too large to hold in memory: they go from disk to disk.

/** A plain zip counts sizes in 32 bits. */
const MAX_BYTES = 2 ** 32 - 2 ** 24;
const MAX_ENTRIES = 1000;
const CHUNK_BYTES = 2 ** 20;

function* zipped(
  path: string,
  files: ReadonlyMap<string, string>,
  progress: Progress,
): Generator<Uint8Array> {
  const sizes = [...files.values()].map((file) => statSync(file).size);
  const total = sizes.reduce((a, b) => a + b, 0);
  const ready: Uint8Array[] = [];
  let [read, written] = [0, 0];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
    written += chunk.length;
  });
  for (const [name, source] of files) {
    const entry = new ZipDeflate(name, { level: 1 });
    zip.add(entry);
    const file = openSync(source, 'r');
    try {
      for (let length = 1; length > 0;) {
        if (Math.max(written, ...sizes) > MAX_BYTES) {
          throw new InputError(
            path,
            'it would be over the limit of 4 GB; leave out the largest termbase or memory',
          );
        }
        const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
        length = readSync(file, chunk);
        entry.push(chunk.subarray(0, length), length === 0);
        progress((read += length) / total);
        yield* ready.splice(0);
      }
    } finally {
      closeSync(file);
    }
  }
  zip.end();
  yield* ready;
}

/** Packs files, given by their names in the archive. It is written whole or not at all. */
export function writeArchive(
  path: string,
  files: ReadonlyMap<string, string>,
  progress: Progress,
): void {
  writeAtomically(path, zipped(path, files, progress));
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
    const total = zip.entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
    let done = 0;
    async function* counted(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
      for await (const chunk of chunks) {
        progress((done += chunk.length) / total);
        yield chunk;
      }
    }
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
