import { accessSync, constants, copyFileSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { chmodSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { readFirstBytes } from '../../formats/termbases/input.ts';
import type { Notice } from '../../formats/termbases/notices.ts';
import { explainFileError, InputError } from '../../platform/errors.ts';
import { openDatabase, type Database } from '../../store/database.ts';
import { explainFault } from '../../store/termbase/faults.ts';
import { prepareForLookUps, varietiesOf } from '../../store/termbase/lookup.ts';
import { storedSource } from '../../store/termbase/source.ts';
import { refreshVariants } from '../../store/termbase/writer.ts';
import type { TermSource } from '../../terms/source.ts';
import { baseLanguage, languageName, type LanguagePair } from '../../text/language.ts';
import { importInto } from './import.ts';

export interface OpenTermbase extends TermSource {
  /** What reading the file skipped, cleaned or assumed. */
  readonly notices: readonly Notice[];
  close(): void;
}

function isWritable(path: string): boolean {
  try {
    for (const place of [path, dirname(path)]) accessSync(place, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** SQLite cannot read a database beside which it cannot write, such as one on a company's share. */
function temporaryCopy(path: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'intarsia-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const copy = join(folder, basename(path));
  for (const suffix of existsSync(`${path}-wal`) ? ['', '-wal'] : ['']) {
    copyFileSync(path + suffix, copy + suffix);
    chmodSync(copy + suffix, 0o600);
  }
  return copy;
}

/** Opens a termbase that must exist already. One that is only to be read may be read-only. */
export function openStoredTermbase(path: string, purpose: 'read' | 'write' = 'read'): Database {
  let db: Database | undefined;
  try {
    statSync(path);
    db = openDatabase(purpose === 'write' || isWritable(path) ? path : temporaryCopy(path));
    refreshVariants(db);
    prepareForLookUps(db);
    return db;
  } catch (error) {
    db?.close();
    throw explainFault(path, explainFileError(path, error));
  }
}

export function withTermbase<T>(
  path: string,
  purpose: 'read' | 'write',
  work: (db: Database) => T,
): T {
  const db = openStoredTermbase(path, purpose);
  try {
    return work(db);
  } catch (error) {
    throw explainFault(path, error);
  } finally {
    db.close();
  }
}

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
    const notices = isDatabase ? [] : (await importInto(db, path, options)).notices;
    if (varietiesOf(db, pair.from).length === 0) {
      throw new InputError(path, `it holds no ${languageName(pair.from)} terms`);
    }
    const source = storedSource(db, { name: basename(path), enforced });
    return { ...source, notices, close: () => void db.close() };
  } catch (error) {
    db.close();
    throw explainFault(path, error);
  }
}
