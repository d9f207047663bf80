import { existsSync, readdirSync, readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { InputError, messageOf } from '../platform/errors.ts';
import { resourcePath } from '../platform/paths.ts';

/**
 * Every database file has the same schema, and fills the tables that its use needs. Each termbase
 * and memory is a file of its own, so a long import never holds the lock that an edit waits for.
 */
export type Database = Sqlite.Database;

/** "Intr", in SQLite's header. */
const APPLICATION_ID = 0x496e7472;

function readMigrations(): string[] {
  const folder = resourcePath('db', 'migrations');
  return readdirSync(folder)
    .sort()
    .map((name) => readFileSync(resourcePath('db', 'migrations', name), 'utf8'));
}

const versionOf = (db: Database): number => db.pragma('user_version', { simple: true }) as number;

function refuseForeign(db: Database, path: string, newest: number): void {
  const isEmpty = db.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
  if (!isEmpty && db.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
    throw new InputError(path, 'this database belongs to another program');
  }
  if (versionOf(db) > newest) {
    throw new InputError(path, 'a newer Intarsia wrote this database; update Intarsia to open it');
  }
}

function migrate(db: Database, path: string, migrations: readonly string[]): void {
  const version = versionOf(db);
  if (version === migrations.length) return;
  const backup = `${path}.before-version-${migrations.length}`;
  if (version > 0 && !existsSync(backup)) db.prepare('VACUUM INTO ?').run(backup);
  db.transaction(() => {
    // Read again under the write lock: another process may have got here first.
    for (const sql of migrations.slice(versionOf(db))) db.exec(sql);
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${migrations.length}`);
  }).immediate();
}

/**
 * Opens or creates a database and brings it to the current version, after a backup beside it.
 * A damaged, foreign or newer file is refused with an InputError and left as it was.
 */
export function openDatabase(path: string, migrations = readMigrations()): Database {
  let db: Database | undefined;
  try {
    db = new Sqlite(path, { timeout: 10_000 });
    refuseForeign(db, path, migrations.length);
    db.pragma('journal_mode = WAL');
    db.pragma('synchronous = FULL');
    db.pragma('foreign_keys = ON');
    migrate(db, path, migrations);
    return db;
  } catch (error) {
    db?.close();
    if (error instanceof InputError) throw error;
    throw new InputError(path, `the database cannot be opened (${messageOf(error)})`);
  }
}

const prepared = new WeakMap<Database, Map<string, Sqlite.Statement>>();

/** A prepared statement, compiled once for each connection. */
export function statement<Row = unknown>(
  db: Database,
  sql: string,
): Sqlite.Statement<unknown[], Row> {
  if (!prepared.has(db)) prepared.set(db, new Map());
  const statements = prepared.get(db)!;
  if (!statements.has(sql)) statements.set(sql, db.prepare(sql));
  return statements.get(sql) as Sqlite.Statement<unknown[], Row>;
}
