/** The words and marks around a place, and the tables of the words that agree. */
import type { Span } from '../../../text/segment.ts';
import type { Replacement } from '../../../text/splice.ts';
import { casedLike } from '../../letters.ts';
import { memo } from '../../memo.ts';

export interface Token extends Span {
  readonly text: string;
  /** In lower case, with a straight apostrophe. An elided word ends in it. */
  readonly word: string;
}

/** A noun's gender and number before and after a change, each as an adjective's cell. */
export interface Shift {
  readonly from: string;
  readonly to: string;
}

const TOKEN =
  /[\p{L}\p{M}\p{N}]+(?:-[\p{L}\p{M}\p{N}]+)*(?:(?<=^\p{L}{1,7}|\P{L}\p{L}{1,7})['’](?=[\p{L}«"“]|$))?|\S/gu;

/** Nothing further from a term than this agrees with it. */
export const REACH = 300;

export function tokensIn(text: string, start: number, end: number): Token[] {
  const from = Math.max(0, start);
  return Array.from(text.slice(from, end).matchAll(TOKEN), ({ 0: token, index }) => ({
    start: from + index,
    end: from + index + token.length,
    text: token,
    word: token.normalize().toLowerCase().replace('’', "'"),
  }));
}

export const isQuote = ({ word }: Token): boolean => /^["'«»“”„‘’*]$/.test(word);

/** The token in another form, with its capitals. */
export const rewritten = (
  { start, end, text, word }: Token,
  form: string | undefined,
): Replacement[] =>
  form === undefined || form === word ? [] : [{ start, end, text: casedLike(form, text) }];

/** The variants in each cell. */
export type Row = Readonly<Record<string, readonly string[] | undefined>>;

const remember = memo<Row[]>(40);

export const rowsOf = (table = ''): Row[] =>
  remember(table, () =>
    table.split(';').map((row) => {
      const cells = row
        .split(',')
        .map((cell) => (/^-?$/.test(cell.trim()) ? undefined : cell.trim().split('/')));
      return Object.fromEntries(
        ['ms', 'fs', 'mp', 'fp'].map((name, at) => [name, cells[cells.length > 1 ? at : 0]]),
      );
    }),
  );

/** The row with the longest variant in this cell that the tokens begin with, or end with. `size` counts its tokens. */
export function matchRow(
  table: string | undefined,
  cell: string,
  tokens: readonly Token[],
  side: 'start' | 'end',
): { row: Row; size: number } | undefined {
  for (let size = Math.min(3, tokens.length); size > 0; size--) {
    const words = side === 'start' ? tokens.slice(0, size) : tokens.slice(-size);
    const phrase = words.map(({ word }) => word).join(' ');
    const row = rowsOf(table).find((each) => each[cell]?.includes(phrase));
    if (row) return { row, size };
  }
  return undefined;
}
