import Sqlite from 'better-sqlite3';
import type { SdltmRow } from '../../formats/memories/sdltm.ts';
import { InputError } from '../../platform/errors.ts';
import type { Progress } from '../../platform/threads.ts';
import type { Database } from '../database.ts';
import { explainFault } from '../faults.ts';

const TABLES = {
  translation_memories: ['id', 'source_language', 'target_language'],
  translation_units: ['id', 'translation_memory_id', 'source_segment', 'target_segment'],
};

/** A longer value is read as none. */
const MAX_BYTES = 5_000_000;

/** The columns of a plain table. Views, virtual tables and computed columns would run the file's own SQL. */
function storedColumns(db: Database, table: string): string[] {
  if (db.prepare('SELECT type FROM pragma_table_list(?)').pluck().get(table) !== 'table') return [];
  const sql = 'SELECT lower(name) FROM pragma_table_xinfo(?) WHERE hidden = 0';
  return db.prepare<[string], string>(sql).pluck().all(table);
}

/** Streams the units of a Trados memory. The file is opened read-only, and nothing in it is trusted. */
export function* sdltmRows(path: string, progress?: Progress): Generator<SdltmRow> {
  let db: Database | undefined;
  try {
    db = new Sqlite(path, { readonly: true, fileMustExist: true });
    db.pragma('trusted_schema = OFF');
    db.pragma('cell_size_check = ON');
    for (const [table, needed] of Object.entries(TABLES)) {
      const columns = storedColumns(db, table);
      if (needed.every((column) => columns.includes(column))) continue;
      throw new InputError(path, 'this is not a translation memory of Trados');
    }
    const text = (column: string): string =>
      `iif(octet_length(${column}) <= ${MAX_BYTES}, CAST(${column} AS TEXT))`;
    const memories = db.prepare<[], { id: unknown; from: string; to: string }>(
      `SELECT id, ${text('source_language')} AS "from", ${text('target_language')} AS "to"
       FROM translation_memories LIMIT 1000`,
    );
    const pairs = new Map(memories.all().map(({ id, ...pair }) => [id, pair]));
    const columns = storedColumns(db, 'translation_units');
    const optional = (column: string): string => (columns.includes(column) ? text(column) : 'NULL');
    const total = db.prepare<[], number>('SELECT count(*) FROM translation_units').pluck().get()!;
    const rows = db.prepare<[], SdltmRow & { memory: unknown }>(
      `SELECT CAST(id AS INTEGER) AS id, translation_memory_id AS memory,
         ${text('source_segment')} AS source, ${text('target_segment')} AS target,
         ${optional('change_user')} AS author, ${optional('change_date')} AS date
       FROM translation_units`,
    );
    let done = 0;
    for (const row of rows.iterate()) {
      if (++done % 500 === 0) progress?.(done / total);
      yield { ...row, ...pairs.get(row.memory) };
    }
  } catch (error) {
    const fault = explainFault(path, error);
    throw fault instanceof Sqlite.SqliteError
      ? new InputError(path, `it is damaged (${fault.message})`)
      : fault;
  } finally {
    db?.close();
  }
}
