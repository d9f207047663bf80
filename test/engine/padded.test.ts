import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { PaddedArray } from '../../src-main/engine/cache/padded.ts';

const [BLOCKS, UNIT] = [3, 2];

test('a padded array keeps its values while rows and positions come and go', () => {
  const change = fc.record({
    added: fc.nat(2),
    positions: fc.integer({ min: 1, max: 6 }),
    removed: fc.nat(8),
  });
  fc.assert(
    fc.property(fc.array(change, { maxLength: 12 }), (changes) => {
      const array = new PaddedArray('test', BLOCKS, UNIT);
      const rows = [];
      let count = 0;
      for (const { added, positions, removed } of changes) {
        if (removed < rows.length) {
          array.removeRow(removed);
          rows.copyWithin(removed, -1).pop();
        }
        rows.push(...Array.from({ length: added }, () => Array.from({ length: BLOCKS }, () => [])));
        array.resize(rows.length, positions);
        rows.flat().forEach((block, at) => {
          block.length = Math.min(block.length, positions * UNIT);
          const start = at * positions * UNIT;
          assert.deepEqual([...array.data.subarray(start, start + block.length)], block);
          while (block.length < positions * UNIT) block.push(++count);
          array.data.set(block, start);
        });
      }
      array.release();
    }),
    { seed: 1 },
  );
});

test('it outgrows its buffer without losing a value', () => {
  const array = new PaddedArray('large', 2, 1);
  array.resize(1, 2);
  array.data.set([1, 2, 3, 4]);
  const positions = array.data.length;
  array.resize(2, positions);
  assert.deepEqual(
    [0, 1, positions, positions + 1].map((at) => array.data[at]),
    [1, 2, 3, 4],
  );
});
