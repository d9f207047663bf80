import { on } from 'node:events';
import { statSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { isInDomain } from '../../formats/termbases/domains.ts';
import type { Reading } from '../../formats/termbases/entry.ts';
import { openTermbaseReader, type ReadOptions } from '../../formats/termbases/read.ts';
import { InputError } from '../../platform/errors.ts';
import { entryPath } from '../../platform/paths.ts';
import { fromRow, type ConceptRow } from '../../store/termbase/rows.ts';
import type { Variants } from '../../store/termbase/variants.ts';
import type { Concept } from '../../terms/concept.ts';
import { baseLanguage } from '../../text/language.ts';

export interface FeedOptions extends ReadOptions {
  /** Only terms in these languages. `en` includes `en-GB`. */
  readonly languages?: readonly string[] | undefined;
  /** Only concepts in one of these domains. */
  readonly domains?: readonly string[] | undefined;
  /** No terms graded below this. A term without a grade passes. */
  readonly minReliability?: number | undefined;
}

/** A stretch of a file, filtered and ready to be stored. */
export interface Portion {
  readonly concepts: readonly Concept[];
  /** Those of each concept, if they are known already. */
  readonly variants?: readonly Variants[];
  /** How many terms the options left out. */
  readonly filtered: number;
  readonly fraction: number;
  /** What is known of the file so far. */
  readonly reading: Reading;
}

export interface FeedOrder {
  readonly file: string;
  readonly options: FeedOptions;
  /** How many portions have been read and not yet taken. */
  readonly waiting: Int32Array;
}

/** Concepts cross between threads as JSON, which is several times faster than a structured clone. */
export type FeedMessage =
  | (Omit<Portion, 'concepts'> & { readonly json: string })
  | { readonly failure: string; readonly isInputError: boolean }
  | 'end';

const CONCEPTS_AT_ONCE = 100;
/** From this size a second thread earns the time that it takes to start. */
const THREAD_BYTES = 3 * 2 ** 20;

function conceptFilter(options: FeedOptions): (concept: Concept) => Concept | undefined {
  const { languages = [], domains = [], minReliability = 1 } = options;
  if (languages.length + domains.length === 0 && minReliability <= 1) return (concept) => concept;
  const isWanted = (domain: string): boolean => domains.some((x) => isInDomain(domain, x));
  return (concept) => {
    if (domains.length > 0 && !concept.domains?.some(isWanted)) return undefined;
    const terms = concept.terms.filter(
      ({ language, reliability = 4 }) =>
        reliability >= minReliability &&
        (languages.length === 0 ||
          languages.includes(language) ||
          languages.includes(baseLanguage(language))),
    );
    return terms.length > 0 ? { ...concept, terms } : undefined;
  };
}

/** Gives at least one portion, and the last one's `reading` is complete. */
export async function* readPortions(file: string, options: FeedOptions): AsyncGenerator<Portion> {
  const { reading, batches, fraction, close } = await openTermbaseReader(file, options);
  const filter = conceptFilter(options);
  let concepts: Concept[] = [];
  let [read, filtered] = [0, 0];
  try {
    for await (const batch of batches) {
      for (const whole of batch) {
        const concept = filter(whole);
        filtered += whole.terms.length - (concept?.terms.length ?? 0);
        if (concept) concepts.push(concept);
        if (++read % CONCEPTS_AT_ONCE !== 0) continue;
        yield { concepts, filtered, fraction: fraction(), reading };
        [concepts, filtered] = [[], 0];
      }
    }
    yield { concepts, filtered, fraction: 1, reading };
  } finally {
    await close();
  }
}

async function* readInThread(file: string, options: FeedOptions): AsyncGenerator<Portion> {
  const waiting = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(entryPath('workbench/termbases/termbase-feed-worker.ts'), {
    workerData: { file, options, waiting } satisfies FeedOrder,
    // The lower its limit, the sooner V8 collects a heap.
    resourceLimits: { maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 1000 },
  });
  try {
    for await (const [message] of on(worker, 'message', { close: ['exit'] }) as AsyncIterable<
      [FeedMessage]
    >) {
      if (message === 'end') return;
      if ('failure' in message) {
        const error = message.isInputError ? new InputError(file, '') : new Error();
        throw Object.assign(error, { message: message.failure });
      }
      Atomics.sub(waiting, 0, 1);
      Atomics.notify(waiting, 0);
      const [rows, variants] = JSON.parse(message.json) as [ConceptRow[], Variants[]];
      yield { ...message, concepts: rows.map(fromRow), variants };
    }
    throw new Error(`Reading ${file} stopped unexpectedly.`);
  } finally {
    await worker.terminate();
  }
}

function sizeOf(file: string): number {
  try {
    return statSync(file).size;
  } catch {
    // The reader says what is wrong with it.
    return 0;
  }
}

/** Reading and storing cost about the same, so a large file is read on the other core. */
export function feedOf(file: string, options: FeedOptions): AsyncGenerator<Portion> {
  return (sizeOf(file) < THREAD_BYTES ? readPortions : readInThread)(file, options);
}
