import { extname } from 'node:path';
import { columnName } from '../../ooxml.ts';
import { READER_VERSION, type DocumentFile, type Languages } from '../document.ts';
import { excerpt } from '../faults.ts';
import { CSV_OR_TABLE } from './csv-table.ts';
import { folded, headerOf, isLetter, namedColumns, type Pair } from './headings.ts';
import { DOCX_OR_TABLE, XLSX_OR_TABLE } from './office-tables.ts';
import { headOf, type TableFormat } from './table.ts';

const SHOWN_ROWS = 5;
const MAX_COLUMNS = 100;

/** The first rows of a file's main table, from which the user chooses its columns. */
export interface TableSample {
  /** The names that `Columns` may give each column. A heading is left out if it is no unique name. */
  readonly columns: readonly { readonly letter: string; readonly heading?: string }[];
  readonly rows: readonly (readonly string[])[];
  /** Whether the first of the rows looks like a header. */
  readonly hasHeader: boolean;
  /** The source and the target column, if the header names them. */
  readonly named?: Pair;
}

const tableFormatOf = (name: string): TableFormat | undefined =>
  [CSV_OR_TABLE, XLSX_OR_TABLE, DOCX_OR_TABLE].find(({ extensions }) =>
    extensions.includes(extname(name).toLowerCase()),
  );

/** Undefined if the file has no table. The main one names its languages, or else is the longest. */
export async function sampleTable(
  file: DocumentFile,
  languages: Languages,
): Promise<TableSample | undefined> {
  const opened = await tableFormatOf(file.name)?.open(file, {
    ...languages,
    version: READER_VERSION,
  });
  const tables = (opened?.tables ?? [])
    .toSorted((a, b) => b.length - a.length)
    .map((table) => ({ head: headOf(table), isFull: table[0]?.isFull }))
    .filter(({ head }) => head.some((row) => row.some(Boolean)))
    .map((table) => ({ ...table, named: namedColumns(table.head, languages) }));
  const main = tables.find(({ named }) => named) ?? tables[0];
  if (!main || (main.isFull && main.head.every((row) => row.length < 2))) return undefined;
  const { head, isFull, named } = main;
  const { first, last } = headerOf(head);
  const rows = head
    .slice(named?.row ?? last ?? Math.max(0, first))
    .filter((row) => row.some(Boolean))
    .slice(0, SHOWN_ROWS);
  // A sheet offers one empty column more, for the translation.
  const used = Math.max(
    ...rows.map((row) => (isFull ? row.length : row.findLastIndex(Boolean) + 2)),
  );
  const headings = rows[0]!.map(folded);
  const columns = Array.from({ length: Math.min(MAX_COLUMNS, used) }, (_, at) => {
    const heading = rows[0]![at]?.trim().replace(/\s+/g, ' ') ?? '';
    const isName =
      heading &&
      heading.length < 100 &&
      !isLetter(heading) &&
      headings.indexOf(headings[at]!) === at;
    return { letter: (at < 26 ? '' : '$') + columnName(at + 1), ...(isName && { heading }) };
  });
  const isSuggested = named && !opened!.isMostlyProse && Math.max(...named.pair) < columns.length;
  return {
    columns,
    rows: rows.map((row) => columns.map((_, at) => excerpt(row[at] ?? '', 80))),
    hasHeader: (named ?? last) !== undefined,
    ...(isSuggested && { named: named.pair }),
  };
}
