import { columnName } from '../../../ooxml.ts';
import { child, textOf, type XmlElement } from '../../../xml.ts';
import { excerpt } from '../../faults.ts';
import { whole } from '../../splice.ts';
import { attributeUnits, type Part, type TextUnit } from '../../units/unit.ts';
import { cellText, cellUnit, headerUnit, unescapeCell } from '../cell-text.ts';
import { readPart, type Package } from '../package.ts';
import { columnOf, MAX_COLUMN, parseFormula, parseRange } from './formula.ts';
import { areaOf, type Area, type Position } from './grid.ts';
import { rulesOf, unmoved, type Sheet } from './rules.ts';
import type { Cell, Rule } from './workbook.ts';

interface SheetContent {
  readonly part: Part;
  readonly cells: readonly Cell[];
  readonly rules: readonly Rule[];
  readonly arrays: readonly Area[];
  /** The shared strings that its visible cells show, in reading order. */
  readonly shown: readonly TextUnit[];
}

export type CellString = Required<Pick<Cell, 'text' | 'unit'>>;

const MESSAGES = ['promptTitle', 'prompt', 'errorTitle', 'error'];
const isOn = (value: string | undefined): boolean => value === '1' || value === 'true';

/** `Parts!C2` */
export const addressOf = (sheet: string, { row, column }: Position): string =>
  `${sheet}!${columnName(Math.min(column, MAX_COLUMN))}${row}`;

/** Gives the formula of each cell in turn, also where it is shared or is part of an array. */
function formulaReader(sheet: Sheet, rules: Rule[], arrays: Area[]) {
  const shared = new Map<string, { rule: Rule; at: Position }>();
  let open: { rule: Rule; area: Area }[] = [];
  return (formula: XmlElement | undefined, at: Position): Rule | undefined => {
    if (!formula) {
      if (open.length > 0) open = open.filter(({ area }) => area.rows[1] >= at.row);
      return open.find(({ area }) => area.columns[0] <= at.column && at.column <= area.columns[1])
        ?.rule;
    }
    const { t: type, si = '', ref } = formula.attributes;
    const text = textOf(formula);
    const first = type === 'shared' && !text ? shared.get(si) : undefined;
    const [down, across] = first ? [at.row - first.at.row, at.column - first.at.column] : [0, 0];
    const rule: Rule = {
      formula: first?.rule.formula ?? parseFormula(text),
      use: 'shown',
      scope: { ...unmoved(sheet.index), rows: [down, down], columns: [across, across] },
      describe: () =>
        `the formula in ${addressOf(sheet.name, at)}${text && ` (=${excerpt(text, 80)})`}`,
    };
    if (type === 'shared' && text) shared.set(si, { rule, at });
    if (type === 'array' && ref) {
      arrays.push(areaOf(parseRange(ref), sheet.index));
      open.push({ rule, area: arrays.at(-1)! });
    }
    rules.push(rule);
    return rule;
  };
}

/** Hidden cells give units only if `hidden` is set, but formulas read them in any case. */
export function readSheet(
  source: Package,
  sheet: Sheet & { readonly part: string; readonly isShown: boolean },
  strings: readonly CellString[],
  hidden: boolean,
): SheetContent {
  const [cells, rules, arrays, shown]: [Cell[], Rule[], Area[], TextUnit[]] = [[], [], [], []];
  const ruleOf = formulaReader(sheet, rules, arrays);
  const hiddenColumns = new Uint8Array(MAX_COLUMN + 1);
  let [row, column] = [1, 0];

  function readCell(xml: string, cell: XmlElement, units: TextUnit[]): void {
    const { r, t: type = 'n' } = cell.attributes;
    const line = cell.parent!.attributes;
    column = r ? columnOf(r) : column + 1;
    const at = { sheet: sheet.index, row: Number(line.r ?? row), column };
    const [formula, value, inline] = ['f', 'v', 'is'].map((local) => child(cell, local));
    const rule = ruleOf(formula, at);
    const string =
      inline && !formula
        ? { text: cellText(inline), unit: cellUnit(xml, inline, 'cell') }
        : type === 's'
          ? strings[parseInt(textOf(value))]
          : undefined;
    const cached = value &&
      type === 'str' && { ...whole(value), text: unescapeCell(textOf(value)) };
    const isNumber = type === 'n' && textOf(value) !== '';
    if (string ?? rule ?? value)
      cells.push({ ...at, ...string, ...(rule && { rule }), ...(cached && { cached }), isNumber });
    const isHidden = !hidden && (hiddenColumns[column] || isOn(line.hidden));
    if (string && sheet.isShown && !isHidden)
      (inline && !formula ? units : shown).push(string.unit);
  }

  const owners: XmlElement[] = [];
  const part = readPart(source, sheet.part, (xml, units) => (element) => {
    const { local, attributes, parent } = element;
    if (local === 'c' && parent?.local === 'row') {
      readCell(xml, element, units);
      return true;
    }
    if (local === 'row') [row, column] = [Number(attributes.r ?? row) + 1, 0];
    else if (local === 'col' && isOn(attributes.hidden))
      hiddenColumns.fill(1, Number(attributes.min), Number(attributes.max) + 1);
    else if (sheet.isShown && parent?.local === 'headerFooter') units.push(headerUnit(element));
    else if (sheet.isShown && local === 'dataValidation')
      units.push(
        ...MESSAGES.flatMap((name) => attributeUnits(xml, element, name, 'input message')),
      );
    if (/^(?:cfRule|dataValidation|autoFilter)$/.test(local)) owners.push(element);
    return local === 'row';
  });
  // A conditional format may name its cells after its rules, so these are read last.
  return {
    part,
    cells,
    rules: rules.concat(owners.flatMap((x) => rulesOf(x, sheet))),
    arrays,
    shown,
  };
}
