import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { utimesSync } from 'node:fs';
import { join, parse } from 'node:path';
import { InputError } from '../../platform/errors.ts';
import { movePath } from '../../platform/held-files.ts';
import { dataFolder } from '../../platform/paths.ts';
import { backupPath, describeBackup, restoreBackup } from '../../store/backup.ts';
import { LOCK_PATIENCE_MS, openDatabase, type Database } from '../../store/database.ts';
import { explainFault, isDamage } from '../../store/faults.ts';
import { removeDatabase } from '../../store/files.ts';
import {
  countOf,
  facetCounts,
  setSetting,
  setting,
  totals,
} from '../../store/termbase/concepts.ts';
import { FEW_TERMS, indexLanguage, refreshVariants } from '../../store/termbase/indexing.ts';
import { unindexedLanguages } from '../../store/termbase/indexing.ts';
import { prepareForLookUps, varietiesOf } from '../../store/termbase/lookup.ts';
import { storedSource } from '../../store/termbase/source.ts';
import type { TermSource } from '../../terms/source.ts';
import { baseLanguage } from '../../text/language.ts';
import { isDatabaseId, DatabaseFolder } from '../database-folder.ts';
import { runJob } from './background.ts';
import { addConcept, type NewConcept, type Saved } from './edits.ts';
import type { JobControls } from '../../platform/threads.ts';
import type { ImportOptions, ImportReport } from './import.ts';
import { Indexer, type Indexing } from './indexer.ts';

export interface TermbaseSummary {
  readonly id: string;
  readonly name: string;
  readonly concepts: number;
  readonly terms: number;
  /** Commonest first. */
  readonly languages: readonly string[];
  /** False for IATE, which has a term for nearly every word: enforcing it would wreck a text. */
  readonly enforcedByDefault: boolean;
  /** Why the file cannot be opened, if it cannot. */
  readonly fault?: string;
  /** With a fault: when the backup that can be restored was made. */
  readonly backupAt?: number | undefined;
}

/** How long a removed termbase can still be restored. */
const KEEP_REMOVED_MS = 30 * 24 * 3600 * 1000;

/** The user's termbases, one database file each. Owns their connections. */
export class TermbaseLibrary {
  readonly #folder: DatabaseFolder;
  readonly #open = new Map<string, Database>();
  /** The termbases that a thread is writing to. */
  readonly #busy = new Set<string>();
  /** Why a termbase that opens cannot be used. */
  readonly #damage = new Map<string, string>();
  readonly #indexer = new Indexer((id) => this.#tell(id));
  #outsideState = '';
  readonly #listeners = new Set<(id: string) => void>();

  constructor(folder = join(dataFolder(), 'termbases')) {
    this.#folder = new DatabaseFolder(folder, (id) => this.#backUpOne(id));
    for (const name of readdirSync(folder).filter((name) => name.endsWith('.db.removed'))) {
      const path = join(folder, name);
      const former = path.replace(/\.removed$/, '');
      if (Date.now() - statSync(path).mtimeMs > KEEP_REMOVED_MS && !existsSync(former)) {
        rmSync(backupPath(former), { force: true });
        removeDatabase(former);
        rmSync(path);
      }
    }
  }

  pathOf(id: string): string {
    return this.#folder.pathOf(id);
  }

  has(id: string): boolean {
    return this.#open.has(id) || (isDatabaseId(id) && existsSync(this.pathOf(id)));
  }

