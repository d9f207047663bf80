import { createHash, randomUUID } from 'node:crypto';
import { createReadStream, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readArchive, writeArchive } from '../../formats/archive.ts';
import { temporaryPath } from '../../platform/temporary-files.ts';
import { explainFileError, InputError, messageOf } from '../../platform/errors.ts';
import { dataFolder } from '../../platform/paths.ts';
import { copyDatabase, requireOwnSchema, type Database } from '../../store/database.ts';
import { requireSound } from '../../store/faults.ts';
import { withDatabase } from '../../store/files.ts';
import { memoryInfo, nameMemory } from '../../store/memory/info.ts';
import { readProject, writeSettings } from '../../store/projects/settings.ts';
import { setSetting, setting } from '../../store/termbase/concepts.ts';
import type { Progress } from '../../platform/threads.ts';
import { projectPath } from './folders.ts';
import { addProject, listProjects, withProject } from './library.ts';

/*
 * A project as one file: a zip that holds `project.db`, and `termbases/ID.db` and `memories/ID.db`
 * for those that it uses. Each database carries its own version, so older files are migrated and
 * newer ones refused by name.
 */

const PROJECT = 'project.db';
const COMPANION = /^(termbases|memories)\/([\w-]{1,64})\.db$/;
const SQLITE_HEADER_BYTES = 100;

type Shelf = 'termbases' | 'memories';

const libraryPath = (shelf: Shelf, id: string): string => join(dataFolder(), shelf, `${id}.db`);

const RENAME: Record<Shelf, (db: Database, suffix: string) => void> = {
  termbases: (db, suffix) => setSetting(db, 'name', `${setting(db, 'name') ?? ''}${suffix}`),
  memories: (db, suffix) => nameMemory(db, `${memoryInfo(db).name}${suffix}`),
};

/** The folder is beside the libraries, so that a finished file can be moved into them. */
async function inWorkFolder<T>(work: (folder: string) => T | Promise<T>): Promise<T> {
  const folder = temporaryPath(join(dataFolder(), 'packing'));
  try {
    mkdirSync(folder, { recursive: true });
    return await work(folder);
  } catch (error) {
    throw explainFileError(dataFolder(), error);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function snapshot(path: string, folder: string): string {
  const copy = join(folder, `${randomUUID()}.db`);
  withDatabase(path, (db) => copyDatabase(db, copy));
  return copy;
}

export function packProject(
  { id, path }: { id: string; path: string },
  progress: Progress,
): Promise<void> {
  const { termbases, memories } = withProject(id, (_, { settings }) => settings);
  const companions = [
    ...termbases.map((used) => ['termbases', used.id] as const),
    ...memories.map((used) => ['memories', used] as const),
  ].filter(([shelf, used]) => existsSync(libraryPath(shelf, used)));
  return inWorkFolder((folder) => {
    const files = new Map([[PROJECT, snapshot(projectPath(id), folder)]]);
    for (const [shelf, used] of companions) {
      progress(0);
      files.set(`${shelf}/${used}.db`, snapshot(libraryPath(shelf, used), folder));
    }
    writeArchive(path, files, progress);
  });
}

/** Of the content alone: the header counts the changes that a file has been through. */
async function digestOf(path: string, folder: string): Promise<string> {
  const hash = createHash('sha256');
  const copy = snapshot(path, folder);
  for await (const chunk of createReadStream(copy, { start: SQLITE_HEADER_BYTES }))
    hash.update(chunk);
  rmSync(copy);
  return hash.digest('hex');
}

function requireUsable(archive: string, name: string, path: string): void {
  try {
    withDatabase(path, (db) => {
      requireSound(db);
      requireOwnSchema(db);
      readProject(db);
    });
  } catch (error) {
    throw new InputError(archive, messageOf(error).replace(`${path}: `, ''), name);
  }
}

/**
 * Makes a new project of an archive, and gives its id. Nothing here is ever overwritten: a termbase
 * or memory that this computer has already is used if it is the same, and otherwise gets a copy
 * beside it. A failure changes nothing.
 */
export function unpackProject(archive: string, progress: Progress): Promise<string> {
  return inWorkFolder(async (folder) => {
    const files = new Map<string, string>();
    const placeOf = (name: string): string | undefined =>
      name === PROJECT || COMPANION.test(name)
        ? files.set(name, join(folder, `${randomUUID()}.db`)).get(name)
        : undefined;
    await readArchive(archive, placeOf, progress);
    for (const [name, path] of files) requireUsable(archive, name, path);
    const project = files.get(PROJECT);
    const settings = project && withDatabase(project, readProject)?.settings;
    if (!settings) throw new InputError(archive, 'it holds no project of Intarsia’s');

    const moves: [from: string, to: string][] = [];
    const adopt = async (shelf: Shelf, id: string): Promise<string[]> => {
      const given = files.get(`${shelf}/${id}.db`);
      if (!given) return [];
      progress(1);
      const known = libraryPath(shelf, id);
      const isKnown = existsSync(known);
      if (isKnown && (await digestOf(known, folder)) === (await digestOf(given, folder)))
        return [id];
      if (isKnown) withDatabase(given, (db) => RENAME[shelf](db, ` (from ${settings.name})`));
      const newId = isKnown ? randomUUID() : id;
      mkdirSync(join(dataFolder(), shelf), { recursive: true });
      moves.push([given, libraryPath(shelf, newId)]);
      return [newId];
    };
    const termbases: (typeof settings.termbases)[number][] = [];
    const memories: string[] = [];
    for (const used of settings.termbases) {
      termbases.push(...(await adopt('termbases', used.id)).map((id) => ({ ...used, id })));
    }
    for (const used of settings.memories) memories.push(...(await adopt('memories', used)));

    const isTaken = listProjects().projects.some((other) => other.settings.name === settings.name);
    const name = isTaken ? `${settings.name} (copy)` : settings.name;
    withDatabase(project, (db) => writeSettings(db, { ...settings, name, termbases, memories }));
    for (const [from, to] of new Map(moves)) renameSync(from, to);
    return addProject((path) => renameSync(project, path));
  });
}
