import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { explainFileError, InputError } from '../../platform/errors.ts';
import { copyFlushed, writeAtomically } from '../../platform/files.ts';
import { copyDatabase } from '../../store/database.ts';
import { isDamage, requireSound } from '../../store/faults.ts';
import { removeDatabase, withDatabase } from '../../store/files.ts';
import { listFiles } from '../../store/projects/files.ts';
import { readProject, writeSettings } from '../../store/projects/settings.ts';
import { backupsFolder, projectPath } from './folders.ts';
import { addProject, withProject } from './library.ts';

/** A copy of a project's database, `NAME.db`, described by `NAME.json` beside it. */
export interface Backup {
  readonly name: string;
  readonly projectId: string;
  readonly projectName: string;
  readonly at: number;
  readonly reason: string;
  readonly segments: number;
  readonly done: number;
}

const DAY_MS = 24 * 3600 * 1000;
const NEWEST_KEPT = 10;
const DAYS_KEPT = 30;

/** Newest first. */
export function listBackups(): Backup[] {
  const describe = (file: string): Backup[] => {
    try {
      return [JSON.parse(readFileSync(join(backupsFolder(), file), 'utf8'))];
    } catch {
      return [];
    }
  };
  return readdirSync(backupsFolder())
    .filter((file) => file.endsWith('.json'))
    .flatMap(describe)
    .sort((a, b) => b.at - a.at);
}

/** Of one project's backups, all but the ten newest and the last of each day for 30 days. */
export function expiredBackups(newestFirst: readonly Backup[], now: number): Backup[] {
  const dayOf = ({ at }: Backup): string => new Date(at).toDateString();
  return newestFirst.filter(
    (backup, index) =>
      index >= NEWEST_KEPT &&
      (now - backup.at >= DAYS_KEPT * DAY_MS || dayOf(backup) === dayOf(newestFirst[index - 1]!)),
  );
}

export function removeBackup({ name }: Backup): void {
  removeDatabase(join(backupsFolder(), `${name}.db`));
  rmSync(join(backupsFolder(), `${name}.json`), { force: true });
}

export function backUp(projectId: string, reason: string): Backup {
  const at = Date.now();
  const name = `${new Date(at).toISOString().replace(/[:.]/g, '-')}_${projectId}`;
  const path = join(backupsFolder(), name);
  const backup = withProject(projectId, (db, { settings }): Backup => {
    requireSound(db);
    copyDatabase(db, `${path}.db`);
    const sum = (field: 'segments' | 'done'): number =>
      listFiles(db).reduce((total, file) => total + file[field], 0);
    const progress = { segments: sum('segments'), done: sum('done') };
    return { name, projectId, projectName: settings.name, at, reason, ...progress };
  });
  writeAtomically(`${path}.json`, [JSON.stringify(backup)]);
  expiredBackups(backupsOf(projectId), at).forEach(removeBackup);
  return backup;
}

function copyBack({ name }: Backup, path: string, suffix = ''): void {
  const source = join(backupsFolder(), `${name}.db`);
  try {
    copyFlushed(source, path);
    withDatabase(path, (db) => {
      requireSound(db);
      const settings = readProject(db)?.settings;
      if (!settings) throw new InputError(source, 'this backup holds no project');
      if (suffix) writeSettings(db, { ...settings, name: settings.name + suffix });
    });
  } catch (error) {
    if (error instanceof InputError) error.message = error.message.replace(path, () => source);
    throw explainFileError(source, error);
  }
}

/**
 * Brings a backup back as a project, and returns its id. If the project still exists, the backup
 * becomes a second one beside it, so restoring never costs any work.
 */
export function restoreBackup(name: string): string {
  const backup = listBackups().find((each) => each.name === name);
  if (!backup) throw new InputError(name, 'this backup no longer exists');
  return existsSync(projectPath(backup.projectId))
    ? addProject((path) => copyBack(backup, path, ' (restored)'))
    : addProject((path) => copyBack(backup, path), backup.projectId);
}

/** Puts the newest sound backup of a project in the project's place, and returns that backup. */
export function restoreNewestBackup(id: string): Backup {
  for (const backup of backupsOf(id)) {
    try {
      addProject((path) => copyBack(backup, path), id);
      return backup;
    } catch (error) {
      if (!isDamage(error) && existsSync(join(backupsFolder(), `${backup.name}.db`))) throw error;
    }
  }
  throw new InputError(projectPath(id), 'it has no sound backup');
}

export const backupsOf = (id: string): Backup[] =>
  listBackups().filter(({ projectId }) => projectId === id);
