/**
 * The papers' baseline: ordinary decoding with dynamic beam allocation (Post and Vilar 2018). The
 * decoder does not see the constraints. The beam is divided into banks, by how many constraints a
 * hypothesis has met. Without constraints this is a plain beam search.
 */
import { EMPTY_CANVAS, float, sightAfter } from '../../canvas.ts';
import { indexesOfKind } from '../../constraints/constraint.ts';
import { type DecoderState, READ_MARK, type Search } from '../../model.ts';
import type { SearchOptions } from '../../options.ts';
import { beamSearch, type Candidate, formCandidates, freeCandidates, selectBest } from '../beam.ts';
import { emptyHypothesis, type Hypothesis, isFinished, isInsideForm } from '../hypothesis.ts';
import { logP } from '../scores.ts';
import { startForm, writableConstraints } from '../transitions.ts';

function expand(options: SearchOptions, parent: Hypothesis, state: DecoderState): Candidate[] {
  const continuations = formCandidates(options, parent, state);
  if (isInsideForm(parent)) return continuations;
  const floating = parent.canvas.floating.length - 1;
  const starts = writableConstraints(options, parent).flatMap((index) =>
    [...options.constraints[index]!.formsAfter(parent.text).next.keys()].map((piece): Candidate => {
      const next = { piece, state, gain: logP(state, piece) };
      return {
        score: parent.score + next.gain,
        floating,
        build: () => startForm(options, parent, index, next),
      };
    }),
  );
  return [...continuations, ...starts, ...freeCandidates(options, parent, state)];
}

/** Takes the best of each bank, the most advanced bank first, then the second best of each, and so on. */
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
  const { constraints, beam } = options;
  // The canvas only records which constraints are unmet.
  const unmet = indexesOfKind(constraints, 'kept', 'source', 'suffix');
  const canvas = unmet.reduce((c, each, gap) => float(c, gap, each), EMPTY_CANVAS);
  const prunes = options.prunes && unmet.length === 0;
  return beamSearch({ ...options, prunes }, [emptyHypothesis(constraints, canvas)], {
    input: ({ piece, canvas }) => ({
      piece,
      mark: READ_MARK.settled,
      ...sightAfter(canvas.gaps[0]!),
    }),
    expand: (hypothesis, state) => expand(options, hypothesis, state),
    select: (candidates, build) =>
      unmet.length === 0
        ? selectBest(options, candidates, build)
        : allocateBeam(
            candidates.flatMap((candidate) => build(candidate) ?? []),
            beam,
          ),
  });
}
