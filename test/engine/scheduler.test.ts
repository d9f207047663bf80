import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { causalMask } from '../../src-main/decoding/canvas.ts';
import { slotOfInput } from '../../src-main/decoding/model.ts';
import { takeJobs, takePaddedBatch } from '../../src-main/engine/batching.ts';
import { WorkerPool } from '../../src-main/engine/worker-pool.ts';
import { openNetwork } from '../../src-main/engine/engine.ts';
import { closeNetwork } from '../../src-main/engine/network.ts';
import { Scheduler } from '../../src-main/engine/scheduler.ts';
import { timeBatch } from '../../src-main/engine/benchmarks.ts';
import { ensureModel } from '../support/model.ts';

const network = await openNetwork(await ensureModel(), true, { provider: 'cpu', threads: 1 }, 6);
after(() => closeNetwork(network));

const refuse = (error) => Promise.reject(error);
const sourceOf = (n) => ({ pieces: [100 + n, 200 + n, 1], marks: [0, 0, 0], extraPieces: [] });

/** Reads the pieces one a step, and gives the log probability of piece 5 after each. */
function* stepwise(pieces, onStep = () => {}) {
  const [slots, scores] = [[], []];
  for (const piece of pieces) {
    const [state] = yield [{ piece, mark: 0, ...causalMask(slots) }];
    slots.push(state.slot);
    scores.push(state.logP(5));
    onStep();
  }
  return scores;
}

/** Sixty searches, of one to three steps. */
const runMany = (scheduler, onStep) =>
  Promise.all(
    Array.from({ length: 60 }, (_, n) =>
      scheduler.run(sourceOf(n), () => stepwise([0, 300 + n, 400].slice(0, 1 + (n % 3)), onStep)),
    ),
  );

function assertClose(actual, expected) {
  assert.equal(actual.flat().length, expected.flat().length);
  actual.flat().forEach((score, at) => assert.ok(Math.abs(score - expected.flat()[at]) < 0.05));
}

const alone = await runMany(new Scheduler(network, refuse));

/** A pool of two that counts its batches. */
function countingPool(t, plan = network.plan) {
  const pool = new WorkerPool({ ...plan, threads: 2 });
  t.after(() => pool.close());
  return { pool, begun: t.mock.method(pool, 'begin').mock };
}

test('a pool gives what one thread gives, and an urgent search goes ahead of it', async (t) => {
  const { pool, begun } = countingPool(t);
  const scheduler = new Scheduler(network, refuse, pool);
  let [steps, urgent] = [0];
  const results = await runMany(scheduler, () => {
    if (++steps > 1) return;
    urgent = scheduler.run({ ...sourceOf(0), urgent: true }, () => stepwise([0, 7, 8, 9]));
    urgent = urgent.then(() => steps);
  });
  assertClose(results, alone);
  assert.ok(begun.callCount() >= 2);
  assert.ok((await urgent) <= 60, 'no background search took a second step before it');
});

test('a few searches do not start the pool', async (t) => {
  const { pool } = countingPool(t);
  await new Scheduler(network, refuse, pool).run(sourceOf(0), () => stepwise([0]));
  assert.equal(pool.isRunning, false);
});

test('when the pool fails, this thread finishes every search', async (t) => {
  const { pool, begun } = countingPool(t, { ...network.plan, folder: 'no such folder' });
  assertClose(await runMany(new Scheduler(network, refuse, pool)), alone);
  assert.equal(begun.callCount(), 2);
});

test('pieces read in one step score as they do one by one', async () => {
  const pieces = [0, 316, 401, 229, 1];
  const scheduler = new Scheduler(network, refuse);
  const together = await scheduler.run(sourceOf(1), function* () {
    const rows = [...pieces.keys()].map(slotOfInput);
    const read = (piece, at) => ({ piece, mark: 0, ...causalMask(rows.slice(0, at)) });
    const states = yield pieces.slice(0, -1).map(read);
    const slots = states.map(({ slot }) => slot);
    states.push(...(yield [{ piece: pieces.at(-1), mark: 0, ...causalMask(slots) }]));
    return states.map((state) => state.logP(5));
  });
  assertClose(together, await scheduler.run(sourceOf(1), () => stepwise(pieces)));
});

