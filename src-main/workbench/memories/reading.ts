// Reads units from whatever a client sends.
import { copyFileSync, existsSync, mkdtempSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { XLIFF } from '../../formats/documents/bilingual/xliff.ts';
import { PO } from '../../formats/documents/bilingual/po.ts';
import { DOCUMENT_EXTENSIONS, MAX_DOCUMENT_BYTES } from '../../formats/documents/index.ts';
import { readBilingualUnits, UNCONFIRMED } from '../../formats/memories/bilingual.ts';
import { sdltmEntry } from '../../formats/memories/sdltm.ts';
import { readTableUnits } from '../../formats/memories/table.ts';
import { readTmx } from '../../formats/memories/tmx-reader.ts';
import type { Entry, ImportOptions, Unit } from '../../formats/memories/unit.ts';
import { openZipFile, readEntry, type ZipFile } from '../../formats/zip-file.ts';
import { explainFileError, InputError, messageOf } from '../../platform/errors.ts';
import { removePath } from '../../platform/held-files.ts';
import { readUserFile } from '../../platform/files.ts';
import type { Progress } from '../../platform/threads.ts';
import type { Database } from '../../store/database.ts';
import { explainFault } from '../../store/faults.ts';
import { isDatabaseFile, openExisting } from '../../store/files.ts';
import { memoryInfo } from '../../store/memory/info.ts';
import { sdltmRows } from '../../store/memory/sdltm.ts';
import { readUnit, unitIds } from '../../store/memory/units.ts';

const BILINGUAL = [...XLIFF.extensions, ...PO.extensions];
const TABLES = ['.csv', '.tsv', '.tab', '.txt', '.xlsx'];
const PACKAGES = ['.sdlppx', '.sdlrpx', '.mqxlz', '.zip'];
const IN_PACKAGES = ['.tmx', '.sdltm', ...BILINGUAL];

/** With the dot, in lower case. */
export const MEMORY_EXTENSIONS = [...IN_PACKAGES, ...PACKAGES, ...TABLES];

const MAX_PARTS = 10_000;
const MAX_UNPACKED_BYTES = 4 * 2 ** 30;

const extensionOf = (path: string): string => extname(path).toLowerCase();
const newFolder = (): string => mkdtempSync(join(tmpdir(), 'intarsia-'));

/** An error about a temporary copy, said of its original. */
function renamed(error: unknown, copy: string, name: string): unknown {
  if (error instanceof InputError) error.message = error.message.replace(copy, () => name);
  return error;
}

export function* storedUnits(db: Database, progress?: Progress): Generator<Unit> {
  const { units } = memoryInfo(db);
  let done = 0;
  for (const id of unitIds(db, 'oldest')) {
    if (++done % 500 === 0) progress?.(done / units);
    const unit = readUnit(db, id);
    if (unit) yield unit;
  }
}

/** A copy is read, since SQLite may lock even a read-only database, and put files beside it. */
function* sdltmEntries(path: string, progress?: Progress): Generator<Entry> {
  const folder = newFolder();
  const copy = join(folder, 'memory.sdltm');
  try {
    copyFileSync(path, copy);
    if (existsSync(`${path}-wal`)) copyFileSync(`${path}-wal`, `${copy}-wal`);
    for (const row of sdltmRows(copy, progress)) yield sdltmEntry(row);
  } catch (error) {
    throw renamed(explainFileError(path, error), copy, path);
  } finally {
    removePath(folder);
  }
}

/** Streams a TMX file, a Trados memory, or a database of ours. */
export function* memoryEntries(path: string, progress?: Progress): Generator<Entry> {
  if (extensionOf(path) === '.sdltm') return yield* sdltmEntries(path, progress);
  if (!isDatabaseFile(path)) {
    for (const entry of readTmx(path, progress)) {
      yield 'skipped' in entry ? { skipped: entry.skipped, place: `line ${entry.line}` } : entry;
    }
    return;
  }
  const db = openExisting(path, 'read');
  try {
    yield* storedUnits(db, progress);
  } catch (error) {
    throw explainFault(path, error);
  } finally {
    db.close();
  }
}

const readBilingual = (path: string, name: string, options: ImportOptions): Promise<Entry[]> =>
  readBilingualUnits({ name, bytes: readUserFile(path, MAX_DOCUMENT_BYTES) }, options);

/** Unpacks the memories and bilingual files of a package, under names of our own. */
async function unpack(path: string, folder: string): Promise<{ name: string; copy: string }[]> {
  let zip: ZipFile | undefined;
  try {
    zip = await openZipFile(path, MAX_PARTS);
    const wanted = zip.entries.filter(
      ({ filename }) =>
        IN_PACKAGES.includes(extensionOf(filename)) && !/(^|[/\\])(__MACOSX|\._)/.test(filename),
    );
    if (wanted.length === 0) throw new InputError(path, 'it holds no memory and no bilingual file');
    if (wanted.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MAX_UNPACKED_BYTES) {
      throw new InputError(path, 'unpacked, it is over the limit of 4 GB');
    }
    const parts = wanted.map(({ filename }, at) => ({
      name: filename,
      copy: join(folder, at + extensionOf(filename)),
    }));
    for (const [at, entry] of wanted.entries()) await writeFile(parts[at]!.copy, readEntry(entry));
    return parts;
  } catch (error) {
    const explained = explainFileError(path, error);
    if (explained instanceof InputError) throw explained;
    throw new InputError(
      path,
      `the package is damaged or protected by a password (${messageOf(error)})`,
    );
  } finally {
    await zip?.close();
  }
}

async function packageEntries(
  path: string,
  folder: string,
  options: ImportOptions,
  progress?: Progress,
): Promise<Iterable<Entry>> {
  const parts = await unpack(path, folder);
  const read = new Map<string, Entry[]>();
  for (const { name, copy } of parts) {
    if (BILINGUAL.includes(extensionOf(name)))
      read.set(copy, await readBilingual(copy, `${path}, ${name}`, options));
  }
  return parts.values().flatMap(function* ({ name, copy }, at) {
    try {
      for (const entry of read.get(copy) ??
        memoryEntries(copy, (done) => progress?.((at + done) / parts.length))) {
        yield 'skipped' in entry ? { ...entry, place: `${name}, ${entry.place}` } : entry;
      }
    } catch (error) {
      throw renamed(error, copy, `${path}, ${name}`);
    }
  });
}

/** Passes the entries on, and ends with an InputError that says why if none was a unit. */
function* requiringUnits(path: string, entries: Iterable<Entry>): Generator<Entry> {
  let cause: string | undefined = 'nothing in it is translated';
  for (const entry of entries) {
    if (!('skipped' in entry)) cause = undefined;
    else if (cause && entry.skipped !== UNCONFIRMED)
      cause = `all were skipped (${entry.place}: ${entry.skipped})`;
    else if (cause)
      cause =
        'none of its translations is confirmed. To take them all the same, include the drafts (--drafts)';
    yield entry;
  }
  if (cause) throw new InputError(path, `it has no units: ${cause}`);
}

/** Gives `work` the entries of any file that holds translations. They can be read once, until it returns. */
export async function withEntries<T>(
  path: string,
  options: ImportOptions,
  progress: Progress | undefined,
  work: (entries: Iterable<Entry>) => T,
): Promise<T> {
  const extension = extensionOf(path);
  if (TABLES.includes(extension))
    return work(requiringUnits(path, await readTableUnits(path, options)));
  if (PACKAGES.includes(extension)) {
    const folder = newFolder();
    try {
      return work(requiringUnits(path, await packageEntries(path, folder, options, progress)));
    } finally {
      removePath(folder);
    }
  }
  // A memory may be TMX under the extension of any XML.
  if (extension !== '.xml' && DOCUMENT_EXTENSIONS.includes(extension))
    return work(requiringUnits(path, await readBilingual(path, path, options)));
  return work(memoryEntries(path, progress));
}
