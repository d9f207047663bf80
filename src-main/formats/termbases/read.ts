import { basename } from 'node:path';
import { isWrittenInAscii } from '../../languages/code-pages.ts';
import { InputError } from '../../platform/errors.ts';
import type { Concept } from '../../terms/concept.ts';
import {
  dataCategoryOf,
  isUnapproved,
  isUsageStatusField,
  normaliseName,
  usageStatusOf,
} from '../../terms/data-categories.ts';
import { saysDoNotTranslate } from '../../terms/markers.ts';
import {
  baseLanguage,
  canonicalLanguage,
  languageName,
  type LanguagePair,
} from '../../text/language.ts';
import { findLayout, HEAD_ROWS, MAX_COLUMNS, type Column, type Layout } from './columns.ts';
import { detectDialect, readDelimitedRows } from './delimited.ts';
import { buildConcept, type ConceptEntry, type ReaderState } from './entry.ts';
import { openInput, type Input } from './input.ts';
import { COMMON_LANGUAGES, parseLanguage } from './language-names.ts';
import { notice } from './notices.ts';
import { isReviewSheet, readReviewSheet } from './review-sheet.ts';
import { readTableEntries, type Row, type SheetRule } from './table-reader.ts';
import { readWorkbook, type ReadPart } from './workbook-reader.ts';
import { readXmlEntries } from './xml-reader.ts';

export interface ReadOptions {
  /** The job's languages: those of a glossary that names none in its header or its name. */
  readonly pair?: LanguagePair | undefined;
  /** As `pair`, but stated by the user for this file, so its name does not count. */
  readonly sides?: LanguagePair | undefined;
  /** The layout that the user chose, in place of the detected one. */
  readonly layout?: Layout | undefined;
}

/** The first rows of a table and how they are understood. */
export interface TablePreview {
  readonly rows: readonly (readonly string[])[];
  readonly layout: Layout;
}

interface TermbaseReader {
  /** Complete once the batches have been read. */
  readonly state: ReaderState;
  readonly table?: TablePreview;
  /** The file's concepts in order. One without an id has `''`. Can be read once. */
  readonly batches: AsyncIterable<Concept[]>;
  readonly fraction: () => number;
  readonly close: () => Promise<unknown>;
}

const CODE = '([a-z]{2}(?:_[A-Z]{2})?)';
const PAIRS_IN_NAME = [CODE, '([A-Z]{2})'].map(
  (code) => new RegExp(`(?:^|[ _.-])(?=${code}[_2-]${code}(?:[ _.-]|$))`, 'g'),
);

/** The language pair in a file name such as `glossary-en-de.csv`. */
function pairInName(path: string): LanguagePair | undefined {
  for (const [, ...codes] of PAIRS_IN_NAME.flatMap((x) => [...basename(path).matchAll(x)])) {
    const [from, to] = codes.map(canonicalLanguage);
    if (from && to && from !== to) return { from, to };
  }
  return undefined;
}

const isTermPerRow = ({ columns }: Layout): boolean => columns.some((x) => x.role === 'language');

function lacksLanguages(layout: Layout): boolean {
  const isOpen = ({ role, language }: Column): boolean => role === 'term' && !language;
  return !isTermPerRow(layout) && layout.columns.some(isOpen);
}

/** A file's name counts if it shares a language with the job: `de-en` is then read in reverse. */
function choosePair(file: string, { pair, sides }: ReadOptions): LanguagePair | undefined {
  const named = pairInName(file);
  const expected = pair ? [pair.from, pair.to].map(baseLanguage) : COMMON_LANGUAGES;
  const fits = named && [named.from, named.to].some((x) => expected.includes(baseLanguage(x)));
  return sides ?? (fits ? named : pair);
}

/** A status usually belongs to the target term, so any other assumption is reported. */
function reportStatusLanguages(
  { rows, layout }: TablePreview,
  state: ReaderState,
  to?: string,
): void {
  const languages = layout.columns.flatMap((x) => (x.role === 'term' ? (x.language ?? []) : []));
  const usual = languages.length === 2 && baseLanguage(to ?? languages[1]!);
  const statusColumns = layout.columns.filter(({ name }) => isUsageStatusField(name));
  for (const [index, { name = '', language }] of layout.columns.entries()) {
    const isOpen = (layout.hasHeader ? rows[layout.start - 1]![index] : name) === name;
    const isOnly = statusColumns.filter((x) => x.name === name).length === 1;
    if (!isOpen || !isOnly || !language || baseLanguage(language) === usual) continue;
    const text = `read as that of the ${languageName(language)} terms`;
    notice(state.notices, 'assumed-status', name, text);
  }
}

