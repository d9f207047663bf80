import { existsSync, linkSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { ReaderState, SuspiciousCell } from '../../formats/termbases/entry.ts';
import { skippedTerms, type Notice, type Notices } from '../../formats/termbases/notices.ts';
import { pictureIn, type ReferenceObject } from '../../formats/termbases/tbx-references.ts';
import { temporaryPath } from '../../platform/temporary-files.ts';
import { movePath, removePath } from '../../platform/held-files.ts';
import { InputError } from '../../platform/errors.ts';
import { requireWritable } from '../../platform/files.ts';
import type { JobControls } from '../../platform/threads.ts';
import { openDatabase, type Database } from '../../store/database.ts';
import { changesOf } from '../../store/termbase/history.ts';
import { forgetImportState } from '../../store/termbase/import-states.ts';
import { storedConceptsAt, type StoredConcept } from '../../store/termbase/concepts.ts';
import { lastKey, setSetting, setting, totals } from '../../store/termbase/concepts.ts';
import { baseLanguagesOf, indexLanguage, refreshVariants } from '../../store/termbase/indexing.ts';
import { setUnindexed, unindexedLanguages } from '../../store/termbase/indexing.ts';
import { conceptsBeside } from '../../store/termbase/lookup.ts';
import { storePicture, storeReferences } from '../../store/termbase/references.ts';
import { bulkTransaction } from '../../store/termbase/transaction.ts';
import { conceptWriter, deferIndexes } from '../../store/termbase/writer.ts';
import { baseLanguage } from '../../text/language.ts';
import { readBatches, type FilterOptions } from './batches.ts';
import { openConflicts, type ImportConflict } from './conflicts.ts';
import { titleOf } from './descriptions.ts';
import { ADDED_HERE } from './edits.ts';
import { journalOf, MAX_EDITED_CONCEPTS } from './journal.ts';
import { pictureCollector } from './pictures.ts';
import { applyReview, type Clash, type TakeTheirs } from './review.ts';
import { conceptUpserter } from './upsert.ts';

export interface ImportOptions extends FilterOptions {
  /** What a new termbase is called. */
  readonly name?: string | undefined;
  /** Whether to delete the concepts that are `missing` from the file. */
  readonly removeMissing?: boolean | undefined;
  readonly takeTheirs?: TakeTheirs | undefined;
}

export interface ImportReport {
  readonly format: string;
  /** What the file holds, after the filters. */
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
  readonly suspicious: readonly SuspiciousCell[];
  /** What `line` counts in this file. */
  readonly unit: ReaderState['unit'];
  /** Those of the whole termbase that are still to be decided. */
  readonly conflicts: readonly ImportConflict[];
  /** Those of a review workbook. The termbase's version stands, unless the options say otherwise. */
  readonly clashes: readonly Clash[];
  /** The terms of each concept that an earlier version of the file brought and this one lacks. */
  readonly missing: readonly string[];
  /** The step of the history that undoes it, if there is one. */
  readonly edit: number | null;
}

/** Past this size, rebuilding the indexes may cost more than the import itself. */
const MAX_TERMS_TO_REINDEX = 200_000;
/** The share of the time that reading takes; indexing takes the rest. */
const READING_SHARE = 0.75;
/** So many of the commonest languages are indexed by an import that chooses none. */
const FIRST_LANGUAGES = 2;

/** The languages to index while reading: those that are indexed already, and new ones that were chosen. */
function languagesToIndex(db: Database, { languages = [] }: ImportOptions): string[] {
  const all = new Set([...baseLanguagesOf(db), ...languages.map(baseLanguage)]);
  return [...all.difference(new Set(unindexedLanguages(db)))];
}

function nothingToImport({ file, notices }: ReaderState, filtered: number): InputError {
  const [example] = notices.get('unknown-language')?.examples ?? [];
  if (filtered > 0)
    return new InputError(file, 'no term has the chosen languages, domains and reliability');
  return new InputError(
    file,
    example ? `it names no known language (${example})` : 'it holds no terms',
  );
}

/** The older concepts that the file lacks, of the origins of those that it has. */
function missingConcepts(
  db: Database,
  met: ReadonlySet<number>,
  lastOldKey: number,
): StoredConcept[] {
  if (met.size === 0 || met.size > MAX_EDITED_CONCEPTS) return [];
  const keys = conceptsBeside(db, [...met], ADDED_HERE, lastOldKey, MAX_EDITED_CONCEPTS + 1);
  return keys.length > MAX_EDITED_CONCEPTS ? [] : storedConceptsAt(db, keys);
}

function reviewReport(db: Database, state: ReaderState, options: ImportOptions): ImportReport {
  const { review = [], format, unit } = state;
  const { edit, clashes, concepts } = applyReview(db, review, state, options.takeTheirs);
  const changes = edit === null ? [] : changesOf(db, edit);
  const added = changes.filter(({ before }) => !before).length;
  const counts = { concepts, terms: review.length, added, updated: changes.length - added };
  return {
    ...counts,
    unchanged: concepts - changes.length,
    skipped: state.notices.get('unclear-row')?.count ?? 0,
    filtered: 0,
    format,
    notices: [...state.notices.values()],
    suspicious: [],
    unit,
    conflicts: openConflicts(db),
    clashes,
    missing: [],
    edit,
  };
}

async function fillDatabase(
  db: Database,
  file: string,
  options: ImportOptions,
  { onProgress, signal }: JobControls,
): Promise<ImportReport> {
  const counts = { concepts: 0, terms: 0, filtered: 0, added: 0, updated: 0, unchanged: 0 };
  const indexing = totals(db).terms < MAX_TERMS_TO_REINDEX ? deferIndexes(db) : [];
  const indexed = languagesToIndex(db, options);
  const writer = conceptWriter(db, indexed);
  const lastOldKey = lastKey(db);
  // The import that makes a termbase is undone by removing that.
  const journal = journalOf(db, lastOldKey > 0 || setting(db, 'name') !== undefined);
  const met = new Set<number>();
  const ownNotices: Notices = new Map();
  const suspicious: SuspiciousCell[] = [];
  const objects: ReferenceObject[] = [];
  const withPictures = pictureCollector(db, file, ownNotices);
  let upsert: ReturnType<typeof conceptUpserter> | undefined;
  let state!: ReaderState;
  let lastTurn = performance.now();
  const advance = async (done: number): Promise<void> => {
    onProgress?.(done);
    // A cancellation arrives as an event, and a file that is already in memory never waits for one.
    await setImmediate();
    signal?.throwIfAborted();
    lastTurn = performance.now();
  };

  await advance(0);
  for await (const batch of readBatches(file, options, indexed)) {
    state = batch.state;
    upsert ??= conceptUpserter(db, writer, journal, met, { ...state, notices: ownNotices });
    for (const cell of batch.suspicious) suspicious.push(cell);
    for (const object of batch.objects) {
      const picture = pictureIn(object);
      if (picture) storePicture(db, picture);
      else objects.push(object);
    }
    counts.filtered += batch.filtered;
    for (const [index, concept] of batch.concepts.entries()) {
      counts.terms += concept.terms.length;
      const outcome = upsert(
        state.isIate ? concept : withPictures(concept),
        batch.variants?.[index],
      );
      if (outcome === 'continued') continue;
      counts[outcome]++;
      counts.concepts++;
    }
    if (performance.now() - lastTurn > 50) await advance(batch.fraction * READING_SHARE);
  }
  if (counts.concepts === 0 && !state.review) throw nothingToImport(state, counts.filtered);
  const missing = counts.filtered > 0 ? [] : missingConcepts(db, met, lastOldKey);
  for (const stored of options.removeMissing ? missing : []) {
    journal.note(stored.concept.id);
    writer.remove(stored);
    forgetImportState(db, stored.concept.id);
  }
  writer.finish();
  const languages = baseLanguagesOf(db);
  setUnindexed(
    db,
    languages.filter((language) => !indexed.includes(language)),
  );
  for (const language of languages.slice(0, FIRST_LANGUAGES))
    indexing.push(() => indexLanguage(db, language));
  indexing.push(() => refreshVariants(db));
  for (const [index, step] of indexing.entries()) {
    await advance(READING_SHARE + ((1 - READING_SHARE) * index) / indexing.length);
    step();
  }
  if (state.isIate && counts.added === totals(db).concepts) setSetting(db, 'isIate', 1);
  if (options.name && !setting(db, 'name')) setSetting(db, 'name', options.name);
  if (state.review) return reviewReport(db, state, options);
  const edit = journal.record(`Import ${basename(state.file)}`);
  storeReferences(db, objects, basename(state.file), edit);
  await advance(1);
  const notices = [...state.notices.values(), ...ownNotices.values()];
  const { format, unit } = state;
  const skipped = skippedTerms(state.notices);
  const open = {
    conflicts: openConflicts(db),
    clashes: [],
    missing: missing.map((x) => titleOf(x.concept)),
  };
  return { ...counts, skipped, format, notices, suspicious, unit, ...open, edit };
}

/** Imports a file in one transaction: if it fails, is cancelled or is killed, nothing changes. */
export async function importInto(
  db: Database,
  file: string,
  options: ImportOptions = {},
  controls: JobControls = {},
  isTemporary = false,
): Promise<ImportReport> {
  refreshVariants(db);
  return bulkTransaction(db, isTemporary, () => fillDatabase(db, file, options, controls));
}

/** A link, unlike a rename, cannot replace a termbase that another import has made meanwhile. */
function publish(temporary: string, path: string): void {
  try {
    linkSync(temporary, path);
  } catch {
    if (existsSync(path)) throw new InputError(path, 'another import has just made it; try again');
    movePath(temporary, path);
  }
}

/**
 * Imports a file into the termbase at `path`. A new one is built in a temporary file, which needs
 * no journal, and appears only when it is complete.
 */
export async function importTermbase(
  file: string,
  path: string,
  options: ImportOptions = {},
  controls: JobControls = {},
): Promise<ImportReport> {
  const temporary = existsSync(path) ? undefined : temporaryPath(path);
  if (!existsSync(dirname(path))) throw new InputError(path, 'its folder does not exist');
  requireWritable(path);
  const db = openDatabase(temporary ?? path);
  try {
    const report = await importInto(db, file, options, controls, temporary !== undefined);
    db.close();
    if (temporary) publish(temporary, path);
    return report;
  } catch (error) {
    // The temporary name would mean nothing to the user.
    if (temporary && error instanceof InputError)
      error.message = error.message.replace(temporary, path);
    throw error;
  } finally {
    db.close();
    if (temporary) removePath(temporary);
  }
}
