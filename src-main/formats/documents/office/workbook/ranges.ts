import { parseFormula, type Formula, type Name, type Reference } from './formula.ts';
import { ALL_COLUMNS, ALL_ROWS, areaOf, type Area, type Extent } from './grid.ts';
import type { Scope, Table, Workbook } from './workbook.ts';

/** Names that stand for names are followed this far. Beyond it, a name may mean any cell. */
const MAX_NAME_DEPTH = 8;

/** The relative references of a defined name follow the cell that uses it, wherever that is. */
export const anywhere = (scope: Scope): Scope => ({
  ...scope,
  rows: [-ALL_ROWS[1], ALL_ROWS[1]],
  columns: [-ALL_COLUMNS[1], ALL_COLUMNS[1]],
});

const wholeSheet = (sheet: number): Area => ({ sheet, rows: ALL_ROWS, columns: ALL_COLUMNS });

function referenceAreas({ sheets }: Workbook, reference: Reference, scope: Scope): Area[] {
  if (reference.sheet === undefined) return [areaOf(reference, scope.sheet, scope)];
  const names = reference.sheet.toLowerCase().split(':');
  const ends = names.map((name) => sheets.findIndex((sheet) => sheet.toLowerCase() === name));
  // A sheet that is not found is in another workbook.
  if (ends.includes(-1)) return [];
  const [first, last] = [Math.min(...ends), Math.max(...ends)];
  return Array.from({ length: last - first + 1 }, (_, at) => areaOf(reference, first + at, scope));
}

/** The tables that a name may mean, each with the columns that it names. */
export function tableColumns(
  { tables }: Workbook,
  { name, columns }: Name,
): { table: Table; named: number[] }[] {
  return tables
    .filter((table) => table.name === name || name === '')
    .flatMap((table) => {
      const found = columns.map((column) => table.columns.indexOf(column));
      const named = found.map((index) => table.area.columns[0] + index);
      return found.includes(-1) ? [] : [{ table, named }];
    });
}

function tableAreas(workbook: Workbook, name: Name): Area[] {
  return tableColumns(workbook, name).map(({ table: { area, hasHeader }, named }) => ({
    sheet: area.sheet,
    rows: [area.rows[0] + Number(hasHeader && !name.withHeader), area.rows[1]],
    columns: named.length > 0 ? [Math.min(...named), Math.max(...named)] : area.columns,
  }));
}

/** Every area that has a name, as a list of choices made with INDIRECT may mean. */
export function namedAreas(workbook: Workbook, scope: Scope): Area[] {
  const names = [...workbook.names.keys()].filter((name) => !name.startsWith('_xlnm.'));
  return [...names, ...workbook.tables.map(({ name }) => name)].flatMap(
    (name) =>
      areasOf(workbook, { kind: 'name', name, columns: [], withHeader: false }, scope) ?? [],
  );
}

/**
 * The cells that an expression may refer to, or undefined if it is a value rather than a range.
 * Where that is only known when it is calculated, the areas are too large and never too small.
 */
export function areasOf(
  workbook: Workbook,
  formula: Formula,
  scope: Scope,
  depth = 0,
): Area[] | undefined {
  const everything = (): Area[] => workbook.sheets.map((_, sheet) => wholeSheet(sheet));
  const within = (inner: Formula | undefined): Area[] | undefined =>
    inner && areasOf(workbook, inner, scope, depth);
  if (formula.kind === 'reference') return referenceAreas(workbook, formula, scope);
  if (formula.kind === 'name') {
    const definitions = workbook.names.get(formula.name);
    if (!definitions) return tableAreas(workbook, formula);
    if (depth >= MAX_NAME_DEPTH) return everything();
    const areas = definitions.map((x) => areasOf(workbook, x, anywhere(scope), depth + 1));
    return areas.includes(undefined) ? undefined : (areas as Area[][]).flat();
  }
  if (formula.kind !== 'call') return undefined;
  const [first, second, third, , fifth] = formula.args;
  switch (formula.name) {
    case 'column':
    case 'row': {
      const axis = formula.name === 'row' ? 'rows' : 'columns';
      if (second?.kind !== 'number' || !(second.value >= 1)) return within(first);
      return within(first)?.map((area) => {
        // A relative range that is filled along this axis has no one first column or row.
        const [low, high] = scope[axis];
        const at = area[axis][0] + Math.floor(second.value) - 1;
        return { ...area, [axis]: [at, at + high - low] };
      });
    }
    case 'ANCHORARRAY':
      return within(first)?.map((area) => workbook.arrays.find((x) => startsAt(x, area)) ?? area);
    case 'INDIRECT':
      return (
        (first?.kind === 'string' && !second && within(parseFormula(first.text))) || everything()
      );
    case 'OFFSET': {
      const [by, width] = [third, fifth].map((x) =>
        x?.kind === 'number' ? x.value || 0 : x ? NaN : 0,
      );
      const columns = ({ columns: [left, right] }: Area): Extent =>
        Number.isNaN(by) || !(width! >= 0)
          ? ALL_COLUMNS
          : [left + by!, right + by! + Math.max(width! - 1, 0)];
      return (
        within(first)?.map((x) => ({ ...x, rows: ALL_ROWS, columns: columns(x) })) ?? everything()
      );
    }
    case ':': {
      const ends = formula.args.map((end) =>
        within(end.kind === 'call' && end.name === 'INDEX' ? end.args[0] : end),
      );
      if (ends.includes(undefined)) return everything();
      const areas = (ends as Area[][]).flat();
      const hull = (axis: 'rows' | 'columns'): Extent => {
        const all = areas.flatMap((area) => area[axis]);
        return [Math.min(...all), Math.max(...all)];
      };
      const sheets = [...new Set(areas.map(({ sheet }) => sheet))];
      return sheets.map((sheet) => ({ sheet, rows: hull('rows'), columns: hull('columns') }));
    }
    default:
      return undefined;
  }
}

const startsAt = (a: Area, b: Area): boolean =>
  a.sheet === b.sheet && a.rows[0] === b.rows[0] && a.columns[0] === b.columns[0];
