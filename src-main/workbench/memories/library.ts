import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import type { ImportOptions } from '../../formats/memories/unit.ts';
import { InputError, messageOf } from '../../platform/errors.ts';
import { movePath } from '../../platform/held-files.ts';
import { dataFolder } from '../../platform/paths.ts';
import { backupPath, describeBackup, restoreBackup } from '../../store/backup.ts';
import { LOCK_PATIENCE_MS, type Database } from '../../store/database.ts';
import { isDamage } from '../../store/faults.ts';
import { removeDatabase, withDatabase } from '../../store/files.ts';
import type { Origin, UnitFilter } from '../../store/memory/filters.ts';
import { memoryInfo, type MemoryInfo } from '../../store/memory/info.ts';
import { SMALL_HEAP, Thread, type JobControls } from '../../platform/threads.ts';
import { DatabaseFolder } from '../database-folder.ts';
import type { ConcordanceHit, ConcordanceQuery } from './concordance.ts';
import type { Changes, Reversal } from './corrections.ts';
import type { ImportReport, UnitSource } from './files.ts';
import type { GuidanceQuery, MemoryGuidance, UnitsQuery } from './guidance.ts';
import type { LookupJobs } from './lookup-worker.ts';
import type { Match, MatchQuery } from './matches.ts';
import type { MemoryJobs } from './memory-worker.ts';
import type { NamedNeighbour } from './neighbours.ts';
import type { MemoryPlace } from './places.ts';
import type { ProblemQuery, Problems } from './problems.ts';
import type { ReplacePreview, ReplaceQuery } from './replacing.ts';

export interface MemorySummary extends MemoryInfo {
  readonly id: string;
  /** Why it cannot be opened. */
  readonly fault?: string;
  /** With a fault: when the backup that can be restored was made. */
  readonly backupAt?: number | undefined;
  /** Whether it has a change that can be undone. */
  readonly canUndo?: boolean;
}

export interface Imported {
  readonly memory: MemorySummary;
  readonly report: ImportReport;
}

const UNDO_STEPS = 100;

/** A memory of the library by its id, or one elsewhere, such as a project's own. */
export type MemoryChoice = string | MemoryPlace;

const newThread = (): Thread<MemoryJobs> => new Thread('workbench/memories/memory-worker.ts');

/**
 * The user's memories, one database file each. Lookups, imports and exports run on other threads.
 * A file ends in `.db` only while it is in the library: one that is still being imported, or that
 * was removed and can be brought back, ends in `.apart`, and is deleted at the next start.
 */
export class MemoryLibrary {
  /** Told once of each memory that turns out to be damaged. */
  onDamage: (memory: MemorySummary) => void = () => {};

  readonly #folder: DatabaseFolder;
  readonly #lookups = new Thread<LookupJobs>('workbench/memories/lookup-worker.ts', SMALL_HEAP);
  /** Changes to units are made one after the other, and are undone in the opposite order. */
  readonly #changes = newThread();
  readonly #reversals = new Map<string, Reversal[]>();
  readonly #listeners = new Set<(id: string) => void>();
  /** The memories that an import or an export is working on. */
  readonly #busy = new Set<string>();
  /** Why a memory that opens cannot be used. */
  readonly #damage = new Map<string, string>();

  constructor(folder = join(dataFolder(), 'memories')) {
    this.#folder = new DatabaseFolder(folder, (id) => this.#backUpOne(id));
    for (const name of readdirSync(folder).filter((each) => each.endsWith('.db.apart'))) {
      const path = join(folder, basename(name, '.apart'));
      removeDatabase(backupPath(path));
      // The copies made before migrations are named after the memory as it was.
      if (!existsSync(path)) removeDatabase(path);
      removeDatabase(join(folder, name));
    }
  }

  pathOf(id: string): string {
    return this.#folder.pathOf(id);
  }

  has(id: string): boolean {
    return existsSync(this.pathOf(id));
  }

