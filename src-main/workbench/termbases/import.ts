import { existsSync, linkSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { isInDomain } from '../../formats/termbases/domains.ts';
import { skippedTerms, type Notice } from '../../formats/termbases/notices.ts';
import { openTermbaseReader } from '../../formats/termbases/read.ts';
import type { ReadOptions, TermbaseReader } from '../../formats/termbases/read.ts';
import { InputError } from '../../platform/errors.ts';
import { openDatabase, type Database } from '../../store/database.ts';
import { setSetting, setting, totals } from '../../store/termbase/concepts.ts';
import { recordEdit } from '../../store/termbase/history.ts';
import { bulkTransaction } from '../../store/termbase/transaction.ts';
import { conceptWriter, deferIndexes, refreshVariants } from '../../store/termbase/writer.ts';
import type { Concept } from '../../terms/concept.ts';
import { baseLanguage } from '../../text/language.ts';
import { conceptIntake } from './intake.ts';

export interface ImportOptions extends ReadOptions {
  /** Only terms in these languages. `en` includes `en-GB`. */
  readonly languages?: readonly string[] | undefined;
  /** Only concepts in one of these domains. */
  readonly domains?: readonly string[] | undefined;
  /** No terms graded below this. A term without a grade passes. */
  readonly minReliability?: number | undefined;
  /** What a new termbase is called. */
  readonly name?: string | undefined;
}

export interface Watch {
  readonly onProgress?: ((fraction: number) => void) | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface ImportReport {
  readonly format: string;
  /** What the file gave, after the filters. */
  concepts: number;
  terms: number;
  /** Terms that could not be used; the notices say why. */
  skipped: number;
  /** Terms that the options left out. */
  filtered: number;
  /** The concepts, by what became of them. */
  added: number;
  updated: number;
  unchanged: number;
  readonly notices: readonly Notice[];
}

/** Past this size, rebuilding the indexes may cost more than the import itself. */
const MAX_TERMS_TO_REINDEX = 200_000;
/** The share of the time that reading takes; indexing takes the rest. */
const READING_SHARE = 0.85;

function conceptFilter(options: ImportOptions): (concept: Concept) => Concept | undefined {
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

async function fillDatabase(
  db: Database,
  { reading, batches, fraction }: TermbaseReader,
  options: ImportOptions,
  { onProgress, signal }: Watch,
): Promise<ImportReport> {
  const counts = { concepts: 0, terms: 0, filtered: 0, added: 0, updated: 0, unchanged: 0 };
  const indexing = totals(db).terms < MAX_TERMS_TO_REINDEX ? deferIndexes(db) : [];
  const writer = conceptWriter(db);
  const [filter, takeIn] = [conceptFilter(options), conceptIntake(db, writer, reading)];
  let lastTurn = performance.now();
  const advance = async (done: number): Promise<void> => {
    onProgress?.(done);
    // A cancellation arrives as an event, and a file that is already in memory never waits for one.
    await setImmediate();
    signal?.throwIfAborted();
    lastTurn = performance.now();
  };

  await advance(0);
  for await (const batch of batches) {
    for (const whole of batch) {
      const concept = filter(whole);
      counts.filtered += whole.terms.length - (concept?.terms.length ?? 0);
      if (!concept) continue;
      counts.terms += concept.terms.length;
      const outcome = takeIn(concept);
      if (outcome === 'continued') continue;
      counts[outcome]++;
      counts.concepts++;
    }
    if (performance.now() - lastTurn > 50) await advance(fraction() * READING_SHARE);
  }
  if (counts.concepts === 0) {
    const [example] = reading.notices.get('unknown-language')?.examples ?? [];
    if (example) throw new InputError(reading.file, `it names no known language (${example})`);
    if (counts.filtered > 0) {
      throw new InputError(
        reading.file,
        'no term has the chosen languages, domains and reliability',
      );
    }
    throw new InputError(reading.file, 'it holds no terms');
  }
  writer.finish();
  for (const [index, step] of indexing.entries()) {
    await advance(READING_SHARE + ((1 - READING_SHARE) * index) / indexing.length);
    step();
  }
  if (reading.isIate && counts.added === totals(db).concepts) setSetting(db, 'isIate', 1);
  if (options.name && !setting(db, 'name')) setSetting(db, 'name', options.name);
  recordEdit(db, `Import ${basename(reading.file)}`, []);
  await advance(1);
  const { format, notices } = reading;
  return { ...counts, skipped: skippedTerms(notices), format, notices: [...notices.values()] };
}

/** Imports a file in one transaction: if it fails, is cancelled or is killed, nothing changes. */
export async function importInto(
  db: Database,
  file: string,
  options: ImportOptions = {},
  watch: Watch = {},
  isDraft = false,
): Promise<ImportReport> {
  const reader = await openTermbaseReader(file, options);
  try {
    refreshVariants(db);
    return await bulkTransaction(db, isDraft, () => fillDatabase(db, reader, options, watch));
  } finally {
    await reader.close();
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Deletes what killed imports have left in a folder. */
export function removeStaleDrafts(folder: string): void {
  for (const name of readdirSync(folder)) {
    const pid = /\.importing-(\d+)(-\w+)?$/.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) rmSync(join(folder, name), { force: true });
  }
}

/** A link, unlike a rename, cannot replace a termbase that another import has made meanwhile. */
function publish(draft: string, path: string): void {
  try {
    linkSync(draft, path);
  } catch {
    if (existsSync(path)) throw new InputError(path, 'another import has just made it; try again');
    renameSync(draft, path);
  }
}

/**
 * Imports a file into the termbase at `path`. A new one is built under another name, which needs
 * no journal, and appears only when it is complete.
 */
export async function importTermbase(
  file: string,
  path: string,
  options: ImportOptions = {},
  watch: Watch = {},
): Promise<ImportReport> {
  const draft = existsSync(path) ? undefined : `${path}.importing-${process.pid}`;
  if (!existsSync(dirname(path))) throw new InputError(path, 'its folder does not exist');
  if (draft) removeStaleDrafts(dirname(path));
  if (draft) rmSync(draft, { force: true });
  const db = openDatabase(draft ?? path);
  try {
    const report = await importInto(db, file, options, watch, draft !== undefined);
    db.close();
    if (draft) publish(draft, path);
    return report;
  } finally {
    db.close();
    if (draft) rmSync(draft, { force: true });
  }
}
