import { unpaired } from '../text/pairing.ts';
import { overlaps, plainSegment, type Span } from '../text/segment.ts';
import { splice } from '../text/splice.ts';
import { sameDate } from './dates.ts';
import type { Aspect, Difference, Fact, Quantity } from './fact.ts';
import {
  changesComparison,
  conversionAt,
  qualifierChange,
  sameNumber,
} from './quantity-changes.ts';
import { distance, type Reading } from './read.ts';
import { isAccountedFor, valueKey, type Side } from './stray-numerals.ts';
import { openReadings } from './times.ts';
import { isCurrency, sameUnit } from './units.ts';

/** A table of figures is compared by value alone: trying each pair would take too long. */
const MAX_COMPARED = 200;

/** Two numbers in words that are no further apart than this stand in the same place. */
const SAME_PLACE = 0.12;

const closedUp = (text: string): string => text.replace(/[\s‑_-]/g, '').toUpperCase();

/** Whether one code is the other with a few characters changed, at least half of them being kept. */
function areAlike(a: string, b: string): boolean {
  const [x, y] = [closedUp(a), closedUp(b)];
  const kept = [...x].filter((sign, at) => sign === y[at] || sign === y[at + y.length - x.length]);
  return kept.length * 2 >= Math.max(x.length, y.length);
}

/** The times that a fact may be. A bare number may be an hour: `at 7`, `v 7 hodin`. */
function timesOf(fact: Fact, { lower, language }: Reading): readonly number[] {
  if (fact.kind !== 'quantity') return fact.kind === 'time' ? fact.values : [];
  const [hour = fact.number.value, minutes = 0] = fact.numeral?.parts.map(Number) ?? [];
  const isHour = hour <= 24 && minutes < 60 && !fact.isWeak && (fact.unit?.value ?? 'h') === 'h';
  return isHour ? openReadings(hour * 60 + minutes, lower, language) : [];
}

