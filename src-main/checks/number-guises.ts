import { languageOf } from '../languages/registry.ts';
import type { Numeral } from '../text/numbers.ts';

/** The source or the target, as the check of numbers sees it. */
export interface Side {
  readonly text: string;
  readonly language: string;
  readonly numerals: readonly Numeral[];
  /** Those that have no equal on the other side. */
  readonly spare: readonly Numeral[];
  /** The numbers that it gives in words. */
  readonly spelled: ReadonlySet<number>;
}

/** One way in which the other side may rightly give a numeral of this side. */
type Equivalence = (numeral: Numeral, own: Side, other: Side) => boolean;

/** Equal for numerals of equal value, in whatever notation. */
export const valueKey = ({ value, text }: Numeral): string =>
  value?.includes('.') ? value.replace(/\.?0+$/, '') : (value ?? `“${text}”`);

/** The text after a numeral, or after the range that it begins: the `km` of `2 to 3 km`. */
const after = ({ text }: Side, { end }: Numeral): string =>
  text.slice(end, end + 40).replace(/^\s?(?:[-–~至到]|to|and|or|bis|und|až)\s?[\d.,]+/, '');

const before = ({ text }: Side, { start }: Numeral): string =>
  text.slice(Math.max(0, start - 14), start);

const hasValue = ({ numerals }: Side, numeral: Numeral): boolean =>
  numerals.some((each) => valueKey(each) === valueKey(numeral));

/** Said once where the other side says it twice, and no new number has taken its place. */
const repeated: Equivalence = (numeral, own, other) =>
  hasValue(other, numeral) && other.spare.every((each) => hasValue(own, each));

const MAGNITUDES: readonly (readonly [RegExp, number])[] = [
  [/^(?:万亿|trillion|bilion|bio\b)/i, 1e12],
  [/^(?:bn\b|mill?iard|mrd|mld)/i, 1e9],
  [/^[多余]?亿/, 1e8],
  [/^千万/, 1e7],
  [/^(?:百万|mill?i[oó]n|mio|mil\.|mn?\b)/i, 1e6],
  [/^[多余]?万/, 1e4],
  [/^(?:千|thousand|tausend|tis|tsd|kilo|k\b)/i, 1e3],
];

function amountOf(numeral: Numeral, side: Side): number {
  const word = after(side, numeral).replace(/^\+?[\s-]?/, '');
  const scale = /^billion/i.test(word)
    ? languageOf(side.language).billion
    : (MAGNITUDES.find(([name]) => name.test(word))?.[1] ?? 1);
  return Number((Number(numeral.value ?? NaN) * scale).toPrecision(12));
}

/** 1.5 million and 1 500 000. */
const scaled: Equivalence = (numeral, own, other) =>
  other.numerals.some(
    (each) => each.value !== numeral.value && amountOf(each, other) === amountOf(numeral, own),
  );

const inWords: Equivalence = (numeral, own, other) =>
  numeral.value !== null &&
  [Number(numeral.value), amountOf(numeral, own)].some((value) => other.spelled.has(value));

