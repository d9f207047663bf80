import type { ReviewKind } from '../../formats/documents/review/review.ts';
import type { Progress } from '../../platform/threads.ts';
import { exportAllFiles, exportFile } from './exporting.ts';
import { addFiles, reviseFile } from './importing.ts';
import { withProject } from './library.ts';
import { exportForReview, readReturnedReview } from './reviewing.ts';

type Paths = { paths: readonly string[] };
type FileJob = { id: string; fileId: number; path: string };

/** The project worker's jobs that read or write a project's documents. */
export const fileJobs = {
  addFiles: ({ id, paths }: { id: string } & Paths, progress: Progress) =>
    withProject(id, (db, { settings }) => addFiles(db, settings, paths, progress)),
  revise: ({ id, fileId, path }: FileJob, progress: Progress) =>
    withProject(id, (db, { settings }) => reviseFile(db, settings, fileId, path, progress)),
  export: ({ id, fileId, path }: FileJob) =>
    withProject(id, (db, { settings }) => exportFile(db, settings, fileId, path)),
  exportAll: ({ id, folder }: { id: string; folder: string }, progress: Progress) =>
    withProject(id, (db, { settings }) => exportAllFiles(db, settings, folder, progress)),
  exportForReview: ({ id, kind, path }: { id: string; kind: ReviewKind; path: string }) =>
    withProject(id, (db, { settings }) => exportForReview(db, settings.pair, kind, path)),
  readReview: ({ id, path }: { id: string; path: string }) =>
    withProject(id, (db) => readReturnedReview(db, path)),
};
