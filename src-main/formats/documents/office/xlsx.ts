import { InputError } from '../../../platform/errors.ts';
import {
  child,
  childElements,
  decodeXml,
  descendants,
  encodeXml,
  parseXml,
  textOf,
} from '../../xml.ts';
import type { XmlElement } from '../../xml.ts';
import { openZip } from '../../zip.ts';
import { attributesEdit, splice } from '../splice.ts';
import { unitFormat } from '../units/unit-format.ts';
import { attributeUnits, type Part, type Unit } from '../units/unit.ts';
import { cellText, cellUnit, escapeCell, headerUnit, unescapeCell } from './cell-text.ts';
import { drawingPart, graphicParts } from './drawing.ts';
import {
  mainPart,
  openPackage,
  partsOfType,
  readPart,
  readTree,
  referencedPart,
  relationshipsOf,
} from './package.ts';
import type { Package } from './package.ts';

/** What the sheets tell of the workbook's strings. */
interface Usage {
  /** The shared strings that a visible cell shows, in reading order. */
  readonly shown: Set<number>;
  /** Text in quotes, and names in brackets, in any formula. In lower case. */
  readonly quoted: Set<string>;
  readonly bracketed: Set<string>;
}

const isOn = (value: string | undefined): boolean => value === '1' || value === 'true';
const columnOf = (reference: string): number =>
  [...reference.replace(/[^A-Z]/g, '')].reduce(
    (number, letter) => number * 26 + letter.charCodeAt(0) - 64,
    0,
  );
const rowOf = (reference: string): number => Number(reference.replace(/\D/g, ''));