  summary(id: string): MemorySummary {
    try {
      if (this.#damage.has(id)) throw new Error(this.#damage.get(id));
      const canUndo = Boolean(this.#reversals.get(id)?.length);
      return { id, ...withDatabase(this.pathOf(id), memoryInfo), canUndo };
    } catch (error) {
      const backup = describeBackup(this.pathOf(id), (db) => memoryInfo(db).name);
      const { name = 'Unreadable memory', at: backupAt } = backup ?? {};
      const empty = { units: 0, languages: [], changedAt: null };
      return { id, name, ...empty, fault: messageOf(error), backupAt };
    }
  }

  /** Every memory, sorted by name. */
  list(): MemorySummary[] {
    return this.#folder
      .ids()
      .map((id) => this.summary(id))
      .sort((a, b) => a.name.localeCompare(b.name));
  }

  onChange(listener: (id: string) => void): void {
    this.#listeners.add(listener);
  }

  #changed(id: string): void {
    this.#folder.backUpSoon();
    for (const listener of this.#listeners) listener(id);
  }

  #noteDamage(error: unknown): void {
    if (!isDamage(error)) return;
    const id = this.#folder.ids().find((each) => error.message.startsWith(this.pathOf(each)));
    if (id && !this.#damage.has(id)) {
      this.#damage.set(id, error.message);
      this.#changed(id);
      this.onDamage(this.summary(id));
    }
  }

  /** Runs a lookup. A damaged memory is left out, so that the others still answer. */
  async #lookUp<T>(
    memories: readonly MemoryChoice[],
    ask: (places: MemoryPlace[]) => Promise<T>,
  ): Promise<T> {
    const isSound = (each: MemoryChoice): boolean =>
      typeof each !== 'string' || !this.#damage.has(each);
    const asked = memories.filter(isSound);
    try {
      return await ask(this.placesOf(asked));
    } catch (error) {
      this.#noteDamage(error);
      if (asked.every(isSound)) throw error;
      return this.#lookUp(asked, ask);
    }
  }

  #requireFree(id: string): void {
    if (!this.has(id)) throw new Error('This memory is no longer there.');
    if (!this.#busy.has(id)) return;
    throw new InputError(this.summary(id).name, 'wait until its import or export has ended');
  }

