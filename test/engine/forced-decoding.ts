import { causalMask } from '../../src-main/decoding/canvas.ts';
import { START_PIECE } from '../../src-main/decoding/model.ts';
import { withNetwork } from './trainer-scores.ts';
import { Scheduler } from '../../src-main/engine/scheduler.ts';

function* follow(target) {
  const [slots, scores] = [[], []];
  for (const [at, piece] of target.entries()) {
    const [state] = yield [{ piece: target[at - 1] ?? START_PIECE, mark: 0, ...causalMask(slots) }];
    slots.push(state.slot);
    scores.push(state.logP(piece));
  }
  return scores;
}

/** The log probability of each piece of each case's target, with all cases in one batch. */
export function forcedScores(model, precision, cases) {
  return withNetwork(model, { provider: 'cpu', threads: 1 }, precision, (network) => {
    const scheduler = new Scheduler(network, (error) => Promise.reject(error));
    const runs = cases.map(({ source, target }) => {
      const input = { pieces: source, marks: source.map(() => 0), extraPieces: target };
      return scheduler.run(input, () => follow(target));
    });
    return Promise.all(runs);
  });
}

export function largestDifference(scores, expected) {
  const others = expected.flat();
  return Math.max(...scores.flat().map((score, at) => Math.abs(score - others[at])));
}