function noteFormula(formula: string, { quoted, bracketed }: Usage): void {
  for (const [, text = ''] of formula.toLowerCase().matchAll(/"([^"]+)"/g)) {
    for (const each of [text, ...text.split(',')]) quoted.add(each.trim());
  }
  for (const [, name = ''] of formula.toLowerCase().matchAll(/\[@?((?:'.|[^[\]'])+)\]/g)) {
    bracketed.add(name.replace(/'(.)/g, '$1'));
  }
}

/** Gives a visitor of a sheet's elements that calls back for each cell with its place. */
function cellVisitor(
  visit: (cell: XmlElement, row: number, column: number) => void,
): (element: XmlElement) => boolean {
  let [row, column] = [1, 0];
  return (element) => {
    if (element.local === 'row') [row, column] = [Number(element.attributes.r ?? row) + 1, 0];
    if (element.local !== 'c' || element.parent?.local !== 'row') return element.local === 'row';
    column = element.attributes.r ? columnOf(element.attributes.r) : column + 1;
    visit(element, Number(element.parent.attributes.r ?? row), column);
    return true;
  };
}

function sheetPart(
  source: Package,
  name: string,
  usage: Usage,
  { isShown, hidden }: { isShown: boolean; hidden: boolean },
): Part {
  return readPart(source, name, (xml, units) => {
    const hiddenColumns = new Uint8Array(2 ** 14 + 1);
    const visitCell = cellVisitor((cell, _row, column) => {
      if (!isShown || (!hidden && (hiddenColumns[column] || isOn(cell.parent!.attributes.hidden))))
        return;
      const inline = child(cell, 'is');
      if (inline && !child(cell, 'f')) units.push(cellUnit(xml, inline, 'cell'));
      else if (cell.attributes.t === 's') usage.shown.add(parseInt(textOf(child(cell, 'v'))));
    });
    return (element) => {
      const { local, attributes } = element;
      if (/^(?:f|formula[12]?)$/.test(local)) noteFormula(textOf(element), usage);
      else if (local === 'col' && isOn(attributes.hidden))
        hiddenColumns.fill(1, Number(attributes.min), Number(attributes.max) + 1);
      else if (isShown && element.parent?.local === 'headerFooter') units.push(headerUnit(element));
      else if (isShown && local === 'dataValidation') {
        const names = ['promptTitle', 'prompt', 'errorTitle', 'error'];
        units.push(
          ...names.flatMap((attribute) => attributeUnits(xml, element, attribute, 'input message')),
        );
      }
      return visitCell(element);
    };
  });
}

const stringsPart = (source: Package, name: string, holder: string, role: string): Part =>
  readPart(source, name, (xml, units) => (element) => {
    if (element.local === holder) units.push(cellUnit(xml, element, role));
    return element.local === holder;
  });

/** The text of the sheet's cells in these rows, by `row,column`. */
function textsInRows(
  source: Package,
  sheet: string,
  rows: readonly number[],
  shared: readonly string[],
): Map<string, string> {
  const texts = new Map<string, string>();
  readPart(source, sheet, () =>
    cellVisitor((cell, row, column) => {
      if (!rows.includes(row)) return;
      const inline = child(cell, 'is');
      const text =
        cell.attributes.t === 's'
          ? shared[parseInt(textOf(child(cell, 'v')))]
          : inline && cellText(inline);
      if (text !== undefined) texts.set(`${row},${column}`, text);
    }),
  );
  return texts;
}

/** Excel calls a workbook damaged if a table's column names differ from its header and total cells. */
function renameTableColumns(
  source: Package,
  sheets: readonly string[],
  strings: string | undefined,
): Map<string, Uint8Array> {
  const shared = strings ? childElements(readTree(source, strings), 'si').map(cellText) : [];
  const changes = new Map<string, Uint8Array>();
  for (const sheet of sheets) {
    const tables = partsOfType(relationshipsOf(source, sheet), 'table').map((name) => {
      const { text: xml, ...encoding } = decodeXml(source.zip.read(name), source.file);
      const root = parseXml(xml, source.file);
      const [first = '', last = first] = root.attributes.ref?.split(':') ?? [];
      return {
        name,
        xml,
        encoding,
        root,
        left: columnOf(first),
        top: rowOf(first),
        bottom: rowOf(last),
      };
    });
    if (tables.length === 0) continue;
    const texts = textsInRows(
      source,
      sheet,
      tables.flatMap(({ top, bottom }) => [top, bottom]),
      shared,
    );
    for (const { name, xml, encoding, root, left, top, bottom } of tables) {
      const seen = new Set<string>();
      const edits = descendants(root, 'tableColumn').flatMap((column, index) => {
        const header =
          root.attributes.headerRowCount === '0' ? undefined : texts.get(`${top},${left + index}`);
        const total =
          Number(root.attributes.totalsRowCount) > 0
            ? texts.get(`${bottom},${left + index}`)
            : undefined;
        if (header !== undefined && seen.has(header.toLowerCase())) {
          throw new InputError(
            source.file,
            `two columns of a table are both translated as "${header}", which Excel does not allow`,
          );
        }
        if (header !== undefined) seen.add(header.toLowerCase());
        const values = Object.entries({ name: header, totalsRowLabel: total })
          .filter(
            ([key, text]) =>
              text && column.attributes[key] && unescapeCell(column.attributes[key]) !== text,
          )
          .map(([key, text]) => [key, escapeCell(text!).replaceAll('\n', '_x000a_')]);
        return values.length > 0 ? [attributesEdit(xml, column, Object.fromEntries(values))] : [];
      });
      if (edits.length > 0) changes.set(name, encodeXml(splice(xml, edits), encoding));
    }
  }
  return changes;
}

/** Leaves out the headers that formulas name, and warns of other text that formulas compare with. */
function withFormulasInMind(
  part: Part,
  columns: ReadonlySet<string>,
  { quoted, bracketed }: Usage,
): Part {
  const units = part.units.flatMap((unit): Unit[] => {
    const text = unit.pieces
      .map(({ content }) => (typeof content === 'string' ? content : ''))
      .join('')
      .toLowerCase();
    if (columns.has(text) && bracketed.has(text)) return [];
    return [
      quoted.has(text)
        ? {
            ...unit,
            comments: ['A formula or a list of choices has this text too, and is not translated.'],
          }
        : unit,
    ];
  });
  return { ...part, units };
}

export const XLSX = unitFormat(
  'Excel workbook',
  ['.xlsx', '.xlsm', '.xltx'],
  (file, { hidden }) => {
    const source = openPackage(file);
    const main = mainPart(source, 'workbook', 'xl/workbook.xml', 'an Excel workbook');
    const related = relationshipsOf(source, main);
    const workbook = readTree(source, main);
    const usage: Usage = { shown: new Set(), quoted: new Set(), bracketed: new Set() };
    const sheets = childElements(child(workbook, 'sheets')).flatMap((entry) => {
      const name = referencedPart(entry, related);
      return name
        ? [{ name, isShown: hidden || (entry.attributes.state ?? 'visible') === 'visible' }]
        : [];
    });
    const ofType = (type: string, owners: typeof sheets): string[] =>
      partsOfType(
        owners.flatMap(({ name }) => relationshipsOf(source, name)),
        type,
      );

    const cells = sheets.flatMap(({ name, isShown }) =>
      [sheetPart(source, name, usage, { isShown, hidden })].filter(({ units }) => units.length > 0),
    );
    const [strings] = partsOfType(related, 'sharedStrings');
    if (strings) {
      const all = stringsPart(source, strings, 'si', 'cell');
      cells.unshift({ ...all, units: [...usage.shown].flatMap((index) => all.units[index] ?? []) });
    }
    const columns = ofType('table', sheets).flatMap((name) =>
      descendants(readTree(source, name), 'tableColumn'),
    );
    for (const element of [...descendants(workbook, 'definedName'), ...columns])
      noteFormula(textOf(element), usage);
    const columnNames = new Set(
      columns.map(({ attributes }) => unescapeCell(attributes.name ?? '').toLowerCase()),
    );

    const shown = sheets.filter(({ isShown }) => isShown);
    const drawings = ofType('drawing', shown);
    const parts = [
      ...cells.map((part) => withFormulasInMind(part, columnNames, usage)),
      ...ofType('comments', shown).map((name) => stringsPart(source, name, 'text', 'comment')),
      ...drawings.map((name) => drawingPart(source, name)),
      ...graphicParts(source, drawings),
    ];
    const hasTables = columns.length > 0;
    return {
      parts,
      pack(changes) {
        const bytes = source.zip.rewrite(changes);
        if (!hasTables) return bytes;
        const translated = { file: file.name, zip: openZip(bytes, file.name) };
        return translated.zip.rewrite(
          renameTableColumns(
            translated,
            sheets.map(({ name }) => name),
            strings,
          ),
        );
      },
    };
  },
);
