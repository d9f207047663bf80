/**
 * The gate says how much an offered piece weighs against the model. It is a network with one hidden
 * layer. It sees only attention, probabilities and shared words, so one gate serves every model.
 */
export interface Gate {
  /** For each hidden unit: its weight in the output, its bias, and a weight for each feature. */
  readonly units: readonly (readonly number[])[];
  readonly bias: number;
}

export function activation(unit: readonly number[], features: readonly number[]): number {
  let sum = unit[1]!;
  for (let at = 0; at < features.length; at++) sum += unit[at + 2]! * features[at]!;
  return Math.max(0, sum);
}

/** An offer's weight, where the model's own distribution has the weight 1. */
export function weightOf({ units, bias }: Gate, features: readonly number[]): number {
  let logit = bias;
  for (const unit of units) logit += unit[0]! * activation(unit, features);
  return Math.exp(Math.min(20, logit));
}
