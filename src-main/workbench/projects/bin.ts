// A deleted project is kept as its backups, the newest of which is made when it is deleted. A file
// `ID.deleted` beside them holds the time at which it went to the bin.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeAtomically } from '../../platform/files.ts';
import { removeDatabase, removeDatabaseAlone } from '../../store/files.ts';
import { backupsOf, listBackups, removeBackup, restoreNewestBackup } from './backups.ts';
import { backupsFolder, projectPath } from './folders.ts';

export interface DeletedProject {
  readonly id: string;
  readonly name: string;
  readonly deletedAt: number;
  /** When it is deleted for good. */
  readonly expiresAt: number;
  readonly segments: number;
  readonly done: number;
  readonly backups: number;
}

const KEPT_MS = 30 * 24 * 3600 * 1000;

const markerPath = (id: string): string => join(backupsFolder(), `${id}.deleted`);
const mark = (id: string, now: number): void => writeAtomically(markerPath(id), [`${now}`]);

export const isInBin = (id: string): boolean =>
  existsSync(markerPath(id)) && !existsSync(projectPath(id));

/** Moves a closed project to the bin. It must just have been backed up. */
export function moveToBin(id: string): void {
  mark(id, Date.now());
  removeDatabaseAlone(projectPath(id));
}

/** Puts a project back as it was when it was deleted, with its backups. */
export function restoreFromBin(id: string): void {
  if (!isInBin(id)) throw new Error('This project is no longer in the bin.');
  restoreNewestBackup(id);
  rmSync(markerPath(id));
}

/** Deletes every file of a project that is in the bin. */
export function deleteForGood(id: string): void {
  if (!isInBin(id)) return;
  removeDatabase(projectPath(id));
  removeDatabase(`${projectPath(id)}.damaged`);
  backupsOf(id).toReversed().forEach(removeBackup);
  rmSync(markerPath(id));
}

/**
 * Brings the bin up to date and lists it, the latest deletion first. Projects that have been there
 * for 30 days are deleted for good. Backups whose project is gone, as after a deletion in release
 * 0.1, enter the bin now. A damaged project that was set aside does not.
 */
export function reviewBin(now = Date.now()): DeletedProject[] {
  const byProject = Map.groupBy(listBackups(), ({ projectId }) => projectId);
  return [...byProject].flatMap(([id, backups]) => {
    if (existsSync(projectPath(id))) return [];
    if (!isInBin(id) && existsSync(`${projectPath(id)}.damaged`)) return [];
    if (!isInBin(id)) mark(id, now);
    const expiresAt = Number(readFileSync(markerPath(id), 'utf8')) + KEPT_MS;
    if (now >= expiresAt) {
      deleteForGood(id);
      return [];
    }
    const { projectName: name, at: deletedAt, segments, done } = backups[0]!;
    return { id, name, deletedAt, expiresAt, segments, done, backups: backups.length };
  });
}
