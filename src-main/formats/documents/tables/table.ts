// A bilingual table: each cell of one column is a segment, and its translation goes into another.
import { InputError } from '../../../platform/errors.ts';
import { columnName } from '../../ooxml.ts';
import { entryFormat, type Entry } from '../bilingual/entry-format.ts';
import type { Columns, DocumentFile, Format, Languages, ReadOptions } from '../document.ts';
import { READER_VERSION } from '../document.ts';
import { excerpt } from '../faults.ts';
import type { Edit } from '../splice.ts';
import type { Token } from '../tokens.ts';
import { HEAD_ROWS, locate, namedColumns, type Pair } from './headings.ts';

export interface TableCell {
  readonly tokens: readonly Token[];
  /** It holds a formula, a picture or a table, or is merged away, so nothing may be written into it. */
  readonly isClosed?: boolean;
}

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
  /** Most of its text stands outside of the tables. */
  readonly isMostlyProse?: boolean;
  /** The file with these edits, which are by part. */
  pack(edits: ReadonlyMap<string, readonly Edit[]>): Promise<Uint8Array>;
}

interface Reading extends Partial<Languages> {
  /** The `READER_VERSION` to read as. */
  readonly version: number;
  readonly codePage?: string | undefined;
}
export type OpenTables = (file: DocumentFile, reading: Reading) => TableFile | Promise<TableFile>;

export interface TableFormat extends Format {
  readonly open: OpenTables;
}

const plainTextOf = (cell: TableCell | undefined): string =>
  cell?.tokens.filter((token) => typeof token === 'string').join('') ?? '';

/** The text of the rows among which the header is. */
export const headOf = (table: readonly TableRow[]): string[][] =>
  table.slice(0, HEAD_ROWS).map(({ cells }) => Array.from(cells, plainTextOf));

/** The rows to translate. A file that is written gives all, as stored segments may be in any. */
function tableEntries(
  file: DocumentFile,
  { tables }: TableFile,
  columns: Columns,
  reading: ReadOptions | undefined,
) {
  const found = tables.flatMap((rows) => {
    const { pair, start } = locate(headOf(rows), columns) ?? {};
    return pair ? { pair, rows: reading ? rows.slice(start) : rows } : [];
  });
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
  return rows.filter(({ row }) => !reading || reading.hidden || !row.isHidden);
}

function columnsNamedIn({ tables }: TableFile, languages: Languages): Columns | undefined {
  const head = headOf(tables[0] ?? []);
  const named = namedColumns(head, languages);
  const [source, target] = named?.pair.map((at) => head[named.row]![at]!.trim()) ?? [];
  return source && target ? { source, target } : undefined;
}

function columnsFormat(
  name: string,
  open: OpenTables,
  columns: Columns,
  text: Omit<Reading, 'version'>,
): Format {
  return entryFormat([], async (file, { reading, version }) => {
    const opened = await open(file, { ...text, version });
    const rows = tableEntries(file, opened, columns, reading);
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
): TableFormat {
  return {
    extensions: plain.extensions,
    open,
    async read(file, options) {
      if (!(options.columns ?? byHeader)) return plain.read(file, options);
      const opened = await open(file, { ...options, version: READER_VERSION });
      const columns = options.columns || columnsNamedIn(opened, options);
      if (!columns || opened.tables.length === 0) return plain.read(file, options);
      const document = await columnsFormat(name, () => opened, columns, {}).read(file, options);
      const own = { columns, ...(opened.codePage && { codePage: opened.codePage }) };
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
