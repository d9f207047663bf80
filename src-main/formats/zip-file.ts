// Zip archives, through zip.js: streamed from disk where they may not fit in memory, and held in
// memory where they are documents.
import { open } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { crc32, inflateRawSync } from 'node:zlib';
import type { Entry, FileEntry, Reader, ZipWriter } from '@zip.js/zip.js';
import { InputError } from '../platform/errors.ts';
import { inBlocks } from './encoding.ts';

const MAX_PARTS = 50_000;
/** For all the parts that are read from one archive in memory. */
const MAX_UNPACKED_BYTES = 400 * 2 ** 20;
const [STORED, DEFLATED] = [0, 8];

/** Most commands open no zip, and need not wait for the library to load. */
const library = () => import('@zip.js/zip.js');

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2]! < 9;
}

async function listEntries<T>(reader: Reader<T>, file: string, limit: number): Promise<Entry[]> {
  const { ZipReader } = await library();
  // Stricter settings refuse the project archives of version 0.1, whose two headers disagree.
  const options = { strictness: 'tolerant', checkCrc32: true, useWebWorkers: false } as const;
  const entries: Entry[] = [];
  for await (const entry of new ZipReader(reader, options).getEntriesGenerator()) {
    if (entries.push(entry) <= limit) continue;
    throw new InputError(file, `it holds more than the limit of ${limit} files`);
  }
  return entries;
}

export interface ZipFile {
  readonly entries: readonly FileEntry[];
  close(): Promise<void>;
}

/** Lists the files of a zip, without its folders. The caller closes it. */
export async function openZipFile(path: string, maxEntries: number): Promise<ZipFile> {
  const { Reader } = await library();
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
    const entries = (await listEntries(reader, path, maxEntries)).filter((x) => !x.directory);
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

/** An archive in memory. Its parts are matched by name whatever their letter case, as in Office. */
export interface Zip {
  /** In the order of the archive, with forward slashes. */
  readonly names: readonly string[];
  has(name: string): boolean;
  /** Throws an InputError if the part is missing, damaged or over the limit. */
  read(name: string): Buffer;
  /** The archive with these parts replaced. All the others that it `keeps` keep their packed bytes. */
  rewrite(
    changes: ReadonlyMap<string, Uint8Array>,
    keeps?: (name: string) => boolean,
  ): Promise<Buffer>;
}

interface PackedPart {
  readonly name: string;
  readonly entry: Entry;
  readonly packed: Uint8Array;
}

async function packedParts(bytes: Uint8Array, file: string): Promise<PackedPart[]> {
  if (bytes.length === 0) throw new InputError(file, 'the file is empty');
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf) {
    throw new InputError(
      file,
      'it is protected by a password, or is in the format of Office 97–2003. ' +
        'Open it in Office and save it in the current format, without a password',
    );
  }
  if (!isZip(bytes)) {
    throw new InputError(file, 'it is not a zip archive, as a file of this kind must be');
  }
  const { Uint8ArrayReader, Uint8ArrayWriter } = await library();
  const parts: PackedPart[] = [];
  try {
    for (const entry of await listEntries(new Uint8ArrayReader(bytes), file, MAX_PARTS)) {
      if (entry.encrypted) {
        throw new InputError(file, 'it is protected by a password; save a copy without one');
      }
      // This unpacks nothing. It finds where the data begins, and refuses entries that share data.
      const locating = { passThrough: true, checkOverlappingEntryOnly: true };
      if (!entry.directory) await entry.getData(new Uint8ArrayWriter(), locating);
      const start = entry.localDirectory?.dataOffset ?? 0;
      // Stored segments name their part, so a name that is not UTF-8 must always be read alike.
      const name = Buffer.from(entry.rawFilename).toString().replaceAll('\\', '/');
      parts.push({ name, entry, packed: bytes.subarray(start, start + entry.compressedSize) });
    }
    return parts;
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(file, 'its zip archive is damaged or cut short; ask for a new copy');
  }
}

