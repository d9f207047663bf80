import { openDatabase } from '../../store/database.ts';
import { closing } from '../../store/files.ts';
import type { ProjectSettings } from '../../store/projects/settings.ts';
import { serveJobs, type Progress } from '../../platform/threads.ts';
import { packProject, unpackProject } from './archive.ts';
import { backUp, restoreBackup } from './backups.ts';
import { fileJobs } from './file-jobs.ts';
import { fillProject } from './importing.ts';
import { addProject } from './library.ts';
import { findDamage, recoverProject, setProjectAside } from './recovery.ts';

type Paths = { paths: readonly string[] };

const jobs = {
  create: ({ settings, paths }: { settings: ProjectSettings } & Paths, progress: Progress) =>
    addProject((path) =>
      closing(openDatabase(path), (db) => fillProject(db, settings, paths, progress)),
    ),
  ...fileJobs,
  backUp: ({ id, reason }: { id: string; reason: string }) => backUp(id, reason),
  restore: restoreBackup,
  findDamage,
  setAside: setProjectAside,
  recover: recoverProject,
  pack: packProject,
  unpack: unpackProject,
};

export type ProjectJobs = typeof jobs;

serveJobs(jobs);
