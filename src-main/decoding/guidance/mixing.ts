/** Mixes the memory's offers into the model's distribution, as nearest-neighbour decoding does (Khandelwal et al. 2021). */
import type { DecoderState } from '../model.ts';
import { logP } from '../search/scores.ts';
import { weightOf } from './gate.ts';
import type { Guide } from './guide.ts';
import { advance, offersAt, type Progress } from './offers.ts';
import { GATE } from './weights.ts';

interface GuidedState extends DecoderState {
  readonly progress?: Progress;
}

/** The state after a hypothesis's last piece, with the guide's offers. The hypothesis's earlier states came from here. */
export function guidedState(
  guide: Guide,
  hypothesis: { piece: number; backPointer: { state: GuidedState } | null },
  state: DecoderState,
): GuidedState {
  const progress = advance(guide, hypothesis.backPointer?.state.progress, hypothesis.piece, state);
  const weights = new Map<number, number>();
  let total = 1;
  for (const { piece, features } of offersAt(guide, progress, state)) {
    const weight = weightOf(GATE, features);
    weights.set(piece, (weights.get(piece) ?? 0) + weight);
    total += weight;
  }
  const mixed = (piece: number): number => {
    const [own, offered] = [logP(state, piece), weights.get(piece)];
    return (offered ? Math.log(Math.exp(Math.min(0, own)) + offered) : own) - Math.log(total);
  };
  const own = state.topPieces();
  const top = [...new Set([...own, ...weights.keys()])]
    .map((piece) => ({ piece, score: mixed(piece) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, own.length)
    .map(({ piece }) => piece);
  return {
    progress,
    slot: state.slot,
    topPieces: () => top,
    logP: mixed,
    closing: (next, logFirstPiece) => state.closing(next, logFirstPiece),
    precedes: (other, sourceOrder) => state.precedes(other, sourceOrder),
    attention: (of) => state.attention(of),
  };
}
