import { isAscii, isUtf8 } from 'node:buffer';
import { open, stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { FileEntry } from '@zip.js/zip.js';
import iconv from 'iconv-lite';
import { explainFileError, InputError, messageOf } from '../../platform/errors.ts';
import { decodeText, detectEncoding, DETECTION_BYTES } from '../encoding.ts';
import { declaredXmlEncoding } from '../xml.ts';
import { isZip, openZipFile, readEntry, type ZipFile } from '../zip-file.ts';
import type { ReadPart } from './workbook-reader.ts';

interface Workbook {
  readonly kind: 'workbook';
  readonly readPart: ReadPart;
  readonly close: () => Promise<unknown>;
}

/** A termbase file's content, unzipped and decoded. */
export type Input =
  | Workbook
  | {
      readonly kind: 'text';
      readonly encoding: string;
      /** The beginning of the text, from which to tell its format. */
      readonly head: string;
      /** The whole text, the head included. */
      readonly chunks: AsyncIterable<string>;
      /** The share of it that has been read. */
      readonly fraction: () => number;
      readonly close: () => Promise<unknown>;
    };

interface Bytes {
  readonly size: number;
  readonly chunks: AsyncGenerator<Buffer>;
}

const CHUNK_BYTES = 2 ** 16;
const MAX_WORKBOOK_BYTES = 400 * 2 ** 20;
const MAX_BYTES = 16 * 2 ** 30;
const MAX_ZIP_ENTRIES = 10_000;
const PREFERRED_ENTRIES = [/\.tbxm?$/i, /\.(csv|tsv|tab)$/i, /\.xml$/i, /\.txt$/i];

export async function readFirstBytes(path: string): Promise<Buffer> {
  try {
    const file = await open(path);
    const read = file.read(Buffer.alloc(16), 0, 16, 0);
    const { buffer, bytesRead } = await read.finally(() => file.close());
    return buffer.subarray(0, bytesRead);
  } catch (error) {
    throw explainFileError(path, error);
  }
}

async function* fileChunks(path: string): AsyncGenerator<Buffer> {
  const file = await open(path);
  yield* file.createReadStream({ highWaterMark: 2 ** 20 });
}

const damagedZip = (path: string, error: unknown): InputError =>
  new InputError(path, `the zip archive is damaged or cut off (${messageOf(error)})`);

async function* entryChunks(zip: ZipFile, entry: FileEntry, path: string): AsyncGenerator<Buffer> {
  try {
    yield* readEntry(entry);
  } catch (error) {
    throw damagedZip(path, error);
  } finally {
    await zip.close();
  }
}

function chooseEntry(entries: readonly FileEntry[], path: string): FileEntry {
  const [entry, other] =
    PREFERRED_ENTRIES.map((kind) => entries.filter(({ filename }) => kind.test(filename))).find(
      (found) => found.length > 0,
    ) ?? [];
  if (
    !entry ||
    entries.some(({ filename }) => /^(mimetype|\[Content_Types]\.xml)$/.test(filename))
  ) {
    throw new InputError(path, 'it holds no termbase; use TBX, MultiTerm XML, XLSX, CSV or TSV');
  }
  if (other) {
    const names = `${entry.filename}, ${other.filename}`;
    throw new InputError(path, `it holds several termbases (${names}); unzip it and import each`);
  }
  if (entry.encrypted) throw new InputError(path, 'it is protected by a password');
  return entry;
}

function workbookOf(zip: ZipFile, path: string): Workbook {
  const parts = new Map(
    zip.entries.map((x) => [x.filename.replaceAll('\\', '/').toLowerCase(), x]),
  );
  let unpacked = 0;
  const readPart: ReadPart = async (name) => {
    const entry = parts.get(name.toLowerCase());
    if (!entry) return undefined;
    if ((unpacked += entry.uncompressedSize) > MAX_WORKBOOK_BYTES) {
      throw new InputError(path, 'unpacked, it is over the limit of 400 MB');
    }
    return buffer(readEntry(entry)).catch((error: unknown) => {
      throw damagedZip(path, error);
    });
  };
  return { kind: 'workbook', readPart, close: () => zip.close() };
}

/** The workbook that an archive is, or else the one termbase in it. */
async function unzip(path: string): Promise<Bytes | Workbook> {
  let zip: ZipFile | undefined;
  try {
    zip = await openZipFile(path, MAX_ZIP_ENTRIES);
    const entries = zip.entries.filter(({ filename }) => !/(^|[/\\])(__MACOSX|\.)/.test(filename));
    if (entries.some(({ filename }) => /^xl[/\\]workbook\.xml$/i.test(filename))) {
      return workbookOf(zip, path);
    }
    const entry = chooseEntry(entries, path);
    return { size: entry.uncompressedSize, chunks: entryChunks(zip, entry, path) };
  } catch (error) {
    await zip?.close();
    throw error instanceof InputError ? error : damagedZip(path, error);
  }
}

/** The detector takes 50 MB of memory to say the same of the beginning of a large file. */
const isSurelyUtf8 = (head: Buffer): boolean =>
  !isAscii(head) &&
  !head.includes(0) &&
  isUtf8(
    head.subarray(
      0,
      head.findLastIndex((byte) => byte < 128),
    ),
  );

async function decode(
  { size, chunks }: Bytes,
  path: string,
  languages: readonly string[],
): Promise<Input> {
  const first: Buffer[] = [];
  let done = 0;
  let isWhole = false;
  while (done <= DETECTION_BYTES && !isWhole) {
    const next = await chunks.next();
    if (next.done) isWhole = true;
    else done += first[first.push(next.value) - 1]!.length;
  }
  const bytes = Buffer.concat(first);
  const hints = { declared: declaredXmlEncoding(bytes), language: languages };
  const whole = isWhole ? decodeText(bytes, path, hints) : undefined;
  const { encoding } =
    whole ?? (isSurelyUtf8(bytes) ? { encoding: 'utf-8' } : detectEncoding(bytes, hints));
  const decoder = iconv.getDecoder(encoding as iconv.Encoding);
  const head = whole?.text ?? decoder.write(bytes);
  let given = 0;

  async function* text(): AsyncGenerator<string> {
    for (let at = 0, end: number; at < head.length; at = end) {
      end = Math.min(head.length, at + CHUNK_BYTES);
      if (/[\ud800-\udbff]/.test(head[end - 1]!)) end++;
      given = (done * end) / head.length;
      yield head.slice(at, end);
    }
    if (isWhole) return;
    for await (const chunk of chunks) {
      for (let at = 0; at < chunk.length; at += CHUNK_BYTES) {
        const part = chunk.subarray(at, at + CHUNK_BYTES);
        const decoded = decoder.write(part);
        if (decoded.includes('\ufffd') && !part.includes('\ufffd') && encoding === 'utf-8') {
          // The character itself may straddle two parts; then it can only come first.
          if (decoded.includes('\ufffd', 1)) throw notUtf8(path, given);
        }
        given += part.length;
        yield decoded;
      }
    }
    yield decoder.end() ?? '';
  }
  const close = (): Promise<unknown> => chunks.return(undefined);
  return { kind: 'text', encoding, head, chunks: text(), fraction: () => given / size, close };
}

function notUtf8(path: string, offset: number): InputError {
  const cause = 'it holds bytes that are not UTF-8; save it again as UTF-8';
  return new InputError(path, cause, `after ${Math.floor(offset / 2 ** 20)} MB`);
}

/** Opens a file, zipped or not, to be read once. `languages` limit its possible code pages. */
export async function openInput(path: string, languages: readonly string[]): Promise<Input> {
  const first = await readFirstBytes(path);
  if (first.length === 0) throw new InputError(path, 'the file is empty');
  if (first[0] === 0xd0 && first[1] === 0xcf) {
    const cause = 'it is an old or password-protected Excel file; save it as XLSX or CSV';
    throw new InputError(path, cause);
  }
  if (/\.sdltb$/i.test(path)) throw new InputError(path, 'export it from MultiTerm as XML first');
  const bytes = isZip(first)
    ? await unzip(path)
    : { size: (await stat(path)).size, chunks: fileChunks(path) };
  if ('kind' in bytes) return bytes;
  if (bytes.size > MAX_BYTES) throw new InputError(path, 'it is over the limit of 16 GB');
  return decode(bytes, path, languages);
}
