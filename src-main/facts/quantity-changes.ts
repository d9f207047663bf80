/* How a quantity of a source and one of its translation relate. */
import { overlaps } from '../text/segment.ts';
import { textAt } from '../text/splice.ts';
import type { Aspect, Fact, Quantity } from './fact.ts';
import { isNegated, negationsOf } from './negation.ts';
import type { Reading } from './read.ts';
import { converted, isCurrency, sameUnit } from './units.ts';
import { vocabularyOf } from './vocabulary.ts';

/** How far a conversion may be from the exact value, besides the rounding of its last digit. */
const TOLERANCE = 0.1;

const DIRECTIONS: Readonly<Record<string, number>> = { '≥': 1, '>': 1, '≤': -1, '<': -1 };

/** Equal in value, or copied digit for digit. */
export const sameNumber = (a: Quantity, b: Quantity): boolean =>
  a.values.some((value) => !Number.isNaN(value) && b.values.includes(value)) ||
  (!!a.numeral && a.numeral.text === b.numeral?.text && a.magnitude?.value === b.magnitude?.value);

/** Whether a text has a sign for this number, or may have it in other words. */
function hasSign(
  { number, sign }: Quantity,
  wanted: string,
  own: Reading,
  other: Reading,
): boolean {
  if (sign) return sign.value === wanted;
  const before = own.lower.slice(Math.max(0, number.start - 4), number.start);
  if (wanted === '±') return before.includes('+');
  const decreases = ({ lower, language }: Reading): number =>
    vocabularyOf(language).decreases.all(lower).length;
  return /[-–—−(] ?\p{Sc}?$/u.test(before) || decreases(own) > decreases(other);
}

function changesSign(a: Quantity, own: Reading, b: Quantity, other: Reading): boolean {
  // After another number, a dash may mark a range: `5 -10`.
  const mayBeDash =
    !b.sign && /\d(?:\S{0,3} )?$/.test(own.text.slice(Math.max(0, a.start - 5), a.start));
  return !!a.sign && a.sign.value !== '+' && !mayBeDash && !hasSign(b, a.sign.value, other, own);
}

/** Whether its comparison holds a negation: `no more than`. */
const negatesItself = (reading: Reading, { comparison }: Quantity): boolean =>
  negationsOf(reading).possible.some(
    (each) => each.keys.includes('not') && !!comparison && overlaps(each, comparison),
  );

export function changesComparison(
  was: Quantity,
  is: Quantity,
  source: Reading,
  target: Reading,
): boolean {
  const [from = 0, to = 0] = [was, is].map(({ comparison }) => DIRECTIONS[comparison?.value ?? '']);
  const isSymbol = ({ comparison }: Quantity, { text }: Reading): boolean =>
    !!comparison && !/\p{L}/u.test(textAt(text, comparison));
  // `Do not store above 25` is `nicht über 25` and `höchstens 25`. A `not` that only comes or goes is a negation's fault.
  // Where both texts negate as often, none has gone into the comparison.
  const isAbsorbed = negationsOf(source).sure.length !== negationsOf(target).sure.length;
  const outer = [isAbsorbed && isNegated(source, was), isAbsorbed && isNegated(target, is)];
  const inner = [negatesItself(source, was), negatesItself(target, is)];
  const turned = ([a, b]: boolean[]): number => (a === b ? 1 : -1);
  if (from * to * turned(outer) < 0) return !outer.includes(true) || from * to * turned(inner) < 0;
  if (from * to < 0) return false;
  if (from === 0 || !isSymbol(was, source)) return false;
  if (isSymbol(is, target)) return was.comparison!.value !== is.comparison!.value;
  // A symbol that is gone may have become words, which only a language with a table of them can show.
  const { before, after } = vocabularyOf(target.language);
  return (
    !before.isEmpty &&
    !/[<>≤≥]/.test(target.text) &&
    [before, after].every((words) => words.all(target.lower).length === 0)
  );
}

/** What differs between two quantities that have the same number. */
export function qualifierChange(
  was: Quantity,
  is: Quantity,
  source: Reading,
  target: Reading,
): Aspect | undefined {
  // Chinese writes `year` after the number of a year.
  const isYear =
    /^(?:19|20)\d\d$/.test(was.numeral?.text ?? '') &&
    [was, is].some(({ unit }) => unit?.value === 'year');
  // The target's language may know only the start of a unit that was copied: `ft-lb`.
  const written = was.unit ? textAt(source.text, was.unit) : '';
  const isCopied =
    !!is.unit &&
    written.length > is.unit.end - is.unit.start &&
    target.text.startsWith(written, is.unit.start);
  if (was.unit && is.unit && !isYear && !isCopied && !sameUnit(was.unit.value, is.unit.value)) {
    return isCurrency(was.unit.value) && isCurrency(is.unit.value) ? 'currency' : 'unit';
  }
  // Before an article, `over` and `über` are mere prepositions, unlike `more than`.
  const comparesInWords = ({ comparison }: Quantity, { text }: Reading): boolean =>
    !!comparison && textAt(text, comparison).length > 7;
  if ((was.isWeak || is.isWeak) && !(comparesInWords(was, source) && comparesInWords(is, target)))
    return undefined;
  if (changesSign(was, source, is, target) || changesSign(is, target, was, source)) return 'sign';
  return changesComparison(was, is, source, target) ? 'comparison' : undefined;
}

/** The measure at this index, alone and with the one that completes it: `6 feet 2 inches`. */
function measuresAt({ facts, text }: Reading, index: number): Quantity[][] {
  const isMeasure = (fact: Fact | undefined): fact is Quantity =>
    fact?.kind === 'quantity' && !!fact.unit;
  const [first, next] = [facts[index], facts[index + 1]];
  if (!isMeasure(first)) return [];
  const adjoins =
    isMeasure(next) &&
    /^,? (?:\p{L}{1,3} )?$/u.test(text.slice(first.end, next.start)) &&
    !sameUnit(first.unit!.value, next.unit!.value);
  return adjoins ? [[first, next], [first]] : [[first]];
}

const signed = ({ sign, values }: Quantity): number => (sign?.value === '-' ? -1 : 1) * values[0]!;

/** Whether `result` is the sum of `measures` in another unit, rounded as a translator would. */
function convertsTo(measures: readonly Quantity[], result: Quantity): boolean {
  const [first = [], rest = [0]] = measures.map((each) =>
    converted(signed(each), each.unit!.value, result.unit!.value),
  );
  if (sameUnit(measures[0]!.unit!.value, result.unit!.value) && measures.length === 1) return false;
  const decimals = `${result.number.value}`.split('.')[1]?.length ?? 0;
  const rounding = 0.5 * 10 ** -decimals * (result.magnitude?.value ?? 1);
  // The same digits under another unit are far likelier a slip than a rounded conversion.
  const slack = (exact: number): number =>
    Math.max(Math.abs(exact) * TOLERANCE, sameNumber(measures[0]!, result) ? 0 : rounding);
  return first.some((value) =>
    rest.some((more) => Math.abs(value + more - signed(result)) <= slack(value + more)),
  );
}

/** The facts, from these two on, of which one side is a correct conversion of the other. */
export function conversionAt(
  source: Reading,
  at: number,
  target: Reading,
  place: number,
): Fact[] | undefined {
  for (const was of measuresAt(source, at)) {
    for (const is of measuresAt(target, place)) {
      if (is.length === 1 ? convertsTo(was, is[0]!) : was.length === 1 && convertsTo(is, was[0]!))
        return [...was, ...is];
    }
  }
  return undefined;
}
