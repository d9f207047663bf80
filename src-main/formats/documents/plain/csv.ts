import { baseLanguage } from '../../../text/language.ts';
import { columnName } from '../../ooxml.ts';
import { stringUnit } from '../placeholders.ts';
import { stringsFormat } from '../strings/plurals.ts';
import { HEAD_ROWS, headerOf, languagesOf } from '../tables/headings.ts';
import type { TextUnit } from '../units/unit.ts';
import { readCsv } from './csv-rows.ts';

const HEADER_KEY = 'header row';
const DATA_COLUMN = /(?:^|[\s_-])(?:id|key|code|sku|url|slug|handle|e-?mail|path|locale)$/i;
/** An address, a file name, or a name as programs spell it. */
const IDENTIFIER = /^(?!.*\s)(?:.*(?:_|:\/\/|@|\w\.\w|[a-z][A-Z])|(?=.*\d)[\w-]+$)/;
/** What a spreadsheet or a program writes where it has no number. */
const NO_VALUE = /^(?:#[A-Z/0]+[!?]?|n\/a|null|nan|-?inf)$/i;

/**
 * Every column is a key, so the user may choose it. The header is a setting, and so are columns of
 * identifiers, and those in other languages where one is in the source language.
 */
export const CSV = stringsFormat('CSV', ['.csv', '.tsv'], (text, name, _encoding, reading) => {
  const { from = '', version } = reading;
  const { rows, write } = readCsv(text, name, version);
  const head = rows.slice(0, 10 * HEAD_ROWS).map((row) => row.map((cell) => cell.text.trim()));
  const { first, last = -1 } = headerOf(head);
  const header = head[last] ?? [];
  const languages = languagesOf(header).map((code) => code && baseLanguage(code));
  const isForeign = (column: number): boolean =>
    (languages[column] ?? baseLanguage(from)) !== baseLanguage(from) &&
    languages.includes(baseLanguage(from));
  const holdsText = new Set<number>();
  for (const row of rows.slice(last + 1)) {
    for (const [column, cell] of row.entries()) {
      const value = cell.text.trim().slice(0, 200);
      if (/\p{L}/u.test(value) && !IDENTIFIER.test(value) && !NO_VALUE.test(value))
        holdsText.add(column);
    }
  }
  const units = rows.flatMap((row, index) =>
    row.flatMap((cell, column): TextUnit[] => {
      if (!/\p{L}/u.test(cell.text) || /^"?=/.test(text.slice(cell.start, cell.start + 2)))
        return [];
      if (index < first && row[0]!.text.startsWith('#')) return [];
      const heading = header[column] ?? '';
      const isData = DATA_COLUMN.test(heading) || !holdsText.has(column) || isForeign(column);
      const unit = stringUnit(cell, [cell.text], (changed) => write(changed, cell));
      const isHeader = first <= index && index <= last;
      const key = isHeader ? HEADER_KEY : heading || columnName(column + 1);
      return [
        { ...unit, key, role: heading || 'cell', isSetting: isHeader || (isData && index > last) },
      ];
    }),
  );
  return { units, holds: 'strings' };
});
