/* Reads each number with the words that belong to it. symbols.ts has read its symbols. */
import { languageOf } from '../languages/registry.ts';
import type { Span } from '../text/segment.ts';
import { excerpt, type Part, type Quantity } from './fact.ts';
import type { NumberWord } from './number-words.ts';
import type { Phrase, Phrases } from './phrases.ts';
import { findFigures, symbolAfter, type Figure } from './symbols.ts';
import { unitOf } from './units.ts';
import { vocabularyOf } from './vocabulary.ts';

const VULGAR_FRACTION = /^ ?([¼-¾⅐-⅞])/;

const partOf = ({ start, end, keys }: Phrase): Part => ({ start, end, value: keys[0]! });
const isSign = ({ keys }: Phrase): boolean => /[-±]/.test(keys[0]!);
const rounded = (value: number): number => Number(value.toPrecision(15));

/** The phrase after this offset, across a space or a hyphen. */
function phraseAfter(phrases: Phrases, lower: string, end: number): Phrase | undefined {
  return phrases.at(lower, end + Number(/[ -]/.test(lower.charAt(end))));
}

function unitAfter(text: string, lower: string, end: number, language: string): Part | undefined {
  const { units, per } = vocabularyOf(language);
  const single = (at: number): Part | undefined => {
    const [symbol, word] = [symbolAfter(text, at), phraseAfter(units, lower, at)];
    // The `s` of `1990s` is a plural, and the `B` of `600 B.C.` an initial.
    const isOther = /^(?:0s|. ?[A-Z]\.[A-Z])/.test(text.slice(at - 1, at + 4));
    if (word && word.end > (symbol?.end ?? 0)) return { ...partOf(word), value: unitOf(word.keys) };
    return symbol && !isOther
      ? { start: symbol.start, end: symbol.end, value: unitOf([symbol.value]) }
      : undefined;
  };
  const unit = single(end);
  if (!unit || /[|/]/.test(unit.value)) return unit;
  const joint = lower[unit.end] === '/' ? unit.end + 1 : phraseAfter(per, lower, unit.end)?.end;
  const rate = joint === undefined ? undefined : single(joint);
  return rate ? { ...unit, end: rate.end, value: `${unit.value}/${rate.value}` } : unit;
}

/** No shorter unit is looked for within a word. */
const MIN_INNER_UNIT = 5;

/** The unit with which a number in words ends: `dreitägig`. */
function unitWithin(lower: string, { start, end }: Span, language: string): Part | undefined {
  for (let at = start + 1; at <= end - MIN_INNER_UNIT; at++) {
    const word = vocabularyOf(language).units.at(lower, at);
    if (word?.end === end) return { ...partOf(word), value: unitOf(word.keys) };
  }
  return undefined;
}

/** Whether only a dash or a word such as `to` stands between two facts. */
export function isRange(lower: string, first: Span, second: Span, language: string): boolean {
  if (second.start - first.end > 12) return false;
  const between = lower.slice(first.end, second.start).trim();
  return (
    /^[-–—~～]$/.test(between) ||
    vocabularyOf(language).ranges.at(between, 0)?.end === between.length
  );
}

