import type { Picture } from '../../formats/termbases/pictures.ts';
import { HEADER, type ReferenceObject } from '../../formats/termbases/tbx-references.ts';
import { statement, type Database } from '../database.ts';

/** A picture stays when its field is removed, so that undoing that brings it back. */
export function storePicture(db: Database, { name, content }: Picture): void {
  statement(db, 'INSERT OR IGNORE INTO termbase_pictures VALUES (?, ?)').run(name, content);
}

export const findPicture = (db: Database, name: string): Picture | undefined =>
  statement<Picture>(db, 'SELECT name, content FROM termbase_pictures WHERE name = ?').get(name);

export const hasPicture = (db: Database, name: string): boolean =>
  statement(db, 'SELECT 1 FROM termbase_pictures WHERE name = ?').get(name) !== undefined;

type Row = { readonly origin: string; readonly object: string };

/** Of the imports that stand, each object as the latest version of its file has it. */
function standingRows(db: Database): Row[] {
  const sql = `SELECT origin, object FROM termbase_references
    WHERE edit IS NULL OR edit IN (SELECT id FROM termbase_edits WHERE NOT undone) ORDER BY id`;
  const keyOf = ({ origin, object }: Row): string => {
    const { type, id } = JSON.parse(object) as ReferenceObject;
    return `${origin}/${id || (type === HEADER ? type : object)}`;
  };
  return [
    ...new Map(
      statement<Row>(db, sql)
        .all()
        .map((row) => [keyOf(row), row]),
    ).values(),
  ];
}

export const referenceObjects = (db: Database): ReferenceObject[] =>
  [...new Set(standingRows(db).map((x) => x.object))].map((x) => JSON.parse(x) as ReferenceObject);

export function storeReferences(
  db: Database,
  objects: readonly ReferenceObject[],
  origin: string,
  edit: number | null,
): void {
  const known = new Set(standingRows(db).flatMap((x) => (x.origin === origin ? x.object : [])));
  const insert = statement(db, 'INSERT INTO termbase_references VALUES (NULL, ?, ?, ?)');
  for (const json of objects.map((object) => JSON.stringify(object))) {
    if (!known.has(json)) insert.run(origin, edit, json);
  }
}
