import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { writeTmx } from '../../formats/memories/tmx-writer.ts';
import type { Entry, ImportOptions, Unit } from '../../formats/memories/unit.ts';
import { InputError } from '../../platform/errors.ts';
import { isSameFile, requireWritable, writeAtomically } from '../../platform/files.ts';
import { emptyLog, openDatabase, type Database } from '../../store/database.ts';
import { closing, openExisting, removeDatabase } from '../../store/files.ts';
import { memoryInfo, nameMemory } from '../../store/memory/info.ts';
import { addUnits, lastUnitId } from '../../store/memory/units.ts';
import type { Progress } from '../../platform/threads.ts';
import type { Reversal } from './corrections.ts';
import { memoryEntries, storedUnits, withEntries } from './reading.ts';

export interface ImportReport {
  /** The file's units that the memory now holds. */
  readonly units: number;
  /** Those among them that it held already, or that the file repeats. */
  readonly duplicates: number;
  readonly skipped: number;
  /** The place and cause of the first few that were skipped. */
  readonly notices: readonly string[];
}

const MAX_NOTICES = 5;

/** Adds the units among the entries: all of them or, with an InputError, none. */
function addEntries(db: Database, entries: Iterable<Entry>, origin: string): ImportReport {
  const notices: string[] = [];
  let [units, skipped] = [0, 0];
  function* usable(): Generator<Unit> {
    for (const entry of entries) {
      if (!('skipped' in entry)) {
        units++;
        yield { origin, ...entry };
      } else if (++skipped <= MAX_NOTICES) notices.push(`${entry.place}: ${entry.skipped}`);
    }
  }
  // The indexes of hashes are written at random places, and should stay in memory meanwhile.
  db.pragma('cache_size = -131072');
  const added = addUnits(db, usable());
  return { units, duplicates: units - added, skipped, notices };
}

/** Adds the units of a TMX file, a Trados memory or another database. */
export const importUnits = (db: Database, path: string, progress?: Progress): ImportReport =>
  addEntries(db, memoryEntries(path, progress), basename(path));

/** Where units come from: any file that holds translations, or an alignment. */
export type UnitSource =
  | (ImportOptions & { readonly path: string; readonly origin?: string | undefined })
  | { readonly units: readonly Unit[] };

/** Imports into a database file, which is made if need be, and is not left behind by a failure. */
export async function importMemory(
  { database, name, ...source }: UnitSource & { database: string; name: string },
  progress?: Progress,
): Promise<{ report: ImportReport; reversal: Reversal }> {
  const isNew = !existsSync(database);
  requireWritable(database);
  const write = (
    entries: Iterable<Entry>,
    origin: string,
  ): { report: ImportReport; reversal: Reversal } =>
    closing(openDatabase(database), (db) => {
      const fill = db.transaction(() => {
        const after = lastUnitId(db);
        const report = addEntries(db, entries, origin);
        if (memoryInfo(db).name === '') nameMemory(db, name);
        return { report, reversal: { removed: [], added: { after, last: lastUnitId(db) } } };
      });
      const result = fill.immediate();
      emptyLog(db);
      return result;
    });
  try {
    if ('units' in source) return write(source.units, name);
    const { path, origin = basename(path) } = source;
    return await withEntries(path, source, progress, (entries) => write(entries, origin));
  } catch (error) {
    if (isNew) removeDatabase(database);
    throw error;
  }
}

/** Writes a database's memory as TMX, and says how many units that was. */
export function exportMemory(
  { database, path }: { database: string; path: string },
  progress?: Progress,
): number {
  return closing(openExisting(database, 'read'), (db) => {
    if (isSameFile(database, path)) {
      throw new InputError(path, 'this is the memory itself; give the export another name');
    }
    return db.transaction(() => {
      writeAtomically(path, writeTmx(storedUnits(db, progress)));
      return memoryInfo(db).units;
    })();
  });
}
