import type { LanguagePair } from '../text/language.ts';
import { overlaps, type Span } from '../text/segment.ts';
import type { Difference } from './fact.ts';
import { isNegated, negationDifferences, negationsOf } from './negation.ts';
import { reversals } from './opposites.ts';
import { factDifferences } from './pairing.ts';
import { readingOf, type Reading } from './read.ts';
import { stoppingDifferences } from './stopping.ts';

/**
 * How the facts of a translation differ from those of its source. A number that is only in the
 * source's notation is no difference. Nor is a correct conversion of a measure, unless `converts` is off.
 */
export function compareFacts(
  sourceText: string,
  targetText: string,
  { from, to }: LanguagePair,
  { converts = true } = {},
): Difference[] {
  const [source, target] = [readingOf(sourceText, from), readingOf(targetText, to)];
  if (sourceText === targetText) return [];
  const differences = factDifferences(source, target, converts);
  const negations = negationDifferences(source, target);
  const isCompared = ({ facts }: Reading, span: Span | undefined): boolean =>
    facts.some(
      (fact) =>
        fact.kind === 'quantity' &&
        span &&
        fact.comparison &&
        overlaps(fact.comparison, span) &&
        span.start >= fact.comparison.start,
    );
  const reversed = reversals(source, target).filter(
    (each) => !isCompared(source, each.source) || !isCompared(target, each.target),
  );
  // An opposite and a negation undo each other: `not closed` is `offen`.
  const [before, after] = [source, target].map((reading) => negationsOf(reading).sure.length);
  const standing = reversed.filter(
    (each) =>
      !each.target ||
      before === after ||
      isNegated(source, each.source!) === isNegated(target, each.target),
  );
  const isExplained =
    reversed.some((each) => each.target) ||
    differences.some(({ aspect }) => aspect === 'comparison');
  const negated = negations.length > 0 ? negations : stoppingDifferences(source, target);
  return [...differences, ...standing, ...(isExplained ? [] : negated)];
}
