import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { utimesSync } from 'node:fs';
import { join, parse } from 'node:path';
import { InputError } from '../../platform/errors.ts';
import { dataFolder } from '../../platform/paths.ts';
import { openDatabase, type Database } from '../../store/database.ts';
import { facetCounts, setSetting, setting, totals } from '../../store/termbase/concepts.ts';
import { storedSource } from '../../store/termbase/source.ts';
import type { TermSource } from '../../terms/source.ts';
import { runJob } from './background.ts';
import { addConcept, type ConceptDraft, type Saved } from './edits.ts';
import { removeStaleDrafts, type ImportOptions, type ImportReport, type Watch } from './import.ts';
import { openStoredTermbase } from './open.ts';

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
}

const ID = /^[\w-]{1,64}$/;
/** How long a removed termbase can still be restored. */
const KEEP_REMOVED_MS = 30 * 24 * 3600 * 1000;

/** The user's termbases, one database file each. Owns their connections. */
export class TermbaseLibrary {
  readonly #folder: string;
  readonly #open = new Map<string, Database>();
  /** The termbases that a thread is writing to. */
  readonly #busy = new Set<string>();
  readonly #listeners = new Set<(id: string) => void>();

  constructor(folder = join(dataFolder(), 'termbases')) {
    this.#folder = folder;
    mkdirSync(folder, { recursive: true });
    removeStaleDrafts(folder);
    for (const name of readdirSync(folder).filter((name) => name.endsWith('.db.removed'))) {
      const path = join(folder, name);
      if (Date.now() - statSync(path).mtimeMs > KEEP_REMOVED_MS) rmSync(path);
    }
  }

  pathOf(id: string): string {
    if (!ID.test(id)) throw new Error(`"${id}" is not the id of a termbase.`);
    return join(this.#folder, `${id}.db`);
  }

  has(id: string): boolean {
    return this.#open.has(id) || (ID.test(id) && existsSync(this.pathOf(id)));
  }

  /** For reading. Changes go through `change`, which tells the listeners. */
  database(id: string): Database {
    if (!this.has(id)) throw new Error('This termbase has been removed.');
    if (!this.#open.has(id)) this.#open.set(id, openStoredTermbase(this.pathOf(id)));
    return this.#open.get(id)!;
  }

  summary(id: string): TermbaseSummary {
    try {
      const db = this.database(id);
      return {
        id,
        name: setting(db, 'name') ?? id,
        ...totals(db),
        languages: facetCounts(db, 'language').map(({ value }) => value),
        enforcedByDefault: !setting(db, 'isIate'),
      };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const empty = { concepts: 0, terms: 0, languages: [], enforcedByDefault: false };
      return { id, name: 'Damaged termbase', ...empty, fault: error.message };
    }
  }

  list(): TermbaseSummary[] {
    return readdirSync(this.#folder)
      .flatMap((name) => /^([\w-]{1,64})\.db$/.exec(name)?.[1] ?? [])
      .map((id) => this.summary(id))
      .sort((a, b) => a.name.localeCompare(b.name));
  }

  create(name: string): TermbaseSummary {
    const [id, freeName] = [randomUUID(), this.#freeName(name)];
    this.#open.set(id, openDatabase(this.pathOf(id)));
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
    watch: Watch = {},
  ): Promise<{ termbase: TermbaseSummary; report: ImportReport }> {
    const id = into ?? randomUUID();
    if (into) this.database(into);
    const name = this.#freeName(options.name ?? parse(file).name);
    const report = await this.changeInBackground(id, (path) =>
      runJob('import', { file, path, options: { ...options, name } }, watch),
    );
    return { termbase: this.summary(id), report };
  }

  /** The termbase as it is at each look-up. Once it is removed or damaged, it finds nothing. */
  termSource(id: string, enforced: boolean): TermSource {
    const summary = this.has(id) ? this.summary(id) : undefined;
    const options = { name: summary?.name ?? 'Removed termbase', enforced };
    let open: { db: Database; source: TermSource } | undefined;
    const candidates: TermSource['candidates'] = (keys, pair) => {
      if (!this.has(id) || summary?.fault) return [];
      const db = this.database(id);
      if (open?.db !== db) open = { db, source: storedSource(db, options) };
      return open.source.candidates(keys, pair);
    };
    return { ...options, candidates };
  }

  addConcept(id: string, draft: ConceptDraft, origin?: string): Saved {
    return this.change(id, (db) => addConcept(db, draft, origin));
  }

  change<T>(id: string, work: (db: Database) => T): T {
    this.#requireIdle(id);
    const result = work(this.database(id));
    this.#tell(id);
    return result;
  }

  /** While `work` writes to the file from another thread, changes from this one are refused. */
  async changeInBackground<T>(id: string, work: (path: string) => Promise<T>): Promise<T> {
    this.#requireIdle(id);
    this.#busy.add(id);
    const result = await Promise.try(work, this.pathOf(id)).finally(() => this.#busy.delete(id));
    this.#tell(id);
    return result;
  }

  remove(id: string): void {
    this.#requireIdle(id);
    const path = this.pathOf(id);
    this.#open.get(id)?.pragma('wal_checkpoint(TRUNCATE)');
    this.#open.get(id)?.close();
    this.#open.delete(id);
    utimesSync(path, new Date(), new Date());
    renameSync(path, `${path}.removed`);
    this.#tell(id);
  }

  restore(id: string): void {
    renameSync(`${this.pathOf(id)}.removed`, this.pathOf(id));
    this.#tell(id);
  }

  /** Calls the listener after every change. Gives the function that stops that. */
  onChange(listener: (id: string) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  close(): void {
    for (const db of this.#open.values()) db.close();
    this.#open.clear();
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
    for (const listener of this.#listeners) listener(id);
  }
}