  async #occupy<T>(id: string, work: () => Promise<T>): Promise<T> {
    this.#requireFree(id);
    this.#busy.add(id);
    try {
      return await work();
    } finally {
      this.#busy.delete(id);
    }
  }

  /** Runs a short change to a memory on this thread, and tells the listeners. */
  change<T>(id: string, work: (db: Database) => T): T {
    this.#requireFree(id);
    const result = withDatabase(this.pathOf(id), (db) => {
      db.pragma(`busy_timeout = ${LOCK_PATIENCE_MS}`);
      return work(db);
    });
    this.#changed(id);
    return result;
  }

  /** Imports a file as a new memory, or `into` one. A failure or an abort changes nothing. */
  importFile(
    path: string,
    { into, name, ...options }: ImportOptions & { into?: string; name?: string } = {},
    controls?: JobControls,
  ): Promise<Imported> {
    const source = { ...options, path, origin: name };
    return this.add(source, { into, name: name ?? basename(path, extname(path)) }, controls);
  }

  /** Adds units `into` a memory, as a change that can be undone, or makes them a new one with this name. */
  async add(
    source: UnitSource,
    { into, name }: { into?: string | undefined; name: string },
    controls?: JobControls,
  ): Promise<Imported> {
    const id = into ?? randomUUID();
    const run = (database: string): Promise<{ report: ImportReport; reversal: Reversal }> =>
      newThread().callOnce('importMemory', { ...source, database, name }, controls);
    const { report, reversal } = into
      ? await this.#occupy(id, () => this.#changes.idle().then(() => run(this.pathOf(id))))
      : await run(`${this.pathOf(id)}.apart`);
    if (!into) movePath(`${this.pathOf(id)}.apart`, this.pathOf(id));
    else if (report.units > report.duplicates) this.#record(id, reversal);
    this.#changed(id);
    return { memory: this.summary(id), report };
  }

  #record(id: string, reversal: Reversal): void {
    this.#reversals.set(id, [...(this.#reversals.get(id) ?? []), reversal].slice(-UNDO_STEPS));
  }

  /** Corrects or removes units, or removes all that pass a filter, as one step. Says how many that was. */
  async changeUnits(id: string, changes: Changes | { filter: UnitFilter }): Promise<number> {
    this.#requireFree(id);
    const reversal = await ('filter' in changes
      ? this.#changes.call('removeFiltered', [this.pathOf(id), changes.filter])
      : this.#changes.call('changeUnits', [this.pathOf(id), changes]));
    if (reversal.removed.length > 0) this.#record(id, reversal);
    this.#changed(id);
    return reversal.removed.length;
  }

  /** Takes back the last change to a memory's units since the program started. */
  async undo(id: string): Promise<void> {
    await this.#changes.idle();
    this.#requireFree(id);
    const reversal = this.#reversals.get(id)?.pop();
    if (!reversal) return;
    try {
      await this.#changes.call('reverse', [this.pathOf(id), reversal]);
    } catch (error) {
      this.#record(id, reversal);
      throw error;
    }
    this.#changed(id);
  }

  origins(memory: MemoryChoice): Promise<Origin[]> {
    return this.#changes.call('origins', this.placesOf([memory])[0]!.path);
  }

  findProblems(id: string, query: ProblemQuery, controls?: JobControls): Promise<Problems> {
    return newThread().callOnce('findProblems', [this.pathOf(id), query], controls);
  }

  previewReplace(id: string, query: ReplaceQuery, controls?: JobControls): Promise<ReplacePreview> {
    return newThread().callOnce('previewReplace', [this.pathOf(id), query], controls);
  }

  /** Writes a memory as TMX, and says how many units that was. */
  exportFile(memory: MemoryChoice, path: string, controls?: JobControls): Promise<number> {
    const database = this.placesOf([memory])[0]!.path;
    const run = (): Promise<number> =>
      newThread().callOnce('exportMemory', { database, path }, controls);
    return typeof memory === 'string' ? this.#occupy(memory, run) : run();
  }

  /** Takes a memory out of the library. `restore` brings it back, until the program ends. */
  async remove(id: string): Promise<void> {
    await Promise.all([this.#lookups.idle(), this.#changes.idle(), this.#folder.idle()]);
    this.#requireFree(id);
    // Opening and closing folds a journal left by a crash into the file.
    this.summary(id);
    movePath(this.pathOf(id), `${this.pathOf(id)}.apart`);
    this.#changed(id);
  }

  restore(id: string): void {
    movePath(`${this.pathOf(id)}.apart`, this.pathOf(id));
    this.#changed(id);
  }

  /** Brings the backup of each memory up to date, in another thread. That also shows any damage. */
  backUp(): Promise<unknown> {
    return this.#folder.backUp();
  }

  async #backUpOne(id: string): Promise<void> {
    if (this.#busy.has(id) || this.#damage.has(id)) return;
    await newThread()
      .callOnce('backUp', this.pathOf(id))
      .catch((error: unknown) => this.#noteDamage(error));
  }

  async restoreBackup(id: string): Promise<void> {
    await Promise.all([this.#lookups.idle(), this.#changes.idle(), this.#folder.idle()]);
    this.#requireFree(id);
    if (!this.summary(id).backupAt) throw new Error('This memory has no backup to restore.');
    restoreBackup(this.pathOf(id));
    this.#damage.delete(id);
    this.#reversals.delete(id);
    this.#changed(id);
  }

  placesOf(memories: readonly MemoryChoice[]): MemoryPlace[] {
    return memories.map((each) => (typeof each === 'string' ? { path: this.pathOf(each) } : each));
  }

  /** The matches for each query, best first. Among equals the earlier memory wins. */
  matches(memories: readonly MemoryChoice[], queries: readonly MatchQuery[]): Promise<Match[][]> {
    return this.#lookUp(memories, (places) => this.#lookups.call('matches', [places, queries]));
  }

  guidance(memories: readonly MemoryChoice[], query: GuidanceQuery): Promise<MemoryGuidance> {
    return this.#lookUp(memories, (places) => this.#lookups.call('guidance', [places, query]));
  }

  unitsById(memories: readonly MemoryChoice[], query: UnitsQuery): Promise<NamedNeighbour[]> {
    return this.#lookUp(memories, (places) => this.#lookups.call('unitsById', [places, query]));
  }

  concordance(
    memories: readonly MemoryChoice[],
    query: ConcordanceQuery,
  ): Promise<ConcordanceHit[]> {
    return this.#lookUp(memories, (places) => this.#lookups.call('concordance', [places, query]));
  }

  async close(): Promise<void> {
    await this.#changes.close();
    await this.#folder.close();
    await this.#lookups.close();
  }
}
