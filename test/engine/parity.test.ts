import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openVocabulary } from '../../src-main/engine/vocabulary.ts';
import { ensureModel } from '../support/model.ts';
import { compareWithTrainer, scoreCases, TRAINER, withNetwork } from './trainer-scores.ts';

const model = await ensureModel();
const CPU = { provider: 'cpu', threads: 1 };

test('the tokeniser gives the pieces that SentencePiece gives', async () => {
  const vocabulary = await openVocabulary(model);
  for (const [text, pieces] of Object.entries(TRAINER.tokens)) {
    assert.deepEqual(vocabulary.encode(text), pieces, text);
  }
});

test("in float32, the scores are the trainer's", async (t) => {
  const errors = compareWithTrainer(await withNetwork(model, CPU, 'float32', scoreCases));
  t.diagnostic(JSON.stringify(errors));
  assert.ok(errors.worst < 0.03);
});

test("in int8, the scores stay near the trainer's, and do not depend on the batch", async (t) => {
  await withNetwork(model, CPU, 'int8', async (network) => {
    const together = await scoreCases(network);
    const errors = compareWithTrainer(together);
    t.diagnostic(JSON.stringify(errors));
    assert.ok(errors.mean < 0.12 && errors.worst < 1);

    const [alone] = await scoreCases(network, TRAINER.cases.slice(0, 1));
    alone.logP.forEach((logP, at) => assert.ok(Math.abs(logP - together[0].logP[at]) < 0.05));
  });
});
