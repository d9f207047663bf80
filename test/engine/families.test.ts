// The contract that every model family keeps, and then what is particular to T5 and Flan-T5.
import assert from 'node:assert/strict';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, test } from 'node:test';
import { END_PIECE, START_PIECE, UNKNOWN_PIECE } from '../../src-main/decoding/model.ts';
import { openEngine } from '../../src-main/engine/engine.ts';
import { FAMILIES, familyOf } from '../../src-main/engine/families/index.ts';
import { modelNamed, shippedModels } from '../../src-main/engine/files/catalogue.ts';
import { folderOf, toManifest } from '../../src-main/engine/files/manifest.ts';
import { openVocabulary } from '../../src-main/engine/vocabulary.ts';
import { intarsia, jsonl } from '../support/cli.ts';
import { TOY_MODELS } from '../support/model-families.ts';
import { emptyModelsFolder, fixture } from '../support/models.ts';
import { forcedScores, largestDifference } from './forced-decoding.ts';

beforeEach(() => void emptyModelsFolder());

const ON_CPU = { device: 'cpu', threads: 1 };
const CASES = [
  { source: [5, 9, 7, END_PIECE], target: [8, 6, END_PIECE] },
  { source: [11, 4, 20, 6, 30, 12, 9, END_PIECE], target: [15, 5, 22, 7, 9, END_PIECE] },
];

for (const { name } of FAMILIES) {
  const install = TOY_MODELS[name];

  test(`${name}: target text comes back from its pieces, also from inside a word`, async () => {
    const model = await install();
    const { encode, textOf, size } = await openVocabulary(model);
    assert.equal(familyOf(model).name, name);
    assert.equal(size, model.base.shape.pieces);
    for (const text of [' motor a filtr.', 'tor a', '']) {
      assert.equal(encode(text).map(textOf).join(''), text);
    }
    assert.deepEqual([START_PIECE, END_PIECE].map(textOf), ['', '']);
  });

  test(`${name}: a run of letters that cannot be spelt is one unknown piece`, async () => {
    const { encode, canSpell } = await openVocabulary(await install());
    assert.deepEqual([...'oЖ'].map(canSpell), [true, false]);
    assert.deepEqual(encode('ЖЖ'), [UNKNOWN_PIECE]);
  });

  test(`${name}: the probabilities of the next piece add up to one`, async () => {
    const model = await install();
    const pieces = [...Array(model.base.shape.pieces).keys()].filter(
      (piece) => piece !== START_PIECE && piece !== UNKNOWN_PIECE,
    );
    const cases = pieces.map((piece) => ({ source: CASES[0].source, target: [piece] }));
    const scores = await forcedScores(model, 'float32', cases);
    const sum = scores.reduce((total, [logP]) => total + Math.exp(logP), 0);
    assert.ok(Math.abs(sum - 1) < 0.005, `they add up to ${sum}`);
  });

  test(`${name}: scores depend on the source's order, but not on the batch`, async () => {
    const model = await install();
    const reversed = { ...CASES[0], source: CASES[0].source.toReversed() };
    for (const precision of ['float32', 'int8']) {
      const together = await forcedScores(model, precision, [...CASES, reversed]);
      const alone = await forcedScores(model, precision, CASES.slice(0, 1));
      assert.ok(largestDifference(alone, together[0]) < 0.001, precision);
      assert.ok(largestDifference(alone, together[2]) > 0.001, precision);
    }
  });

  test(`${name}: every term is in the translation, even one that cannot be spelt`, async () => {
    await install();
    const terms = [
      { src: 'motor', tgt: 'kohout' },
      { src: 'cover', tgt: 'žluna' },
    ];
    const { rows } = intarsia(['translate', '--jsonl', '--offline', '--from', 'en', '--to', 'cs'], {
      input: jsonl([{ src: 'Check the motor and the cover.', terms }]),
    });
    assert.match(rows()[0].text, /kohout/i);
    assert.match(rows()[0].text, /žlun/i);
  });

  test(`${name}: a damaged file is named in the error`, async () => {
    for (const file of (await install()).base.files) {
      const model = await install();
      const path = join(folderOf(model), file.name);
      appendFileSync(path, ' ');
      await assert.rejects(
        openEngine(model, ON_CPU),
        (error) => error.name === 'InputError' && error.message.includes(path),
      );
    }
  });
}

test('every shipped model has a listed family, and any other family is refused', () => {
  assert.ok(shippedModels().every(familyOf));
  const model = TOY_MODELS.t5();
  assert.throws(() => familyOf({ ...model, base: { ...model.base, family: 'bart' } }), /bart/);
});

test('Flan-T5 has the scores of transformers', async () => {
  const cases = JSON.parse(readFileSync(fixture('flan', 'expected.json'), 'utf8'));
  const scores = await forcedScores(TOY_MODELS['flan-t5'](), 'float32', cases);
  const error = largestDifference(
    scores,
    cases.map(({ logP }) => logP),
  );
  assert.ok(error < 0.002, `off by ${error}`);
});

test('a model on Flan-T5 that was stored with the family t5 is read as Flan-T5', () => {
  const flan = modelNamed('de-en-flan');
  const stored = { ...flan, name: 'mine-de-en', base: { ...flan.base, family: 't5' } };
  assert.equal(familyOf(toManifest(stored)).name, 'flan-t5');
});

test('only T5 has no Ä and Ö, and only in German does it work around that', async () => {
  const fromGerman = await openVocabulary(TOY_MODELS.t5({ from: 'de', to: 'en' }));
  assert.deepEqual(fromGerman.source.encode(' Öl'), fromGerman.encode(' öl'));
  assert.equal(fromGerman.spellUnknown, undefined);

  const intoGerman = await openVocabulary(TOY_MODELS.t5({ to: 'de' }));
  assert.equal(intoGerman.canSpell('Ö'), false);
  assert.deepEqual(['l', 'lter', 'nderung'].map(intoGerman.spellUnknown), ['Ö', 'Ä', 'Ä']);

  const marian = await openVocabulary(await TOY_MODELS.marian({ to: 'de' }));
  assert.equal(marian.spellUnknown, undefined);
});
