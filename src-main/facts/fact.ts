import type { Span } from '../text/segment.ts';
import type { Numeral } from './numerals.ts';

/** A stretch of a text, as it is written there. */
export interface Excerpt extends Span {
  readonly text: string;
}

/** A symbol or a word that changes what a number means. `value` is the same in every language. */
export interface Part<Value = string> extends Span {
  readonly value: Value;
}

interface Stated extends Excerpt {
  /** A translation may rightly reword it: `a`, `one`, `first`, a month or a weekday alone. */
  readonly isWeak?: boolean;
}

/** A number with all that belongs to it: `at least $2.5 million`. Each end of a range is one. */
export interface Quantity extends Stated {
  readonly kind: 'quantity';
  /** The number as written, without its magnitude. NaN if it is none in this language's notation. */
  readonly number: Part<number>;
  /** Absent for a number in words. */
  readonly numeral?: Numeral;
  readonly inWords: boolean;
  readonly isOrdinal?: boolean;
  /** What it may be worth with its magnitude, the likeliest first. The sign is apart. */
  readonly values: readonly number[];
  /** One of `≥ > ≤ < ≈ ≠`. */
  readonly comparison?: Part | undefined;
  readonly sign?: Part | undefined;
  readonly magnitude?: Part<number> | undefined;
  /** A unit or a currency. That of a range's first end may lie outside its span. */
  readonly unit?: Part | undefined;
}

export interface Time extends Stated {
  readonly kind: 'time';
  /** The minutes after midnight that it may mean, the likeliest first. */
  readonly values: readonly number[];
}

export interface Day {
  readonly year?: number | undefined;
  readonly month?: number;
  readonly day?: number | undefined;
  /** From 0 for Sunday. A weekday is a fact apart from the date beside it. */
  readonly weekday?: number;
}

export interface CalendarDate extends Stated {
  readonly kind: 'date';
  /** The days that it may mean, the likeliest first. */
  readonly values: readonly Day[];
}

/** A product code or the like: capitals and digits, as in `XK-4400-BL`. */
export interface Code extends Stated {
  readonly kind: 'code';
}

export type Fact = Quantity | Time | CalendarDate | Code;

/** The respect in which a translation differs. `number` is about digits, and `number-word` about words. */
export type Aspect =
  | 'number'
  | 'number-word'
  | 'sign'
  | 'comparison'
  | 'unit'
  | 'currency'
  | 'magnitude'
  | 'time'
  | 'date'
  | 'code'
  | 'opposite'
  | 'negation';

/** With both sides, something changed. With only a source it is missing, and with only a target it is foreign. */
export interface Difference {
  readonly aspect: Aspect;
  readonly source?: Excerpt | undefined;
  readonly target?: Excerpt | undefined;
  /** The fact of the source that it is about. */
  readonly fact?: Fact | undefined;
}

export const excerpt = (text: string, { start, end }: Span): Excerpt => ({
  start,
  end,
  text: text.slice(start, end),
});
