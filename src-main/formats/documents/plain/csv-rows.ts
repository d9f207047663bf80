// The cells of a CSV file with their places, so that each can be replaced alone.
import { InputError } from '../../../platform/errors.ts';
import type { Span } from '../../../text/segment.ts';
import { linePlace } from '../../encoding.ts';
import { detectDialect, type Dialect } from '../../termbases/delimited.ts';
import { withLineFeeds } from './text-file.ts';

const MAX_CELLS = 2_000_000;
const FORMULA = /^'*[=+\-@]/;
/** The line above or below a table that was copied from Markdown. */
const FENCE = /^(?:`{3,} ?[\w/-]*|~{3,} ?(?:[ct]sv|te?xt|plain(?:text)?)?)$/i;

export interface CsvCell extends Span {
  readonly text: string;
}

export interface Csv {
  readonly rows: readonly (readonly CsvCell[])[];
  readonly delimiter: string;
  /** The text as the file is to write it, quoted like the cell that it is the translation of. */
  write(text: string, source: CsvCell): string;
}

/** The offset after the quotation mark that closes the one at `start`, or -1. */
function quotedEnd(text: string, start: number): number {
  let at = text.indexOf('"', start + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at < 0 ? -1 : at + 1;
}

/** A tab within a cell does not make a file tab-separated, nor does a comma make a `.tsv` anything else. */
function dialectOf(text: string, name: string): Dialect {
  const head = text.slice(0, 2 ** 20);
  const dialect = detectDialect(head);
  const isTabbed = dialect.delimiter === '\t';
  if (/\.tsv$/i.test(name)) return isTabbed ? dialect : { delimiter: '\t', quote: '"' };
  const lines = head.split(/[\r\n]+/, 200);
  const having = (sign: string): number => lines.filter((line) => line.includes(sign)).length;
  const commonest = [',', ';'].reduce((a, b) => (having(b) > having(a) ? b : a));
  const isStray = isTabbed && having('\t') < having(commonest);
  return isStray || having(dialect.delimiter) === 0
    ? { delimiter: commonest, quote: '"' }
    : dialect;
}

/** A row that is only a code fence reads as an empty one. The third reader took it for text. */
function withoutFence(cells: CsvCell[]): CsvCell[] {
  const isFence =
    FENCE.test(cells[0]!.text.trim()) && cells.every(({ text }, at) => at === 0 || !text.trim());
  return isFence ? cells.with(0, { ...cells[0]!, text: '' }) : cells;
}

export function readCsv(text: string, name: string, version: number): Csv {
  const { delimiter, quote } = dialectOf(text, name);
  const escaped = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const cellEnd = new RegExp(`${escaped}|\\r{0,2}\\n|\\r|$`, 'g');
  const padding = / *(?=")/y;
  const rows: CsvCell[][] = [[]];
  let start = /^"?sep=."?\r?\n/i.exec(text)?.[0].length ?? 0;
  for (let count = 0; ; count++) {
    const refuse = (cause: string): InputError =>
      new InputError(name, cause, linePlace(text, start));
    if (count > MAX_CELLS) throw refuse(`it is over the limit of ${MAX_CELLS} cells`);
    padding.lastIndex = start;
    const opening = quote && padding.test(text) ? padding.lastIndex : -1;
    const closed = opening < 0 ? start : quotedEnd(text, opening);
    if (closed < 0) throw refuse('a quotation mark opens a cell and never closes it');
    cellEnd.lastIndex = closed;
    const { 0: sign, index: end } = cellEnd.exec(text)!;
    const isQuoted = opening >= 0 && !text.slice(closed, end).trim();
    const value = isQuoted
      ? text.slice(opening + 1, closed - 1).replaceAll('""', '"')
      : text.slice(start, end);
    const span = isQuoted ? { start: opening, end: closed } : { start, end };
    rows.at(-1)!.push({ ...span, text: withLineFeeds(value).replace(/^'(?='*[=+\-@])/, '') });
    if (!sign) break;
    if (sign !== delimiter) rows.push([]);
    start = end + sign.length;
  }
  return {
    rows: version > 3 ? rows.map(withoutFence) : rows,
    delimiter,
    write(changed, source) {
      const old = text.slice(source.start, source.end);
      // An apostrophe keeps a spreadsheet from running text as a formula, unless the source lacks it too.
      const isAsSource = old.replace(/^ *"?/, '')[0] === changed[0] && /^[-+@]/.test(changed);
      const safe = (FORMULA.test(changed) && !isAsSource ? "'" : '') + changed.replaceAll('\0', '');
      if (!quote) return safe.replace(/[\t\r\n]/g, ' ');
      const needsQuotes = old.startsWith('"') || /["\r\n,;\t|]/.test(safe);
      const lines = old.includes('\r\n') ? safe.replaceAll('\n', '\r\n') : safe;
      return needsQuotes || safe.includes(delimiter) ? `"${lines.replaceAll('"', '""')}"` : safe;
    },
  };
}
