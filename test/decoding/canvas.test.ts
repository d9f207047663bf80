import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  distanceBucket,
  EMPTY_CANVAS,
  float,
  settle,
  gapMask,
  write,
} from '../../src-main/decoding/canvas.ts';

/** Constraint 0 has the cache slots 10 and 11, and constraint 1 the slot 20. */
const LEMMA_SLOTS = [[10, 11], [20]];
const both = float(float(EMPTY_CANVAS, 0, 1), 0, 0);

function bucketsBySlot(canvas, gap) {
  const { slots, buckets } = gapMask(canvas, gap, LEMMA_SLOTS);
  return Object.fromEntries(slots.map((slot, at) => [slot, buckets[at]]));
}

test("distances fall into T5's buckets", () => {
  assert.deepEqual(
    [0, 15, 16, 19, 64, 127, 500].map((d) => distanceBucket(d)),
    [0, 15, 16, 17, 26, 31, 31],
  );
});

test('from the first gap, terms are seen by their rank', () => {
  assert.deepEqual(bucketsBySlot(write(both, 0, 1), 0), { 1: 1, 10: 35, 11: 36, 20: 38 });
});

test('from a later gap, a term that lies to the left is seen by distance', () => {
  const canvas = write(write(both, 0, 1), 1, 2);
  assert.deepEqual(bucketsBySlot(canvas, 1), { 1: 4, 10: 3, 11: 2, 2: 1, 20: 35 });
});

test('a settled term joins its gaps, and stays visible', () => {
  const canvas = settle(write(write(both, 0, 1), 1, 2), 0);
  assert.deepEqual(canvas.gaps, [[1, 2], []]);
  assert.deepEqual(bucketsBySlot(canvas, 0), { 1: 2, 2: 1, 10: 32, 11: 33, 20: 35 });
});
