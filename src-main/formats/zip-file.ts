// Zip files on disk, whose entries are streamed because they may not fit in memory.
import { open } from 'node:fs/promises';
import type { FileEntry } from '@zip.js/zip.js';
import { InputError } from '../platform/errors.ts';

export interface ZipFile {
  readonly entries: readonly FileEntry[];
  close(): Promise<void>;
}

/** Lists the files of a zip, without its folders. The caller closes it. */
export async function openZipFile(path: string, maxEntries: number): Promise<ZipFile> {
  // Most commands open no zip, and need not wait for the library to load.
  const { Reader, ZipReader } = await import('@zip.js/zip.js');
  const file = await open(path);
  try {
    const { size } = await file.stat();
    const reader = Object.assign(new Reader(file), {
      size,
      async readUint8Array(position: number, length: number) {
        const bytes = new Uint8Array(Math.max(0, Math.min(length, size - position)));
        return bytes.subarray(0, (await file.read(bytes, 0, bytes.length, position)).bytesRead);
      },
    });
    // Stricter settings refuse the project archives of version 0.1, whose two headers disagree.
    const zip = new ZipReader(reader, {
      strictness: 'tolerant',
      checkCrc32: true,
      useWebWorkers: false,
    });
    const entries: FileEntry[] = [];
    for await (const entry of zip.getEntriesGenerator()) {
      if (entry.directory || entries.push(entry) <= maxEntries) continue;
      throw new InputError(path, `it holds more than the limit of ${maxEntries} files`);
    }
    return { entries, close: () => file.close() };
  } catch (error) {
    await file.close();
    throw error;
  }
}

/** The content of an entry. It throws if the entry's size or checksum is wrong. */
export async function* readEntry(entry: FileEntry): AsyncGenerator<Buffer> {
  let controller!: TransformStreamDefaultController;
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    start: (given) => void (controller = given),
  });
  entry.getData(writable, { preventClose: true }).then(
    () => controller.terminate(),
    (error: unknown) => controller.error(error),
  );
  for await (const { buffer, byteOffset, length } of readable) {
    yield Buffer.from(buffer, byteOffset, length);
  }
}
