import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve, sep, toNamespacedPath } from 'node:path';
import Sqlite from 'better-sqlite3';
import { replaceAtomically } from '../platform/temporary-files.ts';
import { InputError, messageOf } from '../platform/errors.ts';
import { dataFolder, resourcePath } from '../platform/paths.ts';
import { howShared } from '../platform/shared-folders.ts';
import { explainFault } from './faults.ts';

/**
 * Every database file has the same schema, and fills the tables that its use needs. Each termbase
 * and memory is a file of its own, so a long import never holds the lock that an edit waits for.
 */
export type Database = Sqlite.Database;

/** SQLite's busy timeout in the window, for when another program is writing. */
export const LOCK_PATIENCE_MS = 300;

/** "Intr", in SQLite's header. */
const APPLICATION_ID = 0x496e7472;

/** Past 260 characters, Windows wants a prefix. Node adds it, but SQLite does not. */
const sqlitePath = (path: string): string =>
  resolve(path).length > 200 && path !== ':memory:' ? toNamespacedPath(path) : path;

/**
 * Turns the write-ahead log on, except for a user's file in a folder that other computers see. That
 * stays one whole file between transactions, which is safe to copy and to share.
 */
export function chooseJournal(db: Database): void {
  const isExposed =
    !db.memory && howShared(dirname(db.name)) && !db.name.includes(join(dataFolder(), sep));
  db.pragma(`journal_mode = ${isExposed ? 'DELETE' : 'WAL'}`);
}

export function readMigrations(): string[] {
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

/** A consistent copy, even while another connection writes. It appears whole or not at all. */
export function copyDatabase(db: Database, path: string): void {
  replaceAtomically(path, (temporary) => db.prepare('VACUUM INTO ?').run(sqlitePath(temporary)));
}

/** The backup is made under the write lock, so it holds exactly what is migrated. */
function migrate(db: Database, migrations: readonly string[]): void {
  if (versionOf(db) === migrations.length) return;
  db.transaction(() => {
    // Another process may have got here first.
    const version = versionOf(db);
    if (version >= migrations.length) return;
    if (version > 0) {
      // A connection cannot copy its database inside a transaction.
      const reader = new Sqlite(db.name);
      try {
        copyDatabase(reader, `${db.name}.before-version-${migrations.length}`);
      } finally {
        reader.close();
      }
    }
    for (const sql of migrations.slice(version)) db.exec(sql);
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${migrations.length}`);
  }).immediate();
}

/**
 * Whether a file is a database, sound or not. SQLite is asked, because closing a file by any other
 * means releases every lock that this process holds on it.
 */
export function holdsDatabase(path: string): boolean {
  let db: Database | undefined;
  try {
    db = new Sqlite(sqlitePath(path), { fileMustExist: true });
    return db.pragma('page_count', { simple: true }) !== 0;
  } catch (error) {
    return (error as { code?: string }).code !== 'SQLITE_NOTADB';
  } finally {
    db?.close();
  }
}

/**
 * Opens or creates a database and brings it to the current version, after a backup beside it.
 * A damaged, foreign or newer file is refused with an InputError and left as it was.
 */
export function openDatabase(path: string, migrations = readMigrations()): Database {
  let db: Database | undefined;
  try {
    db = new Sqlite(sqlitePath(path), { timeout: 10_000 });
    // The file may have come from anyone.
    db.pragma('trusted_schema = OFF');
    db.pragma('cell_size_check = ON');
    refuseForeign(db, path, migrations.length);
    chooseJournal(db);
    db.pragma('synchronous = FULL');
    // On macOS an ordinary flush stops at the disk's cache.
    db.pragma('fullfsync = ON');
    db.pragma('foreign_keys = ON');
    migrate(db, migrations);
    return db;
  } catch (error) {
    db?.close();
    const fault = explainFault(path, error);
    if (fault instanceof InputError) throw fault;
    throw new InputError(path, `the database cannot be opened (${messageOf(error)})`);
  }
}

/** Refuses a database with a foreign schema, whose triggers or views would run with every edit. */
export function requireOwnSchema(db: Database): void {
  const schemaOf = (each: Database): string =>
    JSON.stringify(
      each
        .prepare<[], string>(
          "SELECT sql FROM sqlite_schema WHERE name NOT GLOB 'sqlite_*' ORDER BY name",
        )
        .pluck()
        .all()
        // Comments and line ends may differ between releases and systems.
        .map((sql) => sql.replace(/--.*|\s+/g, '')),
    );
  const own = openDatabase(':memory:');
  const isOwn = schemaOf(own) === schemaOf(db);
  own.close();
  if (!isOwn) throw new InputError(db.name, 'its tables are not those of Intarsia');
}

/** Checkpoints the write-ahead log. A failure is ignored, since committed work is safe in the log. */
export function emptyLog(db: Database): void {
  try {
    db.pragma('wal_checkpoint(TRUNCATE)');
  } catch {
    // A later checkpoint will do it.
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
