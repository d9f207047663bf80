import { languageOf } from '../languages/registry.ts';
import { overlaps, type Span } from '../text/segment.ts';
import { excerpt, type Difference } from './fact.ts';
import type { Phrase } from './phrases.ts';
import { distance, perReading, type Reading } from './read.ts';
import { vocabularyOf } from './vocabulary.ts';

/** A text with more negations than this is no sentence, and they are not compared. */
const MAX_NEGATIONS = 100;

/** How far apart, as a share of the texts, two words may be that stand for each other. */
const REACH = { same: 0.06, alike: 0.15, reworded: 0.6, shared: 0.3 };

/**
 * The words that surely negate, and those that may stand for a negation: `without`, `un-`, `avoid`.
 * The `no` of `no more than 5` belongs to its number, and those of `No 5` and `no-load speed` need be no negation.
 * One in a question may be mere politeness.
 */
export const negationsOf = perReading(
  ({ lower, language, facts }): Record<'sure' | 'possible', Phrase[]> => {
    const comparisons = facts.flatMap(
      (fact) => (fact.kind === 'quantity' && fact.comparison) || [],
    );
    const phrases = vocabularyOf(language).negations.all(lower);
    if (phrases.length > MAX_NEGATIONS) return { sure: [], possible: phrases };
    const { sure = [], possible = [] } = Object.groupBy(phrases, (phrase) => {
      const key = phrase.keys.at(-1);
      const mayBeRhetorical = /^[^.!:;]*[?？]/.test(lower.slice(phrase.end, phrase.end + 200));
      const isSure =
        !mayBeRhetorical &&
        !/^no(?: ?\.? ?\d|-)/.test(lower.slice(phrase.start, phrase.start + 6)) &&
        !comparisons.some((each) => overlaps(each, phrase));
      return key === 'none' ? key : key === 'not' && isSure ? 'sure' : 'possible';
    });
    return { sure, possible };
  },
);

/** Whether the clause around a span has a negation outside it. */
export function isNegated(reading: Reading, span: Span): boolean {
  return negationsOf(reading).sure.some((negation) => {
    const between = reading.lower.slice(
      Math.min(negation.end, span.end),
      Math.max(negation.start, span.start),
    );
    return (
      !overlaps(negation, span) && between.length < 100 && !/[.,;:()](?!\d)|[，。；]/.test(between)
    );
  });
}

const sharedIn = perReading(
  ({ text, language }) => languageOf(language).sharedNegations?.(text) ?? [],
);

/** A negation that serves several verbs, where the target asks for what a later one forbids. */
function lostScope(source: Reading, target: Reading): Span | undefined {
  const shared = sharedIn(source).find(({ isWhole }) => isWhole);
  const commands = (shared && languageOf(target.language).laterCommands?.(target.text)) ?? [];
  const { sure, possible } = negationsOf(target);
  const isForbidden = (command: Span): boolean =>
    [...sure, ...possible.filter(({ keys }) => keys[0] !== 'only')].some((each) =>
      overlaps(each, command),
    );
  const follows = ({ start }: Span): boolean =>
    sure.some(({ end }) => end <= start && !/[.!?] /.test(target.text.slice(end, start)));
  return commands.some((command) => follows(command) && !isForbidden(command)) ? shared : undefined;
}

/** The first negation of one text that the other has no word for. */
function loneNegation(own: Reading, other: Reading): Phrase | undefined {
  const [mine, theirs] = [negationsOf(own), negationsOf(other)];
  if (mine.sure.length <= theirs.sure.length || theirs.possible.length > MAX_NEGATIONS)
    return undefined;
  const free = new Set([...mine.sure, ...mine.possible, ...theirs.sure, ...theirs.possible]);
  /** Pairs the words of two lists, the nearest first. */
  const pairOff = (
    these: readonly Phrase[],
    those: readonly Phrase[],
    reach: number,
    byKey = false,
  ): void => {
    const pairs = these.flatMap((a) =>
      those.map((b) => ({ a, b, apart: distance(own, a, other, b) })),
    );
    for (const { a, b, apart } of pairs.sort((x, y) => x.apart - y.apart)) {
      if (apart <= reach && (!byKey || a.keys[0] === b.keys[0]) && free.has(a) && free.delete(b))
        free.delete(a);
    }
  };
  pairOff(mine.sure, theirs.sure, 1);
  pairOff(
    mine.sure,
    theirs.possible.filter(({ keys }) => keys[0] === 'verb'),
    1,
  );
  // In the very same place, `not clear` is `unklar`, whatever else may be taken for it.
  pairOff(mine.possible, theirs.possible, REACH.same, true);
  pairOff(mine.sure, theirs.possible, REACH.same);
  pairOff(mine.possible, theirs.possible, REACH.alike, true);
  const unclaimed = theirs.possible.filter((each) => free.has(each) || each.keys[0] === 'verb');
  pairOff(mine.sure, unclaimed, REACH.reworded);
  // One negation may stand for two that are close: `not A or B`, or the double negation of Czech.
  const isShared = (a: Phrase): boolean =>
    [...theirs.sure, ...unclaimed].some((b) => distance(own, a, other, b) <= REACH.shared);
  const repeated = sharedIn(other).flatMap(({ joints }) => joints).length;
  return mine.sure.filter((a) => free.has(a) && !isShared(a))[repeated];
}

/** A negation of either text that the other lacks. Both languages must have a table of negations. */
export function negationDifferences(source: Reading, target: Reading): Difference[] {
  if ([source, target].some(({ language }) => vocabularyOf(language).negations.isEmpty)) return [];
  const lost = loneNegation(source, target) ?? lostScope(source, target);
  const added = loneNegation(target, source);
  if (lost) return [{ aspect: 'negation', source: excerpt(source.text, lost) }];
  return added ? [{ aspect: 'negation', target: excerpt(target.text, added) }] : [];
}
