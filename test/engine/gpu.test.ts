import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { timeBatch } from '../../src-main/engine/benchmarks.ts';
import { presentProviders } from '../../src-main/engine/devices.ts';
import { intarsia, jsonl } from '../support/cli.ts';
import { ensureModel } from '../support/model.ts';
import { scratchFolder } from '../support/scratch.ts';
import { compareWithTrainer, scoreCases, TRAINER, withNetwork } from './trainer-scores.ts';

/** Electron comes with a Vulkan driver that runs on the CPU. It shows results, not speed. */
const DRIVER = join(dirname(process.execPath), 'vk_swiftshader_icd.json');
const skip = !(process.platform === 'linux' && existsSync(DRIVER));
const usingDriver = (path) => ({ VK_ICD_FILENAMES: path, VK_DRIVER_FILES: path });

const model = await ensureModel();
const CPU = { provider: 'cpu', threads: 1 };

test(
  "on WebGPU the cache stays there, every matrix product runs there, and the scores are the trainer's",
  { skip },
  async () => {
    Object.assign(process.env, usingDriver(DRIVER));
    const folder = scratchFolder();
    // The driver takes seconds for a step, so we go only as far as the first piece of the term.
    const [whole] = TRAINER.cases;
    const begun = { ...whole, target: whole.target.slice(0, whole.constraints[0].start + 1) };
    // This one ends first, and the other takes its lane.
    const brief = { source: [100, 1], marks: [0, 0], target: [5], constraints: [] };
    const placement = { provider: 'webgpu', threads: 1, profile: join(folder, 'profile') };
    const [, result] = await withNetwork(model, placement, 'float32', async (network) => {
      let locations;
      const run = (feeds) => {
        locations = [feeds.heldKeys0.location, feeds.sourceValues0.location];
        return network.decoder.run(feeds);
      };
      const scores = await scoreCases({ ...network, decoder: { run } }, [brief, begun]);
      assert.deepEqual(locations, ['gpu-buffer', 'gpu-buffer']);
      network.encoder.endProfiling();
      network.decoder.endProfiling();
      return scores;
    });
    for (const kind of ['logP', 'closing']) {
      assert.equal(result[kind].length, begun.target.length);
      result[kind].forEach((score, at) => assert.ok(Math.abs(score - whole[kind][at]) < 0.03));
    }

    const profiles = readdirSync(folder).map((name) =>
      JSON.parse(readFileSync(join(folder, name), 'utf8')),
    );
    assert.equal(profiles.length, 2);
    for (const events of profiles) {
      const products = events.filter(
        ({ args }) => args?.provider && /MatMul|Gemm/.test(args.op_name),
      );
      assert.deepEqual(
        [...new Set(products.map(({ args }) => args.provider))],
        ['WebGpuExecutionProvider'],
      );
    }
  },
);

test('when a device fails in mid-batch, another finishes every sentence', async () => {
  await withNetwork(model, CPU, 'int8', async (sound) => {
    let steps = 0;
    const run = (feeds) =>
      ++steps === 110 ? Promise.reject(new Error('device lost')) : sound.decoder.run(feeds);
    const faults = [];
    const replace = async (fault) => (faults.push(fault.message), sound);
    const results = await scoreCases({ ...sound, decoder: { run } }, undefined, replace);
    assert.deepEqual(faults, ['device lost']);
    assert.ok(compareWithTrainer(results).mean < 0.12);
  });
});

test('the trial takes the model in float32 for the CPU’s, but not with its steps mixed up', async () => {
  const cpu = await withNetwork(model, CPU, 'int8', timeBatch);
  const webgpu = await withNetwork(model, CPU, 'float32', timeBatch);
  const dml = { outputs: [...webgpu.outputs.slice(2), ...webgpu.outputs] };
  const quick = async (provider) => ({ cpu, webgpu, dml })[provider];
  assert.deepEqual(await presentProviders(['dml', 'webgpu'], { quick }), ['webgpu']);
});

test('without a GPU, --device gpu says so and translates on the CPU', { skip }, () => {
  const { status, stderr, rows } = intarsia(
    ['translate', '--jsonl', '--from', 'en', '--to', 'de', '--device', 'gpu'],
    {
      input: jsonl([{ src: 'Close both valves.', terms: [{ src: 'valve', tgt: 'Armatur' }] }]),
      env: usingDriver(join(scratchFolder(), 'none.json')),
    },
  );
  assert.equal(status, 0);
  assert.match(stderr, /Translating on the CPU: no GPU was found/);
  assert.match(rows()[0].text, /beide Armaturen/);
});
