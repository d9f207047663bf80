import { baseLanguage } from '../text/language.ts';

/**
 * How the words for a number begin, so that `5` may become `fünf` and `fifth` may become `5.`.
 * Generous on purpose: these only ever excuse a difference.
 */
const STEMS: Record<string, string> = {
  en: `0 zero|no\\b|none|nil|midnight; 1 one|first|a\\b|an\\b|single|once|per\\b; 2 two|second|twice|double|both|half|bi|couple;
    3 three|third|tri; 4 four|quarter; 5 five|fifth; 6 six; 7 seven; 8 eight; 9 nine|ninth; 10 ten|decade;
    11 eleven; 12 twel|dozen|noon|midday; 13 thirteen; 14 fourteen|fortnight|two weeks; 15 fifteen|quarter; 16 sixteen;
    17 seventeen; 18 eighteen; 19 nineteen; 20 twent|two decades; 24 midnight|clock|daily; 30 thirt|half|three decades; 40 fort; 50 fift|half; 60 sixt;
    70 sevent; 80 eight; 90 ninet; 100 hundred|centur; 1000 thousand; 1000000 million`,
  de: `0 null|kein|mitternacht; 1 ein|erst; 2 zwei|zwo|doppel|beide|halb; 3 drei|dritt; 4 vier|quartal; 5 fünf; 6 sechs;
    7 sieb; 8 acht; 9 neun; 10 zehn|jahrzehnt; 11 elf; 12 zwölf|dutzend|mittag; 13 dreizehn; 14 vierzehn|zwei wochen;
    15 fünfzehn|viertel; 16 sechzehn; 17 siebzehn; 18 achtzehn|anderthalb|eineinhalb; 19 neunzehn; 20 zwanzig; 24 mitternacht|rund um die uhr;
    30 dreißig|dreissig|halb; 40 vierzig; 50 fünfzig|hälfte|halb; 60 sechzig; 70 siebzig; 80 achtzig; 90 neunzig;
    100 hundert|einhundert|jahrhundert; 1000 tausend|eintausend; 1000000 million`,
  cs: `0 nul|půlnoc; 1 jed|prv; 2 dv|druh|ob[aěo]; 3 tř|troj; 4 čtyř|čtvr; 5 pět|pát; 6 šest; 7 sedm; 8 osm; 9 dev;
    10 des; 11 jedenáct; 12 dvanáct|poledn; 13 třináct; 14 čtrnáct; 15 patnáct; 16 šestnáct; 17 sedmnáct;
    18 osmnáct; 19 devatenáct; 20 dvac; 30 třic|půl; 40 čtyřic; 50 padesá|polovin; 60 šedesá; 70 sedmdesá;
    80 osmdesá; 90 devadesá; 100 st[oaě]|set; 1000 tisíc; 1000000 mili`,
  fr: `0 zéro; 1 un|premi; 2 deux|second; 3 trois; 4 quatr; 5 cinq; 6 six; 7 sept; 8 huit; 9 neu; 10 dix; 11 onz;
    12 douz; 20 vingt; 100 cent; 1000 mille`,
  es: `0 cero; 1 un|primer; 2 dos|segund; 3 tres|tercer; 4 cua; 5 cinco|quint; 6 seis|sext; 7 siete|séptim; 8 oc;
    9 nueve|noven; 10 diez|décim; 11 once; 12 doce; 20 veinte; 100 cien; 1000 mil`,
};

const tables = new Map<string, Map<number, RegExp>>();

/** In full and shortened, and in the case that a date gives it. */
function monthStems(language: string, month: number): string[] {
  const styles = [
    { month: 'long' },
    { month: 'short' },
    { month: 'long', day: 'numeric' },
  ] as const;
  return styles.map((style) => {
    const parts = new Intl.DateTimeFormat(language, style).formatToParts(
      Date.UTC(2001, month - 1, 15),
    );
    const name = parts.find((part) => part.type === 'month')!.value.replace('.', '');
    return /^\d/.test(name) ? '(?!)' : `${RegExp.escape(name)}(?!\\p{L})`;
  });
}

function tableOf(language: string): Map<number, RegExp> {
  if (!tables.has(language)) {
    const stems = new Map<number, string[]>();
    for (const [, value, stem] of (STEMS[language] ?? '').matchAll(/(\d+) ([^;]+)/g)) {
      stems.set(Number(value), [stem!]);
    }
    for (let month = 1; month <= 12; month++) {
      stems.set(month, [...(stems.get(month) ?? []), ...monthStems(language, month)]);
    }
    const pattern = (list: string[]): RegExp =>
      new RegExp(`(?<!\\p{L})(?:${list.join('|')})`, 'iu');
    tables.set(language, new Map([...stems].map(([value, list]) => [value, pattern(list)])));
  }
  return tables.get(language)!;
}

const HAN_DIGITS = '零一二三四五六七八九';
const HAN_UNITS: Record<string, number> = { 十: 10, 百: 100, 千: 1000, 万: 1e4, 亿: 1e8 };

function hanValue(written: string): number {
  let [total, section, digits] = [0, 0, 0];
  for (const character of written.replaceAll('两', '二').replaceAll('〇', '零')) {
    const unit = HAN_UNITS[character];
    if (unit === undefined) digits = digits * 10 + HAN_DIGITS.indexOf(character);
    else if (unit < 1e4) [section, digits] = [section + (digits || 1) * unit, 0];
    else [total, section, digits] = [total + (section + digits || 1) * unit, 0, 0];
  }
  return total + section + digits;
}

const ROMAN = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X', 'XI', 'XII'];

/** Whether the text gives this number in words, as a month's name or as a Roman numeral. */
export function spellsOut(text: string, value: number, language: string): boolean {
  if (ROMAN[value - 1] && new RegExp(`\\b${ROMAN[value - 1]}\\b`).test(text)) return true;
  const han = text.match(/[零〇一二两三四五六七八九十百千万亿]{1,20}/g) ?? [];
  if (han.some((word) => hanValue(word) === value)) return true;
  const table = tableOf(baseLanguage(language));
  const has = (part: number): boolean => table.get(part)?.test(text) ?? false;
  if (has(value)) return true;
  if (!Number.isInteger(value)) return /half|halb|půl|demi|medi[oa]|半/i.test(text);
  if (value > 20 && value < 100) {
    // German and Czech put the tens inside the word: einundzwanzig, pětadvacet.
    const apart = text.replace(/(?<=\p{L})(?:und|a)(?=\p{L}{5})/gu, ' ');
    return [value % 10, value - (value % 10)].every((part) => table.get(part)?.test(apart));
  }
  const round = [1e6, 1000, 100].find((unit) => value > unit && value % unit === 0);
  const inner = round && table.get(round)?.source.replace('(?<!\\p{L})', '');
  return Boolean(inner && new RegExp(inner, 'iu').test(text) && has(value / round));
}
