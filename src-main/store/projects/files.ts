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
  /** The document that a PDF was read as. */
  readonly converted?: Uint8Array | null;
  /** The text of the files that it links to, such as ITS rules, by their paths from its folder. */
  readonly linked?: Readonly<Record<string, string>> | undefined;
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
  const original = statement<Omit<Original, 'linked'> & { linked: string | null }>(
    db,
    `SELECT name, format, source_path AS sourcePath, bytes, converted, linked
     FROM project_files JOIN project_originals ON file_id = id WHERE id = ?`,
  ).get(fileId);
  if (!original) throw new Error('That file is no longer in the project.');
  const { linked, ...rest } = original;
  return { ...rest, ...(linked && { linked: JSON.parse(linked) }) };
}

const contentOf = ({ bytes, converted = null, linked }: Original): unknown[] => [
  bytes,
  converted,
  linked ? JSON.stringify(linked) : null,
];

/** Adds a file that has no segments yet, and gives its id. */
export function insertFile(db: Database, original: Original): number {
  const { name, format, sourcePath } = original;
  const sql = 'INSERT INTO project_files (name, format, source_path) VALUES (?, ?, ?)';
  const id = Number(statement(db, sql).run(name, format, sourcePath).lastInsertRowid);
  statement(db, 'INSERT INTO project_originals VALUES (?, ?, ?, ?)').run(
    id,
    ...contentOf(original),
  );
  return id;
}

/** Replaces the original of a file. The caller must bring its segments into line. */
export function replaceOriginal(db: Database, id: number, original: Original): void {
  const { name, format, sourcePath } = original;
  const sql = 'UPDATE project_files SET name = ?, format = ?, source_path = ? WHERE id = ?';
  statement(db, sql).run(name, format, sourcePath, id);
  statement(
    db,
    'UPDATE project_originals SET bytes = ?, converted = ?, linked = ? WHERE file_id = ?',
  ).run(...contentOf(original), id);
}

/** For the keys of a JSON file that the user decided on, whether they are translated. */
export type KeyChoice = Readonly<Record<string, boolean>>;

export function readKeyChoice(db: Database, fileId: number): KeyChoice {
  const sql = 'SELECT keys FROM project_files WHERE id = ?';
  return JSON.parse(statement<string>(db, sql).pluck().get(fileId) ?? '{}');
}

export function writeKeyChoice(db: Database, fileId: number, keys: KeyChoice): void {
  statement(db, 'UPDATE project_files SET keys = ? WHERE id = ?').run(JSON.stringify(keys), fileId);
}

export function deleteFile(db: Database, fileId: number): void {
  statement(db, 'DELETE FROM project_files WHERE id = ?').run(fileId);
}
