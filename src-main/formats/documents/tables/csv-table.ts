import { decodeText } from '../../encoding.ts';
import { readCsv, type CsvCell } from '../plain/csv-rows.ts';
import { CSV } from '../plain/csv.ts';
import { encodeOrUtf8 } from '../plain/text-file.ts';
import { insertion, splice, whole } from '../splice.ts';
import { withColumns, type OpenTables, type TableRow } from './table.ts';

const open: OpenTables = ({ name, bytes }, { from, to, codePage, version }) => {
  const language = [from, to].flatMap((code) => code ?? []);
  const { text, ...encoding } = decodeText(bytes, name, {
    language,
    declared: { encoding: codePage },
  });
  const { rows, delimiter, write } = readCsv(text, name, version);
  // A space after every separator is layout. The second reader took it for text.
  const isBare = ({ start }: CsvCell): boolean => text[start] !== '"';
  const later = rows.flatMap((cells) => cells.slice(1).filter((x) => x.text && isBare(x)));
  const isPadded = version > 2 && later.length > 0 && later.every((x) => x.text[0] === ' ');
  const textOf = (cell: CsvCell): string =>
    isPadded && isBare(cell) ? cell.text.trimStart() : cell.text;
  const table = rows.map((cells, index): TableRow => ({
    id: `row ${index + 1}`,
    part: '',
    cells: cells.map((cell) => ({ tokens: [textOf(cell)].filter(Boolean) })),
    write(tokens, [source, target]) {
      const cell = write(tokens.filter((x) => typeof x === 'string').join(''), cells[source]!);
      const written = isPadded && target > 0 && cell[0] !== '"' ? ` ${cell}` : cell;
      if (cells[target]) return { ...whole(cells[target]), text: written };
      return insertion(cells.at(-1)!.end, delimiter.repeat(target - cells.length + 1) + written);
    },
  }));
  return {
    tables: [table],
    ...(!encoding.encoding.startsWith('utf') && { codePage: encoding.encoding }),
    pack: (edits) => Promise.resolve(encodeOrUtf8(splice(text, edits.get('')!), encoding)),
  };
};

export const CSV_OR_TABLE = withColumns(CSV, 'CSV', open, true);