test('searches that join a running batch score as they do alone, whatever their lengths', async (t) => {
  const piecesOf = (count, seed) =>
    Array.from({ length: count }, (_, at) => 50 + ((seed * 131 + at * 17) % 900));
  const run = (scheduler, n) => {
    const pieces = [...piecesOf(1 + ((n * 7) % 40), n), 1];
    const source = { pieces, marks: pieces.map(() => 0), extraPieces: [] };
    return scheduler.run(source, () =>
      stepwise([0, ...piecesOf(n % 16 === 0 ? 20 : n % 4, n + 1)]),
    );
  };
  const all = [...Array(70).keys()];
  const runs = t.mock.method(network.decoder, 'run').mock;
  const together = await Promise.all(all.map(run.bind(null, new Scheduler(network, refuse))));
  const steps = runs.calls.filter(({ arguments: [{ stage }] }) => stage.data[0] === 0);
  assert.ok(steps.length < 35, 'two batches that waited for their longest would take 42');
  for (const n of all.filter((n) => n % 4 === 0 || n % 7 === 0)) {
    const own = await run(new Scheduler(network, refuse), n);
    own.forEach((score, at) => assert.ok(Math.abs(score - together[n][at]) < 0.001, `${n}, ${at}`));
  }
});

test('a search that only aligns gets the same attention for less, and its neighbours the same scores', async (t) => {
  function* aligning() {
    const rows = [0, 1, 2].map(slotOfInput);
    const read = (piece, at) => ({ piece, mark: 0, ...causalMask(rows.slice(0, at)) });
    const states = yield [0, 316, 401].map(read);
    return states.map((state) => [...state.attention('input')]);
  }
  const scheduler = new Scheduler(network, refuse);
  const align = (onlyAligns) => scheduler.run({ ...sourceOf(3), onlyAligns }, aligning);
  const whole = await align(false);
  const [before, scores, after] = await Promise.all([align(true), runMany(scheduler), align(true)]);
  assertClose(scores, alone);
  for (const attention of [before, after]) assert.deepEqual(attention, whole);
  const runs = t.mock.method(network.decoder, 'run').mock;
  assert.deepEqual(await align(true), whole);
  assert.ok(runs.callCount() < network.shape.layers, 'a whole pass has two stages for each layer');
});

test('the trial batch runs on the real model', async () => {
  assert.ok((await timeBatch(network)).ms > 0);
});

const job = (length, beam = 4) => ({ source: { pieces: Array(length).fill(3), beam } });
const lengths = (jobs) => jobs.map(({ source }) => source.pieces.length);
const short = (count) => Array.from({ length: count }, () => job(10));

test('a batch takes the oldest jobs that fit, and the last jobs are shared out', () => {
  const waiting = [job(250), job(10), job(240, 8), job(900), job(5000), job(12)];
  assert.deepEqual(lengths(takeJobs(waiting)), [250, 10, 240]);
  assert.deepEqual(lengths(takeJobs(waiting)), [900]);
  assert.deepEqual(takeJobs(waiting, short(20)), []);
  assert.deepEqual(lengths(takeJobs(waiting)), [5000]);
  assert.deepEqual(takeJobs(waiting, short(46)), []);
  assert.deepEqual(lengths(takeJobs(waiting, short(20))), [12]);
  assert.deepEqual(takeJobs(waiting), []);
  assert.equal(takeJobs(short(24), [], 2).length, 12);
});

test('a batch is refilled in order, but from the end of a queue with its longest jobs', () => {
  assert.deepEqual(lengths(takeJobs([job(10), job(30), job(20)], short(1))), [30, 20, 10]);
  assert.ok(!lengths(takeJobs([...short(300), job(30)], short(1))).includes(30));
});

test('a batch for the GPU is larger, and holds the oldest job and those like it', () => {
  const waiting = [job(1250), job(10), job(1240, 8), job(1230), job(12)];
  assert.deepEqual(lengths(takePaddedBatch(waiting)), [1250, 1230]);
  assert.deepEqual(lengths(takePaddedBatch(waiting)), [10, 12]);
  assert.deepEqual(lengths(waiting), [1240]);
  assert.ok(takePaddedBatch(short(300)).length > 2 * takeJobs(short(300)).length);
});
