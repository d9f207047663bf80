// The syntax of spreadsheet formulas (ECMA-376, part 1, 18.17), as far as it takes to tell which
// cells a formula reads and what it does with them. Nothing is calculated.

export const MAX_ROW = 2 ** 20;
export const MAX_COLUMN = 2 ** 14;
/** Excel allows 8,192 characters, and 64 levels of functions. */
const MAX_TOKENS = 8192;
const MAX_DEPTH = 200;

/** A row or a column, counted from 1. One without `$` moves when the formula is filled. */
export interface Coordinate {
  readonly at: number;
  readonly isRelative: boolean;
}

export interface Reference {
  readonly kind: 'reference';
  /** None for the formula's own sheet, or `First:Last` for a run of sheets. */
  readonly sheet: string | undefined;
  readonly rows: readonly [Coordinate, Coordinate];
  readonly columns: readonly [Coordinate, Coordinate];
}

/** A defined name or a table. `Parts[Price]` has the column `price`. All is in lower case. */
export interface Name {
  readonly kind: 'name';
  readonly name: string;
  readonly columns: readonly string[];
  readonly withHeader: boolean;
}

/** A function in capitals, or an operator. `{` is an array constant, and `,` a union. */
export interface Call {
  readonly kind: 'call';
  readonly name: string;
  readonly args: readonly Formula[];
}

export type Formula =
  | Reference
  | Name
  | Call
  | { readonly kind: 'string'; readonly text: string }
  /** Also a truth value, an error, or an argument that is left out. */
  | { readonly kind: 'number'; readonly value: number };

export const call = (name: string, ...args: Formula[]): Call => ({ kind: 'call', name, args });

/** A call that stands for one column or row of a range, counted from 1. `areasOf` resolves it. */
export const slice = (axis: 'column' | 'row', range: Formula, at: Formula | number): Call =>
  call(axis, range, typeof at === 'number' ? { kind: 'number', value: at } : at);

const CELL = String.raw`\$?[A-Za-z]{1,3}\$?\d+`;
const TOKEN = new RegExp(
  [
    String.raw`"(?<string>(?:[^"]|"")*)"`,
    String.raw`(?<error>#(?:N/A|[A-Z_/0]+[!?]))`,
    String.raw`(?:(?:'(?<quoted>(?:[^']|'')+)'|(?<sheet>(?:\[\d+\])?[\p{L}\p{M}\d_.]{1,31}(?::[\p{L}\p{M}\d_.]{1,31})?))!)?(?:` +
      String.raw`(?<range>${CELL}(?::${CELL})?|\$?[A-Za-z]{1,3}:\$?[A-Za-z]{1,3}|\$?\d+:\$?\d+)(?![\p{L}\d_.(\[!])|` +
      String.raw`(?<name>[\p{L}_\\][\p{L}\p{M}\d_.\\?]*|(?=\[))(?:(?<opens>\()|(?<columns>\[(?:'.|[^\[\]']|\[(?:'.|[^\[\]'])*\])*\]))?|` +
      String.raw`(?<lost>#REF!))`,
    String.raw`(?<number>(?:\d+\.?\d*|\.\d+)(?:[Ee][-+]?\d+)?)`,
    String.raw`<>|<=|>=|\S`,
  ].join('|'),
  'gu',
);
export const COMPARISONS = ['=', '<>', '<', '>', '<=', '>='];
/** From the loosest to the tightest. Arithmetic is one level, since its order does not matter here. */
const OPERATORS = [COMPARISONS, ['&'], ['+', '-', '*', '/', '^'], [':']];
const OMITTED: Formula = { kind: 'number', value: NaN };

export const columnOf = (reference: string): number =>
  [...reference.toUpperCase().replace(/[^A-Z]/g, '')].reduce(
    (number, letter) => number * 26 + letter.charCodeAt(0) - 64,
    0,
  );

