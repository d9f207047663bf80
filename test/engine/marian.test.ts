// Holds Marian to Python's transformers, on the toy models that fixtures/marian/make.py writes.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { annotate } from '../../src-main/decoding/annotation.ts';
import { END_PIECE, UNKNOWN_TEXT } from '../../src-main/decoding/model.ts';
import { openEngine } from '../../src-main/engine/engine.ts';
import { addModelFolder } from '../../src-main/engine/files/installation.ts';
import { openVocabulary } from '../../src-main/engine/vocabulary.ts';
import { intarsia, jsonl } from '../support/cli.ts';
import { emptyModelsFolder, fixture, marianFolder } from '../support/models.ts';
import { forcedScores, largestDifference } from './forced-decoding.ts';

emptyModelsFolder();
const MARIAN = JSON.parse(readFileSync(fixture('marian', 'expected.json'), 'utf8'));

async function encodedCases(model, kind) {
  const vocabulary = await openVocabulary(model);
  const spelt = (side, pieces) =>
    pieces.map((id) =>
      id === END_PIECE ? '</s>' : side.textOf(id).replace(' ', '▁').replace(UNKNOWN_TEXT, '<unk>'),
    );
  return MARIAN[kind].map((each) => {
    const source = annotate({ vocabulary, prompt: model.prompt }, each.source, [], []).pieces;
    const target = [...vocabulary.encode(` ${each.target}`), END_PIECE];
    assert.deepEqual(spelt(vocabulary.source, source), each.sourcePieces);
    assert.deepEqual(spelt(vocabulary, target), each.targetPieces);
    return { source, target, logP: each.logP };
  });
}

for (const [title, kind, weights] of [
  ['in safetensors', 'shared', ''],
  ["in torch's older format", 'shared', 'legacy.bin'],
  ['in a zip of float16, with strides and a wrong head', 'shared', 'zip.bin'],
  ['with two vocabularies and several target languages', 'separate', ''],
]) {
  test(`a Marian model ${title} has the pieces and scores of transformers`, async () => {
    const model = await addModelFolder(marianFolder({ model: kind, weights }));
    const cases = await encodedCases(model, kind);
    const error = largestDifference(
      await forcedScores(model, 'float32', cases),
      cases.map(({ logP }) => logP),
    );
    // The cache's 16-bit integers account for about half of this.
    assert.ok(error < 0.005, `off by ${error}`);
  });
}

test('in int8, Marian gives the translations of transformers', async () => {
  for (const kind of ['shared', 'separate']) {
    const model = await addModelFolder(marianFolder({ model: kind }));
    const engine = await openEngine(model, { method: 'plain', beam: 1, device: 'cpu', threads: 1 });
    for (const { source, greedy } of MARIAN[kind].slice(0, 2)) {
      const { target } = await engine.translate({ source: { text: source, tags: [] }, terms: [] });
      assert.equal(target.text, greedy);
    }
    await engine.close();
  }
});

test('without an adapter, every term is still there, as are tags and what cannot be spelt', async () => {
  await addModelFolder(marianFolder());
  const { status, rows } = intarsia(
    ['translate', '--jsonl', '--offline', '--from', 'en', '--to', 'cs'],
    {
      input: jsonl([
        { src: 'Close the valves now.', terms: [{ src: 'valve', tgt: 'kohout' }] },
        { src: 'Open the <b>tap</b> again.', terms: [{ src: 'tap', tgt: 'šoupě' }] },
        {
          src: 'Check the motor, the cover and {0}.',
          terms: [
            { src: 'motor', tgt: 'hnací jednotka' },
            { src: 'cover', tgt: 'víko' },
          ],
        },
      ]),
    },
  );
  assert.equal(status, 0);
  const [first, second, third] = rows();
  assert.match(first.text, /^Zavřete .*kohout/);
  assert.match(second.text, /<b>šoup\p{L}+<\/b>/iu);
  assert.match(third.text, /\{0\}/);
  assert.deepEqual(
    rows().flatMap(({ terms }) => terms.map((term) => term.status)),
    Array(4).fill('placed'),
  );
});

test('Chinese goes to a model that reads it, and its sentences are joined with a space', async () => {
  const folder = marianFolder({ name: 'toy-zh-cs' });
  const vocabulary = join(folder, 'vocab.json');
  writeFileSync(vocabulary, readFileSync(vocabulary, 'utf8').replace('▁tap"', '的"'));
  await addModelFolder(folder);
  const { rows } = intarsia(['translate', '--jsonl', '--offline', '--from', 'zh', '--to', 'cs'], {
    input: jsonl([{ src: '关闭泵的阀门。检查电机。' }]),
  });
  assert.match(rows()[0].text, /^[\p{sc=Latin} ]+\. [\p{sc=Latin} ]+\.$/u);
});
