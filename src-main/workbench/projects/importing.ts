import { resolve } from 'node:path';
import type { Document, ReadOptions } from '../../formats/documents/document.ts';
import { readDocument } from '../../formats/documents/index.ts';
import { InputError } from '../../platform/errors.ts';
import type { Database } from '../../store/database.ts';
import { deleteFile, insertFile, type Original } from '../../store/projects/files.ts';
import { deriveMemory } from '../../store/projects/memory.ts';
import { insertSegment } from '../../store/projects/segments.ts';
import { writeSettings, type ProjectSettings } from '../../store/projects/settings.ts';
import { baseLanguage, canonicalLanguage, languageName } from '../../text/language.ts';
import type { LanguagePair } from '../../text/language.ts';
import { openDocument } from '../documents.ts';
import type { Progress } from '../../platform/threads.ts';
import { fromDocument } from './conversion.ts';
import type { Step } from './history.ts';
import type { OpenProject } from './project.ts';

// Files are read first and stored afterwards, in one transaction: a file that cannot be used, or a
// cancel, leaves the project as it was.

/** A document that has been read, and is not in a project yet. */
export interface ImportedFile {
  readonly original: Original;
  readonly document: Document;
}

/** Settings for reading a file. */
type Reading = Omit<ProjectSettings, 'columns'> & Pick<ReadOptions, 'keys' | 'columns'>;

const optionsOf = ({
  pair,
  abbreviations,
  hidden,
  markup,
  patterns,
  columns,
  keys,
}: Reading): ReadOptions => ({
  ...pair,
  abbreviations,
  hidden,
  markup,
  patterns,
  columns,
  keys,
});

/** Reads documents, each with its trial export. `tables` has the columns that were chosen for each. */
export async function readDocuments(
  paths: readonly string[],
  settings: Reading,
  progress: Progress,
  tables: readonly ReadOptions['columns'][] = [],
): Promise<ImportedFile[]> {
  const files: ImportedFile[] = [];
  for (const [index, path] of paths.entries()) {
    const columns = tables[index] ?? settings.columns;
    const { file, document } = await openDocument(path, optionsOf({ ...settings, columns }));
    // A JSON file may have only keys that look like settings, until the user chooses some.
    if (document.segments.length === 0 && !document.keys?.length) {
      throw new InputError(file.name, 'it has no text to translate');
    }
    progress((0.8 * (index + 1)) / paths.length);
    const original = { ...file, format: document.format, sourcePath: resolve(path) };
    files.push({ original, document });
  }
  return files;
}

/** Reads again a file that a project holds. */
export const reread = async (original: Original, settings: Reading): Promise<ImportedFile> => ({
  original,
  document: await readDocument(original, optionsOf(settings)),
});

/** The languages that a bilingual file names, and else the given ones. */
function pairOf({ bilingual, from, to }: Document, given: LanguagePair): LanguagePair {
  const named = (code?: string): string | undefined =>
    bilingual && code ? canonicalLanguage(code) : undefined;
  return { from: named(from) ?? given.from, to: named(to) ?? given.to };
}

function requirePair({ original, document }: ImportedFile, pair: LanguagePair): void {
  const own = pairOf(document, pair);
  const name = ({ from, to }: LanguagePair): string =>
    `${languageName(baseLanguage(from))} to ${languageName(baseLanguage(to))}`;
  if (name(own) === name(pair)) return;
  throw new InputError(original.name, `it is ${name(own)}, but the project is ${name(pair)}`);
}

function store(db: Database, files: readonly ImportedFile[], progress?: Progress): void {
  for (const [index, { original, document }] of files.entries()) {
    const fileId = insertFile(db, original);
    document.segments.forEach((segment, position) => {
      insertSegment(db, fromDocument(segment, fileId, position));
      progress?.(0.8 + (0.2 * (index + position / document.segments.length)) / files.length);
    });
  }
}

/** Fills a new database. If the first file is bilingual, its languages become the project's. */
export function fillProject(
  db: Database,
  wanted: ProjectSettings,
  files: readonly ImportedFile[],
  progress: Progress,
): void {
  const settings = { ...wanted, pair: pairOf(files[0]!.document, wanted.pair) };
  for (const file of files) requirePair(file, settings.pair);
  db.transaction(() => {
    writeSettings(db, settings);
    store(db, files, progress);
    deriveMemory(db, settings.pair);
  }).immediate();
}

/** Reads documents for a project that exists. Throws if one is in other languages. */
export async function readFiles(
  paths: readonly string[],
  settings: Reading,
  progress: Progress,
): Promise<ImportedFile[]> {
  const files = await readDocuments(paths, settings, progress);
  for (const file of files) requirePair(file, settings.pair);
  return files;
}

export const addFiles = (project: OpenProject, files: readonly ImportedFile[]): Step =>
  project.edit('adding files', () => store(project.db, files))!;

export const removeFile = (project: OpenProject, fileId: number): Step | undefined =>
  project.edit('removing the file', () => deleteFile(project.db, fileId));
