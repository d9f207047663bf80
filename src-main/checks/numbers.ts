import { languageName } from '../text/language.ts';
import { findNumerals, isQuantity, localiseNumeral, type Numeral } from '../text/numbers.ts';
import { maskPlaceholders } from '../text/placeholders.ts';
import type { Span } from '../text/segment.ts';
import { splice } from '../text/splice.ts';
import { unpaired, type UnkeyedFinding } from './finding-keys.ts';
import type { CheckInput } from './finding.ts';
import { copiedNumerals } from './notation.ts';
import { isAccountedFor, valueKey, type Side } from './number-guises.ts';
import { spelledNumbers } from './number-words.ts';

/** A numeral of the source, and the one that stands for it in the target. */
type Pair = readonly [Numeral, Numeral];

/** A table of figures is compared by value alone: trying each pair would take too long. */
const MAX_COMPARED = 100;

const spanOf = ({ start, end }: Numeral): Span => ({ start, end });

/** Finds numbers that are missing, added, changed, or still in the source's notation. */
export function checkNumbers({ source, target, pair }: CheckInput): UnkeyedFinding[] {
  const read = (written: string, language: string) => {
    const text = maskPlaceholders(written);
    return { text, language, numerals: findNumerals(text, language) };
  };
  const [from, to] = [read(source.text, pair.from), read(target.text, pair.to)];
  const copied = copiedNumerals(source.text, target.text, pair);
  const originals = new Set(copied.map(({ original }) => original.start));
  const copies = new Set(copied.map(({ copy }) => copy.start));
  const [lost, found] = unpaired(
    from.numerals.filter(({ start }) => !originals.has(start)),
    to.numerals.filter(({ start }) => !copies.has(start)),
    valueKey,
  );
  const inTarget = (numeral: Numeral): string =>
    isQuantity(from.text, numeral) ? localiseNumeral(numeral, pair.to) : numeral.text;
  const fault = (
    subject: string,
    message: string,
    was?: Numeral,
    is?: Numeral,
    corrections: readonly Pair[] = [],
  ): UnkeyedFinding => ({
    kind: 'number',
    severity: 'warning',
    subject,
    message,
    ...(was && { source: spanOf(was) }),
    ...(is && { target: spanOf(is) }),
    ...(corrections.length > 0 && {
      fix: splice(
        target,
        corrections.map(([right, wrong]) => ({ ...wrong, text: inTarget(right) })),
      ),
    }),
  });

  const faults = copied.slice(0, 1).map(({ original, copy, localised }) => {
    const more = copied.length > 1 ? `; likewise ${copied.length - 1} more` : '';
    return fault(
      `notation:${copied.map((each) => each.original.text).join(' ')}`,
      `${copy.text} is written ${localised} in ${languageName(pair.to)}${more}`,
      original,
      copy,
      copied.map((each) => [each.original, each.copy]),
    );
  });

  const [gone, added] = unpaired(lost, found, (numeral) => numeral.text);
  if (gone.length + added.length === 0) return faults;
  const sideOf = (side: typeof from, spare: Numeral[]): Side => ({
    ...side,
    spare,
    spelled: spelledNumbers(side.text, side.language),
  });
  const [own, other] = [sideOf(from, gone), sideOf(to, added)];
  const isTable = from.numerals.length + to.numerals.length > MAX_COMPARED;
  const missing = gone.filter((each) => isTable || !isAccountedFor(each, own, other));
  const surplus = added.filter((each) => isTable || !isAccountedFor(each, other, own));
  const [was, is] = [missing[0], surplus[0]];
  if (!was && !is) return faults;

  // One finding names them all: a sentence that was freely reworded is one thing to look at.
  const [lacks, adds] = [missing, surplus].map((all) => all.map(({ text }) => text).join(' · '));
  const kind = was && is ? 'changed' : was ? 'missing' : 'surplus';
  const message = {
    changed: `The source has ${lacks}, not ${adds}`,
    missing: `${lacks} ${missing.length > 1 ? 'are' : 'is'} missing`,
    surplus: `${adds} ${surplus.length > 1 ? 'are' : 'is'} not in the source`,
  }[kind];
  const subject = [kind, lacks, adds].filter(Boolean).join(':');
  const isOneChange = was && is && missing.length + surplus.length === 2;
  return [...faults, fault(subject, message, was, is, isOneChange ? [[was, is]] : [])];
}
