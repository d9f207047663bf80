import { MAX_COLUMN, MAX_ROW, type Coordinate, type Reference } from './formula.ts';

/** Sheets are counted from 0, and rows and columns from 1. */
export interface Position {
  readonly sheet: number;
  readonly row: number;
  readonly column: number;
}

/** The first and the last of a run of rows or columns. */
export type Extent = readonly [number, number];

export interface Area {
  readonly sheet: number;
  readonly rows: Extent;
  readonly columns: Extent;
}

export const ALL_ROWS: Extent = [1, MAX_ROW];
export const ALL_COLUMNS: Extent = [1, MAX_COLUMN];

/** The cells that a reference reaches while its formula is moved by each of these distances. */
export function areaOf(
  { rows, columns }: Reference,
  sheet: number,
  shift: Omit<Area, 'sheet'> = { rows: [0, 0], columns: [0, 0] },
): Area {
  const extent = (ends: readonly Coordinate[], by: Extent): Extent => {
    const all = ends.flatMap(({ at, isRelative }) => (isRelative ? by.map((x) => at + x) : [at]));
    return [Math.min(...all), Math.max(...all)];
  };
  return { sheet, rows: extent(rows, shift.rows), columns: extent(columns, shift.columns) };
}

/** An index of cells by their position. */
export interface Grid<T> {
  has(area: Area): boolean;
  /** Removes the cells of an area, so that no cell is paid for twice however many formulas read it. */
  take(area: Area): T[];
}

interface Column<T> {
  readonly cells: readonly T[];
  /** For the index of a cell that was taken: a later index to try. */
  readonly skips: Map<number, number>;
}

function firstLeft({ skips }: Column<Position>, from: number): number {
  const passed: number[] = [];
  for (; skips.has(from); from = skips.get(from)!) passed.push(from);
  for (const index of passed) skips.set(index, from);
  return from;
}

/** The index of the first cell that is left in this row or below it. */
function firstFrom(column: Column<Position>, row: number): number {
  let low = 0;
  for (let high = column.cells.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (column.cells[middle]!.row < row) low = middle + 1;
    else high = middle;
  }
  return firstLeft(column, low);
}

export function gridOf<T extends Position>(cells: readonly T[]): Grid<T> {
  const sheets = new Map<number, Map<number, Column<T>>>();
  for (const [sheet, own] of Map.groupBy(cells, (cell) => cell.sheet)) {
    const columns = [...Map.groupBy(own, (cell) => cell.column)].map(
      ([at, list]) =>
        [at, { cells: list.sort((a, b) => a.row - b.row), skips: new Map() }] as const,
    );
    sheets.set(sheet, new Map(columns));
  }
  function columnsIn({ sheet, columns: [left, right] }: Area): Column<T>[] {
    const columns = sheets.get(sheet);
    const numbers = left === right ? [left] : [...(columns?.keys() ?? [])];
    return numbers.flatMap((at) => (at >= left && at <= right && columns?.get(at)) || []);
  }
  const isWithin = (cell: T | undefined, area: Area): cell is T =>
    cell !== undefined && cell.row <= area.rows[1];
  return {
    has: (area) =>
      columnsIn(area).some((column) =>
        isWithin(column.cells[firstFrom(column, area.rows[0])], area),
      ),
    take: (area) =>
      columnsIn(area).flatMap((column) => {
        const taken: T[] = [];
        let index = firstFrom(column, area.rows[0]);
        for (; isWithin(column.cells[index], area); index = firstLeft(column, index)) {
          taken.push(column.cells[index]!);
          column.skips.set(index, index + 1);
        }
        return taken;
      }),
  };
}
