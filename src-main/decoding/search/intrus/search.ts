/**
 * INTRUS (Graf 2020): constrained decoding by insertion. An ordinary constrained beam search forces
 * terms on a model that cannot see them coming. Here the terms are on the canvas first, the model
 * sees those ahead of it, and it writes the words between them.
 *
 * The constrained phase (ordering.ts) puts the constraints in order. The open phase, in this file,
 * fills the gaps, the leftmost first. At each step the model either inserts a free piece, or closes
 * the gap by starting a form of the next constraint. So a form is chosen when the words before it
 * are known, and can agree with them.
 *
 * For "Close both valves." with valve → Armatur, and brackets around what floats:
 *
 *     [Armatur]                        the constrained phase has placed the lemma
 *     Schließen Sie beide [Armatur]    three free insertions; the gap stays open
 *     Schließen Sie beide Arm          the gap closes, and only the trie of forms may go on
 *     Schließen Sie beide Armaturen    the model prefers this form to "Armatur"
 *     Schließen Sie beide Armaturen.   nothing floats, so the end piece is allowed
 *
 * No hypothesis can end while a constraint floats, and past `maxLength` it can only close gaps. That
 * is why every result holds every constraint. With c the logit that the gap closes, and S the first
 * pieces of the next constraint's forms, a step adds to the score:
 *
 *     close with piece v in S   log σ(c)  + log p(v) − log p(S)
 *     insert piece t            log σ(−c) + log p(t) − log (1 − p(S)), the last only for t not in S
 *     inside a form             log p(v)
 *
 * Inside a form that the encoder was not shown in the source, p(v) is renormalised over the pieces
 * that can follow. penalties.ts subtracts a little more, from what cross-attention tells.
 */
import { gapMask } from '../../canvas.ts';
import { type DecoderState, DECODER_MARK, type Search } from '../../model.ts';
import type { SearchOptions } from '../../options.ts';
import { beamSearch, type Candidate, formCandidates, freeCandidates } from '../beam.ts';
import { selectBest, startCandidates } from '../beam.ts';
import { emptyHypothesis, type Hypothesis, isFinished, isInsideForm } from '../hypothesis.ts';
import { clampLogit, logP, logSigmoid, logSumExp } from '../scores.ts';
import { type Lemmas, orderConstraints, readLemmas } from './ordering.ts';
import { misplacementPenalty, splitCompoundPenalty, substitutionPenalty } from './penalties.ts';

/** The most that −log (1 − p(S)) may add, so that other pieces cost even where p(S) is near 1. */
const MAX_RENORMALISATION = 3;

/**
 * A beam closes the gap before a kept span too soon, and so drops words. With this much taken off
 * the logit, translations around kept spans of the SAP tuning rows are as long as their references.
 */
const KEPT_CLOSING_PENALTY = 1;

/** How far beyond `margin` the hypothesis with the fewest floating constraints may fall behind. */
const PROGRESS_MARGIN = 3;

function expand(
  options: SearchOptions,
  lemmas: Lemmas,
  hypothesis: Hypothesis,
  state: DecoderState,
): Candidate[] {
  const score = hypothesis.score - substitutionPenalty(options, hypothesis, state);
  const parent = { ...hypothesis, score };
  const logMass = (pieces: Iterable<number>): number =>
    logSumExp([...pieces].map((piece) => logP(state, piece)));
  if (isInsideForm(parent)) {
    const { constraint, node } = parent.form!;
    const bias = options.constraints[constraint]!.sourcePieces ? 0 : -logMass(node.next.keys());
    return formCandidates(options, parent, state, bias);
  }
  const longerForms = formCandidates(options, parent, state);
  const splitPenalty = splitCompoundPenalty(options, parent, state);
  const [index] = parent.canvas.floating;
  if (index === undefined) {
    return longerForms.concat(freeCandidates(options, parent, state, (p) => -splitPenalty(p)));
  }

  const constraint = options.constraints[index]!;
  const firstPieces = constraint.formsAfter(parent.text).next;
  const logFirst = logMass(firstPieces.keys());
  const keptPenalty = constraint.kind === 'kept' ? KEPT_CLOSING_PENALTY : 0;
  const closing = clampLogit(state.closing(lemmas.states[index]!, logFirst) - keptPenalty);
  const penalty = misplacementPenalty(constraint, state);
  const closes = (piece: number): number =>
    logSigmoid(closing) - logFirst - penalty - splitPenalty(piece);
  const logOther = Math.max(-MAX_RENORMALISATION, Math.log1p(-Math.exp(Math.min(0, logFirst))));
  const staysOpen = (piece: number): number =>
    logSigmoid(-closing) - (firstPieces.has(piece) ? 0 : logOther) - splitPenalty(piece);
  return longerForms.concat(
    startCandidates(options, parent, state, index, closes),
    freeCandidates(options, parent, state, staysOpen),
  );
}

export function* intrus(options: SearchOptions): Search<Hypothesis[]> {
  const { constraints, beam, margin } = options;
  const lemmas = yield* readLemmas(constraints);
  // A completion keeps one order, so that its prefix is read in one step.
  const orders = orderConstraints(constraints, lemmas, options.maxWords ? 1 : beam);
  const initial = orders
    .filter(({ score }) => score >= orders[0]!.score - margin)
    .map(({ canvas, score }) => emptyHypothesis(constraints, canvas, score));

  return yield* beamSearch(options, initial, {
    input: ({ piece, canvas }) => ({
      piece,
      mark: canvas.floating.length > 0 ? DECODER_MARK.stillFloating : DECODER_MARK.settled,
      ...gapMask(canvas, 0, lemmas.slots),
    }),
    expand: (hypothesis, state) => expand(options, lemmas, hypothesis, state),
    select(candidates, build) {
      const best = selectBest(options, candidates, build);
      if (beam === 1 || best.length === 0) return best;
      // Putting a term off is always cheap at first, so one place goes to a hypothesis that does not.
      const fewest = Math.min(...best.map(({ canvas }) => canvas.floating.length));
      const minScore = best[0]!.score - margin - PROGRESS_MARGIN;
      const candidate = candidates.find(
        ({ floating, score }) => floating < fewest && score >= minScore,
      );
      const advanced = candidate && build(candidate);
      if (!advanced) return best;
      const displaced = best.filter((each) => !isFinished(each))[beam - 1];
      return [...best.filter((each) => each !== displaced), advanced];
    },
  });
}
