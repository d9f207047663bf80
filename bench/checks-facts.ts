// Findings on facts in untouched human translations, and the share of planted changes that are found.
// The changes are made by patterns of their own, not by the reader of facts.
import type { CheckInput } from '../src-main/checks/check.ts';
import { checkFacts } from '../src-main/checks/facts.ts';

/** Changes a translation, or gives it back as it is. */
type Plant = (target: string, source: string, language: string) => string;

const word = (pattern: string): RegExp =>
  new RegExp(`(?<![\\p{L}-])(?:${pattern})(?!\\p{L})`, 'iu');

/** Swaps of words by language, each `old>new`. They apply only between `before` and `after`. */
function swaps(
  lists: Record<string, string>,
  before = '(?<![\\p{L}-])',
  after = '(?!\\p{L})',
): Plant {
  const tables = Object.entries(lists).map(([language, list]) => {
    const table = new Map(list.split(/,\s+/).map((swap) => swap.split('>', 2) as [string, string]));
    const olds = [...table.keys()].map(RegExp.escape).join('|');
    return { language, table, pattern: new RegExp(`${before}(?:${olds})${after}`, 'u') };
  });
  return (target, _source, language) => {
    const { table, pattern } = tables.find((each) => each.language === language)!;
    return target.replace(pattern, (old) => table.get(old)!);
  };
}

const AFTER_NUMBER = '(?<=\\d\\s?)';
const SYMBOLS = 'km>m, mm>cm, cm>mm, kg>g, mg>g, ml>l, °C>°F, MB>GB, GB>MB, km/h>mph';
const CURRENCIES = '€>$, $>€, £>€, EUR>USD, USD>EUR';

/** An English word, its usual translations, and their opposites. */
const OPPOSITES =
  `open öffnen otevřít close schließen zavřít, before vor před after nach po, before bevor předtím after nachdem poté,
  minimum minimale minimální maximum maximale maximální, must muss musí may kann může, rose stieg vzrostl fell sank klesl,
  left linken levé right rechten pravé, increase erhöhen zvýšit reduce verringern snížit, enable aktivieren zapnout disable deaktivieren vypnout,
  high hohe vysoké low niedrige nízké, more mehr více less weniger méně, first ersten první last letzten poslední,
  add hinzufügen přidat remove entfernen odebrat, large große velké small kleine malé, always immer vždy never nie nikdy,
  positive positive pozitivní negative negative negativní, buy kaufen koupit sell verkaufen prodat`
    .split(/,\s+/)
    .map((row) => row.split(' '))
    .flatMap((row) => [row, [...row.slice(3), ...row.slice(0, 3)]]);
const OPPOSITE_WORDS = new Map(OPPOSITES.flat().map((each) => [each, word(each)]));
const COLUMNS = ['en', 'de', 'cs'];

const NEGATIONS: Record<string, RegExp> = {
  en: / not(?= )(?! only)/,
  de: / nicht(?=[ .,])(?! nur)/,
  cs: /(?<= )ne(?=(?:byl[aoiy]?|bude|má|mají|může|lze|jsou|měl[aoiy]?|\p{L}+(?:uje|jte))[ .,])/u,
};
const VERBS: Record<string, [RegExp, string]> = {
  en: [/ (is|are|was|were|will|should)(?= )(?! not)/, ' $1 not'],
  de: [/ (ist|sind|wird|werden|wurde|kann)(?= )(?! nicht)/, ' $1 nicht'],
  cs: [/ (byl[aoiy]?|bude|má|mají|může|jsou)(?= )/, ' ne$1'],
};

