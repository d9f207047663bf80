import { z } from 'zod';
import { InputError } from '../../platform/errors.ts';
import type { ExtraField } from '../../terms/concept.ts';
import {
  dataCategoryOf,
  flagOf,
  FORMATTING,
  isUsageStatusField,
  lookupTable,
  memoised,
  statusOf,
} from '../../terms/data-categories.ts';
import { columnName, MAX_COLUMNS, type Column, type Layout } from './columns.ts';
import { checkEntrySize, type ConceptEntry, type TermSection, type ReaderState } from './entry.ts';
import { joinRows } from './join-rows.ts';
import { parseLanguageTag } from './language-names.ts';
import { notice } from './notices.ts';

/** A row that is not empty, its cells trimmed. */
export interface Row {
  readonly number: number;
  readonly cells: string[];
  /** By column, the text that is struck through. A cell that has no other text holds it too. */
  struck?: string[] | undefined;
  readonly isHidden?: boolean;
}

/** What a sheet's name says of all its rows. */
export interface SheetRule {
  readonly field: ExtraField;
  /** The terms in this language are only what the others translate. */
  readonly source: string | undefined;
}

const STRUCK: ExtraField = { name: FORMATTING, value: 'struck through' };
const HIDDEN: ExtraField = { name: FORMATTING, value: 'in a hidden row' };

/** Marks the terms of a cell that is struck through, or adds its struck part as a further term. */
function withStruck(terms: TermSection[], { cells, struck }: Row, column: number): TermSection[] {
  const text = struck?.[column];
  if (!text || !terms[0]) return terms;
  if (text !== cells[column]) return [...terms, { ...terms[0], text, fields: [STRUCK] }];
  return terms.map((term) => ({ ...term, fields: [...term.fields, STRUCK] }));
}

const OF_CONCEPT = ['domain', 'definition', 'doNotTranslate'];
/** A table with a row a concept is held whole, since any two rows may belong together. */
const MAX_CONCEPT_ROWS = 1_000_000;
const EXTRA_FIELDS = z.array(z.tuple([z.string(), z.string()])).max(10_000);

function extraFields(cell: string, row: Row, state: ReaderState): ExtraField[] {
  try {
    return EXTRA_FIELDS.parse(JSON.parse(cell)).map(([name, value]) => ({ name, value }));
  } catch {
    const cause = 'the extra fields must be a list like [["name", "value"]]';
    throw new InputError(state.file, cause, `${state.unit} ${row.number}`);
  }
}

const fieldNameOf = lookupTable({ note: 'conceptnote', termType: 'ttype' });

/** IATE's columns of the whole entry begin with `E_`. */
const termRowField = memoised((name) => ({
  field: fieldNameOf(name) ?? name,
  isOfConcept:
    /^(e_|concept.?note$)/i.test(name) || OF_CONCEPT.includes(dataCategoryOf(name) ?? ''),
}));

/** One row a term: IATE's CSV, and our own export. */
function termRowEntry(row: Row, columns: readonly Column[], state: ReaderState): ConceptEntry {
  const code = row.cells[columns.findIndex(({ role }) => role === 'language')] ?? '';
  const term: TermSection = {
    language: parseLanguageTag(code),
    text: '',
    fields: [],
    line: row.number,
  };
  const entry: ConceptEntry = { id: '', fields: [], terms: [term], line: row.number };
  row.cells.forEach((value, index) => {
    const { role, name = columnName(index) } = columns[index] ?? { role: 'field' };
    if (value === '') return;
    if (role === 'id') entry.id = value;
    else if (role === 'term') term.text = value;
    else if (role === 'term-fields') term.fields.push(...extraFields(value, row, state));
    else if (role === 'concept-fields') entry.fields.push(...extraFields(value, row, state));
    else if (role !== 'field') return;
    else {
      const { field, isOfConcept } = termRowField(name);
      (isOfConcept ? entry : term).fields.push({ name: field, value });
    }
  });
  const column = columns.findIndex(({ role }) => role === 'term');
  return row.struck ? { ...entry, terms: withStruck([term], row, column) } : entry;
}

