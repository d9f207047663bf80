import { Readable } from 'node:stream';
import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseWhole } from 'csv-parse/sync';
import { InputError } from '../../platform/errors.ts';
import { lineEndOf } from '../encoding.ts';
import { findLayout, HEAD_ROWS } from './columns.ts';
import type { Row } from './table-reader.ts';

const SEPARATORS = ['\t', ';', ',', '|'];
const SAMPLE_CHARACTERS = 2 ** 16;
const MAX_ROW_CHARACTERS = 2 ** 21;

export interface Dialect {
  readonly delimiter: string;
  /** OmegaT and IATE never quote a cell, so there a quotation mark is just text. */
  readonly quote: '"' | false;
}

const optionsOf = (dialect: Dialect): Options => ({
  ...dialect,
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  max_record_size: MAX_ROW_CHARACTERS,
});

/** Puts an apostrophe before a cell that a spreadsheet would run as a formula. */
export const escapeFormula = (text: string): string =>
  /^'*[=+\-@]/.test(text) ? `'${text}` : text;

function cleanCell(cell: string): string {
  const text = cell.trim();
  if (text.startsWith("'") && /^'+[=+\-@]/.test(text)) return text.slice(1);
  return text.startsWith('="') ? text.replace(/^="([^"]*)"$/, '$1') : text;
}

/** Excel's `sep=;` and the comments that open an OmegaT glossary. */
const isPreamble = ([first = '', ...rest]: readonly string[]): boolean =>
  /^(sep=.?$|# |#.*coding[:=])/i.test(first) && !rest.some(Boolean);

/** False for an empty row, and for the fence or rule of a table that was copied as Markdown. */
const hasContent = (cells: readonly string[]): boolean =>
  cells.some((cell) => cell !== '' && !/^(```\w*|:?-{3,}:?)$/.test(cell));

function sampleRows(head: string, dialect: Dialect): string[][] {
  const options = { ...optionsOf(dialect), skip_records_with_error: true };
  return (parseWhole(head.slice(0, SAMPLE_CHARACTERS), options) as string[][])
    .map((cells) => cells.map(cleanCell))
    .filter((cells) => hasContent(cells) && !isPreamble(cells));
}

/** Whether a cell starts with a quotation mark that does not enclose it. */
function hasStrayQuote(head: string, delimiter: string): boolean {
  const end = `[${delimiter}\\r\\n]`;
  const cells = new RegExp(`(?<=^|${end})"(?:[^"]*(?:""[^"]*)*"(?=$|${end}))?`, 'g');
  const rowEnd = lineEndOf(head);
  // The head of a large file may end inside a cell.
  const reliable = head.length > 2 ** 20 ? head.length - SAMPLE_CHARACTERS : head.length;
  for (const { 0: cell, index } of head.matchAll(cells)) {
    const swallowsRows = cell.includes(delimiter) && cell.includes(rowEnd);
    if (index < reliable && (cell === '"' || swallowsRows)) return true;
  }
  return false;
}

/** The separator that gives a header, or else the most even rows. */
export function detectDialect(head: string): Dialect {
  const named = /^"?sep=(.)"?\r?\n/i.exec(head)?.[1];
  const scored = (named ? [named] : SEPARATORS).map((delimiter) => {
    const isBare = '\t|'.includes(delimiter) && hasStrayQuote(head, delimiter);
    const dialect: Dialect = { delimiter, quote: isBare ? false : '"' };
    const rows = sampleRows(head, dialect);
    const split = rows.filter((cells) => cells.length > 1).length / Math.max(1, rows.length);
    const hasHeader = split > 0 && findLayout(rows.slice(0, HEAD_ROWS)).hasHeader;
    // Terms hold commas and semicolons, but never tabs.
    const score = delimiter === '\t' && split > 0.3 ? 1 : split;
    return { dialect, score: score + (hasHeader ? 1 : 0) };
  });
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).dialect;
}

/** Streams the rows of a CSV or TSV file that are not empty, each with its line. */
export async function* readDelimitedRows(
  chunks: AsyncIterable<string>,
  dialect: Dialect,
  file: string,
): AsyncGenerator<Row[]> {
  const parser = parse(optionsOf(dialect));
  const source = Readable.from(chunks, { highWaterMark: 1 });
  source.on('error', (error) => parser.destroy(error)).pipe(parser);
  let rows: Row[] = [];
  let number = 1;
  let hasBegun = false;
  try {
    for await (const record of parser as AsyncIterable<string[]>) {
      const cells = record.map(cleanCell);
      if (hasContent(cells) && (hasBegun ||= !isPreamble(cells))) rows.push({ number, cells });
      number++;
      for (const cell of record) if (cell.includes('\n')) number += cell.split('\n').length - 1;
      if (rows.length < 500) continue;
      yield rows;
      rows = [];
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const line = number + parser.readableLength;
    const cause = /QUOTE_NOT_CLOSED|MAX_RECORD_SIZE/.test(error.code)
      ? 'a quotation mark opens a cell and never closes it, or the file is cut off'
      : `it cannot be read as a table (${error.message})`;
    throw new InputError(file, cause, `line ${line}`);
  } finally {
    source.destroy();
  }
  yield rows;
}
