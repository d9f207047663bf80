import { writeBackup } from '../../store/backup.ts';
import { originsOf, type UnitFilter } from '../../store/memory/filters.ts';
import { withDatabase } from '../../store/files.ts';
import { serveJobs, type Progress } from '../../platform/threads.ts';
import { searchConcordance, type ConcordanceQuery } from './concordance.ts';
import {
  changeUnits,
  removeFiltered,
  reverse,
  type Changes,
  type Reversal,
} from './corrections.ts';
import { exportMemory, importMemory } from './files.ts';
import { findGuidance, type GuidanceQuery, unitsById, type UnitsQuery } from './guidance.ts';
import { findMatches, type MatchQuery } from './matches.ts';
import { withMemories, type MemoryPlace } from './places.ts';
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
  matches: ([places, queries]: [readonly MemoryPlace[], readonly MatchQuery[]]) =>
    withMemories(places, (memories) => queries.map((query) => findMatches(memories, query))),
  guidance: ([places, query]: [readonly MemoryPlace[], GuidanceQuery]) =>
    withMemories(places, (memories) => findGuidance(memories, query)),
  unitsById: ([places, query]: [readonly MemoryPlace[], UnitsQuery]) =>
    withMemories(places, (memories) => unitsById(memories, query)),
  concordance: ([places, query]: [readonly MemoryPlace[], ConcordanceQuery]) =>
    withMemories(places, (memories) => searchConcordance(memories, query)),
};

export type MemoryJobs = typeof jobs;

serveJobs(jobs);
