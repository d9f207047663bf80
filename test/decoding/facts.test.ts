import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode, requestFor, scriptedModel } from './fake-model.ts';

test('a number that the model makes up is banned', async () => {
  const model = scriptedModel('Warten Sie 5 Minuten.', 'Warten Sie einige Minuten.');
  const { target, warnings } = await decode(model, requestFor('Wait some minutes.'));
  assert.equal(target.text, 'Warten Sie einige Minuten.');
  assert.deepEqual(warnings, []);
});

test('a fact that cannot be enforced is named in a warning', async () => {
  const model = scriptedModel('Die Pumpe ist nicht laut.');
  const { warnings } = await decode(model, requestFor('The pump is loud.'));
  assert.deepEqual(
    warnings.map(({ kind, excerpt }) => [kind, excerpt]),
    [['fact', 'nicht']],
  );
});

test('an engine that enforces nothing only warns of a wrong fact', async () => {
  const model = scriptedModel('Es ist 6 Meter lang.', 'Es ist 6 Fuß lang.');
  const { target, warnings } = await decode(model, requestFor('It is 6 feet long.'), {
    method: 'plain',
  });
  assert.equal(target.text, 'Es ist 6 Meter lang.');
  assert.deepEqual(
    warnings.map(({ kind, source }) => [kind, source]),
    [['fact', { start: 6, end: 12 }]],
  );
});

test('a lost number comes back with the name that it is part of', async () => {
  const model = scriptedModel('Starten Sie SAP heute.', 'Starten Sie SAP S/4HANA heute.');
  const run = model.run;
  const read = [];
  model.run = (input, search) => {
    read.push(input.pieces.map(model.vocabulary.textOf).join(''));
    return run(input, search);
  };
  const { target } = await decode(model, requestFor('Start SAP S/4HANA today.'));
  assert.equal(target.text, 'Starten Sie SAP S/4HANA heute.');
  assert.match(read.at(-1), /S\/4HANA S\/4HANA/);
});
