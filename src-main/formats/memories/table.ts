// A table with a column for each language. Separators, encodings and headers are read as in a glossary.
import { InputError } from '../../platform/errors.ts';
import { plainSegment } from '../../text/segment.ts';
import { findLayout, HEAD_ROWS } from '../termbases/columns.ts';
import { detectDialect, readDelimitedRows } from '../termbases/delimited.ts';
import { openInput } from '../termbases/input.ts';
import type { Row } from '../termbases/table-reader.ts';
import { readWorkbook } from '../termbases/workbook-reader.ts';
import type { Entry, ImportOptions } from './unit.ts';

/** A table is held in memory, unlike TMX. */
const MAX_CHARACTERS = 200_000_000;

async function readSheets(
  path: string,
  { from, to }: ImportOptions,
): Promise<{ name?: string; rows: Row[] }[]> {
  const input = await openInput(path, [from ?? [], to ?? []].flat());
  try {
    if (input.kind === 'workbook') return await readWorkbook(input.readPart, path);
    const rows: Row[] = [];
    let size = 0;
    for await (const some of readDelimitedRows(input.chunks, detectDialect(input.head), path)) {
      rows.push(...some);
      for (const { cells } of some) size += cells.join().length + 50;
      if (size > MAX_CHARACTERS)
        throw new InputError(path, 'it is over the limit of 200 MB; save it in parts');
    }
    return [{ rows }];
  } finally {
    await input.close();
  }
}

const widthOf = ({ cells }: Row): number => cells.findLastIndex(Boolean) + 1;

/** The entries of a sheet, or why it has none. */
function entriesOf(
  rows: readonly Row[],
  placeOf: (row: Row) => string,
  { from, to }: ImportOptions,
): Entry[] | string {
  const head = rows.slice(0, HEAD_ROWS);
  const { start, hasHeader, columns } = findLayout(
    head.map(({ cells }) => [...cells]),
    from && to ? { from, to } : undefined,
  );
  const texts = [...columns.entries()].filter(([, { role }]) => role === 'term');
  const languages = [...new Set(texts.map(([, { language }]) => language))];
  const width = hasHeader ? rows[start - 1]!.cells.length : (texts.at(-1)?.[0] ?? 0) + 1;
  const data = rows.slice(start);
  if (!rows.some((row) => widthOf(row) > 1))
    return 'it has one column, where a source and a target are needed';
  if (!hasHeader && data.filter((row) => widthOf(row) > width).length > data.length / 2) {
    return 'it has more than two columns; name the languages in a header row';
  }
  if (languages.length < 2 || languages.includes(undefined)) {
    return 'it does not name two languages; name them in a header row, or give them with --from and --to';
  }
  const indexes = languages.map(
    (wanted) => texts.find(([, { language }]) => language === wanted)![0],
  );
  return data.map((row) => {
    // A separator in an unquoted sentence would pair its two halves.
    if (widthOf(row) > width)
      return { skipped: 'it has more cells than the table has columns', place: placeOf(row) };
    const filled = languages.flatMap((language, at) => {
      const text = row.cells[indexes[at]!];
      return text
        ? { language: language!, segment: plainSegment(text.replace(/\r\n?/g, '\n')) }
        : [];
    });
    return filled.length > 1
      ? { texts: filled }
      : { skipped: 'it has text in fewer than two languages', place: placeOf(row) };
  });
}

/** The rows of a CSV, TSV or XLSX file. Throws an InputError if no sheet has two languages. */
export async function readTableUnits(path: string, options: ImportOptions): Promise<Entry[]> {
  const sheets = (await readSheets(path, options)).map(({ name, rows }) => ({
    place: `sheet ${name}`,
    entries: entriesOf(
      rows,
      ({ number }) => (name === undefined ? `line ${number}` : `sheet ${name}, row ${number}`),
      options,
    ),
  }));
  if (sheets.every(({ entries }) => typeof entries === 'string')) {
    throw new InputError(path, String(sheets[0]?.entries ?? 'it has no rows'));
  }
  return sheets.flatMap(({ place, entries }) =>
    typeof entries === 'string' ? { skipped: entries, place } : entries,
  );
}
