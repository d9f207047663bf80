import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, renameSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError, messageOf } from '../../platform/errors.ts';
import { openDatabase, type Database } from '../../store/database.ts';
import { listFiles, sourcePaths, type ProjectFile } from '../../store/projects/files.ts';
import { readProject, type ProjectRecord } from '../../store/projects/settings.ts';
import { removeDatabase } from '../memories/files.ts';
import { projectPath, projectsFolder } from './folders.ts';

export interface ProjectSummary extends ProjectRecord {
  readonly id: string;
  readonly files: readonly ProjectFile[];
}

export interface ProjectListing {
  /** The one changed last comes first. */
  readonly projects: readonly ProjectSummary[];
  /** Why a project could not be read. It never hides the others. */
  readonly faults: readonly string[];
}

/** Opens a project's database, or throws an InputError that says why it cannot. */
export function openProjectDatabase(id: string): { db: Database; record: ProjectRecord } {
  const path = projectPath(id);
  if (!existsSync(path)) throw new InputError(path, 'this project no longer exists');
  const db = openDatabase(path);
  try {
    const record = readProject(db);
    if (record) return { db, record };
    throw new Error('it holds no project');
  } catch (error) {
    db.close();
    throw new InputError(path, `the database cannot be used (${messageOf(error)})`);
  }
}

/** A piece of work on a connection of its own. */
export function withProject<T>(id: string, work: (db: Database, record: ProjectRecord) => T): T {
  const { db, record } = openProjectDatabase(id);
  try {
    return work(db, record);
  } finally {
    db.close();
  }
}

export function listProjects(): ProjectListing {
  const projects: ProjectSummary[] = [];
  const faults: string[] = [];
  for (const name of readdirSync(projectsFolder())) {
    const id = /^([\da-f-]{36})\.db$/.exec(name)?.[1];
    try {
      if (id)
        projects.push(withProject(id, (db, record) => ({ ...record, id, files: listFiles(db) })));
    } catch (error) {
      faults.push(messageOf(error));
    }
  }
  return { projects: projects.sort((a, b) => b.modifiedAt - a.modifiedAt), faults };
}

/** The latest project that a document was imported into. */
export function projectWithSource(path: string): string | undefined {
  const holds = (db: Database): boolean => sourcePaths(db).includes(resolve(path));
  return listProjects().projects.find(({ id }) => withProject(id, holds))?.id;
}

/** Has `make` write a database at a path. It becomes a project only if that succeeds. */
export function addProject(make: (path: string) => void, id: string = randomUUID()): string {
  const draft = `${projectPath(id)}.apart`;
  try {
    make(draft);
    removeDatabase(projectPath(id));
    renameSync(draft, projectPath(id));
    return id;
  } finally {
    removeDatabase(draft);
  }
}
