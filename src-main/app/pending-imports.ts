import { join, parse } from 'node:path';
import { dataFolder } from '../platform/paths.ts';
import { movePath, removePath } from '../platform/held-files.ts';
import { temporaryPath } from '../platform/temporary-files.ts';
import type { JobControls } from '../platform/threads.ts';
import type { ProjectSettings } from '../store/projects/settings.ts';
import type { LanguagePair } from '../text/language.ts';
import { MemoryLibrary, type MemorySummary } from '../workbench/memories/library.ts';
import type { MemoryPlace } from '../workbench/memories/places.ts';
import { TermbaseLibrary, type TermbaseSummary } from '../workbench/termbases/library.ts';
import type { Host } from './host.ts';

/**
 * The termbases and memories that were imported for a project that does not use them yet. They wait
 * in a temporary folder, so a cancelled dialog or a crash leaves nothing in the user's libraries.
 */
export class PendingImports {
  readonly #host: Host;
  readonly #folder = temporaryPath(join(dataFolder(), 'imports'));
  readonly #termbases = new Map<string, TermbaseSummary>();
  readonly #memories = new Map<string, MemorySummary>();
  #stop = new AbortController();
  /** Settles when all the work that was begun so far has ended. */
  #idle: Promise<unknown> = Promise.resolve();

  constructor(host: Host) {
    this.#host = host;
    host.onClose(() => this.discard());
  }

  /** The user's termbases and memories, followed by the pending ones. */
  list(): { termbases: TermbaseSummary[]; memories: MemorySummary[] } {
    return {
      termbases: [...this.#host.termbases.list(), ...this.#termbases.values()],
      memories: [...this.#host.memories.list(), ...this.#memories.values()],
    };
  }

  /** Runs a task that uses the pending files, after those before it. `discard` cancels it. */
  run<T>(label: string, work: (controls: Required<JobControls>) => Promise<T>): Promise<T> {
    const [before, stop] = [this.#idle, this.#stop.signal];
    const task = this.#host.tasks.run(label, async ({ signal, progress }) => {
      await before;
      return work({ signal: AbortSignal.any([signal, stop]), onProgress: progress });
    });
    this.#idle = task.catch(() => {});
    return task;
  }

  importTermbase(path: string, pair: LanguagePair): ReturnType<TermbaseLibrary['importFile']> {
    return this.run(`Importing ${parse(path).base}`, async (controls) => {
      const taken = new Set(this.list().termbases.map(({ name }) => name));
      let name = parse(path).name;
      for (let number = 2; taken.has(name); number++) name = `${parse(path).name} ${number}`;
      const library = new TermbaseLibrary(join(this.#folder, 'termbases'));
      const result = await library
        .importFile(path, { pair, name }, controls)
        .finally(() => library.close());
      this.#termbases.set(result.termbase.id, result.termbase);
      return result;
    });
  }

  /** Returns the new memory's id. */
  importMemory(path: string): Promise<string> {
    return this.run(`Importing ${parse(path).base}`, async (controls) => {
      const library = new MemoryLibrary(join(this.#folder, 'memories'));
      const { memory } = await library
        .importFile(path, {}, controls)
        .finally(() => library.close());
      this.#memories.set(memory.id, memory);
      return memory.id;
    });
  }

  /** Where memories are now, whether they are pending or not. */
  placesOf(ids: readonly string[]): MemoryPlace[] {
    return this.#host.memories.placesOf(
      ids.map((id) => (this.#memories.has(id) ? { path: this.#pathOf('memories', id) } : id)),
    );
  }

  /** Moves the pending files that a project uses into the libraries. */
  keep({ termbases, memories }: Pick<ProjectSettings, 'termbases' | 'memories'>): void {
    const move = (kind: 'termbases' | 'memories', id: string): void => {
      movePath(this.#pathOf(kind, id), this.#host[kind].pathOf(id));
      // An empty change makes the library tell its listeners, and plan a backup.
      this.#host[kind].change(id, () => {});
    };
    for (const { id } of termbases) if (this.#termbases.delete(id)) move('termbases', id);
    for (const id of memories) if (this.#memories.delete(id)) move('memories', id);
  }

  /** Cancels the tasks that are under way, and deletes what is still pending after them. */
  async discard(): Promise<void> {
    this.#stop.abort();
    this.#stop = new AbortController();
    const discarding = this.#idle.then(() => {
      this.#termbases.clear();
      this.#memories.clear();
      removePath(this.#folder);
    });
    this.#idle = discarding.catch(() => {});
    await discarding;
  }

  #pathOf(kind: 'termbases' | 'memories', id: string): string {
    return join(this.#folder, kind, `${id}.db`);
  }
}
