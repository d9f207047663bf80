import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { MAX_DOCUMENT_BYTES } from '../../formats/documents/index.ts';
import { nameKey } from '../../platform/file-names.ts';
import { isSameFile, readUserFile } from '../../platform/files.ts';
import { readOriginal } from '../../store/projects/files.ts';
import { withProject, type ProjectSummary } from './library.ts';

/** A project's file that has the name of a document on the disk. */
export interface KnownDocument {
  readonly projectId: string;
  readonly projectName: string;
  readonly fileId: number;
  /** Whether it was imported from the document's path. */
  readonly isSamePath: boolean;
  /** Whether the document's bytes differ from those that were imported. */
  readonly isChanged: boolean;
}

/**
 * The file that a document most likely is, or is a revision of. An unchanged file is preferred, then
 * one from the same path, then the one in the earliest of the projects given.
 */
export function findKnownDocument(
  projects: readonly ProjectSummary[],
  path: string,
): KnownDocument | undefined {
  const namesakes = projects.flatMap(({ id, settings, files }) =>
    files
      .filter(({ name }) => nameKey(name) === nameKey(basename(path)))
      .map((file) => ({ projectId: id, projectName: settings.name, fileId: file.id })),
  );
  if (namesakes.length === 0) return undefined;
  const bytes = existsSync(path) ? readUserFile(path, MAX_DOCUMENT_BYTES) : undefined;
  return namesakes
    .map((file) => {
      const original = withProject(file.projectId, (db) => readOriginal(db, file.fileId));
      const isChanged = bytes !== undefined && !bytes.equals(original.bytes);
      const { sourcePath } = original;
      const isSamePath = sourcePath === resolve(path) || isSameFile(sourcePath, path);
      return { ...file, isChanged, isSamePath };
    })
    .sort((a, b) => +a.isChanged - +b.isChanged || +b.isSamePath - +a.isSamePath)[0];
}
