import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { replaceAtomically } from '../../platform/temporary-files.ts';
import { explainFileError, InputError, messageOf } from '../../platform/errors.ts';
import type { Database } from '../../store/database.ts';
import { damaged, explainFault, isDamage } from '../../store/faults.ts';
import { closing, openExisting, setAsideDamaged } from '../../store/files.ts';
import { listFiles, type ProjectFile } from '../../store/projects/files.ts';
import { readProject, type ProjectRecord } from '../../store/projects/settings.ts';
import { projectPath, projectsFolder } from './folders.ts';

export interface ProjectSummary extends ProjectRecord {
  readonly id: string;
  readonly files: readonly ProjectFile[];
}

export interface ProjectFault {
  readonly id: string;
  readonly message: string;
  /** If not, the file is sound but out of reach: it is newer than this program, or locked. */
  readonly isDamaged: boolean;
}

export interface ProjectListing {
  /** The one changed last comes first. */
  readonly projects: readonly ProjectSummary[];
  /** Why a project could not be read. It never hides the others. */
  readonly faults: readonly ProjectFault[];
}

/** Opens a project's database, or throws an InputError that says why it cannot. */
export function openProjectDatabase(id: string): { db: Database; record: ProjectRecord } {
  const path = projectPath(id);
  if (!existsSync(path)) throw new InputError(path, 'this project no longer exists');
  const db = openExisting(path, 'write');
  try {
    const record = readProject(db);
    if (record) return { db, record };
    throw damaged(path);
  } catch (error) {
    db.close();
    const fault = explainFault(path, error);
    throw fault instanceof InputError ? fault : damaged(path);
  }
}

/** Opens a project's database, runs `work` on it, and closes it. */
export function withProject<T>(id: string, work: (db: Database, record: ProjectRecord) => T): T {
  const { db, record } = openProjectDatabase(id);
  return closing(db, () => work(db, record));
}

export function listProjects(): ProjectListing {
  const projects: ProjectSummary[] = [];
  const faults: ProjectFault[] = [];
  for (const name of readdirSync(projectsFolder())) {
    const id = /^([\da-f-]{36})\.db$/.exec(name)?.[1];
    if (!id) continue;
    try {
      projects.push(withProject(id, (db, record) => ({ ...record, id, files: listFiles(db) })));
    } catch (error) {
      faults.push({ id, message: messageOf(error), isDamaged: isDamage(error) });
    }
  }
  return { projects: projects.sort((a, b) => b.modifiedAt - a.modifiedAt), faults };
}

/**
 * Has `make` write a database at a path. It becomes a project only if that succeeds. A project that
 * has the id already must be a damaged one, and is set aside.
 */
export function addProject(make: (path: string) => void, id: string = randomUUID()): string {
  try {
    replaceAtomically(projectPath(id), (path) => {
      make(path);
      setAsideDamaged(projectPath(id));
    });
    return id;
  } catch (error) {
    throw explainFileError(projectsFolder(), error);
  }
}