const HOUR = /^(?:[:.]\d\d)*\s?(?:[ap]\.?\s?m\b|o['’]clock|[点时]|Uhr|hod|h\b)/i;
const isTime = (numeral: Numeral, side: Side): boolean =>
  HOUR.test(side.text.slice(numeral.end, numeral.end + 16));

/** 7 pm and 19:00, or "seven in the evening". */
const onTheClock: Equivalence = (numeral, own, other) => {
  if (numeral.text === '00' && before(own, numeral).endsWith(':')) return true;
  const [hour = NaN, minutes = 0] = numeral.parts.map(Number);
  const hasMinutes =
    minutes === 0 || other.numerals.some(({ parts }) => parts.includes(`${minutes}`));
  if (hour > 24 || !hasMinutes) return false;
  if (isTime(numeral, own) && other.spelled.has(hour % 12 || 12)) return true;
  return other.spare.some(
    (each) =>
      (isTime(numeral, own) || isTime(each, other)) &&
      [0, 12].includes(Math.abs(Number(each.parts[0]) - hour)),
  );
};

const DECADE = /^(?:['’]?s\b|er|\.? ?let|\s?年代)/;
const isYear = (digits = ''): boolean => /^(1[5-9]|20)\d\d$/.test(digits);

/** The 1990s and the 90er; 2019–20 and 2019–2020. Chinese names the century beside the decade. */
const shortYear: Equivalence = (numeral, own, other) => {
  const mayShorten = (each: Numeral, side: Side): boolean =>
    DECADE.test(after(side, each)) || /(?:\d\s?[-–/.]\s?|['’])$/.test(before(side, each));
  const isShortFor = (short = '', long = ''): boolean => isYear(long) && +long % 100 === +short;
  const last = numeral.parts.at(-1);
  if (/^\s?世纪/.test(after(own, numeral))) {
    return other.numerals.some(
      ({ text }) => isYear(text) && Math.floor(+text / 100) + 1 === +last!,
    );
  }
  if (isYear(last) && DECADE.test(after(own, numeral))) {
    if (other.spelled.has(+last! % 100)) return true;
  }
  return other.spare.some(
    (each) =>
      (mayShorten(numeral, own) || mayShorten(each, other)) &&
      (isShortFor(last, each.parts.at(-1)) || isShortFor(each.parts.at(-1), last)),
  );
};

const times =
  (...factors: number[]) =>
  (value: number) =>
    factors.map((factor) => value * factor);

/** Imperial units, and the metric values that a measure in them may become. */
const CONVERSIONS: readonly (readonly [RegExp, (value: number) => number[]])[] = [
  [/^(?:miles?|mph|mi)\b/, times(1.609)],
  [/^(?:feet|foot|ft)\b/, times(0.3048, 30.48)],
  [/^(?:inch(?:es)?\b|in\.|["″])/, times(2.54, 25.4)],
  [/^(?:yards?|yd)\b/, times(0.9144)],
  [/^(?:pounds?|lbs?)\b/, times(0.4536, 453.6)],
  [/^(?:ounces?|oz)\b/, times(28.35)],
  [/^(?:gallons?|gal)\b/, times(3.785, 4.546)],
  [/^acres?\b/, times(0.4047, 4047)],
  [/^psi\b/, times(0.06895, 6.895)],
  [/^(?:°\s?F|degrees|F\b)/, (value) => [((value - 32) * 5) / 9]],
];

function convertsTo(imperial: Numeral, side: Side, metric: Numeral): boolean {
  const unit = after(side, imperial).replace(/^[\s-]/, '');
  const values = CONVERSIONS.find(([name]) => name.test(unit))?.[1](Number(imperial.value ?? NaN));
  return values?.some((value) => Math.abs(Number(metric.value) / value - 1) < 0.05) ?? false;
}

/** 200 miles and 320 km. One side may also give the measure both ways, and the other only once. */
const converted: Equivalence = (numeral, own, other) =>
  other.numerals.some((each) => convertsTo(numeral, own, each) || convertsTo(each, other, numeral));

/** 1亿2000万, which is two numerals and one number. */
const inOneWithNext: Equivalence = (numeral, own, other) =>
  /^[亿万千]\d/.test(after(own, numeral)) || /\d[亿万千]$/.test(before(own, numeral))
    ? other.spare.some((each) => own.spelled.has(amountOf(each, other)))
    : false;

/** Dates, times and lists are cut up differently in each language, so their parts count singly. */
const inParts: Equivalence = (numeral, _own, other) => {
  const isCompound = ({ value, text }: Numeral): boolean =>
    value === null || /^[012]?\d\.[0-5]\d$|^\d+ \d{3}$/.test(text);
  const offered = isCompound(numeral) ? other.numerals : other.spare.filter(isCompound);
  const isOffered = (part: string): boolean =>
    offered.some(({ parts }) => parts.includes(part)) ||
    (isCompound(numeral) && other.spelled.has(Number(part)));
  const closedUp = ({ text }: Numeral): string => text.replace(/\s/g, '');
  return (
    numeral.parts.every(isOffered) ||
    other.spare.some((each) => closedUp(each) === closedUp(numeral))
  );
};

const EQUIVALENCES = [
  repeated,
  scaled,
  inWords,
  onTheClock,
  shortYear,
  converted,
  inOneWithNext,
  inParts,
];

/** Whether the other side has this numeral after all, written in another way. */
export const isAccountedFor: Equivalence = (numeral, own, other) =>
  EQUIVALENCES.some((holds) => holds(numeral, own, other));
