/** Compares the facts of our own translation with its source, more strictly than the checks do. */
import { compareFacts } from '../../facts/compare.ts';
import { type Difference, excerpt, type Quantity } from '../../facts/fact.ts';
import { isNegated, negationsOf } from '../../facts/negation.ts';
import { findOpposites, type Opposite } from '../../facts/opposites.ts';
import { sameNumber } from '../../facts/quantity-changes.ts';
import { readFacts, readingOf } from '../../facts/read.ts';
import { symbolAfter } from '../../facts/symbols.ts';
import { converted, unitOf } from '../../facts/units.ts';
import { vocabularyOf } from '../../facts/vocabulary.ts';
import { waysToWrite } from '../../facts/write.ts';
import { isConjunction } from '../../languages/clauses.ts';
import { languageOf } from '../../languages/registry.ts';
import { placedWords } from '../../terms/extraction/words.ts';
import type { LanguagePair } from '../../text/language.ts';
import { overlaps, type Span } from '../../text/segment.ts';
import { textAt } from '../../text/splice.ts';
import type { Warning } from '../translator.ts';
import { type AlignedText, isFreeText } from './aligned-text.ts';

const quantitiesOf = (text: string, language: string): Quantity[] =>
  readFacts(text, language).filter((fact) => fact.kind === 'quantity');

/** Whether a number came through without its unit, or with the unit's name untranslated: "2 gallons". */
function lacksUnit(
  was: Quantity,
  is: Quantity,
  source: string,
  target: string,
  pair: LanguagePair,
): boolean {
  if (!was.unit || was.unit.end > was.end) return false;
  const written = textAt(source, was.unit);
  const isName = /\p{Ll}{4}/u.test(written) && !symbolAfter(written, 0);
  // The "bar" of "einstellbar" is no unit.
  const alone = new RegExp(`(?<!\\p{Ll})${RegExp.escape(written)}`, 'u');
  const isCopied = is.unit ? textAt(target, is.unit) === written : alone.test(target);
  const names = waysToWrite(was, pair).map((way) => way.split(' ').at(-1)!);
  // The unit may be in the number's own word, as in "dreitägig".
  const [{ lower }, { units }] = [readingOf(target, pair.to), vocabularyOf(pair.to)];
  const isInWord =
    !is.unit &&
    [...is.text].some((_, at) => units.at(lower, is.start + at)?.keys.includes(was.unit!.value));
  const isRight = isInWord || target.split(/[^\p{L}\p{N}]/u).some((word) => names.includes(word));
  return !isRight && (isName ? !is.unit || isCopied : !is.unit && !isCopied);
}

/** Whether an upper limit has become a lower one, or the reverse, in a translation that negates nothing. */
function reversesLimit(was: Quantity, is: Quantity, target: string, { to }: LanguagePair): boolean {
  const signs = [was, is].map(({ comparison }) => comparison?.value).join('');
  return /≤>|≥</.test(signs) && negationsOf(readingOf(target, to)).sure.length === 0;
}

function changedQuantities(source: string, target: string, pair: LanguagePair): Difference[] {
  const written = quantitiesOf(target, pair.to);
  return quantitiesOf(source, pair.from).flatMap((fact): Difference[] => {
    const same = written.filter((other) => sameNumber(fact, other));
    if (fact.isWeak || same.length === 0) return [];
    if (same.every((is) => reversesLimit(fact, is, target, pair)))
      return [{ aspect: 'comparison', source: fact, target: same[0], fact }];
    const isLost = same.every((is) => lacksUnit(fact, is, source, target, pair));
    return isLost ? [{ aspect: 'unit', source: fact, fact }] : [];
  });
}

/** The measures after "per" that the translation lacks, as when "$12 per yard" is by the courtyard. */
function lostMeasures(source: string, target: string, { from, to }: LanguagePair): Difference[] {
  const { lower } = readingOf(source, from);
  const { per, units } = vocabularyOf(from);
  return per.all(lower).flatMap(({ start, end }): Difference[] => {
    // A shorter word for "per" is an article too.
    const word = end - start > 2 && units.at(lower, end + 1);
    if (!word) return [];
    const symbols = unitOf(word.keys).split('|');
    const isMeasure = ['m', 'm2', 'l', 'g'].some(
      (base) => converted(1, symbols[0]!, base).length > 0,
    );
    const written = readingOf(target, to).lower;
    const isThere =
      symbols.some((symbol) => written.split(/[^\p{L}\d]/u).includes(symbol)) ||
      vocabularyOf(to)
        .units.all(written)
        .some(({ keys }) =>
          unitOf(keys)
            .split('|')
            .some((symbol) => symbols.includes(symbol)),
        );
    return isMeasure && !isThere ? [{ aspect: 'unit', source: excerpt(source, word) }] : [];
  });
}

