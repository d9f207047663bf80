/**
 * The papers' baseline: ordinary decoding with dynamic beam allocation (Post and Vilar 2018). The
 * decoder does not see the constraints. The beam is divided into banks, by how many constraints a
 * hypothesis has met. Without constraints this is a plain beam search.
 */
import { canvasOf } from '../../canvas.ts';
import { indexesOfKind } from '../../constraints/constraint.ts';
import type { Search } from '../../model.ts';
import type { SearchOptions } from '../../options.ts';
import { beamSearch, plainStrategy, startCandidates } from '../beam.ts';
import { emptyHypothesis, type Hypothesis, isFinished, isInsideForm } from '../hypothesis.ts';
import { writableConstraints } from '../transitions.ts';

/** Takes the best of each bank, the most advanced first, then the second best of each, and so on. */
function allocateBeam(hypotheses: readonly Hypothesis[], beam: number): Hypothesis[] {
  const bankOf = (each: Hypothesis): number =>
    -each.canvas.floating.length - (isInsideForm(each) ? 0.5 : 0);
  let unfinished = 0;
  return [...Map.groupBy(hypotheses, bankOf)]
    .flatMap(([bank, members]) => members.map((hypothesis, rank) => ({ hypothesis, rank, bank })))
    .sort((a, b) => a.rank - b.rank || b.bank - a.bank)
    .map(({ hypothesis }) => hypothesis)
    .filter((each) => (isFinished(each) ? unfinished : unfinished++) < beam);
}

export function leftToRight(options: SearchOptions): Search<Hypothesis[]> {
  // The canvas only records which constraints are unmet.
  const unmet = indexesOfKind(options.constraints, 'kept', 'source', 'suffix');
  const initial = [emptyHypothesis(options.constraints, canvasOf(unmet))];
  const plain = plainStrategy(options);
  if (unmet.length === 0) return beamSearch(options, initial, plain);
  return beamSearch({ ...options, prunes: false }, initial, {
    input: plain.input,
    expand: (parent, state) =>
      (isInsideForm(parent) ? [] : writableConstraints(options, parent))
        .flatMap((index) => startCandidates(options, parent, state, index))
        .concat(plain.expand(parent, state)),
    select: (candidates, build) =>
      allocateBeam(
        candidates.flatMap((each) => build(each) ?? []),
        options.beam,
      ),
  });
}
