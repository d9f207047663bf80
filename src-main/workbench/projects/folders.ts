import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { removeStaleTemporaryFiles } from '../../platform/temporary-files.ts';
import { dataFolder } from '../../platform/paths.ts';

function ensured(name: string): string {
  const folder = join(dataFolder(), name);
  mkdirSync(folder, { recursive: true });
  return folder;
}

export const projectsFolder = (): string => ensured('projects');
export const backupsFolder = (): string => ensured('backups');

/** Deletes what a killed import, backup or packing has left. */
export function clearUpProjects(): void {
  for (const folder of [dataFolder(), projectsFolder(), backupsFolder()]) removeStaleTemporaryFiles(folder);
}

/** A project is one database file, named by a UUID. */
export const projectPath = (id: string): string => join(projectsFolder(), `${id}.db`);
