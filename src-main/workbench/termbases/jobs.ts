import type { ReadOptions } from '../../formats/termbases/read.ts';
import type { ExportFormat } from '../../formats/termbases/write.ts';
import type { Database } from '../../store/database.ts';
import type { LanguagePair } from '../../text/language.ts';
import { editInBulk, type BulkEdit } from './bulk.ts';
import { rankDocumentTerms, type DocumentTerm } from './document-terms.ts';
import { setUndone } from './edits.ts';
import { exportTermbase } from './export.ts';
import { checkHealth } from './health.ts';
import { importTermbase, type ImportOptions } from './import.ts';
import { openStoredTermbase } from './open.ts';
import { previewFile } from './preview.ts';

type Progress = (fraction: number) => void;

interface DocumentTermsJob {
  readonly texts: readonly string[];
  readonly termbases: readonly { id: string; path: string; enforced: boolean }[];
  readonly pair: LanguagePair;
}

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

  preview: (job: { file: string; options: ReadOptions }) => previewFile(job.file, job.options),

  health: (job: { path: string; pair: LanguagePair }, onProgress: Progress) =>
    withTermbase(job.path, (db) => checkHealth(db, job.pair, onProgress)),

  bulk: (job: BulkEdit & { path: string }, onProgress: Progress) =>
    withTermbase(job.path, (db) => editInBulk(db, job, onProgress)),

  undo: (job: { path: string; edit: number; undone: boolean }, onProgress: Progress) =>
    withTermbase(job.path, (db) => setUndone(db, job.edit, job.undone, onProgress)),

  documentTerms(job: DocumentTermsJob, onProgress: Progress): DocumentTerm[] {
    const termbases = job.termbases.map((x) => ({ ...x, db: openStoredTermbase(x.path) }));
    try {
      return rankDocumentTerms(job.texts, termbases, job.pair, onProgress);
    } finally {
      for (const { db } of termbases) db.close();
    }
  },
};

export type Jobs = typeof JOBS;
