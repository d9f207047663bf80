import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { logSumExp } from '../../src-main/decoding/search/scores.ts';
import { EMPTY_CANVAS, float, settle, gapMask, write } from '../../src-main/decoding/canvas.ts';
import { DECODER_MARK, START_PIECE } from '../../src-main/decoding/model.ts';
import { readLemmas } from '../../src-main/decoding/search/intrus/ordering.ts';
import { openNetwork } from '../../src-main/engine/engine.ts';
import { closeNetwork } from '../../src-main/engine/network.ts';
import { Scheduler } from '../../src-main/engine/scheduler.ts';

/** Written by models/training/intrus/reference.py for the shipped adapter. */
export const TRAINER = JSON.parse(
  readFileSync(new URL('../fixtures/engine/trainer-scores.json', import.meta.url), 'utf8'),
);

/** Walks the canvas to a known target, piece by piece through the cache, as a search would. */
function* follow({ target, constraints }) {
  const floats = constraints.map((c) => ({
    ...c,
    lemmaPieces: c.floating,
    kind: c.source === null ? 'kept' : 'term',
  }));
  const { slots, states } = yield* readLemmas(floats);
  const order = floats.flatMap((a, i) =>
    floats.slice(i + 1).map((b, j) => {
      const known = a.kind === 'term' && b.kind === 'term';
      return states[i].precedes(states[i + 1 + j], known ? Math.sign(b.source - a.source) : 0);
    }),
  );
  const scores = { logP: [], closing: [], order };
  let canvas = floats.reduce((before, _, at) => float(before, at, at), EMPTY_CANVAS);
  for (const [at, piece] of target.entries()) {
    const [next] = canvas.floating;
    const mark = next === undefined ? DECODER_MARK.settled : DECODER_MARK.stillFloating;
    const [state] = yield [
      { piece: target[at - 1] ?? START_PIECE, mark, ...gapMask(canvas, 0, slots) },
    ];
    canvas = write(canvas, 0, state.slot);
    scores.logP.push(state.logP(piece));
    if (next === undefined) continue;
    const firsts = new Set([floats[next].floating[0], target[floats[next].start]]);
    scores.closing.push(
      state.closing(states[next], logSumExp([...firsts].map((p) => state.logP(p)))),
    );
    if (floats[next].start === at) canvas = settle(canvas, next);
  }
  return scores;
}

export function scoreCases(
  network,
  cases = TRAINER.cases,
  replace = (error) => Promise.reject(error),
) {
  const scheduler = new Scheduler(network, replace);
  return Promise.all(
    cases.map((each) => {
      const extraPieces = [...each.target, ...each.constraints.flatMap(({ floating }) => floating)];
      return scheduler.run({ pieces: each.source, marks: each.marks, extraPieces }, () =>
        follow(each),
      );
    }),
  );
}

export function compareWithTrainer(results, cases = TRAINER.cases) {
  const errors = cases.flatMap((expected, at) =>
    ['logP', 'closing', 'order'].flatMap((kind) => {
      assert.equal(results[at][kind].length, expected[kind].length);
      return expected[kind].map((value, n) => Math.abs(value - results[at][kind][n]));
    }),
  );
  return { worst: Math.max(...errors), mean: errors.reduce((a, b) => a + b) / errors.length };
}

export async function withNetwork(model, placement, precision, use) {
  const network = await openNetwork(model, true, placement, 6, precision);
  try {
    return await use(network);
  } finally {
    await closeNetwork(network);
  }
}
