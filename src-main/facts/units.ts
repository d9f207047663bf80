/* Units and currencies, named by their symbols. A word that may be several has bars between them: `lb|GBP`. */

/** Each unit's symbol, its size in the first unit of its row, and its name in CLDR. */
const DIMENSIONS = [
  'm 1 meter, km 1e3 kilometer, cm .01 centimeter, mm .001 millimeter, in .0254 inch, ft .3048 foot, yd .9144 yard, mi 1609.344 mile',
  'm2 1, km2 1e6, cm2 1e-4, in2 6.452e-4, ft2 .0929, yd2 .8361, mi2 2.59e6, ha 1e4 hectare, acre 4046.86 acre',
  'l 1 liter, ml .001 milliliter, m3 1e3, cm3 .001, ft3 28.32, gal 3.785 gallon, floz .02957 fluid-ounce, pt .52, qt 1',
  'g 1 gram, kg 1e3 kilogram, t 1e6, kt 1e9, Mt 1e12, Gt 1e15, lb 453.6 pound, oz 28.35 ounce, st 6350 stone',
  's 1 second, ms .001 millisecond, min 60 minute, h 3600 hour, day 86400 day, week 604800 week, month 2629800 month, year 31557600 year, decade 315576000',
  'km/h 1 kilometer-per-hour, mi/h 1.609 mile-per-hour, m/s 3.6 meter-per-second',
  'B 1 byte, kB 1e3 kilobyte, MB 1e6 megabyte, GB 1e9 gigabyte, TB 1e12 terabyte, bit .125 bit',
  'Pa 1, bar 1e5, psi 6895',
  'W 1, hp 740',
  'Nm 1, lb·ft 1.356',
  '°C 1 celsius, °F .5556 fahrenheit',
  '° 1 degree',
  '% 1 percent, ‰ .1',
  ...['V', 'A', 'Ah', 'Wh', 'Hz', 'N', 'J'].map((symbol) => `${symbol} 1`),
].flatMap((row, dimension) =>
  row.split(', ').map((unit) => {
    const [symbol = '', size, name] = unit.split(' ');
    return { symbol, dimension, size: Number(size), name };
  }),
);

const UNITS = new Map(DIMENSIONS.map((unit) => [unit.symbol, unit]));
export const CLDR_UNITS = new Map(
  DIMENSIONS.flatMap(({ symbol, name }) => (name ? [[symbol, name]] : [])),
);
export const CURRENCIES =
  'EUR USD GBP CHF JPY CNY CAD AUD NZD HKD CZK PLN SEK NOK DKK RUB INR BRL KRW'.split(' ');

const PREFIXES: Readonly<Record<string, number>> = {
  n: 1e-9,
  μ: 1e-6,
  m: 1e-3,
  c: 0.01,
  d: 0.1,
  h: 100,
  k: 1e3,
  M: 1e6,
  G: 1e9,
};

/** What a symbol stands for, where that is not itself. */
const MEANINGS = new Map(
  `€ EUR, £ GBP, $ USD|CAD|AUD|NZD|HKD, US$ USD, CA$ CAD, C$ CAD, AU$ AUD, A$ AUD, NZ$ NZD, HK$ HKD, R$ BRL, ¥ JPY|CNY, ₹ INR, ₽ RUB, ₩ KRW,
  Kč CZK, zł PLN, CZK CZK|SEK|NOK|DKK, CNY CNY|JPY, ° °|°C|°F, F °F|F, L l, mL ml, dL dl, mcg μg, lbs lb, mph mi/h, KB kB, Kb kB|Kb, kb kB|kb, Mb MB|Mb, Gb GB|Gb, N·m Nm`
    .split(/,\s+/)
    .map((pair) => pair.split(' ') as [string, string]),
);

/** The one name of a unit, given the symbols that it may be. */
export const unitOf = (symbols: readonly string[]): string =>
  symbols
    .map((symbol) => symbol.normalize('NFKC'))
    .map(
      (symbol) =>
        MEANINGS.get(symbol) ??
        symbol.replace(/[^/]+/g, (part) => MEANINGS.get(part)?.split('|')[0] ?? part),
    )
    .join('|');

export const isCurrency = (unit: string): boolean =>
  unit.split('|').some((symbol) => CURRENCIES.includes(symbol) || /\p{Sc}/u.test(symbol));

/** The units that take those prefixes. The tonne is none of them: "ct" is a cent. */
const PREFIXED = new Set('m l g s B bit Pa bar W Nm V A Ah Wh Hz N J m/s'.split(' '));

function measureOf(symbol: string): { dimension: number; size: number } | undefined {
  const [prefix, rest] = [PREFIXES[symbol.charAt(0)], symbol.slice(1)];
  if (UNITS.has(symbol) || !prefix || !PREFIXED.has(rest)) return UNITS.get(symbol);
  const { dimension, size } = UNITS.get(rest)!;
  return { dimension, size: size * prefix };
}

/** Each symbol that one unit may be, with each of the other's. A rate counts only if both have one. */
function combinations(a: string, b: string): [string, string][] {
  return a.split('|').flatMap((x) =>
    b.split('|').map((y): [string, string] => {
      const [[top = '', per], [otherTop = '', otherPer]] = [x.split('/'), y.split('/')];
      return per && otherPer && per !== otherPer ? [x, y] : [top, otherTop];
    }),
  );
}

/** The values that an amount of one unit may be in another. None if they measure different things. */
export function converted(value: number, from: string, to: string): number[] {
  return combinations(from, to).flatMap(([x, y]) => {
    if (x === y) return [value];
    if (x === '°F' && y === '°C') return [((value - 32) * 5) / 9, (value * 5) / 9];
    if (x === '°C' && y === '°F') return [(value * 9) / 5 + 32, (value * 9) / 5];
    const [a, b] = [measureOf(x), measureOf(y)];
    if (!a || a.dimension !== b?.dimension) return [];
    // The British gallon is a fifth larger.
    const factors = x === 'gal' ? [1, 1.2] : y === 'gal' ? [1, 1 / 1.2] : [1];
    return factors.map((factor) => (value * factor * a.size) / b.size);
  });
}

export const sameUnit = (a: string, b: string): boolean =>
  a === b || converted(1, a, b).some((value) => Math.abs(value - 1) < 1e-9);
