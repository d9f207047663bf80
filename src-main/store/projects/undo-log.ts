// The undo log records a project's changes as in SQLite's own recipe for undo and redo: temporary
// triggers copy each row, as it was before a step first touched it, into a temporary table. So no
// use case has to say what it changes, and the rows never pass through JavaScript.
import { statement, type Database } from '../database.ts';

/** What a step changed. */
export interface Changes {
  /** The segments, in the order in which the step first touched them. */
  readonly ids: readonly number[];
  /** Whether segments came, went or moved. */
  readonly changesOutline: boolean;
  readonly changesFiles: boolean;
}

/** All of these are to be called inside a transaction. */
export interface UndoLog {
  /** Runs `change`, and logs what it does under the number of a step, which may have entries already. */
  record(step: number, change: () => void): Changes;
  /** Puts back the rows that a step changed. */
  revert(step: number): void;
  drop(step: number): void;
}

/** The logged tables, parents first, each with the columns that triggers derive from other rows. */
const TABLES: Readonly<Record<string, readonly string[]>> = {
  project_files: ['segments', 'translated', 'done', 'words', 'done_words'],
  project_originals: [],
  segments: [],
};

/** Creates the log of one table, and gives the statements that restore rows and delete new ones. */
function logTable(db: Database, table: string): { restore: string; remove: string } {
  const columns = db
    .prepare<[], string>(`SELECT name FROM pragma_table_info('${table}')`)
    .pluck()
    .all()
    .filter((name) => !TABLES[table]!.includes(name));
  const [key, ...rest] = columns;
  const of = (row: string, names = columns): string => names.map((name) => `${row}.${name}`).join();
  const log = `undo_${table}`;
  const trigger = (name: string, event: string, names: string[], row: 'old' | 'new'): string =>
    `CREATE TEMP TRIGGER ${log}_${name} ${event} ON main.${table} WHEN undo_step() BEGIN
       INSERT INTO ${log} (step, existed, ${names}) VALUES (undo_step(), ${+(row === 'old')}, ${of(row, names)})
       ON CONFLICT DO NOTHING;
     END;`;
  db.exec(`CREATE TEMP TABLE ${log} (step, existed, ${columns}, UNIQUE (step, ${key}));
    ${trigger('insert', 'AFTER INSERT', [key!], 'new')}
    ${trigger('update', `BEFORE UPDATE OF ${columns}`, columns, 'old')}
    ${trigger('delete', 'BEFORE DELETE', columns, 'old')}`);
  return {
    restore: `INSERT INTO ${table} (${columns}) SELECT ${columns} FROM ${log}
      WHERE step = ? AND existed ORDER BY rowid
      ON CONFLICT DO UPDATE SET (${rest}) = (${of('excluded', rest)})`,
    remove: `DELETE FROM ${table} WHERE ${key} IN
      (SELECT ${key} FROM ${log} WHERE step = ? AND NOT existed)`,
  };
}

const CHANGES = `SELECT json_group_array(old.id ORDER BY old.rowid) AS ids,
    max(old.position IS NOT new.position) AS outline,
    EXISTS (SELECT 1 FROM undo_project_files WHERE step = :step) AS files
  FROM undo_segments old LEFT JOIN segments new ON new.id = old.id WHERE step = :step`;

/** The log lasts as long as the connection. */
export function createUndoLog(db: Database): UndoLog {
  let current = 0;
  db.function('undo_step', () => current);
  const tables = Object.keys(TABLES).map((table) => ({ table, ...logTable(db, table) }));

  return {
    record(step, change) {
      current = step;
      try {
        change();
      } finally {
        current = 0;
      }
      const { ids, outline, files } = statement<{ ids: string; outline: number; files: number }>(
        db,
        CHANGES,
      ).get({ step })!;
      return { ids: JSON.parse(ids), changesOutline: outline === 1, changesFiles: files === 1 };
    },
    revert(step) {
      for (const { restore } of tables) statement(db, restore).run(step);
      for (const { remove } of tables.toReversed()) statement(db, remove).run(step);
    },
    drop(step) {
      for (const { table } of tables) {
        statement(db, `DELETE FROM undo_${table} WHERE step = ?`).run(step);
      }
    },
  };
}
