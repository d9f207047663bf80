import { stringify } from 'csv-stringify/sync';
import type { Concept, ExtraField, Term } from '../../terms/concept.ts';
import type { LanguagePair } from '../../text/language.ts';
import { writeWorkbook } from '../workbook.ts';
import { escapeFormula } from './delimited.ts';
import type { ExportFormat } from './export-formats.ts';
import { glossaryPage, glossarySheet } from './glossary.ts';
import { writeMultiTerm, type Structure } from './multiterm-writer.ts';
import { reviewSheet } from './review-sheet.ts';
import type { LeaveOut } from './tbx-basic.ts';
import { writeTbx, type Attachments } from './tbx-writer.ts';

const yes = (flag?: boolean): string | undefined => (flag ? 'yes' : undefined);
const fieldsOf = (extra?: readonly ExtraField[]): string | undefined =>
  extra?.length ? JSON.stringify(extra.map(({ name, value }) => [name, value])) : undefined;

/** A concept's own cells are filled in its first row only. */
type Cell = (term: Term, id: string, concept?: Concept) => string | undefined;

const COLUMNS: readonly (readonly [title: string, width: number, cell: Cell])[] = [
  ['Concept ID', 14, (_, id) => id],
  ['Language', 10, (term) => term.language],
  ['Term', 36, (term) => term.text],
  ['Status', 12, (term) => term.status],
  ['Part of speech', 14, (term) => term.partOfSpeech],
  ['Gender', 11, (term) => term.gender],
  ['Case sensitive', 14, (term) => yes(term.caseSensitive)],
  ['Reliability', 10, (term) => term.reliability?.toString()],
  ['Context', 36, (term) => term.context],
  ['Note', 30, (term) => term.note],
  ['Source', 20, (term) => term.source],
  ['Inflected forms', 30, (term) => term.forms?.join('\n')],
  ['Domains', 24, (_term, _id, concept) => concept?.domains?.join('; ')],
  ['Definition', 48, (_term, _id, concept) => concept?.definition],
  ['Concept note', 30, (_term, _id, concept) => concept?.note],
  ['Do not translate', 16, (_term, _id, concept) => yes(concept?.doNotTranslate)],
  ['Term fields', 20, (term) => fieldsOf(term.extra)],
  ['Concept fields', 20, (_term, _id, concept) => fieldsOf(concept?.extra)],
];

/** One row a term, which is the only layout that holds every term's own fields. */
function* termRows(concepts: Iterable<Concept>): Generator<string[]> {
  for (const concept of concepts) {
    for (const [index, term] of concept.terms.entries()) {
      const own = index === 0 ? concept : undefined;
      yield COLUMNS.map(([, , cell]) => cell(term, concept.id, own) ?? '');
    }
  }
}

function* writeDelimited(concepts: Iterable<Concept>, delimiter: string): Generator<string> {
  const options = { delimiter, record_delimiter: '\r\n', quoted_match: /[\r\n\t]/ };
  // Without the byte order mark, Excel reads UTF-8 as a legacy code page.
  yield `\ufeff${stringify([COLUMNS.map(([title]) => title)], options)}`;
  for (const row of termRows(concepts)) yield stringify([row.map(escapeFormula)], options);
}

function* inBlocks(pieces: Iterable<string>): Generator<string> {
  let block = '';
  for (const piece of pieces) {
    block += piece;
    if (block.length < 2 ** 18) continue;
    yield block;
    block = '';
  }
  yield block;
}

interface WriteOptions {
  readonly omit: LeaveOut;
  /** The languages of a bilingual format. */
  readonly pair: LanguagePair;
  /** The heading of a page. */
  readonly title: string;
  /** Is filled while MultiTerm XML is written. */
  readonly structure: Structure;
  readonly attachments: Attachments;
  /** Whether a review workbook leaves out the terms that are decided. */
  readonly onlyPending?: boolean | undefined;
}

/**
 * A file's content in pieces. The concepts may be read more than once. Throws a RangeError if they
 * are too much for Excel.
 */
export async function writeTermbase(
  concepts: Iterable<Concept>,
  format: ExportFormat,
  { omit, pair, title, structure, attachments, onlyPending = false }: WriteOptions,
): Promise<Iterable<string | Uint8Array>> {
  if (format === 'review') return [await writeWorkbook([reviewSheet(concepts, pair, onlyPending)])];
  if (format === 'glossary') return [await writeWorkbook([glossarySheet(concepts, pair, omit)])];
  if (format === 'html')
    return inBlocks(glossaryPage(glossarySheet(concepts, pair, omit), pair, title));
  if (format === 'multiterm') return inBlocks(writeMultiTerm(concepts, structure, omit));
  if (format === 'xlsx') {
    const columns = COLUMNS.map(([title, width]) => ({ title, width, format: 'text' as const }));
    return [await writeWorkbook([{ name: 'Terms', columns, rows: termRows(concepts) }])];
  }
  if (format === 'csv' || format === 'tsv') {
    return inBlocks(writeDelimited(concepts, format === 'csv' ? ',' : '\t'));
  }
  return inBlocks(writeTbx(concepts, format, omit, attachments));
}
