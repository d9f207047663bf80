import type { LanguagePair } from '../text/language.ts';
import { findNumerals, isLabel, isQuantity, localiseNumeral, type Numeral } from './numerals.ts';
import { maskPlaceholders } from '../text/placeholders.ts';

/** A quantity that a translation copied from its source, though its language writes it otherwise. */
export interface CopiedNumeral {
  readonly original: Numeral;
  readonly copy: Numeral;
  /** The quantity in the target's notation. */
  readonly localised: string;
}

/** The quantities of the target that are still in the source's notation, in the source's order. */
export function copiedNumerals(
  sourceText: string,
  targetText: string,
  { from, to }: LanguagePair,
): CopiedNumeral[] {
  const [source, target] = [maskPlaceholders(sourceText), maskPlaceholders(targetText)];
  const originals = findNumerals(source, from).filter((numeral) => isQuantity(source, numeral));
  // Where nouns have capitals, `dem Tank 2.5 Liter` and `2.5-Tonnen-Heber` look like names, but for that noun.
  const countsNoun = (numeral: Numeral): boolean =>
    !isLabel(target, numeral) && /^[\s-]\p{Lu}/u.test(target.slice(numeral.end, numeral.end + 2));
  const written = findNumerals(target, to).filter(
    (numeral) => isQuantity(target, numeral) || countsNoun(numeral),
  );
  const localisedTexts = originals.map((original) => localiseNumeral(original, to));
  const rightTexts = new Set(localisedTexts);
  const copies = Map.groupBy(written, ({ text }) => text);
  return originals.flatMap((original, index) => {
    const localised = localisedTexts[index]!;
    // Which kind of space groups the thousands is a matter of typography.
    if (localised.replace(/\s/g, ' ') === original.text.replace(/\s/g, ' ')) return [];
    // Beside `1.500`, a German `1,500` may be a copy or the other number done right. Order decides.
    const copy = rightTexts.has(original.text)
      ? written[index]
      : copies.get(original.text)?.shift();
    return copy?.text === original.text ? [{ original, copy, localised }] : [];
  });
}
