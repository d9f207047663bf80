/**
 * The model's attention says which source word it is translating. The search uses that to put a term
 * where its source term is translated, and to keep another word from taking that place. The weights
 * were tuned on the SAP rows.
 */
import type { Constraint } from './constraint.ts';
import type { Draft, Task } from './draft.ts';
import type { State } from './model.ts';

const USURPING_COST = 8;

function drawnOn({ origin = [] }: Constraint, attention: ArrayLike<number>): number {
  return origin.reduce((sum, at) => sum + attention[at]!, 0) || 0;
}

/** What a draft pays if the free piece that it has just read translates a term that still floats. */
export function usurpingCost({ constraints }: Task, draft: Draft, state: State): number {
  if (draft.form || draft.length === 0 || draft.canvas.floating.length === 0) return 0;
  const attention = state.attention('read');
  const share = draft.canvas.floating.reduce(
    (sum, c) => sum + drawnOn(constraints[c]!, attention),
    0,
  );
  return USURPING_COST * Math.max(0, share - 0.5);
}

/** What it costs to write a term while the model is looking at another part of the source. */
export function misplacingCost(constraint: Constraint, state: State): number {
  if (!constraint.origin) return 0;
  return -Math.log(Math.min(1, 0.02 + 3 * drawnOn(constraint, state.attention('next'))));
}