const PLANTS: Record<string, Plant> = {
  // The digit of a placeholder is no fact.
  digit: (target) => target.replace(/(?<![%{])\d(?!\d)/, (digit) => `${(+digit + 3) % 10}`),
  'number left out': (target) => target.replace(/(?<![%{\d])\d+(?:[.,]\d+)*/, ''),
  sign: (target) =>
    /(?<=[ (])[-−]\d/.test(target)
      ? target.replace(/(?<=[ (])[-−](?=\d)/, '')
      : target.replace(/(?<=\p{L} )(?=\d[\d.,]*\s?(?:°|%|Grad|degrees))/u, '-'),
  comparison: (target, source, language) =>
    /[<>≤≥] ?\d/.test(target)
      ? target.replace(/[<>≤≥](?= ?\d)/, (sign) => '><≥≤'['<>≤≥'.indexOf(sign)]!)
      : comparisons(target, source, language),
  unit: swaps(
    {
      en: `${SYMBOLS}, miles>km, kilometers>miles, meters>feet, hours>minutes, minutes>hours, days>weeks, months>years, years>months`,
      de: `${SYMBOLS}, Meilen>km, Kilometer>Meilen, Meter>Fuß, Stunden>Minuten, Minuten>Stunden, Tage>Wochen, Monate>Jahre, Jahre>Monate`,
      cs: `${SYMBOLS}, kilometrů>metrů, metrů>stop, hodin>minut, minut>hodin, dní>týdnů, měsíců>let, let>měsíců`,
    },
    AFTER_NUMBER,
  ),
  currency: swaps(
    {
      en: `${CURRENCIES}, dollars>euros, euros>dollars, yuan>dollars`,
      de: `${CURRENCIES}, Dollar>Euro, Euro>Dollar, Pfund>Euro`,
      cs: `${CURRENCIES}, dolarů>eur, eur>dolarů, liber>eur, korun>eur`,
    },
    '(?:(?<=\\d\\s?(?:[Mm]il\\p{L}+ )?)|(?=.\\d))',
  ),
  magnitude: swaps(
    {
      en: 'million>billion, billion>million, trillion>billion',
      de: 'Millionen>Milliarden, Milliarden>Billionen, Mio.>Mrd., Mrd.>Mio.',
      cs: 'milionů>miliard, miliony>miliardy, milionu>miliardy, miliard>bilionů, miliardy>biliony',
    },
    AFTER_NUMBER,
  ),
  'number word': swaps({
    en: 'two>three, three>four, four>fourteen, five>six, six>sixty, seven>nine, ten>twelve, twenty>thirty',
    de: 'zwei>drei, drei>vier, vier>vierzehn, fünf>sechs, sechs>sechzig, sieben>neun, zehn>zwölf, zwanzig>dreißig',
    cs: 'dva>tři, dvě>tři, tři>čtyři, čtyři>čtrnáct, pět>šest, šest>šedesát, sedm>devět, deset>dvanáct',
  }),
  time: (target, _source, language) =>
    language === 'en' && /\d ?[ap]\.?m\b/.test(target)
      ? target.replace(/(?<=\d ?)[ap](?=\.?m\b)/, (half) => (half === 'a' ? 'p' : 'a'))
      : target.replace(
          /(?<![\d.:])[012]?\d(?=(?:[.:]\d\d)? Uhr|:\d\d(?!\d))/,
          (hour) => `${(+hour + 12) % 24}`,
        ),
  date: swaps({
    en: 'January>June, March>April, June>July, July>June, October>November, December>October, Monday>Friday, Tuesday>Thursday',
    de: 'Januar>Juni, März>April, Juni>Juli, Juli>Juni, Oktober>November, Dezember>Oktober, Montag>Freitag, Dienstag>Donnerstag',
    cs: 'ledna>června, března>dubna, června>července, července>června, října>listopadu, prosince>října, pondělí>pátek, úterý>čtvrtek',
  }),
  code: (target, source) =>
    target.replace(/\b[A-Z]+-?\d[A-Z\d-]*\b/, (code) =>
      source.includes(code)
        ? code.replace(/[A-Z](?!.*[A-Z])/, (letter) => (letter === 'R' ? 'L' : 'R'))
        : code,
    ),
  // A word is turned round only where it stands for the English one, as `vor` often does not.
  opposite(target, source, language) {
    const column = COLUMNS.indexOf(language);
    const has = (text: string, each: string): boolean => OPPOSITE_WORDS.get(each)!.test(text);
    const row = OPPOSITES.find(
      (each) => has(target, each[column]!) && (column === 0 || has(source, each[0]!)),
    );
    return row ? target.replace(OPPOSITE_WORDS.get(row[column]!)!, row[column + 3]!) : target;
  },
  'negation lost': (target, _source, language) => target.replace(NEGATIONS[language]!, ''),
  'negation added': (target, source, language) =>
    source.length % 10 ? target : target.replace(...VERBS[language]!),
};

const comparisons = swaps(
  {
    en: 'at least>at most, more than>less than, less than>more than, up to>at least, over>under',
    de: 'mindestens>höchstens, höchstens>mindestens, maximal>mindestens, mehr als>weniger als, weniger als>mehr als, bis zu>mindestens',
    cs: 'nejméně>nejvýše, alespoň>nejvýše, minimálně>maximálně, více než>méně než, méně než>více než, přes>pod',
  },
  undefined,
  '(?= \\d)',
);

const percent = (part: number, whole: number): string => ((100 * part) / whole).toFixed(1);

/** `show` prints the findings of a kind, the plants of a name that were missed, or `all`. */
export function measureFacts(sets: Iterable<[string, string, CheckInput[]]>, show?: string): void {
  const counts = new Map<string, number>();
  const count = (key: string): number => counts.get(key) ?? 0;
  const add = (...keys: string[]): void => keys.forEach((key) => counts.set(key, count(key) + 1));
  const pairs = new Set<string>();
  const rates = (key: string): string =>
    [
      count(key),
      ...['fact', 'number', 'omission'].map((kind) => percent(count(`${key} ${kind}`), count(key))),
    ].join(' | ');

  console.log('Findings per 100 segments\n| Set | Pair | Segments | fact | number | omission |');
  for (const [name, pair, inputs] of sets) {
    pairs.add(pair);
    const groups = [`${name} ${pair}`, pair, 'All'];
    for (const input of inputs) {
      const print = (what: string, target: string): void =>
        console.log(`${pair} ${what}\n\t${input.source.text}\n\t${target}`);
      const findings = checkFacts(input);
      add(...groups, ...findings.flatMap(({ kind }) => groups.map((group) => `${group} ${kind}`)));
      for (const { kind, subject, message } of findings) {
        if (show === kind || show === 'all') print(`${subject} | ${message}`, input.target.text);
      }
      // Only references without a finding are planted in, so that any finding is due to the plant.
      for (const [plant, change] of findings.length === 0 ? Object.entries(PLANTS) : []) {
        const text = change(input.target.text, input.source.text, input.pair.to);
        if (text === input.target.text) continue;
        const isFound = checkFacts({ ...input, target: { text, tags: [] } }).length > 0;
        const totals = [
          'all changes',
          ...(/^(?:opposite|negation)/.test(plant) ? [] : ['all values']),
        ];
        const names = plant === 'number left out' ? [plant] : [plant, ...totals];
        const keys = [pair, 'All'].flatMap((group) => names.map((each) => `${group} ${each}`));
        add(...keys.flatMap((key) => [`${key} tried`, ...(isFound ? [`${key} found`] : [])]));
        if (!isFound && (show === plant || show === 'all')) print(`missed ${plant}`, text);
      }
    }
    console.log(`| ${name} | ${pair} | ${rates(groups[0]!)} |`);
  }
  const groups = [...pairs, 'All'];
  for (const group of groups) console.log(`| All | ${group} | ${rates(group)} |`);
  console.log(`\nPlanted changes found, in per cent\n| Change | ${groups.join(' | ')} |`);
  for (const plant of [...Object.keys(PLANTS), 'all values', 'all changes']) {
    const cells = groups.map((group) => {
      const tried = count(`${group} ${plant} tried`);
      return tried === 0 ? '–' : `${percent(count(`${group} ${plant} found`), tried)} of ${tried}`;
    });
    console.log(`| ${plant} | ${cells.join(' | ')} |`);
  }
}
