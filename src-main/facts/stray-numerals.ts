/* The digits of a text that no fact of the other text accounts for, and the ways in which that may be right. */
import type { Numeral } from './numerals.ts';
import type { Reading } from './read.ts';

export interface Side extends Reading {
  /** The numerals that have no equal on the other side. */
  readonly spare: readonly Numeral[];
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

/** Whether a text may give this number in words. */
const spells = ({ facts, mentions }: Reading, value: number): boolean =>
  mentions().has(value) ||
  facts.some(
    (fact) =>
      fact.kind === 'quantity' &&
      fact.inWords &&
      [fact.number.value, ...fact.values].includes(value),
  );

const inWords: Equivalence = (numeral, own, other) => {
  const fact = own.facts.find(({ start, end }) => start <= numeral.start && numeral.end <= end);
  if (fact?.kind === 'time')
    return fact.values.some((minutes) => spells(other, Math.floor(minutes / 60) % 12 || 12));
  const values = fact?.kind === 'quantity' ? fact.values : [];
  return [Number(numeral.value ?? NaN), ...values].some(
    (value) => !Number.isNaN(value) && spells(other, value),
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
    if (spells(other, +last! % 100)) return true;
  }
  return other.spare.some(
    (each) =>
      (mayShorten(numeral, own) || mayShorten(each, other)) &&
      (isShortFor(last, each.parts.at(-1)) || isShortFor(each.parts.at(-1), last)),
  );
};

/** Dates, times and lists are cut up differently in each language, so their parts count singly. */
const inParts: Equivalence = (numeral, _own, other) => {
  const isCompound = ({ value, text }: Numeral): boolean =>
    value === null || /^[012]?\d\.[0-5]\d$|^\d+ \d{3}$/.test(text);
  const offered = isCompound(numeral) ? other.numerals : other.spare.filter(isCompound);
  const isOffered = (part: string): boolean =>
    offered.some(({ parts }) => parts.includes(part)) ||
    (isCompound(numeral) && spells(other, Number(part)));
  const closedUp = ({ text }: Numeral): string => text.replace(/\s/g, '');
  return (
    numeral.parts.every(isOffered) ||
    other.spare.some((each) => closedUp(each) === closedUp(numeral))
  );
};

/** Whether the other side has this numeral after all, written in another way. */
export const isAccountedFor: Equivalence = (numeral, own, other) =>
  [repeated, inWords, shortYear, inParts].some((holds) => holds(numeral, own, other));
