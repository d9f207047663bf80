import { languageOf } from '../languages/registry.ts';
import type { LanguagePair } from '../text/language.ts';
import { shifted } from '../text/segment.ts';
import { textAt } from '../text/splice.ts';
import type { Day, Fact, Part, Quantity } from './fact.ts';
import { spellNumber } from './number-words.ts';
import { isQuantity, localiseNumeral } from './numerals.ts';
import { dictionaryForm, entriesOf } from './phrases.ts';
import { symbolAfter } from './symbols.ts';
import { isCurrency, unitOf } from './units.ts';
import { magnitudeNames, unitName } from './vocabulary.ts';

const format = (language: string, options: Intl.DateTimeFormatOptions, time: number): string =>
  new Intl.DateTimeFormat(language, { ...options, timeZone: 'UTC' }).format(time);

function writeTime(minutes: number, language: string): string[] {
  const usual = languageOf(language).facts.writeTime?.(
    Math.floor(minutes / 60),
    `${minutes % 60}`.padStart(2, '0'),
  );
  return (
    usual ?? [
      format(language, { hour: 'numeric', minute: '2-digit', hourCycle: 'h23' }, minutes * 6e4),
    ]
  );
}

function writeDay({ year, month = 1, day, weekday }: Day, language: string): string[] {
  if (weekday !== undefined)
    return [format(language, { weekday: 'long' }, Date.UTC(2001, 0, 7 + weekday))];
  const time = Date.UTC(year ?? 2000, month - 1, day ?? 1);
  const fields = { year: year ? 'numeric' : undefined, day: day ? 'numeric' : undefined } as const;
  const inDigits = { year: 'numeric', month: '2-digit', day: '2-digit' } as const;
  return [
    format(language, { ...fields, month: 'long' }, time),
    ...(year && day ? [format(language, inDigits, time)] : []),
  ];
}

function writeNumber(quantity: Quantity, { to }: LanguagePair): string[] {
  const { numeral, number, magnitude, unit, values, isOrdinal, text, start } = quantity;
  const inDigits = (value: number): string =>
    value.toLocaleString(to, {
      numberingSystem: 'latn',
      useGrouping: 'min2',
      maximumFractionDigits: 9,
    });
  const endsInDigits = numeral?.end === number.end;
  const isAmount =
    magnitude || unit || (numeral && isQuantity(text, { ...numeral, ...shifted(numeral, -start) }));
  const digits = !endsInDigits
    ? inDigits(number.value)
    : isAmount
      ? localiseNumeral(numeral, to)
      : numeral.text;
  const word = numeral || isOrdinal ? undefined : spellNumber(number.value, to);
  const numbers = word ? [digits, word] : [digits];
  if (!magnitude) return numbers;
  if (Number.isNaN(values[0])) return [];
  const hasOneMagnitude = Math.abs(number.value * magnitude.value - values[0]!) < 0.5;
  const names = hasOneMagnitude ? magnitudeNames(magnitude.value, number.value, to) : [];
  const separator = languageOf(to).spacesWords ? ' ' : '';
  return [
    ...numbers.flatMap((each) => names.map((name) => each + separator + name)),
    inDigits(values[0]!),
  ];
}

/** A unit in words, as it is after this count. */
export function unitWords(unit: string, count: number, language: string): string[] {
  const { facts, capitalisesNouns } = languageOf(language);
  const symbols = unit.split('|');
  const name = unitName(symbols[0]!, count, language);
  // CLDR has no name for a dollar of no country, nor for many units.
  const listed = entriesOf(facts.units)
    .filter(([key]) => unitOf([key]) === unit && (!name || key === '$'))
    .flatMap(([, phrase]) => dictionaryForm(phrase))
    .map((word) => (capitalisesNouns ? word[0]!.toUpperCase() + word.slice(1) : word));
  return [...listed.slice(0, 1), name ?? symbols[0]!.replace(/2$/, '²').replace(/3$/, '³')];
}

function writeQuantity(quantity: Quantity, pair: LanguagePair): string[] {
  const { comparison, sign, unit, text, start, end, values } = quantity;
  const written = (part: Part): string => textAt(text, shifted(part, -start));
  const symbol = comparison && !/\p{L}/u.test(written(comparison)) ? `${written(comparison)} ` : '';
  const numbers = writeNumber(quantity, pair).map((each) => (sign?.value ?? '') + each);
  if (!unit || unit.end > end) return numbers.map((each) => symbol + each);
  const isSymbol = symbolAfter(written(unit), 0)?.text === written(unit);
  const names = isSymbol ? [written(unit)] : unitWords(unit.value, values[0]!, pair.to);
  const currencyComesFirst =
    isSymbol &&
    isCurrency(unit.value) &&
    new Intl.NumberFormat(pair.to, { style: 'currency', currency: 'EUR' }).formatToParts(1)[0]!
      .type === 'currency';
  const separator =
    !languageOf(pair.to).spacesWords ||
    (names[0] === '%' && !/\s/.test((1).toLocaleString(pair.to, { style: 'percent' }))) ||
    names[0] === '°'
      ? ''
      : ' ';
  return numbers.flatMap((each) =>
    names.map(
      (name) =>
        symbol +
        (currencyComesFirst ? name + (name.length > 2 ? ' ' : '') + each : each + separator + name),
    ),
  );
}

/**
 * The ways to write a fact of the source in the target language, the best first. No unit is converted.
 * A comparison in words is left out, since its place depends on the sentence.
 */
export function waysToWrite(fact: Fact, pair: LanguagePair): string[] {
  switch (fact.kind) {
    case 'code':
      return [fact.text];
    case 'time':
      return writeTime(fact.values[0]!, pair.to);
    case 'date':
      return writeDay(fact.values[0]!, pair.to);
    case 'quantity':
      return [...new Set(writeQuantity(fact, pair))];
  }
}
