import { overlaps } from '../text/segment.ts';
import { mergeTargets } from './entry.ts';
import type { TermOccurrence } from './occurrence.ts';

/**
 * Enforces those of a text's occurrences that were left alone and are chosen. Each outranks the
 * enforced ones that it overlaps. The list keeps its length and order.
 */
export function enforceTerms(
  occurrences: readonly TermOccurrence[],
  isChosen: (occurrence: TermOccurrence) => boolean,
): TermOccurrence[] {
  const chosen = occurrences.filter((each) => each.leftAlone && isChosen(each));
  const winners: TermOccurrence[] = [];
  for (const each of chosen) if (!winners.some((won) => overlaps(won, each))) winners.push(each);
  return occurrences.map((each): TermOccurrence => {
    const winner = winners.find((won) => overlaps(won, each));
    if (!winner) return each;
    const { leftAlone, ...plain } = each;
    if (winner !== each)
      return leftAlone || each.role === 'enforced'
        ? { ...plain, role: 'reference', binding: false }
        : each;
    const senses = chosen.filter(
      ({ start, end, termbase }) =>
        start === each.start && end === each.end && termbase === each.termbase,
    );
    return {
      ...plain,
      ...mergeTargets(senses),
      role: 'enforced',
      binding: true,
      overruled: leftAlone,
    };
  });
}
