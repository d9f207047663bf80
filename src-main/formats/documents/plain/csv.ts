import { columnName } from '../../ooxml.ts';
import { stringUnit } from '../placeholders.ts';
import type { TextUnit } from '../units/unit.ts';
import { readCsv, type CsvCell } from './csv-rows.ts';
import { textFormat } from './text-file.ts';

const HEADER_KEY = 'header row';
const DATA_COLUMN = /(?:^|[\s_-])(?:id|key|code|sku|url|slug|handle|e-?mail|path|locale)$/i;
/** An address, a file name, or a name as programs spell it. */
const IDENTIFIER = /^(?!.*\s)(?:.*(?:_|:\/\/|@|\w\.\w|[a-z][A-Z])|(?=.*\d)[\w-]+$)/;

const isHeading = ({ text }: CsvCell): boolean =>
  text.length < 50 && !/[.!?。]$|^[^\p{L}]*\d[^\p{L}]*$/u.test(text.trim());

/** Every column is a key, so the user may choose it. The header and columns of identifiers are settings. */
export const CSV = textFormat('CSV', ['.csv', '.tsv'], (text, name) => {
  const { rows, write } = readCsv(text, name);
  const filled = rows.map((row) => row.filter((cell) => cell.text.trim()).length);
  // Title rows may stand above the header.
  const first = filled.findIndex((count) => count > 1);
  const hasHeader =
    first >= 0 && filled.findLastIndex(Boolean) > first && rows[first]!.every(isHeading);
  const header = hasHeader ? rows[first]! : [];
  const holdsText = new Set<number>();
  for (const row of rows.slice(hasHeader ? first + 1 : 0)) {
    for (const [column, cell] of row.entries()) {
      const value = cell.text.trim().slice(0, 200);
      if (/\p{L}/u.test(value) && !IDENTIFIER.test(value)) holdsText.add(column);
    }
  }
  const units = rows.flatMap((row, index) =>
    row.flatMap((cell, column): TextUnit[] => {
      if (!/\p{L}/u.test(cell.text) || /^"?=/.test(text.slice(cell.start, cell.start + 2)))
        return [];
      if (index < first && row[0]!.text.startsWith('#')) return [];
      const heading = header[column]?.text.trim() ?? '';
      const isData = DATA_COLUMN.test(heading) || !holdsText.has(column);
      const unit = stringUnit(cell, [cell.text], (changed) => write(changed, cell));
      const key = row === header ? HEADER_KEY : heading || columnName(column + 1);
      const isSetting = row === header || (isData && (!hasHeader || index > first));
      return [{ ...unit, key, role: heading || 'cell', isSetting }];
    }),
  );
  return { units, holds: 'strings' };
});
