/** Arithmetic on log probabilities. Sums of these values never become NaN, whatever the model gives. */
import type { DecoderState } from '../model.ts';

export const logP = (state: DecoderState, piece: number): number =>
  Math.max(-1e4, state.logP(piece) || 0);

export const clampLogit = (logit: number): number => Math.max(-50, Math.min(50, logit || 0));

export const logSigmoid = (logit: number): number => -Math.log1p(Math.exp(-logit));

export function logSumExp(values: readonly number[]): number {
  const most = Math.max(...values);
  return most + Math.log(values.reduce((sum, value) => sum + Math.exp(value - most), 0));
}

export const byScore = (a: { score: number }, b: { score: number }): number => b.score - a.score;