/** zlib does this because zip.js cannot do it synchronously, and a format asks for parts as it goes. */
function unpack({ name, entry, packed }: PackedPart, file: string): Buffer {
  const { compressionMethod: method, uncompressedSize: size } = entry;
  if (method !== STORED && method !== DEFLATED) {
    throw new InputError(file, 'it is packed by an unusual method; save the file again', name);
  }
  try {
    const options = { maxOutputLength: size + 1, chunkSize: size + 64 };
    const content = method === STORED ? Buffer.from(packed) : inflateRawSync(packed, options);
    if (content.length === size && crc32(content) === entry.crc32) return content;
  } catch {
    // Reported below, like a wrong checksum.
  }
  throw new InputError(file, 'this part of the zip archive is damaged; ask for a new copy', name);
}

/** An archive with the plain headers that OpenDocument demands and that every Office reads. */
async function buildZip(fill: (zip: ZipWriter<unknown>) => Promise<void>): Promise<Buffer> {
  const { ZipWriter } = await library();
  const chunks: Uint8Array[] = [];
  const zip = new ZipWriter(new WritableStream({ write: (x: Uint8Array) => void chunks.push(x) }), {
    zip64: false,
    dataDescriptor: false,
    extendedTimestamp: false,
    msDosCompatible: true,
    lastModDate: new Date(1980, 0, 1),
    useWebWorkers: false,
  });
  await fill(zip);
  await zip.close();
  return Buffer.concat(chunks);
}

/**
 * A new archive of these files, in their order. Text is stored as UTF-8, and text that is given in
 * pieces is compressed as it comes.
 */
export function writeZip(
  files: Readonly<Record<string, Uint8Array | string | Iterable<string>>>,
): Promise<Buffer> {
  return buildZip(async (zip) => {
    for (const [name, content] of Object.entries(files)) {
      const isWhole = typeof content === 'string' || content instanceof Uint8Array;
      const blocks: Iterable<string | Uint8Array> = isWhole ? [content] : inBlocks(content);
      const stream = Readable.toWeb(
        Readable.from(Iterator.from(blocks).map((x) => Buffer.from(x))),
      );
      await zip.add(name, stream as ReadableStream, {
        compressionMethod: name === 'mimetype' ? STORED : DEFLATED,
      });
    }
  });
}

async function rewrite(
  parts: readonly PackedPart[],
  changes: ReadonlyMap<string, Uint8Array>,
): Promise<Buffer> {
  const { Uint8ArrayReader } = await library();
  const changed = new Map([...changes].map(([name, content]) => [name.toLowerCase(), content]));
  // Of two entries with one name, the last is the one that was read.
  const distinct = new Map(parts.map((part) => [part.entry.filename, part]));
  return buildZip(async (zip) => {
    for (const { name, entry, packed } of distinct.values()) {
      const content = changed.get(name.toLowerCase());
      const { directory, compressionMethod, uncompressedSize } = entry;
      await zip.add(
        entry.filename,
        directory ? undefined : new Uint8ArrayReader(content ?? packed),
        {
          encodeText: (_, type) => (type === 'filename' ? entry.rawFilename : undefined),
          useUnicodeFileNames: entry.bitFlag?.languageEncodingFlag ?? false,
          rawLastModDate: Number(entry.rawLastModDate),
          ...(directory ? { directory } : { compressionMethod }),
          ...(!directory &&
            !content && { passThrough: true, uncompressedSize, crc32: entry.crc32! }),
        },
      );
    }
  });
}

/** Reads the directory; parts are unpacked on demand. `file` names the archive in messages. */
export async function openZip(bytes: Uint8Array, file: string): Promise<Zip> {
  const parts = await packedParts(bytes, file);
  const byName = new Map(parts.map((part) => [part.name.toLowerCase(), part]));
  const counted = new Set<PackedPart>();
  let unpacked = 0;
  return {
    names: parts.map(({ name }) => name),
    has: (name) => byName.has(name.toLowerCase()),
    read(name) {
      const part = byName.get(name.toLowerCase());
      if (!part) throw new InputError(file, `its part ${name} is missing`);
      if (!counted.has(part)) unpacked += part.entry.uncompressedSize;
      counted.add(part);
      if (unpacked > MAX_UNPACKED_BYTES) {
        const limit = MAX_UNPACKED_BYTES / 2 ** 20;
        throw new InputError(file, `unpacked, it is over the limit of ${limit} MB`);
      }
      return unpack(part, file);
    },
    rewrite: (changes, keeps = () => true) =>
      rewrite(
        parts.filter(({ name }) => keeps(name)),
        changes,
      ),
  };
}
