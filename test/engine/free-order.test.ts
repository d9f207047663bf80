import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gapLogits, outdated, read } from '../../src-main/decoding/search/free-order/reading.ts';
import * as layouts from '../../src-main/decoding/search/free-order/layout.ts';
import { forFreeOrder } from '../../src-main/engine/files/free-order.ts';
import { Scheduler } from '../../src-main/engine/scheduler.ts';
import { ensureModel } from '../support/model.ts';
import { withNetwork } from './trainer-scores.ts';

/** Written by models/training/intrus/free_order/reference.py for the shipped adapter. */
const CASES = JSON.parse(
  readFileSync(new URL('../fixtures/engine/free-order-scores.json', import.meta.url), 'utf8'),
);

/** Makes the trainer's insertions in the trainer's order, reading as the search does. */
function* follow({ target, constraints, order }) {
  const groups = constraints.map(({ start, end, source }) => {
    const wrap = (node, piece) => ({ next: new Map([[piece, node]]) });
    const trie = target.slice(start, end).reduceRight(wrap, { next: new Map(), form: '' });
    return { kind: source === null ? 'kept' : 'term', formsAfter: () => trie };
  });
  const empty = { layout: layouts.emptyLayout(groups), states: [] };
  let [hypothesis] = yield* read([
    { hypothesis: empty, positions: [0], constrained: groups.length > 0 },
  ]);
  const scores = [];
  for (const [step, place] of order.entries()) {
    const gap = order.slice(0, step).filter((other) => other < place).length;
    const owner = constraints.findIndex(({ start, end }) => start <= place && place < end);
    const insertion = { gap, piece: target[place], constraint: owner < 0 ? null : owner };
    const gaps = hypothesis.layout.form ? [gap] : layouts.openGaps(groups, hypothesis.layout);
    if (groups[owner]?.kind !== 'kept')
      scores.push([...gapLogits(hypothesis, gaps), hypothesis.states[gap].logP(target[place])]);

    const layout = layouts.insert(groups, hypothesis.layout, insertion);
    const grown = { layout, states: hypothesis.states.toSpliced(gap + 1, 0, null) };
    [hypothesis] = yield* read([
      { hypothesis: grown, positions: [gap + 1], constrained: owner >= 0 },
    ]);
    const ended = { ...hypothesis, layout: layouts.endForm(layout) ?? layout };
    [hypothesis] = yield* read([outdated(ended, gap + 1)]);
  }
  return scores;
}

test("in any order of insertion, the int8 scores stay near the trainer's", async (t) => {
  const model = forFreeOrder(await ensureModel());
  const results = await withNetwork(model, { provider: 'cpu', threads: 1 }, 'int8', (network) => {
    const scheduler = new Scheduler(network, (error) => Promise.reject(error));
    const run = (each) =>
      scheduler.run({ pieces: each.source, marks: each.marks, extraPieces: each.target }, () =>
        follow(each),
      );
    return Promise.all(CASES.map(run));
  });
  const [found, expected] = [results.flat(), CASES.flatMap(({ scores }) => scores)];
  const sizes = (steps) => steps.map(({ length }) => length);
  assert.deepEqual(sizes(found), sizes(expected));
  const errors = found.flatMap((own, step) => own.map((x, at) => Math.abs(x - expected[step][at])));
  const [mean, worst] = [errors.reduce((a, b) => a + b) / errors.length, Math.max(...errors)];
  t.diagnostic(JSON.stringify({ mean, worst }));
  assert.ok(mean < 0.12 && worst < 1);
});
