import { posix } from 'node:path';
import { InputError } from '../../platform/errors.ts';
import { attribute, child, childElements, decodeXml, parseXml, textOf } from '../xml.ts';
import type { XmlElement } from '../xml.ts';
import { MAX_COLUMNS } from './columns.ts';
import type { Row } from './table-reader.ts';

interface SheetRows {
  readonly name: string;
  readonly rows: Row[];
}

/** Gives the bytes of a workbook's part, by its name in the zip archive. */
export type ReadPart = (part: string) => Promise<Uint8Array | undefined>;

type ParsePart = (part: string, consume?: (element: XmlElement) => boolean) => Promise<XmlElement>;

/** The text of a string item, without its phonetic guides. */
function stringOf(item: XmlElement | undefined): string {
  return [item, ...childElements(item, 'r')]
    .map((run) => textOf(child(run, 't')))
    .join('')
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

function cellText(cell: XmlElement, strings: readonly string[]): string {
  const value = textOf(child(cell, 'v'));
  switch (attribute(cell, 't')) {
    case 's':
      return (value && strings[Number(value)]) ?? '';
    case 'inlineStr':
      return stringOf(child(cell, 'is'));
    case 'b':
      return value === '1' ? 'TRUE' : 'FALSE';
    case 'e':
      return '';
    case 'str':
    case 'd':
      return value;
    default:
      return value && String(Number(Number(value).toPrecision(15)));
  }
}

function position(reference: string): [column: number, row: number] {
  const [, letters = '', digits] = /^([A-Z]*)(\d*)/.exec(reference)!;
  return [[...letters].reduce((n, x) => n * 26 + x.charCodeAt(0) - 64, 0) - 1, Number(digits)];
}

/** A cell that is merged downwards gives its value to each of its rows. */
function fillMerged(rows: Map<number, Row>, range: string): void {
  const [[column, first] = [0, 0], [, last] = [0, 0]] = range.split(':').map(position);
  const value = rows.get(first)?.cells[column];
  for (let number = first + 1; value && number <= last && rows.has(number); number++) {
    const { cells } = rows.get(number)!;
    while (cells.length < column) cells.push('');
    cells[column] = value;
  }
}

async function readSheet(
  parsePart: ParsePart,
  part: string,
  strings: readonly string[],
): Promise<Row[]> {
  const rows = new Map<number, Row>();
  let number = 0;
  await parsePart(part, (element) => {
    if (element.local === 'mergeCell') fillMerged(rows, attribute(element, 'ref') ?? '');
    if (element.local !== 'row') return false;
    number = Number(attribute(element, 'r') ?? number + 1);
    const cells: string[] = [];
    let column = -1;
    for (const cell of childElements(element, 'c')) {
      const reference = attribute(cell, 'r');
      column = reference ? position(reference)[0] : column + 1;
      const text = cellText(cell, strings).trim();
      if (text === '' || column < 0) continue;
      // One cell past the limit is enough for the row to be refused.
      column = Math.min(column, MAX_COLUMNS);
      while (cells.length < column) cells.push('');
      cells[column] = text;
    }
    if (cells.length > 0) rows.set(number, { number, cells });
    return true;
  });
  return [...rows.values()];
}

/** The visible sheets of an XLSX file that hold anything. A formula gives its last value. */
export async function readWorkbook(readPart: ReadPart, file: string): Promise<SheetRows[]> {
  const parsePart: ParsePart = async (part, consume) => {
    const bytes = await readPart(part);
    if (!bytes) throw new InputError(file, `its part ${part} is missing`);
    return parseXml(decodeXml(bytes, file).text, `${file}, ${part}`, consume);
  };
  const relations = childElements(await parsePart('xl/_rels/workbook.xml.rels'));
  const partOf = (matches: (relation: XmlElement) => boolean): string | undefined => {
    const target = attribute(relations.find(matches), 'Target');
    return target && posix.resolve('/xl', target).slice(1);
  };
  const strings: string[] = [];
  const stringsPart = partOf((x) => /\/sharedStrings$/.test(attribute(x, 'Type') ?? ''));
  if (stringsPart) {
    await parsePart(stringsPart, (x) => x.local === 'si' && strings.push(stringOf(x)) > 0);
  }
  const sheets: SheetRows[] = [];
  for (const sheet of childElements(child(await parsePart('xl/workbook.xml'), 'sheets'))) {
    const part = partOf((relation) => attribute(relation, 'Id') === attribute(sheet, 'id'));
    if (!part || (attribute(sheet, 'state') ?? 'visible') !== 'visible') continue;
    const rows = await readSheet(parsePart, part, strings);
    if (rows.length > 0) sheets.push({ name: attribute(sheet, 'name') ?? '', rows });
  }
  return sheets;
}