function previewTable(
  head: readonly Row[],
  state: ReaderState,
  options: ReadOptions,
): TablePreview {
  const rows = head.slice(0, HEAD_ROWS).map(({ cells }) => cells.slice(0, MAX_COLUMNS));
  const layout = options.layout ?? findLayout(rows, choosePair(state.file, options));
  const header = layout.hasHeader ? rows[layout.start - 1] : undefined;
  state.isIate ||= header?.some((heading) => normaliseName(heading) === 'eid') === true;
  if (!options.layout) reportStatusLanguages({ rows, layout }, state, options.pair?.to);
  if (
    !options.layout &&
    !options.sides &&
    lacksLanguages(findLayout(rows)) &&
    !lacksLanguages(layout)
  ) {
    const languages = layout.columns.flatMap((x) => (x.role === 'term' ? (x.language ?? '') : []));
    const text = `read as ${languages.map(languageName).join(', then ')}`;
    notice(state.notices, 'assumed-languages', 'the columns', text);
  }
  return { rows, layout };
}

async function* tableEntries(
  head: readonly Row[],
  rest: AsyncIterable<Row[]> | Row[][],
  layout: Layout,
  state: ReaderState,
  rule?: SheetRule,
): AsyncGenerator<ConceptEntry[]> {
  const place = ({ number }: Row): string => `${state.unit} ${number}`;
  if (head.length === 0) return;
  if (!layout.hasHeader && head.every(({ cells }) => cells.length < 2)) {
    const cause = 'a glossary needs two columns, separated by tabs, semicolons or commas';
    throw new InputError(state.file, cause, place(head[0]!));
  }
  if (lacksLanguages(layout)) {
    const cause =
      'the languages of its columns are not named; ' +
      'add a header row such as "en, de", or choose the source and target language';
    throw new InputError(state.file, cause, place(head[Math.max(0, layout.start - 1)]!));
  }
  for (const row of head.slice(0, layout.start - (layout.hasHeader ? 1 : 0))) {
    notice(state.notices, 'title-row', place(row), row.cells.filter(Boolean).join(' '));
  }
  // Files that were pasted together repeat their header.
  const header = layout.hasHeader ? head[layout.start - 1]?.cells : undefined;
  const isData = ({ cells }: Row): boolean => !header?.every((x, at) => x === (cells[at] ?? ''));
  async function* rows(): AsyncGenerator<Row[]> {
    yield head.slice(layout.start).filter(isData);
    for await (const batch of rest) yield batch.filter(isData);
  }
  yield* readTableEntries(rows(), layout, state, rule);
}

interface Content {
  readonly entries: AsyncIterable<ConceptEntry[]> | [];
  readonly table?: TablePreview;
}

function reviewContent(sheets: readonly (readonly Row[])[], state: ReaderState): Content {
  state.format = 'a review workbook';
  state.review = sheets.flatMap((rows) => readReviewSheet(rows, state.file, state.unit));
  return { entries: [] };
}

const SHEET_NOUNS =
  /\b(?:list of|terms?|terminology|words|list|begriffe|benennungen|wörter|liste|termes)\b/gi;

/** The field that a sheet's name sets for its terms: `Forbidden terms`, `DNT`, `Verbotene Begriffe`. */
function fieldInSheetName(name: string): SheetRule['field'] | undefined {
  const rest = name.replaceAll('_', ' ').replace(SHEET_NOUNS, '').trim();
  if (saysDoNotTranslate(rest.replace(/ables$/, 'able')))
    return { name: 'doNotTranslate', value: 'true' };
  const words = [rest, rest.replace(/[es]$/, ''), rest.replace(/[\s(-]+[A-Z]{2}\)?$/, '')];
  const status =
    words.map(usageStatusOf).find(Boolean) ??
    (/black ?list|negativliste/i.test(name) && 'forbidden');
  if (status === 'forbidden' || status === 'deprecated') return { name: 'status', value: status };
  // A glossary's only sheet may well be called Draft.
  return /^(?:not|un|nicht)/i.test(rest) && isUnapproved(rest)
    ? { name: 'status', value: rest }
    : undefined;
}

const termLanguages = ({ columns }: Layout): (string | undefined)[] =>
  columns.filter(({ role }) => role === 'term').map(({ language }) => language);

