/** Replays a hypothesis from left to right, so that the rules of transitions.ts apply to it. */
import { canvasOf, EMPTY_CANVAS } from '../../canvas.ts';
import { type DecoderState, END_PIECE } from '../../model.ts';
import type { SearchOptions } from '../../options.ts';
import { emptyHypothesis, type Hypothesis } from '../hypothesis.ts';
import { continueForm, finish, type ScoredPiece, startForm, writeFree } from '../transitions.ts';
import type { FreeHypothesis } from './reading.ts';

/** Joins the state that read a piece and the one that predicted the next, as if they were one. */
function joinStates(reader: DecoderState, predictor: DecoderState): DecoderState {
  return {
    slot: predictor.slot,
    topPieces: () => predictor.topPieces(),
    logP: (piece) => predictor.logP(piece),
    closing: (next, logFirstPiece) => predictor.closing(next, logFirstPiece),
    precedes: (other, sourceOrder) => predictor.precedes(other, sourceOrder),
    attention: (of) => (of === 'input' ? reader : predictor).attention(of),
  };
}

function extend(
  options: SearchOptions,
  parent: Hypothesis,
  constraint: number | null,
  next: ScoredPiece,
): Hypothesis | null {
  if (constraint === null) return writeFree(options, parent, next);
  if (constraint === parent.form?.constraint) return continueForm(options, parent, next);
  return startForm(options, { ...parent, canvas: canvasOf([constraint]) }, constraint, next);
}

/**
 * Returns, for each position up to `last`, the hypothesis that ends there. The list stops short at a
 * piece that breaks a rule, as the last piece of a banned word does. `known` is its start, if known.
 */
export function replay(
  options: SearchOptions,
  { layout, states, predictors }: FreeHypothesis,
  known: readonly Hypothesis[] = [emptyHypothesis(options.constraints, EMPTY_CANVAS)],
  last = layout.tokens.length - 1,
): Hypothesis[] {
  const replayed = [...known];
  for (let gap = known.length - 1; gap < last; gap++) {
    const { piece, constraint } = layout.tokens[gap + 1]!;
    const state = joinStates(states[gap]!, predictors[gap]!);
    const child = extend(options, replayed[gap]!, constraint, { piece, gain: 0, state });
    if (!child) break;
    replayed.push(child);
  }
  return replayed;
}

/** Finishes a replayed hypothesis. It returns null if the hypothesis cannot end as it is. */
export function finishReplay(
  options: SearchOptions,
  { states, score }: FreeHypothesis,
  replayed: readonly Hypothesis[],
): Hypothesis | null {
  const whole = replayed[states.length - 1];
  return whole
    ? finish(options, whole, { piece: END_PIECE, gain: score, state: states.at(-1)! })
    : null;
}
