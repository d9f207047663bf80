import { existsSync, mkdirSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import { exportExtension } from '../../formats/documents/index.ts';
import { explainFileError } from '../../platform/errors.ts';
import { nameKey, portableName } from '../../platform/file-names.ts';
import { isSameFile } from '../../platform/files.ts';
import { removePath } from '../../platform/held-files.ts';
import type { Database } from '../../store/database.ts';
import { listFiles, readOriginal, sourcePaths } from '../../store/projects/files.ts';
import { eachSegment, readSegment, segmentIds } from '../../store/projects/segments.ts';
import type { ProjectSettings } from '../../store/projects/settings.ts';
import { exportDocument } from '../documents.ts';
import type { Progress } from '../../platform/threads.ts';
import { originOf, toDocument } from './conversion.ts';

/** `manual.docx` → `manual.de.docx` */
export function exportName(fileName: string, language: string): string {
  return `${parse(fileName).name}.${language}${exportExtension(fileName)}`;
}

/** What goes into an export besides the translation. */
export interface ExportOptions {
  /** Whether the comments made in the project go into a bilingual file. They are private otherwise. */
  readonly withComments?: boolean;
}

/** How many comments made in the project could go out with a file, or with all files. */
export function countOwnComments(db: Database, fileId: number | null): number {
  return segmentIds(db, fileId, 'commented')
    .map((id) => readSegment(db, id))
    .filter(({ details }) => details.place.fixed)
    .flatMap(({ comments }) => comments.filter(({ at }) => at !== null)).length;
}

/**
 * Splices the stored segments into the stored original, so neither the source file nor today's
 * rules of sentence splitting play any part. Gives the number of translations that were left out,
 * because a workbook's formulas need their source text.
 */
export async function exportFile(
  db: Database,
  { pair }: ProjectSettings,
  fileId: number,
  path: string,
  { withComments = false }: ExportOptions = {},
): Promise<number> {
  const { original, segments } = db.transaction(() => ({
    original: readOriginal(db, fileId),
    segments: Array.from(eachSegment(db, fileId), (segment) => ({
      ...toDocument(withComments ? segment : { ...segment, comments: [] }),
      origin: originOf(segment),
    })),
  }))();
  // Nor may it land on the source of another of the project's files.
  const sourcePath =
    sourcePaths(db).find((other) => isSameFile(other, path)) ?? original.sourcePath;
  let kept = 0;
  await exportDocument(original, segments, path, { to: pair.to, sourcePath, onKept: () => kept++ });
  return kept;
}

/** `stem`, or else `stem (2)`, `stem (3)` and so on. */
function freeName(stem: string, extension: string, isTaken: (name: string) => boolean): string {
  for (let number = 1; ; number++) {
    const name = `${stem}${number > 1 ? ` (${number})` : ''}${extension}`;
    if (!isTaken(name)) return name;
  }
}

/** Exports every file into a new folder, so nothing is overwritten. Gives the folder's name. */
export async function exportAllFiles(
  db: Database,
  settings: ProjectSettings,
  parent: string,
  progress: Progress,
  options?: ExportOptions,
): Promise<{ folder: string; kept: number }> {
  const title = portableName(`${[...settings.name].slice(0, 60).join('')} ${settings.pair.to}`);
  const folder = join(
    parent,
    freeName(title, '', (name) => existsSync(join(parent, name))),
  );
  // The folder may go on to a system that takes A.docx and a.docx for one file.
  const taken = new Set<string>();
  const files = listFiles(db);
  let kept = 0;
  try {
    mkdirSync(folder);
    for (const [index, file] of files.entries()) {
      const { name: stem } = parse(portableName(file.name));
      const name = freeName(stem, exportExtension(file.name), (each) => taken.has(nameKey(each)));
      taken.add(nameKey(name));
      kept += await exportFile(db, settings, file.id, join(folder, name), options);
      progress((index + 1) / files.length);
    }
  } catch (error) {
    removePath(folder);
    throw explainFileError(folder, error);
  }
  return { folder: basename(folder), kept };
}