/** `B2`, `$B$2:C9`, `B:C` or `2:9`. */
export function parseRange(range: string, sheet?: string): Reference {
  const [first = '', last = first] = range.split(':');
  const row = (corner: string, open: number): Coordinate => ({
    at: Number(corner.replace(/\D/g, '')) || open,
    isRelative: /(?:^|[a-z])\d/i.test(corner),
  });
  const column = (corner: string, open: number): Coordinate => ({
    at: columnOf(corner) || open,
    isRelative: /^[a-z]/i.test(corner),
  });
  return {
    kind: 'reference',
    sheet,
    rows: [row(first, 1), row(last, MAX_ROW)],
    columns: [column(first, 1), column(last, MAX_COLUMN)],
  };
}

/** An operand, the start of a call without its arguments, or a sign. */
function tokenOf({ 0: sign, groups = {} }: RegExpExecArray): Formula | string {
  const { string, error, lost, number, range, name, opens, columns = '' } = groups;
  if (string !== undefined) return { kind: 'string', text: string.replaceAll('""', '"') };
  if (error ?? lost ?? number) return { kind: 'number', value: Number(number) };
  if (range) return parseRange(range, groups.quoted?.replaceAll("''", "'") ?? groups.sheet);
  if (name === undefined) return sign;
  if (opens) return call(name.toUpperCase().replace(/^(?:_XL\w+\.)+/, ''));
  if (/^(?:true|false)$/i.test(name)) return { kind: 'number', value: Number(/^t/i.test(name)) };
  const items = [...columns.toLowerCase().matchAll(/\[@?((?:'.|[^[\]'])+)\]/g)].map((x) => x[1]!);
  return {
    kind: 'name',
    name: name.toLowerCase(),
    columns: items.filter((x) => !/^[#@]/.test(x)).map((x) => x.replace(/'(.)/g, '$1')),
    withHeader: items.includes('#all') || items.includes('#headers'),
  };
}

/** What cannot be parsed comes back as an unknown function of all its references and names. */
export function parseFormula(text: string): Formula {
  const tokens = Array.from(text.matchAll(TOKEN), tokenOf);
  let [at, depth] = [0, 0];
  const take = (...signs: string[]): string | undefined =>
    signs.includes(tokens[at] as string) ? (tokens[at++] as string) : undefined;

  function list(close: string): Formula[] {
    if (++depth > MAX_DEPTH) throw new SyntaxError();
    const items: Formula[] = [];
    do items.push(tokens[at] === ',' || tokens[at] === close ? OMITTED : expression(0));
    while (take(',', ';'));
    if (!take(close)) throw new SyntaxError();
    depth--;
    return items;
  }

  function operand(): Formula {
    const signs: string[] = [];
    for (let sign; (sign = take('-', '+'));) if (sign === '-') signs.push(sign);
    const token = tokens[at++];
    let result: Formula;
    if (token === '{') result = { kind: 'call', name: '{', args: list('}') };
    else if (token === '(') {
      const args = list(')');
      result = args.length === 1 ? args[0]! : { kind: 'call', name: ',', args };
    } else if (typeof token !== 'object') throw new SyntaxError();
    else result = token.kind === 'call' ? { ...token, args: list(')') } : token;
    if (take('%')) return call('/', result);
    if (signs.length === 0) return result;
    if (result.kind !== 'number') return call('-', result);
    return { ...result, value: result.value * (-1) ** signs.length };
  }

  function expression(level: number): Formula {
    const signs = OPERATORS[level];
    if (!signs) return operand();
    const args = [expression(level + 1)];
    let name = '';
    for (let sign; (sign = take(...signs)); name = sign) args.push(expression(level + 1));
    return name ? { kind: 'call', name, args } : args[0]!;
  }

  try {
    const formula = tokens.length <= MAX_TOKENS ? expression(0) : OMITTED;
    if (at === tokens.length) return formula;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  return { kind: 'call', name: '?', args: tokens.filter((token) => typeof token === 'object') };
}
