import { closeSync, createWriteStream, openSync, readSync, statSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import { Zip, ZipDeflate } from 'fflate';
import yauzl from 'yauzl';
import { explainFileError, InputError, messageOf } from '../platform/errors.ts';
import { writeAtomically } from '../platform/files.ts';

// A zip of files that are too large to hold in memory: they go from disk to disk.

/** A plain zip counts sizes in 32 bits. */
const MAX_BYTES = 2 ** 32 - 2 ** 24;
const MAX_ENTRIES = 1000;
const CHUNK_BYTES = 2 ** 20;

type Progress = (fraction: number) => void;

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

/** Packs files, given by their names in the parcel. It is written whole or not at all. */
export function writeArchive(
  path: string,
  files: ReadonlyMap<string, string>,
  progress: Progress,
): void {
  writeAtomically(path, zipped(path, files, progress));
}

/**
 * Unpacks each entry to the path that `placeOf` gives for its name, and passes over those for
 * which it gives none. Throws an InputError if the parcel is damaged.
 */
export async function readArchive(
  path: string,
  placeOf: (name: string) => string | undefined,
  progress: Progress,
): Promise<void> {
  let zip: yauzl.ZipFile | undefined;
  try {
    zip = await yauzl.openPromise(path, { lazyEntries: true, autoClose: false });
    if (zip.entryCount > MAX_ENTRIES) throw new Error(`it has more than ${MAX_ENTRIES} entries`);
    const entries = await Array.fromAsync(zip.eachEntry());
    const total = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
    let done = 0;
    for (const entry of entries) {
      const place = placeOf(entry.fileName);
      if (!place) continue;
      if (entry.uncompressedSize > MAX_BYTES) throw new Error('an entry is over the limit of 4 GB');
      let checksum = 0;
      const counted = async function* (chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
        for await (const chunk of chunks) {
          checksum = crc32(chunk, checksum);
          progress((done += chunk.length) / total);
          yield chunk;
        }
      };
      await pipeline(await zip.openReadStreamPromise(entry), counted, createWriteStream(place));
      if (checksum !== entry.crc32) throw new Error(`the checksum of ${entry.fileName} is wrong`);
    }
  } catch (error) {
    const explained = explainFileError(path, error);
    if (explained instanceof InputError) throw explained;
    throw new InputError(
      path,
      `it is damaged, or not a project of Intarsia’s (${messageOf(error)})`,
    );
  } finally {
    zip?.close();
  }
}