/** Pairs the facts of two texts, those that agree first. What is left over has changed, is missing or is foreign. */
export function factDifferences(source: Reading, target: Reading, converts: boolean): Difference[] {
  const differences: Difference[] = [];
  const [lost, added] = [new Set(source.facts), new Set(target.facts)];
  /** The facts whose digits need no more comparing. */
  const settled = new Set<Fact>();
  const isTable =
    source.numerals.length + target.numerals.length + (lost.size + added.size) / 4 > MAX_COMPARED;

  /** Takes each fact of the source with the first of the target for which `relate` gives true or a change. */
  function pairOff(relate: (was: Fact, is: Fact) => Aspect | boolean | undefined): void {
    for (const was of isTable ? [] : lost) {
      for (const is of added) {
        const relation = relate(was, is);
        if (!relation) continue;
        lost.delete(was);
        added.delete(is);
        // A date may leave out its year or its day, which is then a missing number.
        if (relation !== true || was.kind !== 'date') settled.add(was).add(is);
        if (relation !== true)
          differences.push({ aspect: relation, source: was, target: is, fact: was });
        break;
      }
    }
  }
  const pairQuantities = (
    relate: (was: Quantity, is: Quantity) => Aspect | boolean | undefined,
  ): void =>
    pairOff((was, is) => was.kind === 'quantity' && is.kind === 'quantity' && relate(was, is));
  const change = (was: Quantity, is: Quantity) => qualifierChange(was, is, source, target);
  const haveSameUnit = ({ unit: a }: Quantity, { unit: b }: Quantity): boolean =>
    !!a && !!b && sameUnit(a.value, b.value);
  /** Whether the other text may have, in some other guise, a fact that was left without a partner. */
  function isIn(fact: Fact, other: Reading): boolean {
    const isLeft = (each: Fact): boolean => lost.has(each) || added.has(each);
    const inDigits = (value: number | undefined): boolean =>
      other.numerals.some(
        (numeral) =>
          numeral.parts.includes(`${value}`) &&
          !other.facts.some((each) => settled.has(each) && overlaps(each, numeral)),
      );
    switch (fact.kind) {
      case 'code': {
        // It may be written otherwise, as `XK 4400`, but not be the start of a longer code.
        const rest = splice(
          plainSegment(other.text),
          other.facts.filter(({ kind }) => kind === 'code').map((code) => ({ ...code, text: '|' })),
        );
        return closedUp(rest.text).includes(closedUp(fact.text));
      }
      case 'date':
        return (
          !!fact.isWeak &&
          (inDigits(fact.values[0]!.month) ||
            other.facts.some(
              (each) =>
                each.kind === 'date' &&
                !each.isWeak &&
                !isLeft(each) &&
                sameDate(fact, each) &&
                fact.values[0]!.year === undefined,
            ))
        );
      case 'quantity':
        return fact.values.some((value) => other.mentions().has(value) || inDigits(value));
      case 'time':
        return false;
    }
  }

  // What is the same, the surest first.
  pairOff(
    (was, is) =>
      was.kind === 'code' && is.kind === 'code' && closedUp(was.text) === closedUp(is.text),
  );
  pairOff((was, is) => was.kind === 'date' && is.kind === 'date' && sameDate(was, is));
  pairQuantities((was, is) => sameNumber(was, is) && haveSameUnit(was, is) && !change(was, is));
  const sameTime = (was: Fact, is: Fact): boolean =>
    timesOf(was, source).some((minutes) => timesOf(is, target).includes(minutes));
  pairOff(
    (was, is) =>
      was.kind === 'time' &&
      is.kind === 'time' &&
      (sameTime(was, is) || (was.text === is.text && was.values.length > 1)),
  );
  pairQuantities(
    (was, is) => sameNumber(was, is) && was.inWords === is.inWords && !change(was, is),
  );
  pairQuantities((was, is) => sameNumber(was, is) && !change(was, is));
  pairOff((was, is) => (was.kind === 'time' || is.kind === 'time') && sameTime(was, is));

  // A measure may also be given both ways, so a conversion need not be of a fact that is left.
  const conversions = (isTable ? [] : source.facts).flatMap((was, at) =>
    target.facts.flatMap((is, place) => {
      const used =
        lost.has(was) || added.has(is) ? conversionAt(source, at, target, place) : undefined;
      return used ? [{ was, is, used }] : [];
    }),
  );
  for (const { was, is, used } of conversions) {
    if (!converts && lost.has(was))
      differences.push({ aspect: 'unit', source: was, target: is, fact: was });
    else if (
      lost.has(was) &&
      was.kind === 'quantity' &&
      is.kind === 'quantity' &&
      changesComparison(was, is, source, target)
    )
      differences.push({ aspect: 'comparison', source: was, target: is, fact: was });
    for (const fact of used) {
      settled.add(fact);
      lost.delete(fact);
      added.delete(fact);
    }
  }

  // A measure that the source gives both ways need be given only once.
  for (const [at, fact] of isTable ? [] : source.facts.entries()) {
    const isSecond = (place: number): boolean =>
      !lost.has(source.facts[place]!) && !!conversionAt(source, at, source, place);
    if (converts && lost.has(fact) && [at - 1, at + 1].some(isSecond)) settled.add(fact);
  }

  // What has changed.
  pairQuantities((was, is) => sameNumber(was, is) && change(was, is));
  pairQuantities((was, is) => {
    const digits = ({ values }: Quantity): string => values[0]!.toExponential().split('e')[0]!;
    const differs =
      was.magnitude?.value !== is.magnitude?.value &&
      !was.isWeak &&
      !is.isWeak &&
      !Number.isNaN(was.values[0]);
    return (
      differs &&
      digits(was) === digits(is) &&
      (!!was.magnitude || !isIn(was, target)) &&
      'magnitude'
    );
  });
  pairOff((was, is) => {
    const [from, to] = [timesOf(was, source), timesOf(is, target)];
    const isOtherHalf = from.some((a) => to.some((b) => Math.abs(a - b) === 720));
    const areTimes = was.kind === 'time' && is.kind === 'time';
    return (was.kind === 'time' || is.kind === 'time') && (isOtherHalf || areTimes) && 'time';
  });
  pairOff((was, is) => {
    if (was.kind !== is.kind || was.kind === 'quantity' || isIn(was, target) || isIn(is, source))
      return false;
    if (was.kind === 'code') return areAlike(was.text, is.text) && 'code';
    return (
      was.kind === 'date' &&
      is.kind === 'date' &&
      !was.values[0]!.month === !is.values[0]!.month &&
      'date'
    );
  });

  const strays = (reading: Reading) => {
    const spans: Span[] = isTable ? [] : reading.facts.filter((fact) => settled.has(fact));
    return reading.numerals.filter((numeral) => !spans.some((span) => overlaps(span, numeral)));
  };
  const [gone, extra] = unpaired(
    ...unpaired(strays(source), strays(target), valueKey),
    ({ text }) => text,
  );
  const [own, other]: [Side, Side] = [
    { ...source, spare: gone },
    { ...target, spare: extra },
  ];
  const missing = gone.filter((each) => isTable || !isAccountedFor(each, own, other));
  const foreign = extra.filter((each) => isTable || !isAccountedFor(each, other, own));

  const isAlone = (fact: Quantity, strayed: readonly Span[], across: Reading): boolean =>
    fact.numeral ? strayed.some((each) => overlaps(each, fact.number)) : !isIn(fact, across);
  pairQuantities((was, is) => {
    if (
      (!was.inWords && !is.inWords) ||
      !isAlone(was, missing, target) ||
      !isAlone(is, foreign, source)
    )
      return false;
    const areLike =
      was.isOrdinal || is.isOrdinal ? was.isOrdinal === is.isOrdinal : !was.isWeak && !is.isWeak;
    return (areLike || haveSameUnit(was, is)) && 'number-word';
  });
  // In the same place, one stray count is enough, and the other may be an article: `two tablets`, `eine Tablette`.
  pairQuantities((was, is) => {
    const areCounts = [was, is].every((each) => each.inWords && !each.isOrdinal && !each.magnitude);
    const isStray = (fact: Quantity, across: Reading): boolean =>
      !fact.isWeak && !isIn(fact, across);
    const isNear = distance(source, was.number, target, is.number) <= SAME_PLACE;
    return areCounts && isNear && (isStray(was, target) || isStray(is, source)) && 'number-word';
  });

  const factAt = ({ facts }: Reading, span: Span) =>
    isTable ? undefined : facts.find((fact) => overlaps(fact, span));
  const isOpen = (reading: Reading) => (span: Span) => !settled.has(factAt(reading, span)!);
  // An amount in another currency, in brackets, cannot be checked.
  const isGloss = (span: Span): boolean => {
    const fact = factAt(target, span);
    return (
      converts &&
      fact?.kind === 'quantity' &&
      isCurrency(fact.unit?.value ?? '') &&
      /\($/.test(target.text.slice(0, fact.start)) &&
      missing.length === 0
    );
  };
  for (const numeral of missing.filter(isOpen(source)))
    differences.push({ aspect: 'number', source: numeral, fact: factAt(source, numeral) });
  for (const numeral of foreign.filter(isOpen(target)))
    if (!isGloss(numeral)) differences.push({ aspect: 'number', target: numeral });
  for (const fact of isTable ? [] : lost) {
    const isWord =
      fact.kind === 'quantity' &&
      fact.inWords &&
      !fact.isWeak &&
      (fact.values[0]! > 2 || fact.unit);
    const aspect = isWord ? 'number-word' : fact.kind === 'code' ? 'code' : undefined;
    if (aspect && !isIn(fact, target)) differences.push({ aspect, source: fact, fact });
    // A time in words has no digits that could be missed.
    if (fact.kind === 'time' && !/\d/.test(fact.text))
      differences.push({ aspect: 'time', source: fact, fact });
  }
  return differences;
}
