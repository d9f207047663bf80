import { statement, type Database } from '../database.ts';

/** A segment is done when it is confirmed, reviewed or locked. */
export interface Progress {
  readonly segments: number;
  readonly translated: number;
  readonly done: number;
  readonly words: number;
  readonly doneWords: number;
}

export interface ProjectFile extends Progress {
  readonly id: number;
  readonly name: string;
  readonly format: string;
}

export interface Original {
  readonly name: string;
  readonly format: string;
  /** Where the file was imported from. An export never overwrites it. */
  readonly sourcePath: string;
  readonly bytes: Uint8Array;
}

export function listFiles(db: Database): ProjectFile[] {
  return statement<ProjectFile>(
    db,
    `SELECT id, name, format, segments, translated, done, words, done_words AS doneWords
     FROM project_files ORDER BY id`,
  ).all();
}

export function sourcePaths(db: Database): string[] {
  return statement<string>(db, 'SELECT source_path FROM project_files').pluck().all();
}

export function readOriginal(db: Database, fileId: number): Original {
  const original = statement<Original>(
    db,
    `SELECT name, format, source_path AS sourcePath, bytes
     FROM project_files JOIN project_originals ON file_id = id WHERE id = ?`,
  ).get(fileId);
  if (!original) throw new Error('That file is no longer in the project.');
  return original;
}

/** Adds a file, or with an id replaces one and deletes its segments. Returns the id. */
export function storeFile(db: Database, original: Original, id: number | null = null): number {
  const { name, format, sourcePath, bytes } = original;
  if (id !== null) removeFile(db, id);
  const { lastInsertRowid } = statement(
    db,
    'INSERT INTO project_files (id, name, format, source_path) VALUES (?, ?, ?, ?)',
  ).run(id, name, format, sourcePath);
  statement(db, 'INSERT INTO project_originals VALUES (?, ?)').run(lastInsertRowid, bytes);
  return Number(lastInsertRowid);
}

export function removeFile(db: Database, fileId: number): void {
  statement(db, 'DELETE FROM project_files WHERE id = ?').run(fileId);
}
