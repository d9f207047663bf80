import { join } from 'node:path';
import { printHead, printRow } from '../figures.ts';
import { linesOf } from '../test-sets.ts';

const STEPS = 2500;
const LEARNING_RATE = 2;
const L2_PENALTY = 0.3;

/**
 * Fits the confidence's logistic regression by gradient ascent, with no weight below zero. Each row
 * of the table is a model-labelled change to a tuning draft, with its doubts.
 */
export function confidence(): void {
  const [head, ...rows] = linesOf(join(import.meta.dirname, 'confidence.tsv')).map((line) =>
    line.split('\t'),
  );
  const changes = rows.map(([label, ...doubts]) => ({
    isGood: label === 'good',
    doubts: doubts.map(Number),
  }));
  const names = head!.slice(1);
  let [bias, weights] = [3, names.map(() => 0)];
  const stepFor = (gradient: number): number => (LEARNING_RATE * gradient) / changes.length;
  for (let step = 0; step < STEPS; step++) {
    const errors = changes.map(({ isGood, doubts }) => {
      const doubt = doubts.reduce((sum, each, at) => sum + weights[at]! * each, -bias);
      return Number(isGood) - 1 / (1 + Math.exp(doubt));
    });
    bias += stepFor(errors.reduce((sum, error) => sum + error));
    weights = weights.map((weight, at) => {
      const gradient = errors.reduce((sum, each, row) => sum - each * changes[row]!.doubts[at]!, 0);
      return Math.max(0, weight + stepFor(gradient - L2_PENALTY * weight));
    });
  }
  printHead('bias', ...names);
  printRow(...[bias, ...weights].map((each) => each.toFixed(2)));
}
