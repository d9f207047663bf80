// The thread that answers the editor's lookups. It stays, so it loads nothing that reads or writes files.
import { serveJobs } from '../../platform/threads.ts';
import { searchConcordance, type ConcordanceQuery } from './concordance.ts';
import { findGuidance, type GuidanceQuery, unitsById, type UnitsQuery } from './guidance.ts';
import { findMatches, type MatchQuery } from './matches.ts';
import { withMemories, type MemoryPlace } from './places.ts';

const jobs = {
  matches: ([places, queries]: [readonly MemoryPlace[], readonly MatchQuery[]]) =>
    withMemories(places, (memories) => queries.map((query) => findMatches(memories, query))),
  guidance: ([places, query]: [readonly MemoryPlace[], GuidanceQuery]) =>
    withMemories(places, (memories) => findGuidance(memories, query)),
  unitsById: ([places, query]: [readonly MemoryPlace[], UnitsQuery]) =>
    withMemories(places, (memories) => unitsById(memories, query)),
  concordance: ([places, query]: [readonly MemoryPlace[], ConcordanceQuery]) =>
    withMemories(places, (memories) => searchConcordance(memories, query)),
};

export type LookupJobs = typeof jobs;

serveJobs(jobs);
