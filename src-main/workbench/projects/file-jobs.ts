import type { ReviewKind } from '../../formats/documents/review/review.ts';
import type { Progress } from '../../platform/threads.ts';
import { readKeyChoice, readOriginal, type KeyChoice } from '../../store/projects/files.ts';
import { exportAllFiles, exportFile, type ExportOptions } from './exporting.ts';
import { readFiles, reread } from './importing.ts';
import { withProject } from './library.ts';
import { exportForReview, readReturnedReview } from './reviewing.ts';
import { prepareRevision } from './revision.ts';

type StoredFile = { id: string; fileId: number };
type FileJob = StoredFile & { path: string };

const jobs = {
  readFiles: ({ id, paths }: { id: string; paths: readonly string[] }, progress: Progress) =>
    withProject(id, (_, { settings }) => readFiles(paths, settings, progress)),
  readRevision: ({ id, fileId, path }: FileJob, progress: Progress) =>
    withProject(id, (db, { settings }) => {
      const keys = readKeyChoice(db, fileId);
      const [file] = readFiles([path], { ...settings, keys }, progress);
      return prepareRevision(db, fileId, file!, keys);
    }),
  readKeys: ({ id, fileId }: StoredFile) =>
    withProject(id, (db, { settings }) => {
      const keys = readKeyChoice(db, fileId);
      return reread(readOriginal(db, fileId), { ...settings, keys }).document.keys ?? [];
    }),
  readWithKeys: ({ id, fileId, changed }: StoredFile & { changed: KeyChoice }) =>
    withProject(id, (db, { settings }) => {
      const keys = { ...readKeyChoice(db, fileId), ...changed };
      const file = reread(readOriginal(db, fileId), { ...settings, keys });
      return prepareRevision(db, fileId, file, keys);
    }),
  export: ({ id, fileId, path, ...options }: FileJob & ExportOptions) =>
    withProject(id, (db, { settings }) => exportFile(db, settings, fileId, path, options)),
  exportAll: (
    { id, folder, ...options }: { id: string; folder: string } & ExportOptions,
    progress: Progress,
  ) =>
    withProject(id, (db, { settings }) => exportAllFiles(db, settings, folder, progress, options)),
  exportForReview: ({ id, kind, path }: { id: string; kind: ReviewKind; path: string }) =>
    withProject(id, (db, { settings }) => exportForReview(db, settings.pair, kind, path)),
  readReview: ({ id, path }: { id: string; path: string }) =>
    withProject(id, (db) => readReturnedReview(db, path)),
};

/** The project worker's jobs that read or write documents. None of them changes the project. */
export const fileJobs = { ...jobs };
