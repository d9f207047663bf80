import type { ReadOptions } from '../../formats/termbases/read.ts';
import type { ExportFormat } from '../../formats/termbases/export-formats.ts';
import { writeBackup } from '../../store/backup.ts';
import { indexLanguage } from '../../store/termbase/indexing.ts';
import type { Concept } from '../../terms/concept.ts';
import type { Restriction } from '../../terms/restriction.ts';
import type { LanguagePair } from '../../text/language.ts';
import { serveJobs, type Progress } from '../../platform/threads.ts';
import { editInBulk, type BulkEdit } from './bulk.ts';
import { newCandidates, type Candidate } from './candidates.ts';
import { rankDocumentTerms, type DocumentTerm } from './document-terms.ts';
import { setUndone } from './edits.ts';
import { findEvidence } from './evidence.ts';
import { exportTermbase, type ExportOptions } from './export.ts';
import { checkHealth } from './health.ts';
import { findHits, type Hit } from './hits.ts';
import { planImport } from './import-plan.ts';
import { importTermbase, type ImportOptions } from './import.ts';
import { openStoredTermbase, withTermbase } from './open.ts';
import { previewFile } from './preview.ts';
import { readTexts, type TextSource } from './texts.ts';

interface DocumentTermsJob {
  /** The path of its database. */
  readonly project: string;
  readonly termbases: readonly { id: string; path: string; enforced: boolean }[];
  readonly pair: LanguagePair;
}

/** The jobs that would block the main thread for too long. */
const JOBS = {
  import: (job: { file: string; path: string; options: ImportOptions }, onProgress: Progress) =>
    importTermbase(job.file, job.path, job.options, { onProgress }),

  plan: (job: { file: string; path: string; options: ImportOptions }, onProgress: Progress) =>
    planImport(job.file, job.path, job.options, { onProgress }),

  export: (
    job: ExportOptions & { path: string; file: string; format: ExportFormat },
    onProgress: Progress,
  ) => exportTermbase(job.path, job.file, job.format, onProgress, job),

  preview: (job: { file: string; options: ReadOptions }) => previewFile(job.file, job.options),

  health: (job: { path: string; pair: LanguagePair }, onProgress: Progress) =>
    withTermbase(job.path, 'read', (db) => checkHealth(db, job.pair, onProgress)),

  bulk: (job: BulkEdit & { path: string }, onProgress: Progress) =>
    withTermbase(job.path, 'write', (db) => editInBulk(db, job, onProgress)),

  undo: (job: { path: string; edit: number; undone: boolean }, onProgress: Progress) =>
    withTermbase(job.path, 'write', (db) => setUndone(db, job.edit, job.undone, onProgress)),

  backup: (path: string) => withTermbase(path, 'write', writeBackup),

  index: (job: { path: string; language: string }, onProgress: Progress) =>
    withTermbase(job.path, 'write', (db) => indexLanguage(db, job.language, onProgress)),

  async extract(
    job: { path: string; source: TextSource; pair: LanguagePair },
    onProgress: Progress,
  ): Promise<Candidate[]> {
    const texts = await readTexts(job.source, job.pair);
    onProgress(0.3);
    const candidates = withTermbase(job.path, 'read', (db) => newCandidates(db, texts, job.pair));
    onProgress(1);
    return candidates;
  },

  evidence: (
    job: { concept: Concept; places: (TextSource & { name: string })[]; pair: LanguagePair },
    onProgress: Progress,
  ) => findEvidence(job.concept, job.places, job.pair, onProgress),

  async hits(
    job: { path: string; project: string; pair: LanguagePair; restriction: Restriction },
    onProgress: Progress,
  ): Promise<Hit[]> {
    const texts = await readTexts({ kind: 'project', path: job.project }, job.pair);
    const sources = texts.map(({ source }) => source);
    return withTermbase(job.path, 'read', (db) =>
      findHits(db, sources, job.pair, job.restriction, onProgress),
    );
  },

  async documentTerms(job: DocumentTermsJob, onProgress: Progress): Promise<DocumentTerm[]> {
    const texts = (await readTexts({ kind: 'project', path: job.project }, job.pair)).map(
      (x) => x.source,
    );
    const termbases = job.termbases.map((x) => ({ ...x, db: openStoredTermbase(x.path) }));
    try {
      return rankDocumentTerms(texts, termbases, job.pair, onProgress);
    } finally {
      for (const { db } of termbases) db.close();
    }
  },
};

export type Jobs = typeof JOBS;

serveJobs(JOBS);
