import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { openEngine } from '../../src-main/engine/engine.ts';
import { requestFor } from '../decoding/fake-model.ts';
import { ensureModel } from '../support/model.ts';
import { show } from '../support/notation.ts';

const engine = await openEngine(await ensureModel(), { device: 'cpu' });
after(() => engine.close());

const ask = (...request) => engine.translate(requestFor(...request));
const translated = async (...request) => show((await ask(...request)).target);

test('words that the first search leaves out are searched for again', async () => {
  assert.match(
    await translated('Do not use extension cords longer than 50 feet.'),
    /Verlängerungs/,
  );
  assert.match(await translated('Select one of the following work center group types:'), /Arbeits/);
});

test('a sentence that the model would skip whole is not left empty', async () => {
  const source = 'Pull the pin, aim the nozzle, squeeze the handle and sweep from side to side.';
  assert.ok((await translated(source)).length > 50);
});
