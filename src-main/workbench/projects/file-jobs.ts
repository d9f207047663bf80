import type { ReviewKind } from '../../formats/documents/review/review.ts';
import type { Progress } from '../../platform/threads.ts';
import type { Database } from '../../store/database.ts';
import { closingAsync } from '../../store/files.ts';
import { readKeyChoice, readOriginal, type KeyChoice } from '../../store/projects/files.ts';
import { eachSegment } from '../../store/projects/segments.ts';
import type { ProjectSettings } from '../../store/projects/settings.ts';
import { exportAllFiles, exportFile, type ExportOptions } from './exporting.ts';
import { readFiles, reread } from './importing.ts';
import { openProjectDatabase } from './library.ts';
import { exportForReview, readReturnedReview } from './reviewing.ts';
import { prepareRevision } from './revision.ts';

type StoredFile = { id: string; fileId: number };
type FileJob = StoredFile & { path: string };

function inProject<T>(
  id: string,
  work: (db: Database, settings: ProjectSettings) => Promise<T>,
): Promise<T> {
  const { db, record } = openProjectDatabase(id);
  return closingAsync(db, () => work(db, record.settings));
}

/** A file is read again with its own keys and columns, whatever is set for files added later. */
function readingOf(db: Database, settings: ProjectSettings, fileId: number) {
  const [first] = eachSegment(db, fileId);
  const columns = first?.details.place.columns ?? (false as const);
  return { ...settings, columns, keys: readKeyChoice(db, fileId) };
}

const jobs = {
  readFiles: ({ id, paths }: { id: string; paths: readonly string[] }, progress: Progress) =>
    inProject(id, (_, settings) => readFiles(paths, settings, progress)),
  readRevision: ({ id, fileId, path }: FileJob, progress: Progress) =>
    inProject(id, async (db, settings) => {
      const reading = readingOf(db, settings, fileId);
      const [file] = await readFiles([path], reading, progress);
      return prepareRevision(db, fileId, file!, reading.keys);
    }),
  readKeys: ({ id, fileId }: StoredFile) =>
    inProject(id, async (db, settings) => {
      const file = await reread(readOriginal(db, fileId), readingOf(db, settings, fileId));
      return file.document.keys ?? [];
    }),
  readWithKeys: ({ id, fileId, changed }: StoredFile & { changed: KeyChoice }) =>
    inProject(id, async (db, settings) => {
      const reading = readingOf(db, settings, fileId);
      const keys = { ...reading.keys, ...changed };
      const file = await reread(readOriginal(db, fileId), { ...reading, keys });
      return prepareRevision(db, fileId, file, keys);
    }),
  export: ({ id, fileId, path, ...options }: FileJob & ExportOptions) =>
    inProject(id, (db, settings) => exportFile(db, settings, fileId, path, options)),
  exportAll: (
    { id, folder, ...options }: { id: string; folder: string } & ExportOptions,
    progress: Progress,
  ) => inProject(id, (db, settings) => exportAllFiles(db, settings, folder, progress, options)),
  exportForReview: ({ id, kind, path }: { id: string; kind: ReviewKind; path: string }) =>
    inProject(id, (db, settings) => exportForReview(db, settings.pair, kind, path)),
  readReview: ({ id, path }: { id: string; path: string }) =>
    inProject(id, (db) => readReturnedReview(db, path)),
};

/** The project worker's jobs that read or write documents. None of them changes the project. */
export const fileJobs = { ...jobs };
