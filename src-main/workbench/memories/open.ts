import { basename } from 'node:path';
import { InputError } from '../../platform/errors.ts';
import { openDatabase } from '../../store/database.ts';
import { isDatabaseFile, openExisting } from '../../store/files.ts';
import { memoryLanguages } from '../../store/memory/info.ts';
import { languageName, type LanguagePair } from '../../text/language.ts';
import type { Progress } from '../../platform/threads.ts';
import { importUnits } from './files.ts';
import { storedPair } from './languages.ts';
import type { Memory } from './matches.ts';

/** Opens a database, or reads a TMX file or a Trados memory into a temporary one, which SQLite removes on closing. */
export function openMemory(path: string, progress?: Progress): Memory {
  if (!/\.sdltm$/i.test(path) && isDatabaseFile(path))
    return { name: basename(path), db: openExisting(path, 'read') };
  const db = openDatabase('');
  try {
    importUnits(db, path, progress);
    return { name: basename(path), db };
  } catch (error) {
    db.close();
    throw error;
  }
}

/** Throws an InputError if the memory has units, but not in these languages. */
export function requirePair({ name, db }: Memory, pair: LanguagePair): void {
  const held = memoryLanguages(db);
  const { from, to } = storedPair(db, pair);
  if (held.length === 0 || (from.length > 0 && to.length > 0)) return;
  const lacking = languageName(from.length === 0 ? pair.from : pair.to);
  throw new InputError(name, `it has no ${lacking}, only ${held.map(languageName).join(', ')}`);
}
