// A bilingual table: each cell of one column is a segment, and its translation goes into another.
import { InputError } from '../../../platform/errors.ts';
import { baseLanguage } from '../../../text/language.ts';
import { columnName } from '../../ooxml.ts';
import { parseLanguage } from '../../termbases/language-names.ts';
import { entryFormat, type Entry } from '../bilingual/entry-format.ts';
import type { Columns, DocumentFile, Format, ReadOptions } from '../document.ts';
import { excerpt } from '../faults.ts';
import { columnOf } from '../office/workbook/formula.ts';
import type { Edit } from '../splice.ts';
import type { Token } from '../tokens.ts';

export interface TableCell {
  readonly tokens: readonly Token[];
  /** It holds a formula, a picture or a table, or is merged away, so nothing may be written into it. */
  readonly isClosed?: boolean;
}

/** Columns are counted from 0. */
export interface TableRow {
  /** Its place in the file, as a message names it: `Parts, row 2`. */
  readonly id: string;
  readonly cells: readonly (TableCell | undefined)[];
  readonly isHidden?: boolean;
  /** It cannot take a cell that it does not have. */
  readonly isFull?: boolean;
  /** Where its text is: the entry of an archive, or nothing. */
  readonly part: string;
  /** Puts a translation into the target column. */
  write(target: readonly Token[], columns: Pair, to: string): Edit;
}

export interface TableFile {
  readonly tables: readonly (readonly TableRow[])[];
  readonly codePage?: string;
  /** The file with these edits, which are by part. */
  pack(edits: ReadonlyMap<string, readonly Edit[]>): Promise<Uint8Array>;
}

type Pair = readonly [source: number, target: number];
type Text = Pick<Partial<ReadOptions>, 'from' | 'to'> & { readonly codePage?: string | undefined };
export type OpenTables = (file: DocumentFile, text: Text) => TableFile | Promise<TableFile>;

/** Title rows may stand above the header. */
const HEAD_ROWS = 20;
const SOURCE = /^(?:source|original)(?:[ _]?(?:text|segment|string))?$/;
const TARGET = /^(?:target|translation|translated)(?:[ _]?(?:text|segment|string))?$/;

const plainTextOf = (cell: TableCell | undefined): string =>
  cell?.tokens.filter((token) => typeof token === 'string').join('') ?? '';
const folded = (text: string): string =>
  text.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();
const headingsOf = ({ cells }: TableRow): string[] =>
  Array.from(cells, (x) => folded(plainTextOf(x)));
const languageOf = (heading: string): string | undefined =>
  heading.length < 50 ? parseLanguage(heading)?.toLowerCase() : undefined;

/** The columns whose headings are the job's languages, or are Source and Target. */
function namedColumns({ tables }: TableFile, { from, to = '' }: ReadOptions): Columns | undefined {
  for (const headings of tables[0]?.slice(0, HEAD_ROWS).map(headingsOf) ?? []) {
    const find = (code: string, usual: RegExp): string | undefined =>
      headings.find((x) => languageOf(x) === code.toLowerCase()) ??
      headings.find((x) => baseLanguage(languageOf(x) ?? '-') === baseLanguage(code)) ??
      headings.find((x) => usual.test(x));
    const [source, target] = [find(from, SOURCE), find(to, TARGET)];
    if (source && target && source !== target) return { source, target };
  }
  return undefined;
}

/** The columns in this table, and its rows below the header. */
function locate(rows: readonly TableRow[], { source, target }: Columns) {
  const head = rows.slice(0, HEAD_ROWS).map(headingsOf);
  const isLetter = (name: string): boolean => /^(?:[A-Z]|\$[A-Z]{1,3})$/i.test(name.trim());
  const names = [source, target].filter((name) => !isLetter(name)).map(folded);
  const indexIn = (headings: string[], name: string): number =>
    isLetter(name) ? columnOf(name) - 1 : headings.indexOf(folded(name));
  const isHeader = (headings: string[]): boolean => {
    if (names.length > 0) return names.every((name) => headings.includes(name));
    const [from = '', to = ''] = [source, target].map((name) => headings[indexIn(headings, name)]);
    if (SOURCE.test(from) && TARGET.test(to)) return true;
    // Further down, "German" beside "Deutsch" is a translation.
    if (headings !== head.find((own) => own[indexIn(own, source)])) return false;
    if (SOURCE.test(from) || TARGET.test(to)) return true;
    const [own, other] = [languageOf(from), languageOf(to)];
    return own !== undefined && (to ? other !== undefined && other !== own : from.length > 3);
  };
  const at = head.findIndex(isHeader);
  if (at < 0 && names.length > 0) return undefined;
  const pair: Pair = [indexIn(head[at] ?? [], source), indexIn(head[at] ?? [], target)];
  return { pair, rows: rows.slice(at + 1) };
}

