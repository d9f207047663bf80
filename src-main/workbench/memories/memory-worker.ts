import { writeBackup } from '../../store/backup.ts';
import { originsOf, type UnitFilter } from '../../store/memory/filters.ts';
import { withDatabase } from '../../store/files.ts';
import { serveJobs, type Progress } from '../../platform/threads.ts';
import {
  changeUnits,
  removeFiltered,
  reverse,
  type Changes,
  type Reversal,
} from './corrections.ts';
import { exportMemory, importMemory } from './files.ts';
import { findProblems, type ProblemQuery } from './problems.ts';
import { previewReplace, type ReplaceQuery } from './replacing.ts';

const jobs = {
  importMemory,
  exportMemory,
  backUp: (path: string) => withDatabase(path, writeBackup),
  changeUnits: ([path, changes]: [string, Changes]) =>
    withDatabase(path, (db) => changeUnits(db, changes)),
  removeFiltered: ([path, filter]: [string, UnitFilter]) =>
    withDatabase(path, (db) => removeFiltered(db, filter)),
  reverse: ([path, reversal]: [string, Reversal]) =>
    withDatabase(path, (db) => reverse(db, reversal)),
  origins: (path: string) => withDatabase(path, originsOf),
  findProblems: ([path, query]: [string, ProblemQuery], progress: Progress) =>
    withDatabase(path, (db) => findProblems(db, query, progress)),
  previewReplace: ([path, query]: [string, ReplaceQuery], progress: Progress) =>
    withDatabase(path, (db) => previewReplace(db, query, progress)),
};

export type MemoryJobs = typeof jobs;

serveJobs(jobs);
