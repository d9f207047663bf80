import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fasterProviders, presentProviders } from '../../src-main/engine/devices.ts';
import { scratchFolder } from '../support/scratch.ts';

/** `times` holds [quick, real] for each provider that is there, and perhaps its own results. */
function trialsOf(times) {
  const asked = [];
  const trial = (kind) => async (provider) => {
    asked.push(`${provider} ${kind}`);
    if (!times[provider]) throw new Error('no such device');
    const outputs = [Float32Array.from(times[provider][2 + kind] ?? [1, 2, 3])];
    return { ms: times[provider][kind], outputs };
  };
  return { asked, quick: trial(0), real: trial(1) };
}

test('a GPU is taken only if the model itself runs faster there, and the fastest comes first', async () => {
  const trials = trialsOf({ cpu: [40, 300], webgpu: [4, 90], cuda: [2, 30], coreml: [1, 900] });
  const offered = ['webgpu', 'dml', 'coreml', 'cuda'];
  assert.deepEqual(await fasterProviders(offered, scratchFolder(), trials), ['cuda', 'webgpu']);
});

test('the model is not compiled for a GPU that loses the quick trial', async () => {
  const trials = trialsOf({ cpu: [40, 300], webgpu: [35, 1] });
  assert.deepEqual(await fasterProviders(['webgpu'], scratchFolder(), trials), []);
  assert.deepEqual(trials.asked, ['webgpu 0', 'cpu 0']);
});

test('the verdict is remembered, until the devices change or its file is damaged', async () => {
  const folder = scratchFolder();
  const times = { cpu: [40, 300], webgpu: [4, 90], cuda: [2, 30] };
  await fasterProviders(['webgpu'], folder, trialsOf(times));
  const again = trialsOf({});
  assert.deepEqual(await fasterProviders(['webgpu'], folder, again), ['webgpu']);
  assert.deepEqual(again.asked, []);

  const both = ['cuda', 'webgpu'];
  assert.deepEqual(await fasterProviders(both, folder, trialsOf(times)), both);
  writeFileSync(join(folder, 'devices.json'), '{"faster":');
  assert.deepEqual(await fasterProviders(both, folder, trialsOf({ cpu: [1, 1] })), []);
});

test('a trial that never came back is not made again', async () => {
  const folder = scratchFolder();
  void fasterProviders(['webgpu'], folder, { quick: () => new Promise(() => {}) });
  const next = trialsOf({ cpu: [40, 300], webgpu: [4, 90] });
  assert.deepEqual(await fasterProviders(['webgpu'], folder, next), []);
  assert.deepEqual(next.asked, []);
});

test('a GPU that gives wrong numbers is not taken, however fast, even when it is asked for', async () => {
  const trials = trialsOf({
    cpu: [40, 300],
    dml: [1, 1, [0, 0, 0]],
    coreml: [1, 1, undefined, [1, NaN, 3]],
    cuda: [1, 1, undefined, [3, 2, 1]],
    webgpu: [4, 90, [1, 2, 3.01], [1.1, 2, 3]],
  });
  const offered = ['dml', 'coreml', 'cuda', 'webgpu'];
  assert.deepEqual(await fasterProviders(offered, scratchFolder(), trials), ['webgpu']);
  assert.deepEqual(await presentProviders(['dml', 'webgpu'], trials), ['webgpu']);
});
