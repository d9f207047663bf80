/* A language's words for facts: those of CLDR, through `Intl`, and those of its `FactWords`. */
import { languageOf } from '../languages/registry.ts';
import { entriesOf, listOf, perLanguage, phrasesOf, type Entry } from './phrases.ts';
import { CLDR_UNITS, CURRENCIES } from './units.ts';

/** Between them these counts take each plural form of most languages. */
const COUNTS = [1, 2, 5, 1.5];

/** The words that a format puts beside its number. */
const nameIn = (format: Intl.NumberFormat, count: number): string =>
  format
    .formatToParts(count)
    .flatMap(({ type, value }) => (['unit', 'currency', 'compact'].includes(type) ? [value] : []))
    .join(' ');

const namesIn = (language: string, options: Intl.NumberFormatOptions, scale = 1): string[] => {
  const format = new Intl.NumberFormat(language, options);
  return [...new Set(COUNTS.map((count) => nameIn(format, count * scale)))].filter(Boolean);
};

/** The format that writes a unit or a currency in full, if CLDR has one. */
function longFormat(symbol: string): Intl.NumberFormatOptions | undefined {
  const unit = CLDR_UNITS.get(symbol);
  if (unit) return { style: 'unit', unit, unitDisplay: 'long' };
  if (!CURRENCIES.includes(symbol)) return undefined;
  return { style: 'currency', currency: symbol, currencyDisplay: 'name', minimumFractionDigits: 0 };
}

/** The name that a unit or a currency has after this count, if CLDR has one. */
export function unitName(symbol: string, count: number, language: string): string | undefined {
  const options = longFormat(symbol);
  return options && nameIn(new Intl.NumberFormat(language, options), count);
}

const compact = (compactDisplay: 'long' | 'short') =>
  ({ notation: 'compact', compactDisplay }) as const;

/** The names of a power of ten after this count, the long one first. None if it has no name of its own. */
export function magnitudeNames(scale: number, count: number, language: string): string[] {
  return (['long', 'short'] as const).flatMap((display) => {
    const format = new Intl.NumberFormat(language, {
      ...compact(display),
      maximumSignificantDigits: 15,
    });
    const isOwn = format.formatToParts(scale).find(({ type }) => type === 'integer')?.value === '1';
    const name = isOwn ? nameIn(format, scale * Math.min(count, 999)) : '';
    return name ? [name] : [];
  });
}

function unitEntries(language: string): Entry[] {
  return [...CLDR_UNITS.keys(), ...CURRENCIES].flatMap((symbol) => {
    const options = longFormat(symbol)!;
    const short = options.unit ? namesIn(language, { ...options, unitDisplay: 'short' }) : [];
    return [
      ...namesIn(language, options).map((name): Entry => [symbol, `${name}~`]),
      // Shorter ones, such as `in`, are other words too.
      ...short.filter((name) => name.length > 2).map((name): Entry => [symbol, name]),
    ];
  });
}

function magnitudeEntries(language: string): Entry[] {
  return [1e3, 1e4, 1e6, 1e8, 1e9, 1e12].flatMap((scale) =>
    COUNTS.flatMap((count) => magnitudeNames(scale, count, language)).map((name): Entry => [
      `${scale}`,
      name,
    ]),
  );
}

function dateEntries(language: string): Entry[] {
  const names = (options: Intl.DateTimeFormatOptions, type: string, times: number[]): string[] => {
    const format = new Intl.DateTimeFormat(language, { ...options, timeZone: 'UTC' });
    return times.map((time) => {
      const name = format.formatToParts(time).find((part) => part.type === type)!.value;
      return /^\d+$/.test(name) && !options.day ? format.format(time) : name;
    });
  };
  const months = Array.from({ length: 12 }, (_, month) => Date.UTC(2001, month, 15));
  const days = Array.from({ length: 7 }, (_, day) => Date.UTC(2001, 0, 7 + day));
  const styles = [
    { month: 'long' },
    { month: 'long', day: 'numeric' },
    { month: 'short' },
  ] as const;
  return [
    ...styles.flatMap((style) =>
      names(style, 'month', months).map((name, month): Entry => [
        `${month + 1}`,
        name.replace(/\.$/, ''),
      ]),
    ),
    ...names({ weekday: 'long' }, 'weekday', days).map((name, day): Entry => [
      `d${day}`,
      `${name}~`,
    ]),
  ].filter(([, name]) => /\p{L}/u.test(name));
}

export const vocabularyOf = perLanguage((language) => {
  const { facts } = languageOf(language);
  const table = (own: string, more: Entry[] = [], endings?: string) =>
    phrasesOf([...more, ...entriesOf(own)], language, endings);
  const list = (own: string) =>
    phrasesOf(
      listOf(own).map((phrase) => ['', phrase]),
      language,
    );
  const format = (options: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(language, options);
  const dayPeriod = (hour: number): string =>
    format({ hour: 'numeric', dayPeriod: 'long', hour12: true, timeZone: 'UTC' })
      .formatToParts(hour * 36e5)
      .find(({ type }) => type === 'dayPeriod')?.value ?? '';
  return {
    units: table(facts.units, unitEntries(language), facts.unitEndings),
    magnitudes: table(facts.magnitudes, magnitudeEntries(language)),
    calendar: table(facts.calendar, dateEntries(language)),
    clock: table(facts.clock),
    beforeClock: table(facts.beforeClock),
    before: table(facts.before),
    after: table(facts.after),
    hints: table(facts.numberHints),
    negations: table(facts.negations),
    stopping: table(facts.stopping),
    per: list(facts.per),
    ranges: list(facts.ranges),
    decreases: list(facts.decreases),
    lateHours: list(facts.lateHours || [15, 20, 23].map(dayPeriod).join()),
    putsMonthFirst:
      format({})
        .formatToParts(0)
        .find(({ type }) => type !== 'year' && type !== 'literal')?.type === 'month',
  };
});