/** Every number of a text, in order. A word that two of them could claim is in the span of both. */
export function findQuantities(
  text: string,
  lower: string,
  words: readonly NumberWord[],
  language: string,
): Quantity[] {
  const vocabulary = vocabularyOf(language);
  const { spacesWords } = languageOf(language);
  const endingAt = new Map(
    vocabulary.before
      .all(lower)
      .map((phrase) => [phrase.end + Number(lower[phrase.end] === ' '), phrase]),
  );

  function read(written: Part<number>, figure?: Figure, isOrdinal = false): Quantity {
    const fraction =
      figure &&
      Number.isInteger(written.value) &&
      VULGAR_FRACTION.exec(text.slice(written.end, written.end + 2));
    const [above = 0, below = 1] = fraction
      ? fraction[1]!.normalize('NFKC').split('⁄').map(Number)
      : [];
    const number = {
      ...written,
      end: written.end + (fraction ? fraction[0].length : 0),
      value: written.value + above / below,
    };
    const currency =
      figure?.currency && figure.currency.start < number.start ? figure.currency : undefined;
    const scale = isOrdinal
      ? undefined
      : phraseAfter(vocabulary.magnitudes, lower, number.end + Number(lower[number.end] === '+'));
    const isLetter = spacesWords && scale?.end === (scale?.start ?? 0) + 1;
    const magnitude =
      scale && (currency || !isLetter)
        ? { ...partOf(scale), value: Number(scale.keys[0]) }
        : undefined;
    let { end } = magnitude ?? number;
    const unit = currency
      ? { start: currency.start, end: currency.end, value: unitOf([currency.value]) }
      : isOrdinal
        ? undefined
        : (!figure && unitWithin(lower, number, language)) || unitAfter(text, lower, end, language);
    end = Math.max(end, unit?.end ?? 0);

    let { start } = figure ?? number;
    let [sign, comparison]: (Part | undefined)[] = [figure?.sign, figure?.comparison];
    const take = (phrase: Phrase | undefined): void => {
      if (!phrase || (isSign(phrase) ? sign : comparison)) return;
      if (isSign(phrase)) sign = partOf(phrase);
      else comparison = partOf(phrase);
      [start, end] = [Math.min(start, phrase.start), Math.max(end, phrase.end)];
    };
    take(endingAt.get(start));
    take(endingAt.get(start));
    take(
      phraseAfter(vocabulary.after, lower, end) ?? phraseAfter(vocabulary.after, lower, number.end),
    );

    const scales = magnitude ? [magnitude.value] : scale ? [1, Number(scale.keys[0])] : [1];
    return {
      kind: 'quantity',
      ...excerpt(text, { start, end }),
      number,
      ...(figure && { numeral: figure.numeral }),
      inWords: !figure,
      isOrdinal,
      isWeak: !figure && (isOrdinal || (number.value < 2 && !magnitude)),
      values: scales.map((each) => rounded(number.value * each)),
      comparison,
      sign,
      magnitude,
      unit,
    };
  }

  const quantities: Quantity[] = [];
  const singles = [
    ...findFigures(text, language).map((figure) => {
      const { start, end, value } = figure.numeral;
      return read({ start, end, value: Number(value ?? NaN) }, figure);
    }),
    ...words
      .filter(({ isWhole }) => isWhole)
      .map(({ start, end, value, isOrdinal }) => read({ start, end, value }, undefined, isOrdinal)),
  ];
  for (const next of singles.sort((a, b) => a.number.start - b.number.start)) {
    const last = quantities.at(-1);
    // It is a word of the one before: `3 thousand`, `5 km an hour`, `a 30 second wait`.
    if (last && next.number.start < last.end) continue;
    quantities.splice(last ? -1 : 0, 1, ...(last ? joined(last, next) : [next]));
  }
  return quantities;

  /** Two neighbours, as one number (`two million five hundred`), as the ends of a range, or as they are. */
  function joined(last: Quantity, next: Quantity): Quantity[] {
    const [value = NaN, nextValue = NaN] = [last.values[0], next.values[0]];
    const adjoins = lower.slice(last.end, next.start).trim() === '' && !last.unit;
    if (
      adjoins &&
      last.magnitude &&
      nextValue < last.magnitude.value &&
      (next.magnitude || (next.inWords && !next.isWeak))
    ) {
      return [
        {
          ...last,
          ...excerpt(text, { start: last.start, end: next.end }),
          values: [value + nextValue],
          unit: next.unit,
        },
      ];
    }
    if (
      last.isWeak &&
      last.number.value === 0.5 &&
      adjoins &&
      next.inWords &&
      next.number.value === 1 &&
      (next.unit || next.text.length < 3)
    ) {
      return [
        {
          ...next,
          ...excerpt(text, { start: last.start, end: next.end }),
          number: last.number,
          isWeak: !!next.unit,
          values: [nextValue / 2],
        },
      ];
    }
    // The Czech `až` is both `to` and `up to`.
    const isJoint =
      next.comparison?.start === next.start && isRange(lower, last, next.number, language);
    if (!isJoint && !isRange(lower, last, next, language)) return [last, next];
    const values =
      next.magnitude && !last.magnitude
        ? [rounded(value * next.magnitude.value), value]
        : last.values;
    const bare = isJoint && {
      ...excerpt(text, { start: next.number.start, end: next.end }),
      comparison: undefined,
    };
    return [
      { ...last, values, unit: last.unit ?? next.unit },
      { ...next, ...bare },
    ];
  }
}
