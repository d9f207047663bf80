import { languageName } from '../text/language.ts';
import { findNumerals, isQuantity, localiseNumeral, type Numeral } from '../text/numbers.ts';
import { maskPlaceholders } from '../text/placeholders.ts';
import type { Span } from '../text/segment.ts';
import { splice } from '../text/splice.ts';
import { unpaired, type Fault } from './fault.ts';
import type { CheckInput } from './finding.ts';
import { isAccountedFor, valueKey } from './number-guises.ts';

/** A table of figures is compared by value alone: trying each pair would take too long. */
const MAX_COMPARED = 100;

const spanOf = ({ start, end }: Numeral): Span => ({ start, end });

export function checkNumbers({ source, target, pair }: CheckInput): Fault[] {
  const read = (written: string, language: string) => {
    const text = maskPlaceholders(written);
    return { text, language, numerals: findNumerals(text, language) };
  };
  const [from, to] = [read(source.text, pair.from), read(target.text, pair.to)];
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
    if (copy && rightly(numeral) !== copy.text && isQuantity(to.text, copy)) {
      const message = `${copy.text} is written ${rightly(numeral)} in ${languageName(pair.to)}`;
      report(`notation:${numeral.text}`, message, numeral, copy);
    }
  }
  const [gone, added] = unpaired(lost, found, (numeral) => numeral.text);
  const [own, other] = [
    { ...from, spare: gone },
    { ...to, spare: added },
  ];
  const isTable = from.numerals.length + to.numerals.length > MAX_COMPARED;
  const missing = gone.filter((each) => isTable || !isAccountedFor(each, own, other));
  const surplus = added.filter((each) => isTable || !isAccountedFor(each, other, own));
  if (missing.length === 1 && surplus.length === 1) {
    const [was, is] = [missing[0]!, surplus[0]!];
    report(`changed:${was.text}:${is.text}`, `The source has ${was.text}, not ${is.text}`, was, is);
    return faults;
  }
  for (const each of missing) {
    report(`missing:${each.text}`, `The number ${each.text} is missing`, each);
  }
  for (const each of surplus) {
    report(`surplus:${each.text}`, `The number ${each.text} is not in the source`, undefined, each);
  }
  return faults;
}
