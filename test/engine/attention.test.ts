import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Pages } from '../../src-main/engine/cache/pages.ts';
import { attentionKernel } from '../../src-main/engine/graphs/attention.ts';

const wave = (length, height, phase) =>
  new Float32Array(length).map((_, at) => height * Math.sin(phase + at * at));

const BUCKETS = 5;

async function pagesFor(shape, bias = wave(BUCKETS * shape.heads, 3, 1)) {
  const kernel = new WebAssembly.Module(await attentionKernel(shape));
  const spare = [];
  const tables = { positionBias: { encoder: bias.map(() => 0), decoder: bias } };
  return { pages: new Pages(kernel, shape, tables, spare), bias, spare };
}

/** Attention as the textbook has it. A row holds a query, a key and a value. */
function expected({ width, heads }, rows, query, seen, bias) {
  const size = width / heads;
  const part = (row, kind, head) =>
    rows.subarray((3 * row + kind) * width + head * size).subarray(0, size);
  return Array.from({ length: heads }, (_, head) => {
    const scores = seen.map((key) =>
      part(key, 1, head).reduce(
        (sum, value, at) => sum + value * part(query, 0, head)[at],
        bias[(key % BUCKETS) * heads + head],
      ),
    );
    const raised = scores.map((score) => Math.exp(score - Math.max(...scores)));
    const weights = raised.map((each) => each / raised.reduce((a, b) => a + b));
    const context = Array.from({ length: size }, (_, at) =>
      seen.reduce((sum, key, n) => sum + weights[n] * part(key, 2, head)[at], 0),
    );
    return { weights, context };
  });
}

/** The largest error of the weights and context vectors, when each of a few rows sees a different share of all. */
async function largestError(shape, rows) {
  const { pages, bias } = await pagesFor(shape);
  const all = [...Array(rows.length / 3 / shape.width).keys()];
  const owned = all.map(() => pages.allocate());
  const seen = all.map((query) => (query < 4 ? all.filter((key) => key % 4 >= query) : [query]));
  const keysOf = (own) =>
    own.flatMap((key) => [owned[key], pages.biasOf('decoder', key % BUCKETS)]);
  const [attend] = pages.attention(seen.map(keysOf));
  pages.store(1, owned, rows);
  const wanted = all.slice(0, 6).map((query) => expected(shape, rows, query, seen[query], bias));
  const errors = [];
  const contexts = attend(1, rows, (query, weights) =>
    wanted[query]?.forEach((head, at) =>
      errors.push(...head.weights.map((w, key) => w - weights[key * pages.recordSize + at])),
    ),
  );
  const values = wanted.flat().flatMap(({ context }) => context);
  return Math.max(...[...errors, ...values.map((value, at) => value - contexts[at])].map(Math.abs));
}

for (const [width, heads, keys] of [
  [8, 2, 6],
  [72, 6, 40],
  [768, 12, 30],
  [128, 2, 300],
]) {
  test(`the kernel attends with ${heads} heads of width ${width / heads}, to ${keys} keys`, async () => {
    const error = await largestError({ width, heads, layers: 2 }, wave(3 * width * keys, 1, 0));
    assert.ok(error < 0.002, `off by ${error}`);
  });
}

test('rows of zeros, and rows whose every product is the largest, are attended to rightly', async () => {
  for (const value of [0, 1, -1]) {
    const rows = new Float32Array(3 * 128 * 8).fill(value);
    rows.fill(-value, 128, 256);
    assert.ok((await largestError({ width: 128, heads: 2, layers: 2 }, rows)) < 0.002, `${value}`);
  }
});

test('pages are used again when they are freed, and when the memory is released', async () => {
  const { pages, spare } = await pagesFor({ width: 8, heads: 2, layers: 1 });
  const [first, second] = [pages.allocate(), pages.allocate()];
  pages.free([second]);
  assert.equal(pages.allocate(), second);
  pages.release();
  assert.deepEqual(spare, [pages]);
  assert.equal(pages.allocate(), first);
});
