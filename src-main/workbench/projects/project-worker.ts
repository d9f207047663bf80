import type { ReadOptions } from '../../formats/documents/document.ts';
import { openDatabase } from '../../store/database.ts';
import { closing } from '../../store/files.ts';
import { readProject, type ProjectSettings } from '../../store/projects/settings.ts';
import { serveJobs, type Progress } from '../../platform/threads.ts';
import type { MemoryPlace } from '../memories/places.ts';
import { countAtStart } from '../reports/stored-counts.ts';
import { packProject, unpackProject } from './archive.ts';
import { backUp, restoreBackup } from './backups.ts';
import { restoreFromBin } from './bin.ts';
import { fileJobs } from './file-jobs.ts';
import { fillProject, readDocuments } from './importing.ts';
import { addProject } from './library.ts';
import { previewMarkup } from './markup-preview.ts';
import { packageLanguages } from './package-languages.ts';
import { findDamage, recoverProject, setProjectAside } from './recovery.ts';
import { findGlossaries, sampleTables } from './table-files.ts';

interface NewProject {
  readonly settings: ProjectSettings;
  readonly paths: readonly string[];
  /** The columns of each document, where they were chosen. */
  readonly tables?: readonly ReadOptions['columns'][] | undefined;
  /** Where its memories are, if they are not all in the library yet. */
  readonly memories?: readonly MemoryPlace[];
}

/** Imports the documents and counts them. A project never appears without its count. */
async function create(
  { settings, paths, tables, memories }: NewProject,
  progress: Progress,
): Promise<string> {
  const share = settings.memories.length > 0 ? 0.5 : 0.9;
  const importing: Progress = (done) => progress(done * share);
  const files = await readDocuments(paths, settings, importing, tables);
  return addProject((path) =>
    closing(openDatabase(path), (db) => {
      fillProject(db, settings, files, importing);
      const stored = readProject(db)!.settings;
      countAtStart(db, stored, memories, (done) => progress(share + done * (1 - share)));
    }),
  );
}

const jobs = {
  create,
  packageLanguages,
  previewMarkup,
  findGlossaries,
  sampleTables,
  ...fileJobs,
  backUp: ({ id, reason }: { id: string; reason: string }) => backUp(id, reason),
  restore: restoreBackup,
  restoreFromBin,
  findDamage,
  setAside: setProjectAside,
  recover: recoverProject,
  pack: packProject,
  unpack: unpackProject,
};

export type ProjectJobs = typeof jobs;

serveJobs(jobs);
