import type { ExportFormat } from '../../formats/termbases/write.ts';
import type { Database } from '../../store/database.ts';
import { exportTermbase } from './export.ts';
import { importTermbase, type ImportOptions } from './import.ts';
import { openStoredTermbase } from './open.ts';

type Progress = (fraction: number) => void;

function withTermbase<T>(path: string, work: (db: Database) => T): T {
  const db = openStoredTermbase(path);
  try {
    return work(db);
  } finally {
    db.close();
  }
}

/** The work that is too long for the thread that carries the keystrokes. */
export const JOBS = {
  import: (job: { file: string; path: string; options: ImportOptions }, onProgress: Progress) =>
    importTermbase(job.file, job.path, job.options, { onProgress }),

  export: (job: { path: string; file: string; format: ExportFormat }, onProgress: Progress) =>
    withTermbase(job.path, (db) => exportTermbase(db, job.file, job.format, onProgress)),
};

export type Jobs = typeof JOBS;
