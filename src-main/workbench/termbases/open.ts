import { basename } from 'node:path';
import { readFirstBytes } from '../../formats/termbases/input.ts';
import { InputError } from '../../platform/errors.ts';
import { openDatabase, type Database } from '../../store/database.ts';
import { explainFault } from '../../store/faults.ts';
import { closing, openExisting, type Purpose } from '../../store/files.ts';
import { indexLanguage, refreshVariants } from '../../store/termbase/indexing.ts';
import { prepareForLookUps, varietiesOf } from '../../store/termbase/lookup.ts';
import { storedSource } from '../../store/termbase/source.ts';
import type { TermSource } from '../../terms/source.ts';
import { baseLanguage, languageName, type LanguagePair } from '../../text/language.ts';
import { importInto, type ImportReport } from './import.ts';

export interface OpenTermbase extends TermSource {
  /** What the reader skipped, cleaned, assumed or doubted. A database has none. */
  readonly report: ImportReport | undefined;
  close(): void;
}

/** Opens a termbase that must exist already. One that is only to be read may be read-only. */
export function openStoredTermbase(path: string, purpose: Purpose = 'read'): Database {
  const db = openExisting(path, purpose);
  try {
    refreshVariants(db);
    prepareForLookUps(db);
    return db;
  } catch (error) {
    db.close();
    throw explainFault(path, error);
  }
}

export const withTermbase = <T>(path: string, purpose: Purpose, work: (db: Database) => T): T =>
  closing(openStoredTermbase(path, purpose), work);

/**
 * A TBX file, a glossary or a termbase's database as a source of terms. A file is read into a
 * temporary database, so its size does not matter. One without terms in the source language is
 * refused: it can only be a mistake, and would silently enforce nothing.
 */
export async function openTermbaseFile(
  path: string,
  { enforced, pair }: { readonly enforced: boolean; readonly pair: LanguagePair },
): Promise<OpenTermbase> {
  const isDatabase = (await readFirstBytes(path)).includes('SQLite format 3');
  const db = isDatabase ? openStoredTermbase(path) : openDatabase('');
  try {
    const options = { pair, languages: [pair.from, pair.to].map(baseLanguage) };
    const report = isDatabase ? undefined : await importInto(db, path, options);
    if (varietiesOf(db, pair.from).length === 0) {
      throw new InputError(path, `it holds no ${languageName(pair.from)} terms`);
    }
    indexLanguage(db, pair.from);
    const source = storedSource(db, { name: basename(path), enforced });
    return { ...source, report, close: () => void db.close() };
  } catch (error) {
    db.close();
    throw explainFault(path, error);
  }
}
