// Folders from the trainer, with the adapters that fixtures/trained/make.py trained on the tiny Marians.
import assert from 'node:assert/strict';
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, test } from 'node:test';
import { annotate } from '../../src-main/decoding/annotation.ts';
import { addModelFolder } from '../../src-main/engine/files/installation.ts';
import { openVocabulary } from '../../src-main/engine/vocabulary.ts';
import { modelsFolder } from '../../src-main/platform/paths.ts';
import { intarsia, jsonl } from '../support/cli.ts';
import { emptyModelsFolder, fixture, marianFolder } from '../support/models.ts';
import { compareWithTrainer, scoreCases, withNetwork } from './trainer-scores.ts';

beforeEach(() => void emptyModelsFolder());

function trainedFolder(kind = 'shared') {
  const folder = marianFolder({ name: 'Taps', model: kind });
  cpSync(fixture('trained', kind), folder, { recursive: true });
  return folder;
}

for (const kind of ['shared', 'separate']) {
  const cases = JSON.parse(readFileSync(fixture('trained', kind, 'scores.json'), 'utf8'));

  test(`a Marian with ${kind} embeddings has the trainer's input and scores`, async (t) => {
    const model = await addModelFolder(trainedFolder(kind));
    const reader = { vocabulary: await openVocabulary(model), prompt: model.prompt };
    const note = { start: 9, end: 14, lemma: 'ventil' };
    const input = annotate(reader, 'Open the cover every day.', [note], ['Otevřete', 'den']);
    assert.deepEqual([input.pieces, input.marks], [cases[2].source, cases[2].marks]);

    const scores = await withNetwork(model, { provider: 'cpu', threads: 1 }, 'float32', (network) =>
      scoreCases(network, cases),
    );
    const errors = compareWithTrainer(scores, cases);
    t.diagnostic(JSON.stringify(errors));
    assert.ok(errors.worst < 0.002, `off by ${errors.worst}`);
  });

  test(`with ${kind} embeddings, the adapter alone makes the model obey and inflect a term`, () => {
    const [added] = intarsia(['models', 'add', trainedFolder(kind), '--json']).rows();
    assert.deepEqual([added.name, added.adapted], ['taps-en-cs', true]);
    const input = jsonl([
      { src: 'Close the valves now.', terms: [{ src: 'valve', tgt: 'kohout' }] },
      { src: 'Check the motor again.', terms: [{ src: 'motor', tgt: 'filtr' }] },
    ]);
    for (const engine of ['soft', 'intrus']) {
      const pair = ['--from', 'en', '--to', 'cs'];
      const { rows } = intarsia(['translate', '--jsonl', ...pair, '--engine', engine], { input });
      assert.deepEqual(
        rows().map(({ text }) => text),
        ['Zavřete kohouty nyní.', 'Zkontrolujte filtr znovu.'],
      );
    }
  });
}

test('a folder that is not as the trainer wrote it is refused, and changes nothing', async () => {
  const describe = (folder, fields) => {
    const path = join(folder, 'adapter.json');
    writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), ...fields }));
  };
  for (const [change, message, stated] of [
    [(at) => rmSync(join(at, 'adapter.json')), /adapter\.json: there is no such file/],
    [(at) => rmSync(join(at, 'adapter.safetensors')), /safetensors: there is no such file/],
    [(at) => appendFileSync(join(at, 'adapter.safetensors'), 'x'), /safetensors: it is damaged/],
    [(at) => cpSync(fixture('marian', 'shared'), at, { recursive: true }), /vocab\.json: .*SHA/],
    [(at) => describe(at, { to: 'Czech' }), /adapter\.json, to: expected the code/],
    [(at) => describe(at, { sha256: {} }), /neither Marian .* nor one of .*t5-small/],
    [() => {}, /trained for English to Czech/, { to: 'sk' }],
  ]) {
    const folder = trainedFolder();
    change(folder);
    await assert.rejects(addModelFolder(folder, stated), { name: 'InputError', message });
    assert.deepEqual(readdirSync(modelsFolder()), []);
  }
});

test('a base of the same name replaces the model with its adapter', async () => {
  assert.ok((await addModelFolder(trainedFolder())).adapterPath);
  assert.equal((await addModelFolder(marianFolder({ name: 'taps-en-cs' }))).adapterPath, undefined);
});
