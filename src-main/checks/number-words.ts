import { languageOf } from '../languages/registry.ts';
import { baseLanguage } from '../text/language.ts';

/** Half of an hour, of a year and of the whole, and a quarter of an hour. */
const FRACTIONS: readonly (readonly [RegExp, readonly number[]])[] = [
  [/half|halb|hälfte|půl|polovin|demi|medi[oa]|半/i, [0.5, 1.5, 2.5, 6, 30, 50]],
  [/quarter|viertel|čtvrt|一刻/i, [15, 25]],
];

/** Number words are pieces in a row: `two hundred and six`, `zweihundertsechs`, `šestapadesát`. */
interface Vocabulary {
  readonly pieces: readonly (readonly [RegExp, number])[];
  readonly months: readonly RegExp[];
}

const vocabularies = new Map<string, Vocabulary>();

/** In full and shortened, and in the case that a date gives it. */
function monthPattern(language: string, month: number): RegExp {
  const styles = [
    { month: 'long' },
    { month: 'short' },
    { month: 'long', day: 'numeric' },
  ] as const;
  const names = styles.map((style) => {
    const parts = new Intl.DateTimeFormat(language, style).formatToParts(Date.UTC(2001, month, 15));
    return parts.find((part) => part.type === 'month')!.value.replace('.', '');
  });
  const words = [...names, names[0]!.slice(0, 4)].filter((name) => !/^\d/.test(name));
  return new RegExp(
    `(?<!\\p{L})(?:${words.map(RegExp.escape).join('|') || '(?!)'})(?!\\p{L})`,
    'iu',
  );
}

function vocabularyOf(language: string): Vocabulary {
  if (!vocabularies.has(language)) {
    vocabularies.set(language, {
      pieces: Array.from(
        languageOf(language).numberWords.matchAll(/(\d+) ([^;]+)/g),
        ([, value, stem]) => [new RegExp(`^(?:${stem})`), Number(value)],
      ),
      months: Array.from({ length: 12 }, (_, month) => monthPattern(language, month)),
    });
  }
  return vocabularies.get(language)!;
}

/** The value after each piece of a row: 2, 200, 206. */
function runningValues(pieces: readonly number[]): number[] {
  let [total, section] = [0, 0];
  return pieces.map((piece) => {
    if (piece >= 1000) [total, section] = [total + (section || 1) * piece, 0];
    else section = piece === 100 ? (section || 1) * piece : section + piece;
    return total + section;
  });
}

function piecesOf(word: string, { pieces }: Vocabulary): number[] {
  const values: number[] = [];
  for (let rest = word; values.length < 12;) {
    const fits = pieces.map(([stem, value]) => ({
      value,
      length: stem.exec(rest)?.[0].length ?? 0,
    }));
    const best = fits.reduce((a, b) => (b.length > a.length ? b : a), { value: 0, length: 0 });
    if (best.length === 0) break;
    values.push(best.value);
    rest = rest.slice(best.length).replace(/^(?:und|a(?!cht))/, '');
  }
  return values;
}

/** A row may begin at any word, since `a` and `ein` are articles too. */
function wordValues(text: string, vocabulary: Vocabulary): number[] {
  const words =
    text
      .toLowerCase()
      .replace(/ (?:and|et|y) /g, ' ')
      .match(/\p{L}+|[^\p{L}\s-]/gu) ?? [];
  const pieces = words.map((word) => piecesOf(word, vocabulary));
  return pieces.flatMap((_, start) => {
    const row = pieces.slice(start, start + 8);
    const end = row.findIndex(({ length }) => length === 0);
    return runningValues((end < 0 ? row : row.slice(0, end)).flat());
  });
}

const HAN_DIGITS = '零一二三四五六七八九';
const HAN_UNITS: Record<string, number> = { 十: 10, 百: 100, 千: 1000, 万: 1e4, 亿: 1e8 };

/** Strictly, and as in speech, where 两千五 leaves out its last unit. */
function hanReadings(written: string): number[] {
  let [total, section, digits, last] = [0, 0, 0, 10];
  for (const character of written) {
    const unit = HAN_UNITS[character];
    if (unit === undefined)
      digits = digits * 10 + ((HAN_DIGITS + '0123456789').indexOf(character) % 10);
    else if (unit < 1e4) [section, digits] = [section + (digits || 1) * unit, 0];
    else if (unit > total && total > 0)
      [total, section, digits] = [(total + section + digits) * unit, 0, 0];
    else [total, section, digits] = [total + (section + digits || 1) * unit, 0, 0];
    last = unit ?? last;
  }
  return [total + section + digits, total + section + (digits * last) / 10];
}

function hanValues(text: string): number[] {
  const plain = text
    .replace(/[两俩]/g, '二')
    .replaceAll('〇', '零')
    .replace(/[多余几来](?=[十百千万亿])/g, '');
  const numbers =
    /([\d零一二三四五六七八九十百千万亿]{1,20})(?:[点米]([零一二三四五六七八九]{1,5}))?(成)?/g;
  return [...plain.matchAll(numbers)].flatMap(([all, whole = '', decimals = '', tenths]) => {
    if (!/\D/.test(whole) && !tenths) return [];
    // 三四十 is thirty or forty.
    const either = /([一-龥])(?<![十百千万亿零])([一二三四五六七八九])/;
    const values = [whole, whole.replace(either, '$1'), whole.replace(either, '$2')].flatMap(
      hanReadings,
    );
    const fraction = [...decimals].map((digit) => HAN_DIGITS.indexOf(digit)).join('');
    return [
      ...values,
      Number(`${values[0]}.${fraction}`),
      ...(all.endsWith('成') ? values.map((x) => x * 10) : []),
    ];
  });
}

function romanValue(numeral: string): number {
  const digits = [...numeral].map((letter) => ({ I: 1, V: 5, X: 10 })[letter]!);
  return digits.reduce(
    (sum, digit, at) => sum + (digit < (digits[at + 1] ?? 0) ? -digit : digit),
    0,
  );
}

/** Every number that the text may give in words, as a month's name or as a Roman numeral. */
export function spelledNumbers(text: string, language: string): Set<number> {
  const vocabulary = vocabularyOf(baseLanguage(language));
  const plain = text.normalize('NFKC');
  return new Set([
    ...wordValues(text, vocabulary),
    ...hanValues(text),
    ...vocabulary.months.flatMap((name, month) => (name.test(text) ? [month + 1] : [])),
    ...(plain.match(/(?<![A-Za-z])[IVX]{1,6}(?![A-Za-z]{2})/g) ?? []).map(romanValue),
    ...FRACTIONS.flatMap(([word, values]) => (word.test(text) ? values : [])),
    ...(text.match(/[²³¹⁰-⁹₀-₉]+/g) ?? []).map((small) => Number(small.normalize('NFKC'))),
  ]);
}
