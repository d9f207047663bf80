import { messageOf } from '../../platform/errors.ts';
import { runJob } from './background.ts';

/** A language of a termbase that is not indexed yet. */
export interface Indexing {
  /** Why indexing it has failed, if it has. */
  readonly fault?: string;
}

interface Queue {
  readonly stop: AbortController;
  readonly languages: Map<string, Indexing>;
  last: Promise<void>;
}

/** Indexes languages in another thread, those of one termbase in turn. Owns those threads. */
export class Indexer {
  readonly #queues = new Map<string, Queue>();
  readonly #onEnd: (id: string) => void;

  constructor(onEnd: (id: string) => void) {
    this.#onEnd = onEnd;
  }

  has(id: string, language: string): boolean {
    return this.#queues.get(id)?.languages.has(language) ?? false;
  }

  /** Starts on a language, unless it is under way or has failed. */
  request(id: string, path: string, language: string): Indexing {
    const queue = this.#queues.get(id) ?? {
      stop: new AbortController(),
      languages: new Map<string, Indexing>(),
      last: Promise.resolve(),
    };
    this.#queues.set(id, queue);
    const { languages, stop } = queue;
    if (languages.has(language)) return languages.get(language)!;
    languages.set(language, {});
    queue.last = queue.last.then(async () => {
      try {
        await runJob('index', { path, language }, { signal: stop.signal });
        languages.delete(language);
      } catch (error) {
        languages.set(language, { fault: messageOf(error) });
      }
      if (!stop.signal.aborted) this.#onEnd(id);
    });
    return {};
  }

  /** Lets the languages that have failed be requested again. Returns whether there were any. */
  forgetFaults(id: string): boolean {
    const languages = this.#queues.get(id)?.languages;
    const failed = [...(languages ?? [])].filter(([, { fault }]) => fault);
    for (const [language] of failed) languages!.delete(language);
    return failed.length > 0;
  }

  /** Resolves when no thread has the termbase open. */
  async stop(id: string): Promise<void> {
    const queue = this.#queues.get(id);
    queue?.stop.abort();
    await queue?.last;
    this.#queues.delete(id);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#queues.keys()].map((id) => this.stop(id)));
  }
}
