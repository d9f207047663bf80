import { LRUCache } from 'lru-cache';
import type { Database } from '../../store/database.ts';
import { explainFault } from '../../store/faults.ts';
import { syncInBackground } from '../../store/projects/durability.ts';
import { deriveMemory } from '../../store/projects/memory.ts';
import { segmentIds } from '../../store/projects/segments.ts';
import { touchProject, writeSettings } from '../../store/projects/settings.ts';
import type { ProjectSettings } from '../../store/projects/settings.ts';
import { createUndoLog, type Changes, type UndoLog } from '../../store/projects/undo-log.ts';
import type { TermOccurrence } from '../../terms/occurrence.ts';
import { recogniseTerms } from '../../terms/recognise.ts';
import type { TermSource } from '../../terms/source.ts';
import type { Segment } from '../../text/segment.ts';
import type { MemoryLibrary } from '../memories/library.ts';
import type { Speller } from '../spelling/speller.ts';
import type { TermbaseLibrary } from '../termbases/library.ts';
import { NO_HISTORY, pass, record, revert, type Outcome, type Step } from './history.ts';
import { openProjectDatabase } from './library.ts';
import { findTermbases, type MissingTermbase, type ProjectTermbases } from './termbases.ts';

/** What projects share. */
export interface Libraries {
  readonly termbases: TermbaseLibrary;
  readonly memories: MemoryLibrary;
  readonly speller: Speller;
}

/** Every segment in reading order, and its number, which counts from 1 through all the files. */
interface Outline {
  readonly ids: readonly number[];
  readonly numbers: ReadonlyMap<number, number>;
}

/** The terms of this many sources are cached, which is many screens' worth. */
const CACHED_SOURCES = 2000;

/**
 * A project while it is in the editor. Every change to it is one transaction through `edit`,
 * `write`, `undo` or `redo`. That transaction also logs the change for undo and derives the
 * project's memory, and the listeners then learn what changed. A use case only writes segments.
 */
export class OpenProject {
  readonly id: string;
  readonly db: Database;
  readonly libraries: Libraries;

  readonly #log: UndoLog;
  readonly #syncSoon: () => void;
  readonly #stopWatching: () => void;
  readonly #listeners = new Set<(changes: Changes) => void>();
  readonly #terms = new LRUCache<string, TermOccurrence[]>({ max: CACHED_SOURCES });
  #history = NO_HISTORY;
  #memoryVersion = 0;
  #settings: ProjectSettings;
  #termbases: ProjectTermbases | undefined;
  #outline: Outline | undefined;

  constructor(id: string, libraries: Libraries) {
    const { db, record } = openProjectDatabase(id);
    this.db = db;
    this.id = id;
    this.libraries = libraries;
    this.#settings = record.settings;
    try {
      // A project that an earlier version stored may have stale units.
      db.transaction(deriveMemory)(db, record.settings.pair);
      this.#log = createUndoLog(db);
    } catch (error) {
      db.close();
      throw explainFault(record.settings.name, error);
    }
    this.#syncSoon = syncInBackground(db);
    this.#stopWatching = libraries.termbases.onChange(() => this.#forgetTerms());
  }

  get settings(): ProjectSettings {
    return this.#settings;
  }

  changeSettings(change: Partial<ProjectSettings>): void {
    const settings = { ...this.#settings, ...change };
    this.write(() => writeSettings(this.db, settings));
    this.#settings = settings;
    if (change.termbases) this.#forgetTerms();
  }

  /** The listener is called after each transaction that changed segments or files. */
  onChange(listener: (changes: Changes) => void): void {
    this.#listeners.add(listener);
  }

  /**
   * Runs a change of the translator's as one undo step, which is undefined if nothing changed. With
   * `continues`, the change becomes part of the latest step.
   */
  edit(label: string, change: () => void, { continues = false } = {}): Step | undefined {
    return this.#transact(() => record(this.#log, this.#history, label, change, continues));
  }

  /** Runs a change that is no undo step, such as a draft from pre-translation. */
  write(change: () => void): void {
    this.#transact(() => pass(this.#log, this.#history, change));
  }

  /** Takes back the latest step. Given the number of another step, it throws and changes nothing. */
  undo(number?: number): Step | undefined {
    if (number !== undefined && number !== this.#history.done.at(-1)?.number) {
      throw new Error('Other changes have been made since, so this one cannot be undone alone.');
    }
    return this.#transact(() => revert(this.#log, this.#history, 'done'));
  }

  redo(): Step | undefined {
    return this.#transact(() => revert(this.#log, this.#history, 'undone'));
  }

  /** The step that was made last, unless something has been undone since. */
  get latestStep(): Step | undefined {
    return this.#history.undone.length === 0 ? this.#history.done.at(-1) : undefined;
  }

  /** Changes whenever the project's own memory does. */
  get memoryVersion(): number {
    return this.#memoryVersion;
  }

  #transact(run: () => Outcome): Step | undefined {
    const transaction = this.db.transaction(() => {
      touchProject(this.db);
      return { ...run(), changesMemory: deriveMemory(this.db, this.#settings.pair) };
    });
    let outcome;
    try {
      outcome = transaction.immediate();
    } catch (error) {
      throw explainFault(this.#settings.name, error);
    } finally {
      this.#syncSoon();
    }
    const { history, step, changesMemory } = outcome;
    this.#history = history;
    if (changesMemory) this.#memoryVersion++;
    if (step?.changesOutline) this.#outline = undefined;
    if (step) for (const listener of this.#listeners) listener(step);
    return step;
  }

  /** The termbases that can be read, best first. This is a new array whenever one has changed. */
  get termSources(): readonly TermSource[] {
    return this.#found.sources;
  }

  /** The enforced termbases that are gone, damaged or still being indexed. */
  get missingTermbases(): readonly MissingTermbase[] {
    return this.#found.missing.filter(({ enforced }) => enforced);
  }

  /** Those, and the reference termbases that are being indexed. */
  get incompleteTermbases(): readonly MissingTermbase[] {
    return this.#found.missing;
  }

  get #found(): ProjectTermbases {
    return (this.#termbases ??= findTermbases(this.libraries.termbases, this.#settings));
  }

  termsOf({ text }: Segment): TermOccurrence[] {
    const sources = this.termSources;
    if (sources.length === 0) return [];
    const terms = this.#terms.get(text) ?? recogniseTerms(text, sources, this.#settings.pair);
    this.#terms.set(text, terms);
    return terms;
  }

  #forgetTerms(): void {
    this.#termbases = undefined;
    this.#terms.clear();
  }

  get outline(): Outline {
    if (!this.#outline) {
      const ids = segmentIds(this.db);
      this.#outline = { ids, numbers: new Map(ids.map((id, index) => [id, index + 1])) };
    }
    return this.#outline;
  }

  close(): void {
    this.#stopWatching();
    this.db.close();
  }
}
