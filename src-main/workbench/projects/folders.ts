import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { removeStaleTemporaryFiles } from '../../platform/temporary-files.ts';
import { dataFolder } from '../../platform/paths.ts';
import type { MemoryPlace } from '../memories/places.ts';

function ensured(name: string): string {
  const folder = join(dataFolder(), name);
  mkdirSync(folder, { recursive: true });
  return folder;
}

export const projectsFolder = (): string => ensured('projects');
export const backupsFolder = (): string => ensured('backups');

/** Deletes what a killed import, backup or packing has left. */
export function clearUpProjects(): void {
  for (const folder of [dataFolder(), projectsFolder(), backupsFolder()])
    removeStaleTemporaryFiles(folder);
}

export type LibraryKind = 'termbases' | 'memories';

/** The database of one of the user's termbases or memories. */
export const libraryPath = (kind: LibraryKind, id: string): string =>
  join(dataFolder(), kind, `${id}.db`);

export const memoryPlaces = (ids: readonly string[]): MemoryPlace[] =>
  ids.map((id) => ({ path: libraryPath('memories', id) }));

/** A project is one database file, named by a UUID. */
export const projectPath = (id: string): string => join(projectsFolder(), `${id}.db`);
