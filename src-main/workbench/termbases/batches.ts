import { statSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { isInDomain } from '../../formats/termbases/domains.ts';
import type { ReaderState, SuspiciousCell } from '../../formats/termbases/entry.ts';
import type { ReadOptions } from '../../formats/termbases/read.ts';
import type { ReferenceObject } from '../../formats/termbases/tbx-references.ts';
import { entryPath } from '../../platform/paths.ts';
import { connect } from '../../platform/rpc.ts';
import { fromRow, type ConceptRow } from '../../store/termbase/rows.ts';
import type { Variants } from '../../store/termbase/variants.ts';
import type { Concept } from '../../terms/concept.ts';
import { baseLanguage } from '../../text/language.ts';

export interface FilterOptions extends ReadOptions {
  /** Only terms in these languages. `en` includes `en-GB`. */
  readonly languages?: readonly string[] | undefined;
  /** Only concepts in one of these domains. */
  readonly domains?: readonly string[] | undefined;
  /** No terms graded below this. A term without a grade passes. */
  readonly minReliability?: number | undefined;
}

/** Some consecutive concepts of a file, filtered and ready to be stored. */
interface Batch {
  readonly concepts: readonly Concept[];
  /** The variants of each concept, if the worker had time to derive them. */
  readonly variants?: readonly Variants[];
  /** How many terms the options left out. */
  readonly filtered: number;
  readonly suspicious: readonly SuspiciousCell[];
  readonly objects: readonly ReferenceObject[];
  readonly fraction: number;
  /** What is known of the file so far. */
  readonly state: ReaderState;
}

/** Concepts cross between threads as JSON, which is several times faster than a structured clone. */
export type SerialisedBatch = Omit<Batch, 'concepts'> & { readonly json: string };

export interface ReaderFunctions {
  open(file: string, options: FilterOptions, indexed: readonly string[]): void;
  /** Calls are answered in their order, and with undefined after the last batch. */
  next(): Promise<SerialisedBatch | undefined>;
}

/** How many batches the worker may read before the first of them is stored. */
export const READ_AHEAD = 96;
const CONCEPTS_AT_ONCE = 100;
/** From this file size on, a worker saves more time than it takes to start. */
const THREAD_BYTES = 3 * 2 ** 20;

const isChosen = (language: string, { languages = [] }: FilterOptions): boolean =>
  languages.length === 0 ||
  languages.includes(language) ||
  languages.includes(baseLanguage(language));

function conceptFilter(options: FilterOptions): (concept: Concept) => Concept | undefined {
  const { languages = [], domains = [], minReliability = 1 } = options;
  if (languages.length + domains.length === 0 && minReliability <= 1) return (concept) => concept;
  const isWanted = (domain: string): boolean => domains.some((x) => isInDomain(domain, x));
  return (concept) => {
    if (domains.length > 0 && !concept.domains?.some(isWanted)) return undefined;
    const terms = concept.terms.filter(
      ({ language, reliability = 4 }) =>
        reliability >= minReliability && isChosen(language, options),
    );
    return terms.length > 0 ? { ...concept, terms } : undefined;
  };
}

/** Yields at least one batch, and the last one's `state` is complete. */
export async function* readInThisThread(
  file: string,
  options: FilterOptions,
): AsyncGenerator<Batch> {
  // The thread that only stores what a worker reads need not load the readers.
  const { openTermbaseReader } = await import('../../formats/termbases/read.ts');
  const { state, batches, fraction, close } = await openTermbaseReader(file, options);
  const filter = conceptFilter(options);
  let concepts: Concept[] = [];
  let [read, filtered] = [0, 0];
  function take(done: number): Batch {
    const suspicious = state.suspicious
      .splice(0)
      .filter(({ language }) => isChosen(language, options));
    const batch = {
      concepts,
      filtered,
      suspicious,
      objects: state.objects.splice(0),
      fraction: done,
      state,
    };
    [concepts, filtered] = [[], 0];
    return batch;
  }
  try {
    for await (const batch of batches) {
      for (const whole of batch) {
        const concept = filter(whole);
        filtered += whole.terms.length - (concept?.terms.length ?? 0);
        if (concept) concepts.push(concept);
        if (++read % CONCEPTS_AT_ONCE === 0) yield take(fraction());
      }
      // An object may be a large picture.
      if (batch.length === 0 && read > 0 && state.objects.length > 0) yield take(fraction());
    }
    yield take(1);
  } finally {
    await close();
  }
}

async function* readInWorker(
  file: string,
  options: FilterOptions,
  indexed: readonly string[],
): AsyncGenerator<Batch> {
  const worker = new Worker(entryPath('workbench/termbases/termbase-reader-worker.ts'), {
    // The lower its limit, the sooner V8 collects a heap.
    resourceLimits: { maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 1000 },
  });
  const reader = connect<ReaderFunctions>(worker, {});
  worker.on('error', (error: Error) => reader.$close(error));
  worker.on('exit', () => reader.$close(new Error(`Reading ${file} stopped unexpectedly.`)));
  const request = (): Promise<SerialisedBatch | undefined> => {
    const reply = reader.next();
    // A failure is thrown when its turn comes.
    reply.catch(() => {});
    return reply;
  };
  try {
    await reader.open(file, options, indexed);
    const queue = Array.from({ length: READ_AHEAD }, request);
    for (let batch; (batch = await queue.shift());) {
      queue.push(request());
      const [rows, variants] = JSON.parse(batch.json) as [ConceptRow[], Variants[]];
      yield { ...batch, concepts: rows.map(fromRow), variants };
    }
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

/**
 * Reads a file for an import. Reading costs as much as storing, so a worker reads a large one, and
 * derives variants in the `indexed` languages.
 */
export function readBatches(
  file: string,
  options: FilterOptions,
  indexed: readonly string[],
): AsyncGenerator<Batch> {
  return sizeOf(file) < THREAD_BYTES
    ? readInThisThread(file, options)
    : readInWorker(file, options, indexed);
}
