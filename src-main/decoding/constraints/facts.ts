/**
 * Facts as constraints. The model gets most facts right, and reads a sentence best as it stands, so
 * a first translation is only compared with its source. A fact that went wrong is then annotated and
 * enforced like a term: "at 7 p.m. 19 Uhr."
 */
import { compareFacts } from '../../facts/compare.ts';
import type { Difference, Fact, Quantity } from '../../facts/fact.ts';
import { findOpposites } from '../../facts/opposites.ts';
import { dictionaryForm, entriesOf, folded } from '../../facts/phrases.ts';
import { readFacts } from '../../facts/read.ts';
import { unitOf } from '../../facts/units.ts';
import { vocabularyOf } from '../../facts/vocabulary.ts';
import { unitWords, waysToWrite } from '../../facts/write.ts';
import { capitaliseOpening } from '../../languages/letters.ts';
import { languageOf } from '../../languages/registry.ts';
import { inflectTerm } from '../../terms/matching.ts';
import type { LanguagePair } from '../../text/language.ts';
import { overlaps, type Span } from '../../text/segment.ts';
import { textAt } from '../../text/splice.ts';
import { type Constraint, termConstraint } from './constraint.ts';

/**
 * The facts whose digits a translation need not copy: times, which change with the clock, and those
 * that the user's text has rightly in other digits or in words.
 */
export function rewrittenFacts(text: string, userText: string, pair: LanguagePair): Fact[] {
  const lacking = userText === '' ? null : compareFacts(text, userText, pair);
  const isTyped = (fact: Fact): boolean =>
    !!lacking && !lacking.some(({ source }) => source && overlaps(source, fact));
  return readFacts(text, pair.from).filter((fact) => fact.kind === 'time' || isTyped(fact));
}

