import { extname } from 'node:path';
import { isBilingual, type ExportFormat } from '../../formats/termbases/export-formats.ts';
import { emptyStructure, multiTermDefinition } from '../../formats/termbases/multiterm-writer.ts';
import { HEADER } from '../../formats/termbases/tbx-references.ts';
import type { Attachments } from '../../formats/termbases/tbx-writer.ts';
import { writeTermbase } from '../../formats/termbases/write.ts';
import { InputError } from '../../platform/errors.ts';
import { writeAtomically } from '../../platform/files.ts';
import type { Database } from '../../store/database.ts';
import { explainFault } from '../../store/faults.ts';
import { conceptsAt, eachConcept, facetCounts } from '../../store/termbase/concepts.ts';
import { findConcept, setting, totals } from '../../store/termbase/concepts.ts';
import { indexLanguage } from '../../store/termbase/indexing.ts';
import { pendingConcepts } from '../../store/termbase/lookup.ts';
import { findPicture, hasPicture, referenceObjects } from '../../store/termbase/references.ts';
import { searchConcepts, unindexedFor, type Search } from '../../store/termbase/search.ts';
import type { Concept, ExtraField } from '../../terms/concept.ts';
import { pictureTypeOf, withFieldValues } from '../../terms/pictures.ts';
import { baseLanguage, type LanguagePair } from '../../text/language.ts';
import { openStoredTermbase } from './open.ts';
import { pictureFolderOf, writePictures } from './pictures.ts';

const BY_EXTENSION = new Map<string, ExportFormat>([
  ['.tbx', 'tbx'],
  ['.xml', 'tbx'],
  ['.xlsx', 'xlsx'],
  ['.csv', 'csv'],
  ['.tsv', 'tsv'],
  ['.txt', 'tsv'],
  ['.html', 'html'],
]);

export function formatOf(path: string): ExportFormat {
  const format = BY_EXTENSION.get(extname(path).toLowerCase());
  if (!format) throw new InputError(path, 'its name must end in .tbx, .xlsx, .csv, .tsv or .html');
  return format;
}

/** Something that a format cannot hold, and how often it occurs. */
export interface Omission {
  readonly what: string;
  readonly count: number;
}

export interface ExportReport {
  readonly concepts: number;
  readonly terms: number;
  /** Commonest first. */
  readonly omitted: readonly Omission[];
  /** The name of the folder beside the file that has its pictures, if there is one. */
  readonly pictureFolder: string | undefined;
}

export interface ExportOptions {
  /** Concept ids, or a search. Without it, the whole termbase. */
  readonly scope?: readonly string[] | Search | undefined;
  /** The languages of a bilingual format. Without it, those of the first concept. */
  readonly pair?: LanguagePair | undefined;
  /** Whether a review workbook has only the terms that wait for a decision. */
  readonly onlyPending?: boolean | undefined;
  /** Whether a search first indexes every language. Otherwise it finds what the window lists. */
  readonly indexesAll?: boolean | undefined;
}

/** The termbase definition that goes with a MultiTerm file. */
const definitionPath = (path: string): string => `${path.replace(/\.xml$/i, '')}.xdt`;

const NO_ATTACHMENTS: Attachments = { objects: () => [], pictures: () => [] };

/** Whether a format has all the fields, but no place for a picture or for TBX's back matter. */
const isFieldsOnly = (format: ExportFormat): boolean =>
  !format.startsWith('tbx') && !isBilingual(format);

/** Writes the file whole or not at all. */
export async function writeConcepts(
  concepts: Iterable<Concept>,
  path: string,
  format: ExportFormat,
  options: ExportOptions & { readonly pair: LanguagePair; readonly title: string },
  attachments = NO_ATTACHMENTS,
): Promise<Omission[]> {
  const counts = new Map<string, number>();
  const omit = (what: string): void => void counts.set(what, (counts.get(what) ?? 0) + 1);
  const structure = emptyStructure();
  try {
    writeAtomically(
      path,
      await writeTermbase(concepts, format, { ...options, omit, structure, attachments }),
    );
    if (format === 'multiterm')
      writeAtomically(definitionPath(path), [multiTermDefinition(structure)]);
    if (isFieldsOnly(format)) {
      writePictures(path, attachments.pictures());
      for (const { type } of attachments.objects())
        if (type !== HEADER) omit(`the back matter “${type}”`);
    }
    return [...counts].map(([what, count]) => ({ what, count })).sort((a, b) => b.count - a.count);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new InputError(path, `${error.message.replace(/\.$/, '')}; export TBX or CSV instead`);
  }
}

