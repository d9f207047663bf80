/** The constrained phase of INTRUS, which decides the order of the constraints on the canvas. */
import { type Canvas, canvasOf, float, causalMask } from '../../canvas.ts';
import { indexesOfKind, isUserText } from '../../constraints/constraint.ts';
import type { EncodedConstraint } from '../../constraints/encoding.ts';
import {
  type CacheSlot,
  type DecoderInput,
  type DecoderState,
  DECODER_MARK,
  type Search,
  slotOfInput,
} from '../../model.ts';
import { byScore, clampLogit, logSumExp } from '../scores.ts';

/** For each constraint, the cache slots of its lemma's pieces and the state after the last of them. */
export interface Lemmas {
  readonly slots: readonly (readonly CacheSlot[])[];
  readonly states: readonly DecoderState[];
}

/** Has the decoder read every lemma, all in one step. Each lemma attends only to itself. */
export function* readLemmas(constraints: readonly EncodedConstraint[]): Search<Lemmas> {
  const inputs: DecoderInput[] = [];
  const inputIndexes = constraints.map((constraint) => {
    const own: number[] = [];
    const mark = isUserText(constraint) ? DECODER_MARK.floatingKept : DECODER_MARK.floatingTerm;
    for (const piece of constraint.kind === 'prefix' ? [] : constraint.lemmaPieces) {
      own.push(inputs.push({ piece, mark, ...causalMask(own.map(slotOfInput)) }) - 1);
    }
    return own;
  });
  const states = inputs.length > 0 ? yield inputs : [];
  return {
    slots: inputIndexes.map((own) => own.map((index) => states[index]!.slot)),
    states: inputIndexes.map((own) => states[own.at(-1)!]!),
  };
}

/**
 * Returns the `beam` likeliest orders. The kept spans and the suffix have theirs already, and each
 * other constraint may go into any gap. p(gap) is the softmax, over the gaps, of the summed logits
 * that the constraints before the gap precede the new one.
 */
export function orderConstraints(
  constraints: readonly EncodedConstraint[],
  { states }: Lemmas,
  beam: number,
): { canvas: Canvas; score: number }[] {
  let orders = [{ canvas: canvasOf(indexesOfKind(constraints, 'kept', 'suffix')), score: 0 }];
  const hasSuffix = constraints.some(({ kind }) => kind === 'suffix');
  for (const [index, constraint] of constraints.entries()) {
    if (isUserText(constraint)) continue;
    const precedes = new Map<number, number>();
    for (const other of orders[0]!.canvas.floating) {
      const { source } = constraints[other]!;
      const sourceOrder = !source ? 0 : constraint.source!.start < source.start ? -1 : 1;
      precedes.set(other, clampLogit(states[other]!.precedes(states[index]!, sourceOrder)));
    }
    orders = orders
      .flatMap(({ canvas, score }) => {
        const logits = [0];
        for (const other of canvas.floating) logits.push(logits.at(-1)! + precedes.get(other)!);
        if (hasSuffix) logits.pop();
        const total = logSumExp(logits);
        return logits.map((logit, gap) => ({ canvas, gap, score: score + logit - total }));
      })
      .sort(byScore)
      .slice(0, beam)
      .map(({ canvas, gap, score }) => ({ canvas: float(canvas, gap, index), score }));
  }
  return orders;
}
