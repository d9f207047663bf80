// A count stores the best match of each segment as it was then, so no later change to a memory
// changes an invoice. The bands are worked out from these matches whenever the count is shown.
import { hash } from 'node:crypto';
import type { Progress } from '../../platform/threads.ts';
import type { Database } from '../../store/database.ts';
import * as store from '../../store/projects/counts.ts';
import { listFiles, readOriginal } from '../../store/projects/files.ts';
import { eachSegment, type StoredSegment } from '../../store/projects/segments.ts';
import type { ProjectSettings } from '../../store/projects/settings.ts';
import { withMemories, type MemoryPlace } from '../memories/places.ts';
import { memoryPlaces } from '../projects/folders.ts';
import { listProjects, withProject } from '../projects/library.ts';
import { countSegments, sumBands, type Analysis } from './counts.ts';
import { readRates } from './rates.ts';

/** A count of a project, as its report shows it. */
export interface ProjectCount extends store.StoredCount {
  readonly analysis: Analysis;
  /** The files that were added, and so counted, after the others. */
  readonly added: readonly { readonly name: string; readonly at: number }[];
  /** The names of the files that were updated from a revised source after they were counted. */
  readonly revised: readonly string[];
}

const digestOf = (db: Database, fileId: number): string =>
  hash('sha256', readOriginal(db, fileId).bytes);

interface ProjectSnapshot {
  readonly settings: ProjectSettings;
  readonly startedAt: number;
  readonly files: readonly { fileId: number; digest: string; segments: StoredSegment[] }[];
}

const readSnapshot = (db: Database, settings: ProjectSettings): ProjectSnapshot =>
  db.transaction(() => ({
    settings,
    startedAt: store.startOfJob(db),
    files: listFiles(db).map(({ id }) => ({
      fileId: id,
      digest: digestOf(db, id),
      segments: [...eachSegment(db, id)],
    })),
  }))();

/**
 * Counts some of a job's files. Its own translations never count as matches, even if they were
 * copied to another memory. A late count, made after work began, also leaves out all else that the memories gained since
 * the job started, and ignores the locks on segments that the translator has worked on.
 */
function countFiles(
  { settings, startedAt, files }: ProjectSnapshot,
  { only, isLate, places }: { only?: number[]; isLate?: boolean; places?: readonly MemoryPlace[] },
  progress?: Progress,
): store.FileCount[] {
  const chosen = files.filter(({ fileId }) => only?.includes(fileId) ?? true);
  const inputs = chosen.map(({ segments }) =>
    segments.map(({ source, locked, origin, details: { match, contextId, place } }) => ({
      ...{ source, match, contextId, place },
      locked: locked && (!isLate || origin === null || origin === 'file'),
    })),
  );
  const counted = withMemories(places ?? memoryPlaces(settings.memories), (memories) => {
    for (const { db } of memories) {
      const own = files.flatMap(({ segments }) => segments.map(({ source }) => source.text));
      store.hideUnitsSince(db, startedAt, isLate ? undefined : own);
    }
    return countSegments(inputs, memories, settings.pair, progress);
  });
  const countedAt = Date.now();
  return chosen.map((file, index) => ({ ...file, countedAt, segments: counted[index]! }));
}

/** Makes the first count of a project that is being created, at the rates of its client. */
export function countAtStart(
  db: Database,
  settings: ProjectSettings,
  places: readonly MemoryPlace[] | undefined,
  progress?: Progress,
): void {
  const files = countFiles(readSnapshot(db, settings), { places }, progress);
  const rates = readRates(settings.client);
  db.transaction(() => store.addFileCounts(db, store.addCount(db, 'start', rates), files))();
}

/** Adds the files that are not counted yet to every count. A project without a count gets one. */
export function countNewFiles(id: string, progress?: Progress): void {
  const pending = withProject(id, (db, { settings }) => {
    const only = store.uncountedFiles(db);
    if (only.length === 0) return undefined;
    const [first] = store.listCounts(db);
    const isLate = !first || (first.occasion === 'late' && only.length === listFiles(db).length);
    return { job: readSnapshot(db, settings), only, isLate };
  });
  if (!pending) return;
  const files = countFiles(pending.job, pending, progress);
  withProject(id, (db, { settings }) =>
    db
      .transaction(() => {
        keepRates(db, settings);
        for (const count of store.listCounts(db)) store.addFileCounts(db, count.id, files);
      })
      .immediate(),
  );
}

function keepRates(db: Database, { client }: ProjectSettings): void {
  if (store.listCounts(db).length === 0) store.addCount(db, 'late', readRates(client));
}

/** Stores their clients' present rates in the projects that were made before counts were stored. */
export function keepRatesOfOldProjects(): void {
  for (const { id, settings } of listProjects().projects) {
    withProject(id, (db) => keepRates(db, settings));
  }
}

/** Adds a count of the project as it is now, at the rates of its latest count, and returns its id. */
export function countAgain(id: string, progress?: Progress): number {
  countNewFiles(id, progress);
  const job = withProject(id, (db, { settings }) => readSnapshot(db, settings));
  const files = countFiles(job, {}, progress);
  return withProject(id, (db) =>
    db
      .transaction(() => {
        const { rates } = store.listCounts(db).at(-1)!;
        const countId = store.addCount(db, 'again', rates);
        store.addFileCounts(db, countId, files);
        return countId;
      })
      .immediate(),
  );
}

/** All counts of a project, the first one first. A removed file is in none of them. */
export function projectCounts(id: string, progress?: Progress): ProjectCount[] {
  countNewFiles(id, progress);
  return withProject(id, (db) => {
    const digests = new Map(listFiles(db).map((file) => [file.id, digestOf(db, file.id)]));
    return store.listCounts(db).map((count) => {
      const files = store.readFileCounts(db, count.id);
      const countedAt = files[0]?.countedAt ?? count.countedAt;
      return {
        ...count,
        countedAt,
        analysis: sumBands(files),
        added: files
          .filter((file) => file.countedAt > countedAt)
          .map((file) => ({ name: file.name, at: file.countedAt })),
        revised: files
          .filter((file) => file.digest !== digests.get(file.fileId))
          .map((file) => file.name),
      };
    });
  });
}