/** The times that were copied from the wrong half of the day: the first of "6:30-7:30 p.m." */
function earlyTimes(source: string, target: string, pair: LanguagePair): Difference[] {
  const timesOf = (text: string, language: string) =>
    readFacts(text, language).filter((fact) => fact.kind === 'time');
  return timesOf(source, pair.from).flatMap((fact) => {
    const [likely = 0, other = Infinity] = fact.values;
    const early = timesOf(target, pair.to).find(({ values }) =>
      values.every((value) => value === other),
    );
    return early && other < likely ? { aspect: 'time', source: fact, target: early, fact } : [];
  });
}

/** The pairs of opposites that name an action, and have few translations besides the table's. */
const ACTIONS = 'open on start tighten lock enable connect push inflate inhale rise buy win'.split(
  ' ',
);

/**
 * The actions that the translation does not name, in the two places where the model loses them: beside
 * their opposite ("rose … and fell"), and as the verb of a command.
 */
function lostActions(source: string, target: string, pair: LanguagePair): Difference[] {
  const words = findOpposites(source, pair);
  const { opposites } = languageOf(pair.to).facts;
  const isAction = ({ right }: Opposite): boolean =>
    ACTIONS.some((name) =>
      opposites[name]
        ?.replace(/[|~]/g, '')
        .split(/, | \/ /)
        .includes(right[0]!),
    );
  const { sure } = negationsOf(readingOf(source, pair.from));
  const opensClause = ({ start }: Span): boolean => {
    const last = source
      .slice(Math.max(0, start - 12), start)
      .trimEnd()
      .split(' ')
      .at(-1)!;
    return (
      /^$|[,:;]$/.test(last) ||
      isConjunction(last, pair.from) ||
      sure.some(({ end }) => end + 1 === start)
    );
  };
  const { partOfSpeechAt, mayBe, isInflected } = languageOf(pair.from);
  // The name of a part often begins with a word that may be a verb: "lock nut", "push rod".
  const mayBeginName = ({ start, end, text }: Opposite): boolean =>
    mayBe(text.toLowerCase(), 'noun') &&
    !sure.some((negation) => negation.end + 1 === start) &&
    placedWords(source, pair.from).some((next) => next.start === end + 1 && next.kind !== 'stop');
  const isVerb = (word: Opposite): boolean =>
    partOfSpeechAt?.(source, word) === 'verb' && !mayBeginName(word);
  const isCommand = (word: Opposite): boolean =>
    opensClause(word) && !isInflected?.(word.text.toLowerCase().split(' ')[0]!);
  // "Nicht mehr" says "stop" with its negation, and so cannot say "do not stop".
  const isNamed = (word: Opposite): boolean =>
    word
      .findRight(target)
      .some(
        (span) =>
          !isNegated(readingOf(source, pair.from), word) ||
          placedWords(textAt(target, span), pair.to).some(({ kind }) => kind !== 'stop'),
      );
  return words
    .filter(
      (word) => (word.wrong.length === 0 || isCommand(word)) && isAction(word) && isVerb(word),
    )
    .filter((word) => !isNamed(word))
    .map((word) => ({ aspect: 'opposite', source: word }));
}

/** The facts that went wrong, other than in the user's own text, which stands as it was typed. */
export function findWrongFacts(
  source: string,
  terms: readonly Span[],
  translation: AlignedText,
  { pair, prefix }: { pair: LanguagePair; prefix: string },
): Difference[] {
  const { text, anchors } = translation;
  const compared = compareFacts(source, text, pair, { converts: false });
  // The translation of a term is the termbase's business.
  const known = [...compared.flatMap((each) => each.source ?? []), ...terms];
  const isNew = (each: Difference): boolean => !known.some((span) => overlaps(span, each.source!));
  const isTyped = (span: Span): boolean =>
    span.start < prefix.length ||
    anchors.some((anchor) => !anchor.source && overlaps(anchor.target, span));
  const stricter = [changedQuantities, lostMeasures, earlyTimes, lostActions].flatMap((find) =>
    find(source, text, pair),
  );
  // What a term brings with it, as "nicht" in "nicht lieferbar", is not foreign.
  const stands = (each: Difference): boolean =>
    !!each.target &&
    (each.source ? isTyped(each.target) : !isFreeText(translation, prefix, each.target));
  return [...compared, ...stricter.filter(isNew)].filter((each) => !stands(each));
}

export function factWarning({ source, target }: Difference): Warning {
  const message = !source
    ? `"${target!.text}" is not in the source.`
    : target
      ? `The source has "${source.text}", not "${target.text}".`
      : `Perhaps lost or changed: "${source.text}".`;
  return {
    kind: 'fact',
    message,
    ...(source && { source: { start: source.start, end: source.end } }),
    ...(target && { excerpt: target.text }),
  };
}
