import { memo } from '../languages/memo.ts';
import { languageOf } from '../languages/registry.ts';
import { maskPlaceholders } from '../text/placeholders.ts';
import type { Span } from '../text/segment.ts';
import { spanOf } from '../text/splice.ts';
import { findDates } from './dates.ts';
import { excerpt, type Code, type Fact, type Time } from './fact.ts';
import { findNumberWords } from './number-words.ts';
import { findNumerals, type Numeral } from './numerals.ts';
import { folded } from './phrases.ts';
import { findQuantities } from './quantities.ts';
import { timeAt } from './times.ts';
import { vocabularyOf } from './vocabulary.ts';

/** A text with what has been read of it. Its placeholders are blanked out. */
export interface Reading {
  readonly text: string;
  /** The text folded. */
  readonly lower: string;
  readonly language: string;
  readonly facts: readonly Fact[];
  readonly numerals: readonly Numeral[];
  /** Every number that it may give, other than in digits or as a fact. This errs towards too many. */
  readonly mentions: () => ReadonlySet<number>;
}

/** It begins with a capital and holds a digit. `2004/18/EC` is none, since its letters are translated. */
const CODE =
  /(?<![A-Za-z\d/])[A-Z][A-Z\d]{0,20}(?:[-‑_][A-Z\d]{1,20}){0,8}(?![\p{Ll}A-Z\d]|[.,]\d)/gu;

function findCodes(text: string): Code[] {
  return [...text.matchAll(CODE)]
    .filter(([code]) => /\d/.test(code) && !/^(?:EUR|USD|GBP|CHF|RMB)\d+$/.test(code))
    .map((match) => ({ kind: 'code', ...excerpt(text, spanOf(match)) }));
}

function romanValue(numeral: string): number {
  const digits = [...numeral].map((letter) => ({ I: 1, V: 5, X: 10 })[letter]!);
  return digits.reduce(
    (sum, digit, at) => sum + (digit < (digits[at + 1] ?? 0) ? -digit : digit),
    0,
  );
}

function read(written: string, language: string): Reading {
  const text = maskPlaceholders(written);
  const lower = folded(text);
  const words = findNumberWords(lower, language);
  const quantities = findQuantities(text, lower, words, language);
  const times: Time[] = [];
  for (const quantity of quantities.toReversed()) {
    const time = timeAt(text, lower, quantity, language, times.at(-1));
    if (time) times.push(time);
  }

  // Where facts overlap, the kind that is listed first has the text.
  const isTaken = new Uint8Array(text.length);
  const facts = [
    ...findCodes(text),
    ...findDates(text, lower, language),
    ...times.reverse(),
    ...quantities,
  ].flatMap((fact): Fact[] => {
    const core = fact.kind === 'quantity' ? fact.number : fact;
    if (isTaken.subarray(core.start, core.end).includes(1)) return [];
    let { start, end } = core;
    while (start > fact.start && !isTaken[start - 1]) start--;
    while (end < fact.end && !isTaken[end]) end++;
    isTaken.fill(1, start, end);
    return [{ ...fact, ...excerpt(text, { start, end }) }];
  });

  const counted = new Set(
    facts.flatMap((fact) => (fact.kind === 'quantity' ? [fact.number.start] : [])),
  );
  let mentioned: Set<number> | undefined;
  const mentions = (): Set<number> =>
    (mentioned ??= new Set([
      ...words.flatMap(({ value, start }) => (counted.has(start) ? [] : [value])),
      ...facts.flatMap((fact) =>
        fact.kind === 'date' ? fact.values.flatMap(({ month }) => month ?? []) : [],
      ),
      ...(['hints', 'magnitudes'] as const)
        .flatMap((table) => vocabularyOf(language)[table].all(lower))
        .flatMap(({ keys }) => keys.map(Number)),
      ...(languageOf(language).facts.readNumerals?.(text) ?? []),
      ...(text.normalize('NFKC').match(/(?<![A-Za-z])[IVX]{1,6}(?![A-Za-z]{2})/g) ?? []).map(
        romanValue,
      ),
      ...(text.match(/\p{No}+/gu) ?? []).flatMap((small) => {
        const [above = NaN, below = 1] = small.normalize('NFKC').split('⁄').map(Number);
        return [above, below, above / below];
      }),
    ]));
  return {
    text,
    lower,
    language,
    mentions,
    numerals: findNumerals(text, language),
    facts: facts.sort((a, b) => a.start - b.start),
  };
}

const remembered = memo<Reading>(64);

export const readingOf = (text: string, language: string): Reading =>
  remembered(`${language} ${text}`, () => read(text, language));

/** Works a thing out once for each reading. */
export function perReading<T>(make: (reading: Reading) => T): (reading: Reading) => T {
  const made = new WeakMap<Reading, T>();
  return (reading) => made.get(reading) ?? made.set(reading, make(reading)).get(reading)!;
}

/**
 * How far apart a word of one text and a word of another are, from 0 to 1. Words move freely within
 * a clause, so in a short text all are near.
 */
export function distance(a: Reading, x: Span, b: Reading, y: Span): number {
  const apart = Math.abs(x.start / a.text.length - y.start / b.text.length);
  return apart * Math.min(1, Math.max(a.text.length, b.text.length) / 120);
}

/** The facts of a text, in order. They never overlap. */
export const readFacts = (text: string, language: string): readonly Fact[] =>
  readingOf(text, language).facts;
