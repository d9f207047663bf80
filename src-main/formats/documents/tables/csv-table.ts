import { decodeText } from '../../encoding.ts';
import { readCsv } from '../plain/csv-rows.ts';
import { CSV } from '../plain/csv.ts';
import { encodeOrUtf8 } from '../plain/text-file.ts';
import { insertion, splice, whole } from '../splice.ts';
import { withColumns, type OpenTables, type TableRow } from './table.ts';

const open: OpenTables = ({ name, bytes }, { from, to, codePage }) => {
  const language = [from, to].flatMap((code) => code ?? []);
  const { text, ...encoding } = decodeText(bytes, name, {
    language,
    declared: { encoding: codePage },
  });
  const { rows, delimiter, write } = readCsv(text, name);
  const table = rows.map((cells, index): TableRow => ({
    id: `row ${index + 1}`,
    part: '',
    cells: cells.map((cell) => ({ tokens: cell.text ? [cell.text] : [] })),
    write(tokens, [source, target]) {
      const written = write(tokens.filter((x) => typeof x === 'string').join(''), cells[source]!);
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
