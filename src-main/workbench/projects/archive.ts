import { createHash, randomUUID } from 'node:crypto';
import { createReadStream, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { readArchive, writeArchive } from '../../formats/archive.ts';
import { temporaryPath } from '../../platform/temporary-files.ts';
import { movePath, removePath } from '../../platform/held-files.ts';
import { explainFileError, InputError, messageOf } from '../../platform/errors.ts';
import { dataFolder } from '../../platform/paths.ts';
import {
  copyDatabase,
  openDatabase,
  requireOwnSchema,
  type Database,
} from '../../store/database.ts';
import { requireSound } from '../../store/faults.ts';
import { closing, withDatabase } from '../../store/files.ts';
import { memoryInfo, nameMemory } from '../../store/memory/info.ts';
import { addUnits } from '../../store/memory/units.ts';
import { eachSegment } from '../../store/projects/segments.ts';
import { readProject, writeSettings } from '../../store/projects/settings.ts';
import { removePrivateData } from '../../store/projects/sharing.ts';
import { setSetting, setting } from '../../store/termbase/concepts.ts';
import type { Progress } from '../../platform/threads.ts';
import { isDatabaseId } from '../database-folder.ts';
import { countNewFiles } from '../reports/stored-counts.ts';
import { libraryPath, projectPath, type LibraryKind } from './folders.ts';
import { addProject, listProjects, withProject } from './library.ts';
import { holdsAllOf, matchingUnits } from './memory-excerpt.ts';

/*
 * A project as one file: a zip that holds `project.db`, and `termbases/ID.db` and `memories/ID.db`
 * for those that it uses. A memory may be cut down to the units that match the job. Each database
 * carries its own version, so older files are migrated and newer ones refused by name.
 */

const PROJECT = 'project.db';
const LIBRARY_ENTRY = /^(termbases|memories)\/([\w-]{1,64})\.db$/;
const SQLITE_HEADER_BYTES = 100;

const UUID_LENGTH = 36;

const RENAME: Record<LibraryKind, (db: Database, suffix: string) => void> = {
  termbases: (db, suffix) => setSetting(db, 'name', `${setting(db, 'name') ?? ''}${suffix}`),
  memories: (db, suffix) => nameMemory(db, `${memoryInfo(db).name}${suffix}`),
};

/** Runs `work` in a temporary folder beside the libraries, so that files can be moved into them. */
async function inWorkFolder<T>(work: (folder: string) => T | Promise<T>): Promise<T> {
  const folder = temporaryPath(join(dataFolder(), 'packing'));
  try {
    mkdirSync(folder, { recursive: true });
    return await work(folder);
  } catch (error) {
    throw explainFileError(dataFolder(), error);
  } finally {
    removePath(folder);
  }
}

/** Copies a database into the folder. The copy has no free pages, and so no deleted data. */
function snapshot(path: string, folder: string): string {
  const copy = join(folder, `${randomUUID()}.db`);
  withDatabase(path, (db) => copyDatabase(db, copy));
  return copy;
}

interface Packing {
  readonly id: string;
  readonly path: string;
  /** Whether the memories go whole, and not only the units that match the job. */
  readonly wholeMemories?: boolean;
}

/** Saves a project as one file. A missing termbase or memory stays named in its settings. */
export async function packProject(
  { id, path, wholeMemories }: Packing,
  progress: Progress,
): Promise<void> {
  countNewFiles(id, progress);
  const { termbases, memories, pair } = withProject(id, (_, { settings }) => settings);
  await inWorkFolder((folder) => {
    const project = snapshot(projectPath(id), folder);
    withDatabase(project, removePrivateData);
    const files = new Map([[PROJECT, snapshot(project, folder)]]);

    /** Undefined if no unit of the memory matches. */
    function excerpt(memory: string): string | undefined {
      const segments = withDatabase(project, (db) => [...eachSegment(db)]);
      const [{ name }, units] = withDatabase(
        memory,
        (db) => [memoryInfo(db), matchingUnits(db, segments, pair, progress)] as const,
      );
      if (units.length === 0) return undefined;
      const copy = join(folder, `${randomUUID()}.db`);
      closing(openDatabase(copy), (db) => {
        nameMemory(db, name);
        addUnits(db, units);
      });
      return copy;
    }
    function add(kind: LibraryKind, used: string): void {
      progress(0);
      const source = libraryPath(kind, used);
      if (!existsSync(source)) return;
      const copy =
        kind === 'termbases' || wholeMemories ? snapshot(source, folder) : excerpt(source);
      if (copy) files.set(`${kind}/${used}.db`, copy);
    }
    for (const used of termbases) add('termbases', used.id);
    for (const used of memories) add('memories', used);
    return writeArchive(path, files, progress);
  });
}

/** A hash of a database without its header, which counts the changes that the file has had. */
async function digestOf(path: string, folder: string): Promise<string> {
  const hash = createHash('sha256');
  const copy = snapshot(path, folder);
  for await (const chunk of createReadStream(copy, { start: SQLITE_HEADER_BYTES }))
    hash.update(chunk);
  removePath(copy);
  return hash.digest('hex');
}

/**
 * The ids under which this computer may have a termbase or memory, the given one first. The id of a
 * copy starts with the UUID of its original, so it is recognised when it comes back.
 */
function relatedIds(kind: LibraryKind, id: string): string[] {
  const folder = dirname(libraryPath(kind, id));
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.startsWith(id.slice(0, UUID_LENGTH)) && name.endsWith('.db'))
    .map((name) => basename(name, '.db'))
    .sort((a, b) => Number(b === id) - Number(a === id) || a.length - b.length);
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
 * Makes a new project of an archive, and returns its id. Nothing is overwritten. This computer's
 * termbase is used if it is the same as the archive's, and its memory if it has all of the archive's
 * units. Otherwise the archive's is added beside it. A failure changes nothing.
 */
export function unpackProject(archive: string, progress: Progress): Promise<string> {
  return inWorkFolder(async (folder) => {
    const files = new Map<string, string>();
    const placeOf = (name: string): string | undefined =>
      name === PROJECT || LIBRARY_ENTRY.test(name)
        ? files.set(name, join(folder, `${randomUUID()}.db`)).get(name)
        : undefined;
    await readArchive(archive, placeOf, progress);
    for (const [name, path] of files) requireUsable(archive, name, path);
    const project = files.get(PROJECT);
    const settings = project && withDatabase(project, readProject)?.settings;
    if (!settings) throw new InputError(archive, 'it holds no project of Intarsia’s');

    const moves: [from: string, to: string][] = [];
    const serves = async (kind: LibraryKind, known: string, given: string): Promise<boolean> =>
      kind === 'termbases'
        ? (await digestOf(known, folder)) === (await digestOf(given, folder))
        : withDatabase(known, (whole) =>
            withDatabase(given, (part) => holdsAllOf(whole, part, progress)),
          );
    /** The id that the project uses on this computer in place of the archive's. */
    const localId = async (kind: LibraryKind, id: string): Promise<string> => {
      const given = files.get(`${kind}/${id}.db`);
      if (!given) return id;
      progress(1);
      const related = relatedIds(kind, id);
      for (const known of related) {
        if (await serves(kind, libraryPath(kind, known), given)) return known;
      }
      const isCopy = related.length > 0;
      if (isCopy) withDatabase(given, (db) => RENAME[kind](db, ` (from ${settings.name})`));
      const newId = isCopy ? `${id.slice(0, UUID_LENGTH)}-${randomUUID().slice(0, 8)}` : id;
      mkdirSync(join(dataFolder(), kind), { recursive: true });
      moves.push([given, libraryPath(kind, newId)]);
      return newId;
    };
    const termbases: (typeof settings.termbases)[number][] = [];
    const memories: string[] = [];
    for (const used of settings.termbases.filter(({ id }) => isDatabaseId(id))) {
      termbases.push({ ...used, id: await localId('termbases', used.id) });
    }
    for (const id of settings.memories.filter(isDatabaseId))
      memories.push(await localId('memories', id));

    const isTaken = listProjects().projects.some((other) => other.settings.name === settings.name);
    const name = isTaken ? `${settings.name} (copy)` : settings.name;
    withDatabase(project, (db) => writeSettings(db, { ...settings, name, termbases, memories }));
    for (const [from, to] of new Map(moves)) movePath(from, to);
    return addProject((path) => movePath(project, path));
  });
}
