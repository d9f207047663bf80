// What each of Excel's functions does with its arguments. One that is not listed is taken to depend
// on every letter of all of them, as LEN, LEFT, SEARCH and SORT do.
import { wordSet } from '../../word-set.ts';
import { COMPARISONS, slice, type Call, type Formula } from './formula.ts';

/**
 * How a value is used: text in it is ignored, is shown in the result, is converted to a number,
 * or decides the result by its letters.
 */
export type Use = 'ignored' | 'shown' | 'number' | 'letters';

/** A test of values against those that are wanted. */
export interface Comparison {
  readonly values: Formula;
  readonly wanted: Formula;
  /** A `pattern` may have wildcards, and a `criterion` an operator too. An `order` sorts the values. */
  readonly by: 'equality' | 'pattern' | 'criterion' | 'order';
}

/** What a call does with one argument, or with two that it compares. */
type Effect = Comparison | { readonly value: Formula; readonly use: Use };

const IGNORING = wordSet(`AGGREGATE AND AREAS AVERAGE AVERAGEA COLUMN COLUMNS CORREL COUNT COUNTA
  COUNTBLANK IRR ISBLANK ISERR ISERROR ISFORMULA ISLOGICAL ISNA ISNONTEXT ISNUMBER ISREF ISTEXT LARGE
  MAX MAXA MEDIAN MIN MINA MODE MODE.SNGL N NOT NPV OR PERCENTILE PERCENTILE.INC PRODUCT QUARTILE
  QUARTILE.INC RANK RANK.AVG RANK.EQ ROW ROWS SMALL STDEV STDEV.P STDEV.S STDEVP SUBTOTAL SUM
  SUMPRODUCT SUMSQ TYPE VAR VAR.P VAR.S VARP XIRR XNPV XOR`);
const NUMERIC =
  wordSet(`+ - * / ^ ABS CEILING DATE DATEDIF DAY DAYS EDATE EOMONTH EXP FLOOR FV HOUR INT
  LN LOG MINUTE MOD MONTH MROUND NETWORKDAYS NOW PMT POWER PV ROUND ROUNDDOWN ROUNDUP SIGN SQRT TIME
  TODAY TRUNC VALUE WEEKDAY WEEKNUM WORKDAY YEAR`);
const SHOWING = wordSet(`& , { CONCAT CONCATENATE HSTACK IFERROR IFNA LOWER PROPER SINGLE T TEXTJOIN
  TRANSPOSE TRIM UPPER VSTACK`);
const COUNTING = /^(?:(?:COUNT|SUM|AVERAGE|MAX|MIN)IFS?|X?MATCH|LEN)$/;

export const givesNumber = ({ name }: Call): boolean =>
  IGNORING.has(name) || NUMERIC.has(name) || COUNTING.test(name);

const isZero = (formula: Formula | undefined): boolean =>
  formula?.kind === 'number' && formula.value === 0;
const isExactMode = (mode: Formula | undefined): boolean =>
  !mode || (mode.kind === 'number' && (!mode.value || mode.value === 2));

export function effectsOf({ name, args }: Call): Effect[] {
  const uses = (useAt: (index: number) => Use, from = 0): Effect[] =>
    args.slice(from).map((value, index) => ({ value, use: useAt(from + index) }));
  const criteria = (from: number): Effect[] =>
    args.flatMap((wanted, index): Effect[] => {
      if (index < from) return [{ value: wanted, use: 'ignored' }];
      return (index - from) % 2 ? [{ values: args[index - 1]!, wanted, by: 'criterion' }] : [];
    });
  const [first, second, third, fourth, fifth] = args;
  if (IGNORING.has(name)) return uses(() => 'ignored');
  if (NUMERIC.has(name)) return uses(() => 'number');
  if (SHOWING.has(name)) return uses(() => 'shown');
  if (!first || !second) return uses(() => 'letters');
  if (COMPARISONS.includes(name) && !third) {
    // `LEN(A1)>0` asks only whether the cell is empty.
    if (first.kind === 'call' && first.name === 'LEN' && isZero(second))
      return first.args.map((value) => ({ value, use: 'ignored' }));
    return [{ values: first, wanted: second, by: /^(?:=|<>)$/.test(name) ? 'equality' : 'order' }];
  }
  const lookUp = (values: Formula, isExact: boolean): Effect => ({
    values,
    wanted: first,
    by: isExact ? 'pattern' : 'order',
  });
  switch (name) {
    case 'IF':
    case 'CHOOSE':
      return uses((index) => (index === 0 ? 'number' : 'shown'));
    case 'IFS':
      return uses((index) => (index % 2 ? 'shown' : 'number'));
    case 'INDEX':
    case 'TAKE':
    case 'DROP':
    case 'REPT':
      return uses((index) => (index === 0 ? 'shown' : 'number'));
    case 'FILTER':
      return uses((index) => (index === 1 ? 'number' : 'shown'));
    case 'HYPERLINK':
      return uses((index) => (index === 0 ? 'letters' : 'shown'));
    case 'SWITCH':
      return args
        .slice(1)
        .map((value, index) =>
          index % 2 || index === args.length - 2
            ? { value, use: 'shown' }
            : { values: first, wanted: value, by: 'equality' },
        );
    case 'COUNTIF':
    case 'COUNTIFS':
      return criteria(0);
    case 'SUMIF':
    case 'AVERAGEIF':
      return [{ values: first, wanted: second, by: 'criterion' }, ...uses(() => 'ignored', 2)];
    case 'SUMIFS':
    case 'AVERAGEIFS':
    case 'MAXIFS':
    case 'MINIFS':
      return criteria(1);
    case 'MATCH':
      return [lookUp(second, isZero(third)), ...uses(() => 'number', 2)];
    case 'XMATCH':
      return [lookUp(second, isExactMode(third) && !fourth), ...uses(() => 'number', 2)];
    case 'LOOKUP':
      return [lookUp(second, false), { value: third ?? second, use: 'shown' }];
    case 'XLOOKUP':
      return [
        lookUp(second, isExactMode(fifth) && args.length < 6),
        ...uses((index) => (index < 4 ? 'shown' : 'number'), 2),
      ];
    case 'VLOOKUP':
    case 'HLOOKUP': {
      const axis = name === 'VLOOKUP' ? 'column' : 'row';
      return [
        lookUp(slice(axis, second, 1), isZero(fourth)),
        { value: third ? slice(axis, second, third) : second, use: 'shown' },
        ...uses(() => 'number', 2),
      ];
    }
    default:
      return uses(() => 'letters');
  }
}