/** Every sheet with a header is read; if none has one, the first sheet. */
async function workbookContent(
  readPart: ReadPart,
  state: ReaderState,
  options: ReadOptions,
): Promise<Content> {
  Object.assign(state, { format: 'XLSX', unit: 'row' });
  const sheets = await readWorkbook(readPart, state.file);
  const reviews = sheets.map(({ rows }) => rows).filter(isReviewSheet);
  if (reviews.length > 0) return reviewContent(reviews, state);
  const withHeader = sheets.filter(
    ({ rows }) => findLayout(rows.slice(0, HEAD_ROWS).map(({ cells }) => cells)).hasHeader,
  );
  const chosen = withHeader.length > 0 ? withHeader : sheets.slice(0, 1);
  for (const sheet of sheets) {
    if (!chosen.includes(sheet)) notice(state.notices, 'other-sheet', sheet.name);
  }
  const tables = chosen.map(({ rows }, index) =>
    previewTable(rows, state, index === 0 ? options : { ...options, layout: undefined }),
  );
  async function* entries(): AsyncGenerator<ConceptEntry[]> {
    const fields = chosen.map(({ name }) => fieldInSheetName(name));
    const main = tables[fields.indexOf(undefined)] ?? tables[0];
    for (const [index, { rows }] of chosen.entries()) {
      const [field, { layout }] = [fields[index], tables[index]!];
      // A sheet that has a column of forbidden terms gives the right ones in its other columns.
      const hasOwn = layout.columns.some(({ name = '' }) => dataCategoryOf(name) === 'forbidden');
      const isOfAll = field?.name === 'doNotTranslate';
      const source = isOfAll ? undefined : termLanguages(main!.layout)[0];
      yield* tableEntries(
        rows,
        [],
        layout,
        state,
        field && !hasOwn ? { field, source } : undefined,
      );
    }
  }
  return { entries: entries(), table: tables[0] };
}

async function* withoutLeadingSpace(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let hasBegun = false;
  for await (const chunk of chunks) {
    const text: string = hasBegun ? chunk : chunk.trimStart();
    hasBegun ||= text !== '';
    yield text;
  }
}

const looksLikeXml = (head: string, file: string): boolean =>
  /^\s*<(\?xml|!|(\w+:)?(martif|tbx|mtf)\b)/i.test(head) ||
  (/\.(tbx|xml)$/i.test(file) && /^\s*</.test(head));

async function contentOf(input: Input, state: ReaderState, options: ReadOptions): Promise<Content> {
  if (input.kind === 'workbook') return workbookContent(input.readPart, state, options);
  if (looksLikeXml(input.head, state.file)) {
    return { entries: readXmlEntries(withoutLeadingSpace(input.chunks), state) };
  }
  if (/\.(tbx|xml)$/i.test(state.file) || input.head.includes('\0')) {
    throw new InputError(state.file, 'it is neither XML nor a table', 'line 1');
  }
  const dialect = detectDialect(input.head);
  state.format = dialect.delimiter === '\t' ? 'TSV' : 'CSV';
  const rows = readDelimitedRows(input.chunks, dialect, state.file);
  const head: Row[] = (await rows.next()).value ?? [];
  if (isReviewSheet(head)) {
    return reviewContent([[head, ...(await Array.fromAsync(rows))].flat()], state);
  }
  const table = previewTable(head, state, options);
  return { entries: tableEntries(head, rows, table.layout, state), table };
}

function languagesOf({ rows, layout }: TablePreview): string[] {
  return layout.columns.flatMap(({ role, language }, at) =>
    role === 'language'
      ? rows.flatMap((row) => parseLanguage(row[at] ?? '') ?? [])
      : (language ?? []),
  );
}

/** A glossary in a code page is opened twice, since its columns name the languages of its text. */
async function openDecoded(path: string, options: ReadOptions): Promise<Input> {
  const input = await openInput(path, []);
  if (input.kind !== 'text' || input.encoding.startsWith('utf') || looksLikeXml(input.head, path)) {
    return input;
  }
  try {
    const state = initialState(path);
    const { table } = await contentOf(input, state, options);
    const named = table
      ? languagesOf(table)
      : Object.values<string>({ ...state.review?.[0]?.pair });
    const languages = named.filter((language) => !isWrittenInAscii(language));
    return await openInput(path, languages);
  } finally {
    await input.close();
  }
}

const initialState = (file: string): ReaderState => ({
  file,
  notices: new Map(),
  suspicious: [],
  objects: [],
  format: '',
  isIate: false,
  repeatsIds: false,
  unit: 'line',
});

/**
 * Opens a termbase in any format, which is told from its content. Faults in the file are
 * InputErrors, thrown here or while the batches are read. The caller closes it.
 */
export async function openTermbaseReader(
  path: string,
  options: ReadOptions = {},
): Promise<TermbaseReader> {
  const state = initialState(path);
  const input = await openDecoded(path, options);
  const { fraction, close } = { fraction: () => 0.5, ...input };
  try {
    const { entries, table } = await contentOf(input, state, options);
    async function* batches(): AsyncGenerator<Concept[]> {
      for await (const batch of entries) {
        yield batch.map((entry) => buildConcept(entry, state)).filter((x) => x !== undefined);
      }
    }
    return { state, table, batches: batches(), fraction, close };
  } catch (error) {
    await close();
    throw error;
  }
}