function tableEntries(
  file: DocumentFile,
  { tables }: TableFile,
  columns: Columns,
  hidden: boolean,
) {
  const found = tables.flatMap((rows) => locate(rows, columns) ?? []);
  if (found.some(({ pair }) => pair[0] === pair[1]))
    throw new InputError(file.name, 'the source and the target column are the same');
  const rows = found.flatMap(({ pair, rows }) =>
    rows.flatMap((row) => (/\p{L}/u.test(plainTextOf(row.cells[pair[0]])) ? { row, pair } : [])),
  );
  if (rows.every(({ row, pair }) => row.isFull && !row.cells[pair[1]])) {
    const first = tables.flat().find(({ cells }) => cells.filter(plainTextOf).length > 1);
    const own = first?.cells.flatMap(
      (x, at) => `${columnName(at + 1)} "${excerpt(plainTextOf(x), 20)}"`,
    );
    const cause = `no table has text in a column "${columns.source}" beside a column "${columns.target}"`;
    throw new InputError(
      file.name,
      own ? `${cause}. It has ${own.slice(0, 26).join(', ')}` : cause,
    );
  }
  return rows.filter(({ row }) => hidden || !row.isHidden);
}

function columnsFormat(name: string, open: OpenTables, columns: Columns, text: Text): Format {
  return entryFormat([], async (file, { reading }) => {
    const opened = await open(file, text);
    const rows = tableEntries(file, opened, columns, !reading || (reading.hidden ?? false));
    const entries = rows.map(({ row: { id, cells, isFull = false }, pair }): Entry => {
      const [source, target] = [cells[pair[0]]!, cells[pair[1]]];
      const locked = target ? (target.isClosed ?? false) : isFull;
      return {
        id,
        source: source.tokens,
        target: target?.tokens ?? [],
        state: 'draft',
        locked,
        role: id,
      };
    });
    return {
      format: `${name}, bilingual`,
      from: undefined,
      to: undefined,
      entries,
      async write(changes, { to }) {
        const changed = rows.filter(({ row }) => changes.get(row.id)?.target);
        if (changed.length === 0) return file.bytes;
        const edits = Array.from(
          Map.groupBy(changed, ({ row }) => row.part),
          ([part, own]) => {
            const list = own.map(({ row, pair }) =>
              row.write(changes.get(row.id)!.target!, pair, to),
            );
            return [part, list] as const;
          },
        );
        return opened.pack(new Map(edits));
      },
      // A table has no place for comments.
      comment: () => Promise.resolve(file.bytes),
    };
  });
}

/**
 * A format whose files are bilingual tables where the user names two columns. With `byHeader`, so
 * is a file whose header names them.
 */
export function withColumns(
  plain: Format,
  name: string,
  open: OpenTables,
  byHeader = false,
): Format {
  return {
    extensions: plain.extensions,
    async read(file, options) {
      const opened = byHeader ? await open(file, options) : undefined;
      const columns = options.columns ?? (opened && namedColumns(opened, options));
      if (!columns) return plain.read(file, options);
      const document = await columnsFormat(name, open, columns, options).read(file, options);
      const own = { columns, ...(opened?.codePage && { codePage: opened.codePage }) };
      const segments = document.segments.map((x) => ({ ...x, place: { ...x.place, ...own } }));
      return { ...document, segments };
    },
    write(file, segments, options) {
      const { columns, codePage } = segments[0]?.place ?? {};
      const format = columns ? columnsFormat(name, open, columns, { codePage }) : plain;
      return format.write(file, segments, options);
    },
  };
}