/** A constraint whose forms may take an ending of two letters: "26 Monaten", "keine". */
function constraintOf({ start, end }: Span, forms: readonly string[]): Constraint[] {
  const isMetBy = (words: string): boolean => {
    const bare = words.replace(/^[("„“']/, '');
    return forms.some(
      (form) => bare.startsWith(form) && /^\p{Ll}{0,2}$/u.test(bare.slice(form.length)),
    );
  };
  return forms.length > 0
    ? [{ kind: 'fact', lemma: forms[0]!, forms, source: { start, end }, isMetBy }]
    : [];
}

const isInWords = (span: Span, text: string): boolean => /\p{L}/u.test(textAt(text, span));

/** The words that one of the target language's tables has under a key. */
function wordsFor(table: string, key: string): string[] {
  const words = entriesOf(table).flatMap(([own, phrase]) =>
    own === key ? dictionaryForm(phrase) : [],
  );
  return [...words, ...words.map(capitaliseOpening)];
}

/** A quantity without the words that the model translates well: those of "at least … per hour". */
function withoutWords(fact: Quantity, text: string, language: string): Quantity {
  const { comparison, number, unit } = fact;
  let core = fact;
  if (comparison && isInWords(comparison, text)) {
    const edge =
      comparison.start < number.start
        ? { start: comparison.end + 1 }
        : { end: comparison.start - 1 };
    core = { ...core, ...edge, comparison: undefined };
  }
  const per =
    unit &&
    vocabularyOf(language)
      .per.all(folded(text))
      .find((word) => overlaps(word, unit));
  if (per) {
    const end = per.start - 1;
    core = { ...core, end, unit: { ...unit, end, value: unit.value.replace(/\/[^|]*/g, '') } };
  }
  return { ...core, text: textAt(text, core) };
}

/** The name that a number is part of, as in "S/4HANA" or "3D". The number alone has no place in a translation. */
function nameAround({ start, end }: Span, text: string): Span | undefined {
  const after = /^\p{Lu}[\p{L}\d]*/u.exec(text.slice(end))?.[0];
  const before = /\p{Lu}{1,9}\/$/u.exec(text.slice(0, start))?.[0] ?? '';
  return after ? { start: start - before.length, end: end + after.length } : undefined;
}

/** The constraints for a quantity: the whole, and its number alone. */
function writtenQuantity(quantity: Quantity, text: string, pair: LanguagePair): Constraint[] {
  const { number, magnitude, inWords, isOrdinal } = quantity;
  const name = quantity.unit ? undefined : nameAround(number, text);
  if (name) return constraintOf(name, [textAt(text, name)]);
  // Two thirds have no decimal form.
  if (inWords && !Number.isInteger(number.value * 1000)) return [];
  // A numeral without a value is copied. It gets the target's notation after the decoder, if at all.
  const numeral = { ...number, text: textAt(text, number), value: null, parts: [] };
  const whole = {
    ...withoutWords(quantity, text, pair.from),
    ...(!inWords && !isOrdinal && { numeral }),
  };
  const bare = { ...whole, comparison: undefined, sign: undefined, unit: undefined };
  return [
    ...constraintOf(whole, waysToWrite(whole, pair)),
    ...(magnitude ? [] : constraintOf(number, waysToWrite(bare, pair))),
  ];
}

/** A word that has an opposite becomes a term, with every word for its sense as a synonym. */
function rightWord(source: Span, text: string, pair: LanguagePair): Constraint[] {
  return findOpposites(text, pair)
    .filter((word) => overlaps(word, source) && word.right.length > 0)
    .map(({ start, end, text: term, right }) => {
      const targets = right.map((each) => inflectTerm({ text: each, language: pair.to }));
      const concept = { role: 'enforced', forbidden: [], termbase: '', conceptId: '' } as const;
      return termConstraint({ ...concept, start, end, term, targets }, text, pair);
    });
}

/** The constraints that would mend a difference, the best first. What is foreign has none. */
function constraintsFor(
  { aspect, source, fact }: Difference,
  text: string,
  pair: LanguagePair,
): Constraint[] {
  const { negations, before } = languageOf(pair.to).facts;
  if (!source) return [];
  if (aspect === 'opposite') return rightWord(source, text, pair);
  if (aspect === 'negation') return constraintOf(source, wordsFor(negations, 'not'));
  const comparison = aspect === 'comparison' && fact?.kind === 'quantity' && fact.comparison;
  if (comparison && isInWords(comparison, text))
    return constraintOf(comparison, wordsFor(before, comparison.value));
  if (fact?.kind === 'quantity') {
    // Where only the number is wrong, the model is left to inflect the unit.
    const ways = writtenQuantity(fact, text, pair);
    return aspect.startsWith('number') ? ways.reverse() : ways;
  }
  if (!fact) {
    const word = aspect === 'unit' && vocabularyOf(pair.from).units.at(folded(text), source.start);
    return word ? constraintOf(source, unitWords(unitOf(word.keys), 1, pair.to)) : [];
  }
  // The point of a last "p.m." also ends the sentence.
  const end = fact.end - Number(fact.end === text.length && text.endsWith('.'));
  return constraintOf({ start: fact.start, end }, waysToWrite(fact, pair));
}

/**
 * Adds a constraint for each wrong fact that allows one. It replaces the literals, placeholders and
 * shorter facts within it, and gives way to any other constraint on its words. Returns null if none was added.
 */
export function withFactConstraints(
  constraints: readonly Constraint[],
  wrong: readonly Difference[],
  text: string,
  pair: LanguagePair,
): Constraint[] | null {
  let all: Constraint[] | null = null;
  for (const difference of wrong) {
    const others: readonly Constraint[] = all ?? constraints;
    const clashes = ({ source }: Constraint): Constraint[] =>
      others.filter((other) => other.source && overlaps(other.source, source!));
    // "6:30-7:30" is one placeholder, and two times.
    const givesWay = ({ kind, source }: Constraint, span: Span): boolean =>
      kind !== 'term' &&
      (kind !== 'fact' || source!.end - source!.start < span.end - span.start) &&
      ((span.start <= source!.start && source!.end <= span.end) ||
        (difference.fact?.kind === 'time' && /^[\d.:–-]+$/.test(textAt(text, source!))));
    const added = constraintsFor(difference, text, pair).find((each) =>
      clashes(each).every((other) => givesWay(other, each.source!)),
    );
    if (added) all = [...others.filter((other) => !clashes(added).includes(other)), added];
  }
  return all;
}

/**
 * The numbers that a translation made up, which the next search may not write. A foreign negation is
 * not banned: where it is right ("fails to start"), the ban would reverse the sentence.
 */
export const foreignNumbers = (wrong: readonly Difference[]): string[] =>
  wrong.flatMap(({ aspect, source, target }) =>
    aspect === 'number' && !source ? target!.text : [],
  );
