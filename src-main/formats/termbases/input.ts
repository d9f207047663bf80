import { open, stat } from 'node:fs/promises';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import iconv from 'iconv-lite';
import yauzl from 'yauzl';
import { explainFileError, InputError, messageOf } from '../../platform/errors.ts';
import { readUserFile } from '../../platform/files.ts';
import { decodeText, detectEncoding } from '../encoding.ts';
import { declaredXmlEncoding } from '../xml.ts';
import { isZip } from '../zip.ts';

/** A termbase file's content, unzipped and decoded. */
export type Input =
  | { readonly kind: 'workbook'; readonly bytes: Uint8Array }
  | {
      readonly kind: 'text';
      /** The beginning of the text, from which to tell its format. */
      readonly head: string;
      /** The whole text, the head included. */
      readonly chunks: AsyncIterable<string>;
      /** How much of it has been given out. */
      readonly fraction: () => number;
      readonly close: () => Promise<unknown>;
    };

interface Bytes {
  readonly size: number;
  readonly chunks: AsyncGenerator<Buffer>;
}

const CHUNK_BYTES = 2 ** 16;
/** A file up to this size is seen whole before its encoding and separator are decided. */
const HEAD_BYTES = 4 * 2 ** 20;
const MAX_WORKBOOK_BYTES = 200 * 2 ** 20;
const MAX_BYTES = 16 * 2 ** 30;
const MAX_ZIP_ENTRIES = 10_000;
const PREFERRED_ENTRIES = [/\.tbxm?$/i, /\.(csv|tsv|tab)$/i, /\.xml$/i, /\.txt$/i];

export async function readFirstBytes(path: string): Promise<Buffer> {
  try {
    const file = await open(path);
    const reading = file.read(Buffer.alloc(16), 0, 16, 0);
    const { buffer, bytesRead } = await reading.finally(() => file.close());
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

function listZip(zip: yauzl.ZipFile): Promise<yauzl.Entry[]> {
  const entries: yauzl.Entry[] = [];
  return new Promise((resolve, reject) => {
    zip.on('error', reject).on('end', () => resolve(entries));
    zip.on('entry', (entry: yauzl.Entry) => {
      if (!/(^|\/)(__MACOSX|\.)/.test(entry.fileName)) entries.push(entry);
      zip.readEntry();
    });
    zip.readEntry();
  });
}

async function* entryChunks(
  zip: yauzl.ZipFile,
  entry: yauzl.Entry,
  path: string,
): AsyncGenerator<Buffer> {
  try {
    let checksum = 0;
    for await (const chunk of await promisify(zip.openReadStream.bind(zip))(entry)) {
      checksum = crc32(chunk as Buffer, checksum);
      yield chunk as Buffer;
    }
    if (checksum !== entry.crc32) throw new Error('wrong checksum');
  } catch (error) {
    throw damagedZip(path, error);
  } finally {
    zip.close();
  }
}

function chooseEntry(entries: readonly yauzl.Entry[], path: string): yauzl.Entry {
  const [entry, other] =
    PREFERRED_ENTRIES.map((kind) => entries.filter(({ fileName }) => kind.test(fileName))).find(
      (found) => found.length > 0,
    ) ?? [];
  if (
    !entry ||
    entries.some(({ fileName }) => /^(mimetype|\[Content_Types]\.xml)$/.test(fileName))
  ) {
    throw new InputError(path, 'it holds no termbase; use TBX, MultiTerm XML, XLSX, CSV or TSV');
  }
  if (other) {
    const names = `${entry.fileName}, ${other.fileName}`;
    throw new InputError(path, `it holds several termbases (${names}); unzip it and import each`);
  }
  if (entry.isEncrypted()) throw new InputError(path, 'it is protected by a password');
  return entry;
}

/** The one termbase in an archive, or undefined if the archive is a workbook. */
async function unzip(path: string): Promise<Bytes | undefined> {
  let zip: yauzl.ZipFile | undefined;
  try {
    const options = { lazyEntries: true, autoClose: false };
    zip = await promisify<string, yauzl.Options, yauzl.ZipFile>(yauzl.open)(path, options);
    if (zip.entryCount > MAX_ZIP_ENTRIES) {
      throw new InputError(path, `it holds more than the limit of ${MAX_ZIP_ENTRIES} files`);
    }
    const entries = await listZip(zip);
    if (entries.some(({ fileName }) => /^xl\/workbook\.xml$/i.test(fileName))) {
      zip.close();
      return undefined;
    }
    const entry = chooseEntry(entries, path);
    return { size: entry.uncompressedSize, chunks: entryChunks(zip, entry, path) };
  } catch (error) {
    zip?.close();
    throw error instanceof InputError ? error : damagedZip(path, error);
  }
}

async function decode({ size, chunks }: Bytes, path: string, language?: string): Promise<Input> {
  const first: Buffer[] = [];
  let done = 0;
  let isWhole = false;
  while (done <= HEAD_BYTES && !isWhole) {
    const next = await chunks.next();
    if (next.done) isWhole = true;
    else done += first[first.push(next.value) - 1]!.length;
  }
  const bytes = Buffer.concat(first);
  const hints = { declared: declaredXmlEncoding(bytes), language };
  const { encoding } = detectEncoding(bytes, hints);
  const decoder = iconv.getDecoder(encoding as iconv.Encoding);
  const head = isWhole ? decodeText(bytes, path, hints).text : decoder.write(bytes);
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
  return { kind: 'text', head, chunks: text(), fraction: () => given / size, close };
}

function notUtf8(path: string, offset: number): InputError {
  const cause = 'it holds bytes that are not UTF-8; save it again as UTF-8';
  return new InputError(path, cause, `after ${Math.floor(offset / 2 ** 20)} MB`);
}

/** Opens a file, zipped or not, to be read once. `language` helps to guess a code page. */
export async function openInput(path: string, language?: string): Promise<Input> {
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
  if (!bytes) return { kind: 'workbook', bytes: readUserFile(path, MAX_WORKBOOK_BYTES) };
  if (bytes.size > MAX_BYTES) throw new InputError(path, 'it is over the limit of 16 GB');
  return decode(bytes, path, language);
}
