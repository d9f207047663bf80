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

/** A stretch of rich text. One without a font of its own has the cell's. */
interface Run {
  readonly text: string;
  readonly isStruck: boolean | undefined;
}

type CellText = string | readonly Run[];

interface Shared {
  readonly strings: readonly CellText[];
  /** For each cell style, whether its font is struck through. */
  readonly strikes: readonly boolean[];
}

const isOn = (flag: string | undefined): boolean => flag === '1' || flag === 'true';

function isStruck(font: XmlElement | undefined): boolean {
  const strike = child(font, 'strike');
  return strike !== undefined && isOn(attribute(strike, 'val') ?? '1');
}

/** The text of a string item, without its phonetic guides. */
function stringOf(item: XmlElement | undefined): CellText {
  const runs = [item, ...childElements(item, 'r')].map((run) => ({
    text: textOf(child(run, 't')).replace(/_x([\da-f]{4})_/gi, (_, code: string) =>
      String.fromCharCode(parseInt(code, 16)),
    ),
    isStruck: child(run, 'rPr') && isStruck(child(run, 'rPr')),
  }));
  return runs.length === 1 ? runs[0]!.text : runs;
}

/** The text of a cell that stands, and the text that is struck through. */
function partByStrike(content: CellText, isCellStruck: boolean): [text: string, struck: string] {
  const runs = typeof content === 'string' ? [{ text: content, isStruck: undefined }] : content;
  const [text = '', struck = ''] = [false, true].map((wanted) =>
    runs
      .map((run) => ((run.isStruck ?? isCellStruck) === wanted ? run.text : ''))
      .join('')
      .trim(),
  );
  const bare = (part: string): string => part.replace(/^(?:[,;/→]|->)|[,;/→]$/g, '').trim();
  return text && struck ? [bare(text), bare(struck)] : [text, struck];
}

function cellText(cell: XmlElement, strings: readonly CellText[]): CellText {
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
  const { cells: { [column]: value } = [], struck } = rows.get(first) ?? {};
  for (let number = first + 1; value && number <= last && rows.has(number); number++) {
    const row = rows.get(number)!;
    const { cells } = row;
    if (struck?.[column]) (row.struck ??= [])[column] = struck[column];
    while (cells.length < column) cells.push('');
    cells[column] = value;
  }
}

async function readSheet(
  parsePart: ParsePart,
  part: string,
  { strings, strikes }: Shared,
): Promise<Row[]> {
  const rows = new Map<number, Row>();
  let number = 0;
  await parsePart(part, (element) => {
    if (element.local === 'mergeCell') fillMerged(rows, attribute(element, 'ref') ?? '');
    if (element.local !== 'row') return false;
    number = Number(attribute(element, 'r') ?? number + 1);
    const cells: string[] = [];
    let struck: string[] | undefined;
    let column = -1;
    for (const cell of childElements(element, 'c')) {
      const reference = attribute(cell, 'r');
      column = reference ? position(reference)[0] : column + 1;
      const isCellStruck = strikes[Number(attribute(cell, 's') ?? 0)] ?? false;
      const [text, withdrawn] = partByStrike(cellText(cell, strings), isCellStruck);
      if (text + withdrawn === '' || column < 0) continue;
      // One cell past the limit is enough for the row to be refused.
      column = Math.min(column, MAX_COLUMNS);
      while (cells.length < column) cells.push('');
      cells[column] = text || withdrawn;
      if (withdrawn) (struck ??= [])[column] = withdrawn;
    }
    const isHidden = isOn(attribute(element, 'hidden'));
    if (cells.length > 0) rows.set(number, { number, cells, struck, isHidden });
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
  const stylesPart = partOf((x) => /\/styles$/.test(attribute(x, 'Type') ?? ''));
  const styles = stylesPart ? await parsePart(stylesPart) : undefined;
  const fonts = childElements(child(styles, 'fonts'), 'font');
  const strikes = childElements(child(styles, 'cellXfs'), 'xf').map((style) =>
    isStruck(fonts[Number(attribute(style, 'fontId'))]),
  );
  const strings: CellText[] = [];
  const stringsPart = partOf((x) => /\/sharedStrings$/.test(attribute(x, 'Type') ?? ''));
  if (stringsPart) {
    await parsePart(stringsPart, (x) => x.local === 'si' && strings.push(stringOf(x)) > 0);
  }
  const sheets: SheetRows[] = [];
  for (const sheet of childElements(child(await parsePart('xl/workbook.xml'), 'sheets'))) {
    const part = partOf((relation) => attribute(relation, 'Id') === attribute(sheet, 'id'));
    if (!part || (attribute(sheet, 'state') ?? 'visible') !== 'visible') continue;
    const rows = await readSheet(parsePart, part, { strings, strikes });
    if (rows.length > 0) sheets.push({ name: attribute(sheet, 'name') ?? '', rows });
  }
  return sheets;
}