  /** Returns the connection for reading. Changes go through `change`, which tells the listeners. */
  database(id: string): Database {
    if (!this.has(id)) throw new Error('This termbase has been removed.');
    if (this.#open.has(id)) return this.#open.get(id)!;
    const db = openDatabase(this.pathOf(id));
    this.#open.set(id, db);
    db.pragma(`busy_timeout = ${LOCK_PATIENCE_MS}`);
    prepareForLookUps(db);
    refreshVariants(db);
    return db;
  }

  /** Runs a query. A failure becomes an InputError, and any damage is recorded. */
  read<T>(id: string, work: (db: Database) => T): T {
    try {
      return work(this.database(id));
    } catch (error) {
      const fault = explainFault(this.pathOf(id), error);
      this.#noteDamage(id, fault);
      throw fault;
    }
  }

  summary(id: string): TermbaseSummary {
    const faulty = (fault: string): TermbaseSummary => {
      const backup = describeBackup(this.pathOf(id), (db) => setting(db, 'name'));
      const { name = 'Damaged termbase', at } = backup ?? {};
      const empty = { concepts: 0, terms: 0, languages: [], enforcedByDefault: false };
      return { id, name, ...empty, fault, backupAt: at };
    };
    if (this.#damage.has(id)) return faulty(this.#damage.get(id)!);
    try {
      return this.read(id, (db) => ({
        id,
        name: setting(db, 'name') ?? id,
        ...totals(db),
        languages: facetCounts(db, 'language').map(({ value }) => value),
        enforcedByDefault: !setting(db, 'isIate'),
      }));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return faulty(error.message);
    }
  }

  list(): TermbaseSummary[] {
    return this.#folder
      .ids()
      .map((id) => this.summary(id))
      .sort((a, b) => a.name.localeCompare(b.name));
  }

  create(name: string): TermbaseSummary {
    const [id, freeName] = [randomUUID(), this.#freeName(name)];
    openDatabase(this.pathOf(id)).close();
    this.rename(id, freeName);
    return this.summary(id);
  }

  rename(id: string, name: string): void {
    this.change(id, (db) => setSetting(db, 'name', name.trim()));
  }

  /** Imports a file in another thread: as a new termbase, or `into` one. */
  async importFile(
    file: string,
    { into, ...options }: ImportOptions & { readonly into?: string | undefined } = {},
    controls: JobControls = {},
  ): Promise<{ termbase: TermbaseSummary; report: ImportReport }> {
    const id = into ?? randomUUID();
    if (into) this.database(into);
    const name = this.#freeName(options.name ?? parse(file).name);
    const report = await this.changeInBackground(id, (path) =>
      runJob('import', { file, path, options: { ...options, name } }, controls),
    );
    return { termbase: this.summary(id), report };
  }

  /**
   * Has a language indexed: at once if it has few terms, or else in another thread, whose end the
   * listeners learn. Returns undefined when no term of the language can be missed.
   */
  index(id: string, code: string): Indexing | undefined {
    const language = baseLanguage(code);
    return this.read(id, (db) => {
      if (!unindexedLanguages(db).includes(language)) return undefined;
      const terms = varietiesOf(db, language).reduce((n, x) => n + countOf(db, 'language', x), 0);
      if (terms <= FEW_TERMS && !this.#indexer.has(id, language)) {
        try {
          return void indexLanguage(db, language);
        } catch {
          // The other thread waits longer for a lock, and keeps the reason if it fails too.
        }
      }
      return this.#indexer.request(id, this.pathOf(id), language);
    });
  }

  /** Resolves when the termbase's file can be moved. */
  stopIndexing(id: string): Promise<void> {
    return this.#indexer.stop(id);
  }

  /**
   * A live view of the termbase for recognition. Once it is removed or damaged, it finds nothing.
   * It does not wait for its source language to be indexed: `index` tells whether that is.
   */
  termSource(id: string, enforced: boolean): TermSource {
    const summary = this.has(id) ? this.summary(id) : undefined;
    const options = { name: summary?.name ?? 'Removed termbase', enforced };
    const index = (language: string): void => void this.index(id, language);
    let open: { db: Database; source: TermSource } | undefined;
    const candidates: TermSource['candidates'] = (keys, pair) => {
      if (!this.has(id) || summary?.fault || this.#damage.has(id)) return [];
      return this.read(id, (db) => {
        if (open?.db !== db) open = { db, source: storedSource(db, { ...options, index }) };
        return open.source.candidates(keys, pair);
      });
    };
    return { ...options, candidates };
  }

  addConcept(id: string, fields: NewConcept, origin?: string): Saved {
    return this.change(id, (db) => addConcept(db, fields, origin));
  }

  change<T>(id: string, work: (db: Database) => T): T {
    this.#requireIdle(id);
    const result = this.read(id, work);
    this.#tell(id);
    return result;
  }

  /** While `work` writes to the file from another thread, changes from this one are refused. */
  async changeInBackground<T>(id: string, work: (path: string) => Promise<T>): Promise<T> {
    this.#requireIdle(id);
    this.#busy.add(id);
    try {
      return await work(this.pathOf(id));
    } finally {
      this.#busy.delete(id);
      this.#indexer.forgetFaults(id);
      this.#tell(id);
    }
  }

  remove(id: string): void {
    this.#requireIdle(id);
    const path = this.pathOf(id);
    if (!this.#damage.has(id)) this.#open.get(id)?.pragma('wal_checkpoint(TRUNCATE)');
    this.#release(id);
    utimesSync(path, new Date(), new Date());
    movePath(path, `${path}.removed`);
    this.#tell(id);
  }

  restore(id: string): void {
    movePath(`${this.pathOf(id)}.removed`, this.pathOf(id));
    this.#tell(id);
  }

  /** Brings the backup of each termbase up to date, in another thread. */
  backUp(): Promise<unknown> {
    return this.#folder.backUp();
  }

  async #backUpOne(id: string): Promise<void> {
    if (this.#busy.has(id) || this.#damage.has(id)) return;
    await runJob('backup', this.pathOf(id)).catch((error: unknown) => this.#noteDamage(id, error));
  }

  restoreBackup(id: string): void {
    this.#requireIdle(id);
    if (!this.summary(id).backupAt) throw new Error('This termbase has no backup to restore.');
    this.#release(id);
    restoreBackup(this.pathOf(id));
    this.#tell(id);
  }

  /** Tells the listeners if another program has added, removed or changed a termbase. */
  checkForOutsideChanges(): void {
    const versionOf = (id: string): unknown =>
      this.#open.get(id)?.pragma('data_version', { simple: true });
    const before = this.#outsideState;
    this.#outsideState = JSON.stringify(this.#folder.ids().map((id) => [id, versionOf(id)]));
    for (const id of this.#folder.ids()) {
      // What kept a language from being indexed may have been mended meanwhile.
      if (this.#indexer.forgetFaults(id) || before !== this.#outsideState) this.#tell(id);
    }
  }

  /** Calls the listener after every change. Returns the function that stops that. */
  onChange(listener: (id: string) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  async close(): Promise<void> {
    await this.#indexer.close();
    await this.#folder.close();
    for (const id of this.#open.keys()) this.#release(id);
  }

  #release(id: string): void {
    this.#open.get(id)?.close();
    this.#open.delete(id);
    this.#damage.delete(id);
  }

  #noteDamage(id: string, error: unknown): void {
    if (!isDamage(error) || this.#damage.has(id)) return;
    this.#damage.set(id, error.message);
    this.#tell(id);
  }

  #freeName(wanted: string): string {
    const taken = new Set(this.list().map(({ name }) => name));
    let name = wanted.trim();
    for (let number = 2; taken.has(name); number++) name = `${wanted.trim()} ${number}`;
    return name;
  }

  #requireIdle(id: string): void {
    if (!this.#busy.has(id)) return;
    throw new Error('This termbase is being updated. Try again when that has ended.');
  }

  #tell(id: string): void {
    this.#folder.backUpSoon();
    for (const listener of this.#listeners) listener(id);
  }
}
