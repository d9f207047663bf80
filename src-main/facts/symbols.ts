import { findNumerals, type Numeral } from './numerals.ts';
import type { Span } from '../text/segment.ts';

/** The kinds of symbol that change what a number means, in the order in which they are written. */
export const QUALIFIERS = ['comparison', 'sign', 'currency', 'unit'] as const;
export type QualifierKind = (typeof QUALIFIERS)[number];

/** A symbol that belongs to a number: the `≤`, `-`, `$` or `kg`. Its span holds no spaces. */
export interface Qualifier extends Span {
  readonly text: string;
  /** The same for all spellings of the symbol: `-`, `–` and `−` are `-`, and `<=` is `≤`. */
  readonly value: string;
  /** The space or hyphen on the side of the number, if there is one. */
  readonly gap: string;
}

/** A number in digits with its symbols: `≤ -8 °C`, `$40`. Each end of a range is a figure of its own. */
export interface Figure extends Span, Partial<Readonly<Record<QualifierKind, Qualifier>>> {
  readonly numeral: Numeral;
}

const SPACE = '[ \\u00a0\\u2009\\u202f]';
const CURRENCY =
  '(?:(?:US|CA|AU|NZ|HK|[ACRS])?\\p{Sc}|USD|EUR|GBP|CHF|JPY|CNY|CAD|AUD|CZK|PLN|SEK|NOK|DKK|Kč|zł)';
const METRIC =
  '[pnµμmcdhkMGT]?(?:m|g|l|L|s|A|Ah|V|VA|W|Wh|Hz|Pa|J|N|Nm|F|Ω|Ω|B|iB|bit|bps|bar|mol|cal|Sv|Gy)';
const UNIT = `(?:[%‰℃℉]|[°º]${SPACE}?[CF]|°|${METRIC}|[Kk]i?[Bb]|[MGT]b|[Kth]|min|mcg|IU|ppm|psi|rpm|mph|ft|lbs?|oz)[²³]?`;

/** After a letter, a digit or a unit, a dash is a hyphen or marks a range: `A-4`, `5%-8%`. */
const SIGN = `±|\\+/[-−]|(?<![\\p{L}\\d%‰°)\\p{Sc}])[-–‑−+]|(?<=(?<!\\d${SPACE}?)\\p{Sc})[-–‑−+]`;

/** Each pattern takes a symbol, and then its gap, from the end of the text before a number. */
const BEFORE = {
  comparison: new RegExp(`(<=|>=|[<>≤≥≦≧≈~≠])(${SPACE}?)$`, 'u'),
  sign: new RegExp(`(${SIGN})((?<=[±−]|\\+/-)${SPACE}|)$`, 'u'),
  currency: new RegExp(`(?<!\\p{L})(${CURRENCY})(${SPACE}?)$`, 'u'),
};

/** Each pattern takes a gap, and then its symbol, from the start of the text after a number. */
const AFTER = {
  currency: new RegExp(`^(${SPACE}?)(${CURRENCY})(?![\\p{L}\\d])`, 'u'),
  unit: new RegExp(`^(${SPACE}?|-)(${UNIT}(?:[/·]${UNIT})*)(?![\\p{L}\\p{N}])`, 'u'),
};

/** No qualifier is further than this from its number, in characters. */
const REACH = 24;

const SPELLINGS: Readonly<Record<string, string>> = {
  '<=': '≤',
  '≦': '≤',
  '>=': '≥',
  '≧': '≥',
  '+/-': '±',
};

function qualifier(text: string, start: number, gap: string): Qualifier {
  const plain = text.replace('º', '°').replace(/[–‑−]/, '-').replace(/\s/g, '').normalize('NFKC');
  return { start, end: start + text.length, text, gap, value: SPELLINGS[plain] ?? plain };
}

/** The currency or unit that follows this offset. */
export function symbolAfter(
  text: string,
  end: number,
  kinds: readonly (keyof typeof AFTER)[] = ['currency', 'unit'],
): Qualifier | undefined {
  const ahead = text.slice(end, end + REACH);
  const match = kinds.map((kind) => AFTER[kind].exec(ahead)).find(Boolean);
  return match ? qualifier(match[2]!, end + match[1]!.length, match[1]!) : undefined;
}

/** Every number of a text with its qualifiers, in order. The figures never overlap. */
export function findFigures(text: string, language: string): Figure[] {
  let previousEnd = 0;
  return findNumerals(text, language).map((numeral) => {
    const found: Partial<Record<QualifierKind, Qualifier>> = {};
    let { start, end } = numeral;
    // The sign may stand on either side of a currency: `$-5`, `-$5`.
    for (const kind of ['sign', 'currency', 'sign', 'comparison'] as const) {
      const match = BEFORE[kind].exec(text.slice(Math.max(0, start - REACH), start));
      if (!match || found[kind] || start - match[0].length < previousEnd) continue;
      start -= match[0].length;
      found[kind] = qualifier(match[1]!, start, match[2]!);
    }
    for (const kind of ['currency', 'unit'] as const) {
      const symbol = found[kind] ? undefined : symbolAfter(text, end, [kind]);
      if (symbol) [found[kind], end] = [symbol, symbol.end];
    }
    previousEnd = end;
    return { start, end, numeral, ...found };
  });
}

/** Whether two figures have the same qualifiers, however these are spelt and placed. */
export const sameQualifiers = (a: Figure, b: Figure): boolean =>
  QUALIFIERS.every((kind) => a[kind]?.value === b[kind]?.value);
