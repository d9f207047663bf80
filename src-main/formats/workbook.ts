// XLSX is written by hand, because a termbase must come back equal from its export.
// write-excel-file 4.1 loses a cell that reads "constructor", and it builds each sheet as one
// string: 200,000 terms take it 800 MB of memory, against 180 MB here.
import {
  columnName,
  contentTypesPart,
  DECLARATION,
  RELATIONSHIPS,
  relationshipsPart,
  SCHEMAS,
} from './ooxml.ts';
import { writeZip } from './zip-file.ts';

/** A string is always written as text, so what a user typed never runs as a formula. */
export type Cell = string | number | Date | null | undefined;

const FORMATS = { text: 49, integer: 3, decimal: 4, percent: 9, date: 22 } as const;

export interface Column {
  readonly title: string;
  /** In characters. */
  readonly width?: number;
  /** `percent` shows 0.5 as 50%. Text in a column of 30 characters or more wraps. */
  readonly format?: keyof typeof FORMATS;
  /** Offered in a list in each cell. None may hold a comma. */
  readonly choices?: readonly string[];
}

export interface Sheet {
  readonly name: string;
  readonly columns: readonly Column[];
  readonly rows: Iterable<readonly Cell[]>;
  /** A last row, in bold. */
  readonly total?: readonly Cell[];
}

/** Excel's own limits. */
const MAX_ROWS = 1_048_576;
const MAX_COLUMNS = 16_384;
const MAX_CELL_LENGTH = 32_767;

const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** What XML cannot hold is written `_xHHHH_`, and so is the `_` of text that looks like that. */
function escape(text: string): string {
  return text.replace(
    /[&<>"]|_(?=x[\da-fA-F]{4}_)|[^\t\n\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu,
    (sign) =>
      ENTITIES[sign] ?? `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}

/** The number formats. Each has three styles in a row: plain, bold and wrapped. */
const FORMAT_IDS: readonly number[] = [0, ...Object.values(FORMATS)];

function styleOf(cell: Cell, column: Column | undefined, bold: boolean): number {
  const isText = typeof cell === 'string';
  const format = isText ? 'text' : cell instanceof Date ? 'date' : column?.format;
  const wraps = isText && (column?.width ?? 0) >= 30;
  return 3 * FORMAT_IDS.indexOf(format ? FORMATS[format] : 0) + (bold ? 1 : wraps ? 2 : 0);
}

function stylesPart(): string {
  const style = (format: number, font: number, wrap: number): string =>
    `<xf numFmtId="${format}" fontId="${font}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1" applyAlignment="1"><alignment vertical="top" wrapText="${wrap}"/></xf>`;
  const styles = FORMAT_IDS.flatMap((id) => [style(id, 0, 0), style(id, 1, 0), style(id, 0, 1)]);
  const font = '<sz val="11"/><name val="Calibri"/>';
  return [
    `${DECLARATION}<styleSheet xmlns="${MAIN}">`,
    `<fonts count="2"><font>${font}</font><font><b/>${font}</font></fonts>`,
    '<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>',
    '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>',
    '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>',
    `<cellXfs count="${styles.length}">${styles.join('')}</cellXfs>`,
    '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>',
    '</styleSheet>',
  ].join('');
}

/** Days since the end of 1899, in local time, as spreadsheets count. */
const serialOf = (date: Date): number =>
  (date.getTime() - date.getTimezoneOffset() * 60_000) / 86_400_000 + 25_569;

function rowXml(sheet: Sheet, cells: readonly Cell[], number: number, bold: boolean): string {
  if (number > MAX_ROWS || cells.length > MAX_COLUMNS) {
    throw new RangeError('A spreadsheet holds at most 1,048,576 rows and 16,384 columns.');
  }
  const written = cells.map((cell, index) => {
    if (cell == null || cell === '') return '';
    const place = columnName(index + 1) + number;
    const start = `<c r="${place}" s="${styleOf(cell, sheet.columns[index], bold)}"`;
    if (typeof cell !== 'string') {
      const value = cell instanceof Date ? serialOf(cell) : cell;
      return Number.isFinite(value) ? `${start}><v>${value}</v></c>` : '';
    }
    if (cell.length > MAX_CELL_LENGTH) {
      throw new RangeError(`Cell ${place} is over a spreadsheet's limit of 32,767 characters.`);
    }
    return `${start} t="inlineStr"><is><t xml:space="preserve">${escape(cell)}</t></is></c>`;
  });
  return `<row r="${number}">${written.join('')}</row>`;
}

