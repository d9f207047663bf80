import { languageName } from '../text/language.ts';
import { findNumerals, isQuantity, localiseNumeral, type Numeral } from '../text/numbers.ts';
import { maskPlaceholders } from '../text/placeholders.ts';
import type { Span } from '../text/segment.ts';
import { splice } from '../text/splice.ts';
import { unpaired, type Fault } from './fault.ts';
import type { CheckInput } from './finding.ts';
import { significantDigits, spellsOut } from './number-words.ts';

/** The source or the target, as this check sees it. */
interface Side {
  readonly text: string;
  readonly language: string;
  readonly numerals: readonly Numeral[];
}

function sideOf(written: string, language: string): Side {
  const text = maskPlaceholders(written);
  return { text, language, numerals: findNumerals(text, language) };
}

const spanOf = ({ start, end }: Numeral): Span => ({ start, end });

const valueKey = ({ value, text }: Numeral): string =>
  value?.includes('.') ? value.replace(/\.?0+$/, '') : (value ?? `“${text}”`);

const MAGNITUDE =
  /^[\s-]?(?:[万亿千百多余]|(?:thousand|tausend|tis|tsd|[mb]illi|trilli|mil|mld|mio|mrd)|(?:k|m|mn|bn)\b)/i;
const HALF_DAY = /^(?:[:.]\d\d)?\s?(?:[ap]\.?\s?m\b|o['’]clock|[点时])/i;
const DECADE = /^(?:['’]?s\b|er|\.? ?let|\s?年代)/;

const follows = (side: Side, numeral: Numeral, pattern: RegExp): boolean =>
  pattern.test(side.text.slice(numeral.end, numeral.end + 16));

/** Whether two unlike numerals say the same: 1.5 million and 1 500 000, 7 pm and 19, 1990s and 90er. */
function isRewording(a: Numeral, own: Side, b: Numeral, other: Side): boolean {
  const either = (pattern: RegExp): boolean =>
    follows(own, a, pattern) || follows(other, b, pattern);
  if (a.value !== null && b.value !== null && either(MAGNITUDE)) {
    if (significantDigits(a.value) === significantDigits(b.value)) return true;
  }
  const [x, y] = [Number(a.parts[0]), Number(b.parts[0])];
  if (either(HALF_DAY) && Math.max(x, y) <= 24 && x % 12 === y % 12) return true;
  const isShortYear =
    Math.max(x, y) >= 1800 && Math.max(x, y) < 2100 && Math.max(x, y) % 100 === Math.min(x, y);
  const inRange = (side: Side, { start }: Numeral): boolean =>
    /[-–/.'’]/.test(side.text[start - 1] ?? '');
  return isShortYear && (either(DECADE) || inRange(own, a) || inRange(other, b));
}

/** Whether the other side has this numeral in some other guise. */
function isAccountedFor(
  numeral: Numeral,
  own: Side,
  other: Side,
  spare: readonly Numeral[],
): boolean {
  const { value, parts, start } = numeral;
  if (other.numerals.some((each) => valueKey(each) === valueKey(numeral))) {
    // Saying a number once where the source says it twice is fine, but not if a new one took its place.
    if (spare.every((each) => own.numerals.some((mine) => valueKey(mine) === valueKey(each))))
      return true;
  }
  if (spare.some((each) => isRewording(numeral, own, each, other))) return true;
  if (value !== null && spellsOut(other.text, Number(value), other.language)) return true;
  if (/^00$/.test(numeral.text) && own.text[start - 1] === ':') return true;
  if (follows(own, numeral, HALF_DAY) || follows(own, numeral, /^(?:[:.]\d\d)?\s?(?:Uhr|hod)/)) {
    if (spellsOut(other.text, Number(parts[0]) % 12 || 12, other.language)) return true;
  }
  // A date, a time or a list is cut up differently in each language, so its parts count singly.
  const loose = new Set(
    spare.flatMap((each) =>
      each.value === null || value === null || isClock(each) || isClock(numeral) ? each.parts : [],
    ),
  );
  const isThere = (part: string): boolean =>
    loose.has(part) ||
    (parts.length > 1 &&
      value === null &&
      (part === '0' ||
        spellsOut(other.text, Number(part), other.language) ||
        other.numerals.some((each) => each.parts.includes(part))));
  return (
    parts.every(isThere) ||
    spare.some((each) => each.text.replace(/\s/g, '') === numeral.text.replace(/\s/g, ''))
  );
}

const isClock = ({ text }: Numeral): boolean => /^[012]?\d\.[0-5]\d$|^\d+ \d{3}$/.test(text);

export function checkNumbers({ source, target, pair }: CheckInput): Fault[] {
  const from = sideOf(source.text, pair.from);
  const to = sideOf(target.text, pair.to);
  const [lost, found] = unpaired(from.numerals, to.numerals, valueKey);
  const faults: Fault[] = [];
  const report = (subject: string, message: string, was?: Numeral, is?: Numeral): void => {
    faults.push({
      kind: 'number',
      severity: 'warning',
      subject,
      message,
      ...(was && { source: spanOf(was) }),
      ...(is && { target: spanOf(is) }),
      ...(was && is && { fix: splice(target, [{ ...is, text: rightly(was) }]) }),
    });
  };
  const rightly = (numeral: Numeral): string =>
    isQuantity(from.text, numeral) ? localiseNumeral(numeral, pair.to) : numeral.text;

  const copies = Map.groupBy(found, (numeral) => numeral.text);
  for (const numeral of lost) {
    const copy = copies.get(numeral.text)?.shift();
    if (copy && rightly(numeral) !== copy.text) {
      const message = `${copy.text} is written ${rightly(numeral)} in ${languageName(pair.to)}`;
      report(`notation:${numeral.text}`, message, numeral, copy);
    }
  }
  const [gone, added] = unpaired(lost, found, (numeral) => numeral.text);
  // Tables of figures are compared by value alone: trying each pair would take too long.
  const isTable = from.numerals.length + to.numerals.length > 200;
  const missing = gone.filter((each) => isTable || !isAccountedFor(each, from, to, added));
  const surplus = added.filter((each) => isTable || !isAccountedFor(each, to, from, gone));
  if (missing.length === 1 && surplus.length === 1) {
    const [was, is] = [missing[0]!, surplus[0]!];
    report(`changed:${was.text}:${is.text}`, `The source has ${was.text}, not ${is.text}`, was, is);
    return faults;
  }
  for (const each of missing)
    report(`missing:${each.text}`, `The number ${each.text} is missing`, each);
  for (const each of surplus) {
    report(`surplus:${each.text}`, `The number ${each.text} is not in the source`, undefined, each);
  }
  return faults;
}
