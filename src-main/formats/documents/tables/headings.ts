// What the first rows of a table say: which of them are its header, and what the columns hold.
import { baseLanguage } from '../../../text/language.ts';
import { parseLanguage } from '../../termbases/language-names.ts';
import type { Columns, Languages } from '../document.ts';
import { columnOf } from '../office/workbook/formula.ts';

/** The text of a row's cells. */
type Row = readonly string[];
/** Columns are counted from 0. */
export type Pair = readonly [source: number, target: number];

/** Title rows may stand above the header. */
export const HEAD_ROWS = 20;
const SOURCE = /^(?:source|original)(?:[ _]?(?:text|segment|string))?(?: ?\(.*\))?$/;
const TARGET = /^(?:target|translation|translated)(?:[ _]?(?:text|segment|string))?(?: ?\(.*\))?$/;

export const folded = (text: string): string =>
  text.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();
export const isLetter = (name: string): boolean => /^(?:[A-Z]|\$[A-Z]{1,3})$/i.test(name.trim());

/** The language that a heading names: `de`, `German`, `Dutch (Netherlands)`, `German(de)`. */
function languageOf(heading: string): string | undefined {
  if (heading.length >= 50) return undefined;
  return (parseLanguage(heading) ?? parseLanguage(heading.replace(/ ?\(.*\)$/, '')))?.toLowerCase();
}

/** In a first column, `ID` and `No.` are not Indonesian and Norwegian. */
export const languagesOf = (row: Row): (string | undefined)[] =>
  row.map((x, at) => (at === 0 && /^(?:id|no\.?)$/.test(folded(x)) ? undefined : languageOf(x)));

const isHeading = (text: string): boolean =>
  text.length < 50 && !/[.!?。]$|^[^\p{L}]*\d[^\p{L}]*$/u.test(text.trim());

/**
 * The first row of several cells, and the last row of the header that it begins, if it does. A row
 * with gaps above a fuller one names groups of columns.
 */
export function headerOf(rows: readonly Row[]): { first: number; last: number | undefined } {
  const shapes = rows.map((row) => row.map((cell) => (cell.trim() ? 'x' : ' ')).join(''));
  const filled = shapes.map((shape) => shape.replaceAll(' ', '').length);
  const first = filled.findIndex((count) => count > 1);
  const isHeader = (at: number): boolean =>
    at >= 0 && filled.findLastIndex(Boolean) > at && rows[at]!.every(isHeading);
  if (!isHeader(first)) return { first, last: undefined };
  const [own, next] = [filled[first]!, filled[first + 1]!];
  const isGrouping = next > own && (/x +x/.test(shapes[first]!) || 2 * own <= next);
  return { first, last: isGrouping && isHeader(first + 1) ? first + 1 : first };
}

/** The row and the columns whose headings are the job's languages, or are Source and Target. */
export function namedColumns(
  head: readonly Row[],
  { from, to = '' }: Languages,
): { row: number; pair: Pair } | undefined {
  for (const [row, headings] of head.entries()) {
    const languages = languagesOf(headings);
    const find = (code: string, usual: RegExp): number | undefined =>
      [
        languages.indexOf(code.toLowerCase()),
        languages.findIndex((x) => baseLanguage(x ?? '-') === baseLanguage(code || '?')),
        headings.findIndex((x) => usual.test(folded(x))),
      ].find((at) => at >= 0);
    const [source, target] = [find(from, SOURCE), find(to, TARGET)];
    if (source !== undefined && target !== undefined && source !== target)
      return { row, pair: [source, target] };
  }
  return undefined;
}

/** The chosen columns in a table with these first rows, and the first row below its header. */
export function locate(
  rows: readonly Row[],
  { source, target }: Columns,
): { pair: Pair; start: number } | undefined {
  const head = rows.map((row) => row.map(folded));
  const names = [source, target].filter((name) => !isLetter(name)).map(folded);
  const indexIn = (headings: Row, name: string): number =>
    isLetter(name) ? columnOf(name) - 1 : headings.indexOf(folded(name));
  /** "German" beside "Deutsch" is a translation. */
  const namesSides = (from = '', to = ''): boolean => {
    const [own, other] = [languageOf(from), languageOf(to)];
    return (SOURCE.test(from) && TARGET.test(to)) || Boolean(own && other && own !== other);
  };
  const isHeader = (headings: Row): boolean => {
    if (names.length > 0) return names.every((name) => headings.includes(name));
    const [from = '', to = ''] = [source, target].map((name) => headings[indexIn(headings, name)]);
    if (SOURCE.test(from) && TARGET.test(to)) return true;
    if (headings !== head.find((own) => own[indexIn(own, source)])) return false;
    if (SOURCE.test(from) || TARGET.test(to)) return true;
    return to ? namesSides(from, to) : languageOf(from) !== undefined && from.length > 3;
  };
  const at = head.findIndex(isHeader);
  if (at < 0 && names.length > 0) return undefined;
  const pair: Pair = [indexIn(head[at] ?? [], source), indexIn(head[at] ?? [], target)];
  const hasSecondRow = at >= 0 && namesSides(...pair.map((column) => head[at + 1]?.[column]));
  return { pair, start: at + (hasSecondRow ? 2 : 1) };
}