function keysIn(db: Database, { scope, onlyPending }: ExportOptions): number[] | undefined {
  const pending = onlyPending ? pendingConcepts(db, -1) : undefined;
  if (!scope) return pending;
  const keys = Array.isArray(scope)
    ? (scope as string[]).flatMap((id) => findConcept(db, id)?.key ?? [])
    : searchConcepts(db, scope as Search, Infinity);
  return pending ? [...new Set(keys).intersection(new Set(pending))] : keys;
}

function* conceptsOf(db: Database, keys: readonly number[] | undefined): Generator<Concept> {
  if (!keys) for (const { concept } of eachConcept(db)) yield concept;
  else
    for (let at = 0; at < keys.length; at += 500) yield* conceptsAt(db, keys.slice(at, at + 500));
}

/** The languages of a termbase that has two, the first concept's first. */
function onlyPair(db: Database): LanguagePair {
  const [first] = conceptsOf(db, undefined);
  const all = [
    ...(first?.terms ?? []).map((x) => x.language),
    ...facetCounts(db, 'language').map((x) => x.value),
  ];
  const [from, to, third] = new Set(all.map(baseLanguage));
  if (from && to && !third) return { from, to };
  throw new InputError(db.name, 'it has not just two languages; choose them with --from and --to');
}

/** Exports one snapshot of a termbase, which is open or has this path. `onProgress` may throw to cancel. */
export async function exportTermbase(
  termbase: Database | string,
  path: string,
  format = formatOf(path),
  onProgress?: (fraction: number) => void,
  options: ExportOptions = {},
): Promise<ExportReport> {
  const db = typeof termbase === 'string' ? openStoredTermbase(termbase) : termbase;
  try {
    const search = options.indexesAll ? (options.scope as Search | undefined) : undefined;
    for (const language of unindexedFor(db, search ?? {})) indexLanguage(db, language);
    db.exec('BEGIN');
    const keys = keysIn(db, options);
    if (options.scope && keys?.length === 0)
      throw new InputError(path, 'no concept matches, so it is not written');
    const total = (keys?.length ?? totals(db).concepts) * (format.startsWith('tbx') ? 2 : 1);
    let size = { concepts: 0, terms: 0 };
    let done = 0;
    const [pictures, targets] = [new Set<string>(), new Set<string>()];
    const folder = isFieldsOnly(format) ? pictureFolderOf(path) : undefined;
    const noteLink = ({ name, value }: ExtraField): string => {
      if (name.endsWith('@target')) targets.add(value);
      if (!pictureTypeOf(value) || !hasPicture(db, value)) return value;
      pictures.add(value);
      return folder ? `${folder}/${value}` : value;
    };
    const attachments: Attachments = {
      // A part of a termbase takes along only what it refers to.
      objects: () => referenceObjects(db).filter(({ id }) => !keys || targets.has(id)),
      pictures: () => pictures.values().map((name) => findPicture(db, name)!),
    };
    function* concepts(): Generator<Concept> {
      size = { concepts: 0, terms: 0 };
      for (const concept of conceptsOf(db, keys)) {
        if (done++ % 1000 === 0) onProgress?.(done / total);
        size.concepts++;
        size.terms += concept.terms.length;
        yield withFieldValues(concept, noteLink);
      }
    }
    const pair = options.pair ?? (isBilingual(format) ? onlyPair(db) : { from: 'und', to: 'und' });
    const title = setting(db, 'name') ?? 'Glossary';
    const all = { [Symbol.iterator]: concepts };
    const omitted = await writeConcepts(
      all,
      path,
      format,
      { ...options, pair, title },
      attachments,
    );
    return { ...size, omitted, pictureFolder: pictures.size > 0 ? folder : undefined };
  } catch (error) {
    throw explainFault(db.name, error);
  } finally {
    if (db.inTransaction) db.exec('ROLLBACK');
    if (db !== termbase) db.close();
  }
}
