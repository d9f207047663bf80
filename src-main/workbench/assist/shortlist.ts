/** Which of the rules' candidates the model must read, if any. The bounds were set on the tuning drafts. */
import { plainSegment } from '../../text/segment.ts';
import { splice } from '../../text/splice.ts';
import type { TermCandidate } from './term-candidates.ts';

/**
 * In log probability: the model does not read a candidate that is this far behind the rules' best.
 * It knows more than they do about a word's form, and little more about its place.
 */
const HOPELESS = { form: 9, place: 4 };

/** A place is beyond doubt if it has this fit, and this lead in log probability over every other. */
const SURE = { fit: 0.75, lead: 1.5 };

/** Whether a candidate is another form in the best one's place, or else less than `margin` behind it. */
function isNear(best: TermCandidate, other: TermCandidate, margin: number): boolean {
  return best.prior - other.prior <= (other.place === best.place ? HOPELESS.form : margin);
}

/** The candidates that succeed and are worth reading, the best first. */
export function shortlist(
  candidates: readonly TermCandidate[],
  succeeds: (candidate: TermCandidate) => boolean,
): TermCandidate[] {
  const open: TermCandidate[] = [];
  for (const each of candidates.toSorted((a, b) => b.prior - a.prior))
    if (isNear(open[0] ?? each, each, HOPELESS.place) && succeeds(each)) open.push(each);
  return open;
}

/** Whether a shortlist leaves no choice: it has one text for a sure place, whose word is of the term's class. */
export function isSettled(draft: string, [best, ...others]: readonly TermCandidate[]): boolean {
  if (!best || (best.fit ?? 0) < SURE.fit || best.changesClass) return false;
  const textOf = ({ edit }: TermCandidate): string => splice(plainSegment(draft), edit).text;
  return others.every((each) => !isNear(best, each, SURE.lead) || textOf(each) === textOf(best));
}