/** memoQ and Phrase write `Armatur|en` for a stem and its ending. */
const STEM_MARK = /(?<=\p{L}{3})\|(?=(?:e[mnrs]?|n|s|y|ies|ing|ed|[aáéíoý])?(?: |$))(?! \p{Lu})/gu;

function splitSynonyms(cell: string): string[] {
  if (!/[|;\n]/.test(cell)) return [cell];
  // In a sentence a semicolon is punctuation.
  const isProse = /\S \S.*[.!?:]$/.test(cell) || /(?:[^\s;|]+ ){5}/.test(cell);
  const separators = isProse ? '|\n' : '|;\n';
  const parts = [''];
  let depth = 0;
  for (const character of cell.replace(/&#?\w+;|\|\|/g, protect).replace(STEM_MARK, '')) {
    if ('(['.includes(character)) depth++;
    if (')]'.includes(character)) depth = Math.max(0, depth - 1);
    if (depth === 0 && separators.includes(character)) parts.push('');
    else parts[parts.length - 1] += character;
  }
  const terms = parts.map((part) => restore(part).trim()).filter(Boolean);
  return terms.length > 0 ? terms : [cell];
}

/** `&amp;` and `||` separate nothing. */
const protect = (text: string): string => text.replace(';', '\uf8f0').replaceAll('|', '\uf8f1');
const restore = (text: string): string => text.replaceAll('\uf8f0', ';').replaceAll('\uf8f1', '|');

/**
 * For each column, the language of the terms that it describes, or undefined for the concept.
 * A column that names no language describes the term column to its left. Notes and unknown fields
 * do so only where each language has such a column.
 */
function fieldOwners(columns: readonly Column[]): (string | undefined)[] {
  const termColumns = columns.filter(({ role }) => role === 'term');
  let left: string | undefined;
  return columns.map(({ role, language, name = '' }) => {
    if (role === 'term') return (left = language);
    if (role !== 'field' || language) return language;
    const category = dataCategoryOf(name);
    const isRepeated = columns.filter((x) => x.name === name && !x.language).length > 1;
    if (isRepeated) return left;
    if (!category || category === 'note' || OF_CONCEPT.includes(category)) return undefined;
    if (category === 'context') return termColumns[0]?.language;
    return left ?? termColumns.at(-1)?.language;
  });
}

const OF_EVERY_TERM = ['partOfSpeech', 'caseSensitive', 'reliability'];

/** One row a concept, with a column for each language. */
function conceptRowReader(
  columns: readonly Column[],
  state: ReaderState,
): (row: Row) => ConceptEntry {
  const owners = fieldOwners(columns);
  const isShared = columns.map(
    ({ name = '', language }) =>
      !language &&
      OF_EVERY_TERM.includes(dataCategoryOf(name) ?? '') &&
      columns.filter((x) => dataCategoryOf(x.name ?? '') === dataCategoryOf(name)).length === 1,
  );
  const isMultilingual =
    new Set(columns.map((x) => x.role === 'term' && x.language).filter(Boolean)).size > 2;
  return (row) => {
    const { number: line, cells } = row;
    const entry: ConceptEntry = { id: '', fields: [], terms: [], line };
    const termsIn = (cell: string, language: string | undefined): TermSection[] => {
      const texts = splitSynonyms(cell);
      if (texts.length > 1) notice(state.notices, 'synonyms', `${state.unit} ${line}`, cell);
      return texts.map((text) => ({ language, text, fields: [], line }));
    };
    const byColumn = columns.map(({ role, language }, index) =>
      role === 'term' && cells[index]
        ? withStruck(termsIn(cells[index], language), row, index)
        : [],
    );
    for (const term of byColumn.flat()) entry.terms.push(term);
    checkEntrySize(entry, state);

    cells.forEach((value, index) => {
      const { role, name = columnName(index) } = columns[index] ?? { role: 'field' };
      if (role === 'id') entry.id = value;
      if (role !== 'field' || value === '') return;
      const [owner, category] = [owners[index], dataCategoryOf(name)];
      if (category === 'forbidden' && flagOf(value) === undefined && !statusOf(value)) {
        for (const term of termsIn(value, owner)) {
          term.fields.push({ name: 'forbidden', value: 'true' });
          entry.terms.push(term);
        }
        return;
      }
      // Of two columns in one language, a field describes the nearer one to its left.
      const isOwn = (x: Column, at: number): boolean =>
        x.role === 'term' && x.language === owner && at < index;
      const nearest = columns.findLastIndex(isOwn);
      const own = byColumn[nearest] ?? entry.terms.filter((term) => term.language === owner);
      const terms = isShared[index] ? byColumn.flat() : own;
      const field =
        category === 'forbidden' && statusOf(value) && flagOf(value) === undefined
          ? { name: 'status', value }
          : { name, value };
      if (!owner || OF_CONCEPT.includes(category ?? '') || terms.length === 0) {
        const isOfLanguage =
          owner && category !== 'domain' && (category !== 'doNotTranslate' || isMultilingual);
        entry.fields.push(isOfLanguage ? { name: `[${owner}] ${name}`, value } : field);
      } else {
        // Trados gives a value for each synonym: `Approved|Not approved`.
        const values = category === 'status' ? value.split('|').map((x) => x.trim()) : [];
        terms.forEach((term, at) => {
          const own = values.length > 1 ? { name, value: values[at] ?? '' } : field;
          if (own.value) term.fields.push(own);
        });
      }
    });
    return entry;
  };
}

/** The language that rows with a status have in common: the first that has no status column. */
function sourceLanguage(columns: readonly Column[]): string | undefined {
  const judged = fieldOwners(columns).filter((_, index) =>
    isUsageStatusField(columns[index]!.name),
  );
  const languages = columns.filter(({ role }) => role === 'term').map((x) => x.language);
  return languages.find((language) => !judged.includes(language)) ?? languages[0];
}

function checkRowWidth({ number, cells }: Row, state: ReaderState): void {
  if (cells.findLastIndex(Boolean) < MAX_COLUMNS) return;
  const cause = `the row is over the limit of ${MAX_COLUMNS} columns`;
  throw new InputError(state.file, cause, `${state.unit} ${number}`);
}

/** Streams the entries of a table's data rows. */
export async function* readTableEntries(
  batches: AsyncIterable<Row[]>,
  { columns, hasHeader }: Layout,
  state: ReaderState,
  rule?: SheetRule,
): AsyncGenerator<ConceptEntry[]> {
  const isTermPerRow = columns.some(({ role }) => role === 'language');
  const readConceptRow = conceptRowReader(columns, state);
  const entries: ConceptEntry[] = [];
  state.repeatsIds = isTermPerRow;
  for await (const rows of batches) {
    for (const row of rows) {
      checkRowWidth(row, state);
      if (hasHeader && row.cells.slice(columns.length).some(Boolean)) {
        const place = `${state.unit} ${row.number}`;
        notice(state.notices, 'surplus-cells', place, row.cells.join(' | '));
      }
      const entry = isTermPerRow ? termRowEntry(row, columns, state) : readConceptRow(row);
      for (const { language, fields } of row.isHidden || rule ? entry.terms : []) {
        if (row.isHidden) fields.push(HIDDEN);
        if (rule && language !== rule.source) fields.push(rule.field);
      }
      const last = entries.at(-1);
      if (isTermPerRow && entry.id && entry.id === last?.id) {
        const isNew = (field: ExtraField): boolean =>
          !last.fields.some(({ name, value }) => name === field.name && value === field.value);
        last.terms.push(...entry.terms);
        last.fields.push(...entry.fields.filter(isNew));
        checkEntrySize(last, state);
      } else entries.push(entry);
    }
    if (isTermPerRow) yield entries.splice(0, entries.length - 1);
    if (entries.length > MAX_CONCEPT_ROWS) {
      throw new InputError(state.file, 'it is over the limit of a million rows; split it');
    }
  }
  const rest = isTermPerRow ? entries : joinRows(entries, sourceLanguage(columns));
  for (let at = 0; at < rest.length; at += 1000) yield rest.slice(at, at + 1000);
}