function* sheetPart(sheet: Sheet): Generator<string> {
  const widths = sheet.columns.map((column, index) => {
    const { title, width = Math.max(12, title.length + 3) } = column;
    // What is typed into an empty cell of a text column then stays text too.
    const style = column.format === 'text' ? ` style="${styleOf('', column, false)}"` : '';
    return `<col min="${index + 1}" max="${index + 1}" width="${width}"${style} customWidth="1"/>`;
  });
  const lists = sheet.columns.flatMap(({ choices }, index) => {
    const range = `${columnName(index + 1)}2:${columnName(index + 1)}${MAX_ROWS}`;
    return choices
      ? `<dataValidation type="list" allowBlank="1" sqref="${range}"><formula1>"${escape(choices.join())}"</formula1></dataValidation>`
      : [];
  });
  const titles = sheet.columns.map(({ title }) => title);
  yield `${DECLARATION}<worksheet xmlns="${MAIN}"><sheetViews><sheetView workbookViewId="0">`;
  yield '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>';
  yield `<cols>${widths.join('')}</cols><sheetData>${rowXml(sheet, titles, 1, true)}`;
  let number = 1;
  for (const cells of sheet.rows) yield rowXml(sheet, cells, ++number, false);
  if (sheet.total) yield rowXml(sheet, sheet.total, number + 1, true);
  yield '</sheetData>';
  if (lists.length > 0) yield `<dataValidations>${lists.join('')}</dataValidations>`;
  yield '</worksheet>';
}

function workbookPart(sheets: readonly Sheet[]): string {
  const taken = new Set<string>();
  const entries = sheets.map((sheet, index) => {
    let name = sheet.name
      .replace(/[\\/?*:[\]']/g, ' ')
      .slice(0, 31)
      .trim();
    if (name === '' || taken.has(name.toLowerCase())) name = `${name.slice(0, 26)} ${index + 1}`;
    taken.add(name.toLowerCase());
    return `<sheet name="${escape(name)}" sheetId="${index + 1}" r:id="rId${index + 1}"/>`;
  });
  return `${DECLARATION}<workbook xmlns="${MAIN}" xmlns:r="${RELATIONSHIPS}"><sheets>${entries.join('')}</sheets></workbook>`;
}

/**
 * An XLSX file, each sheet with a frozen row of titles. Rows are compressed as they come, so only
 * the result is held in memory. Throws a RangeError past a limit of Excel's.
 */
export function writeWorkbook(sheets: readonly Sheet[]): Promise<Uint8Array> {
  const paths = sheets.map((_, index) => `worksheets/sheet${index + 1}.xml`);
  const parts = paths.map((path) => ['worksheet', path] as const);
  const styles = ['styles', 'styles.xml'] as const;
  return writeZip({
    '[Content_Types].xml': contentTypesPart('xl', 'spreadsheetml', [
      ['sheet.main', 'workbook.xml'],
      styles,
      ...parts,
    ]),
    '_rels/.rels': relationshipsPart([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': workbookPart(sheets),
    'xl/_rels/workbook.xml.rels': relationshipsPart([...parts, styles]),
    'xl/styles.xml': stylesPart(),
    ...Object.fromEntries(sheets.map((sheet, index) => [`xl/${paths[index]}`, sheetPart(sheet)])),
  });
}
