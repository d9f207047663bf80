import { stringify } from 'csv-stringify/sync';
import type { Concept, ExtraField, Term } from '../../terms/concept.ts';
import { writeWorkbook } from '../workbook.ts';
import { escapeFormula } from './delimited.ts';
import type { LeaveOut } from './tbx-basic.ts';
import { writeTbx } from './tbx-writer.ts';

/** The formats that import again as the same concepts. */
export const LOSSLESS_FORMATS = ['tbx', 'tbx2', 'xlsx', 'csv', 'tsv'] as const;
export const EXPORT_FORMATS = [...LOSSLESS_FORMATS, 'tbx-basic'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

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

/**
 * A file's content in pieces. The concepts may be read more than once. Throws a RangeError if they
 * are too much for Excel.
 */
export async function writeTermbase(
  concepts: Iterable<Concept>,
  format: ExportFormat,
  omit: LeaveOut,
): Promise<Iterable<string | Uint8Array>> {
  if (format === 'xlsx') {
    const columns = COLUMNS.map(([title, width]) => ({ title, width, format: 'text' as const }));
    return [await writeWorkbook([{ name: 'Terms', columns, rows: termRows(concepts) }])];
  }
  if (format === 'csv' || format === 'tsv') {
    return inBlocks(writeDelimited(concepts, format === 'csv' ? ',' : '\t'));
  }
  return inBlocks(writeTbx(concepts, format, omit));
}
