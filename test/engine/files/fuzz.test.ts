// A model's files come from anyone. Each is refused by name, or else can be used from end to end.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { describePair, listModels, modelsFor } from '../../../src-main/engine/files/catalogue.ts';
import { describeMarian } from '../../../src-main/engine/families/marian/description.ts';
import { downloadSize, isInstalled } from '../../../src-main/engine/files/manifest.ts';
import { openMarian } from '../../../src-main/engine/families/marian/files.ts';
import { elementsIn } from '../../../src-main/engine/files/safetensors.ts';
import { marianVocabulary } from '../../../src-main/engine/families/marian/vocabulary.ts';
import { emptyModelsFolder, fixture, marianFolder } from '../../support/models.ts';
import { mutate, mutations, readOrRefuse, RUNS } from '../../support/mutations.ts';

const SEEDED = { seed: 7, numRuns: RUNS };
const ORIGIN = { label: 'toy-en-cs' };

function partsOf(bytes) {
  const end = 8 + bytes.readUInt32LE();
  return [JSON.parse(bytes.subarray(8, end)), bytes.subarray(end)];
}

function safetensors(header, data) {
  const json = Buffer.from(JSON.stringify(header));
  return Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(json.length)).buffer), json, data]);
}

const TENSORS = Object.keys(partsOf(readFileSync(fixture('marian/shared/model.safetensors')))[0]);

/** Whether the folder was taken for a model. */
async function isUsable(folder) {
  const marian = await readOrRefuse(folder, () => openMarian(folder));
  if (!marian) return false;
  for (const name of TENSORS.filter((each) => marian.tensors.shapeOf(each))) {
    const { shape, data } = marian.tensors.read(name);
    assert.equal(data.length, elementsIn(shape), name);
  }
  marian.tensors.close();
  const vocabulary = marianVocabulary(marian);
  for (const id of vocabulary.encode('Zavřete ventil 7.')) {
    assert.equal(typeof vocabulary.textOf(id), 'string');
  }
  return (await readOrRefuse(folder, () => describeMarian(folder, ORIGIN))) !== undefined;
}

const oddValues = fc.constantFrom(
  ...[null, true, -1, 0, 0.5, 3, 2 ** 32, 1e300, '', 'constructor', '../x', 'F16', {}],
  ...[[], [-1, -1], [0.5], [2 ** 40, 2 ** 40], [[]], ['4'], Array(10_000).fill(1)],
);

/** The JSON with one of its values, at any depth, replaced or left out. */
function withOddValue(json, [choice, value]) {
  const copy = { root: structuredClone(json) };
  const placesIn = (holder) =>
    Object.entries(holder).flatMap(([key, inner]) => [
      [holder, key],
      ...(inner && typeof inner === 'object' ? placesIn(inner) : []),
    ]);
  const places = placesIn(copy);
  const [holder, key] = places[choice % places.length];
  holder[key] = value;
  return copy.root ?? null;
}

const oddities = fc.tuple(fc.noBias(fc.nat(9999)), fc.option(oddValues, { nil: undefined }));

const inBytes = mutations.map((steps) => (bytes) => mutate(bytes, steps));
const inJson = oddities.map(
  (odd) => (bytes) => JSON.stringify(withOddValue(JSON.parse(bytes), odd)),
);
const inHeader = oddities.map((odd) => (bytes) => {
  const [header, data] = partsOf(bytes);
  return safetensors(withOddValue(header, odd), data);
});
/** Lengths stay as they are, so the damage gets past the container to the pickle. */
const inHead = fc
  .array(fc.noBias(fc.tuple(fc.nat(9000), fc.nat(255))), { minLength: 1, maxLength: 2 })
  .map((changes) => (bytes) => changes.reduce((all, [at, byte]) => all.with(at, byte), bytes));

const WEIGHTS = 'pytorch_model.bin';

for (const [name, changes, weights] of [
  ['config.json', [inBytes, inJson]],
  ['vocab.json', [inBytes, inJson]],
  ['tokenizer_config.json', [inBytes, inJson]],
  ['target.spm', [inBytes]],
  ['model.safetensors', [inBytes, inHead, inHeader]],
  [WEIGHTS, [inBytes, inHead], 'legacy.bin'],
  [WEIGHTS, [inBytes, inHead], 'zip.bin'],
]) {
  test(`a mangled ${weights ?? name} is used or refused`, async () => {
    const folder = marianFolder({ weights });
    writeFileSync(join(folder, 'tokenizer_config.json'), '{"source_lang":"en","target_lang":"cs"}');
    const sound = readFileSync(join(folder, name));
    assert.ok(await isUsable(folder));
    const property = fc.asyncProperty(fc.oneof(...changes), async (change) => {
      writeFileSync(join(folder, name), change(sound));
      await isUsable(folder);
    });
    await fc.assert(property, SEEDED);
  });
}

test('files that are made to exhaust time or memory are refused', async () => {
  const filled = (text, megabytes) => Buffer.alloc(megabytes * 2 ** 20, text, 'latin1');
  // Each list holds the one before it twice: written out, the last has 2 ** 100 items.
  const doubling = `]q\0${'h\0\x86q\0'.repeat(100)}`;
  const storage = `(N${doubling}NNK\x01tQ.`;
  for (const [name, bytes] of [
    [WEIGHTS, filled('}', 9)],
    [WEIGHTS, filled('(', 9)],
    [WEIGHTS, Buffer.from(`N.N.N.}${doubling}Ns.].`, 'latin1')],
    [WEIGHTS, Buffer.from(storage.padEnd(999), 'latin1')],
    ['model.safetensors', safetensors(Array(2 ** 22).fill([]), Buffer.alloc(0))],
    ['source.spm', filled('\n\0', 60)],
    ['source.spm', filled('\x1b', 1)],
    ['vocab.json', filled('[', 1)],
  ]) {
    const folder = marianFolder({ weights: name === WEIGHTS ? 'legacy.bin' : '' });
    writeFileSync(join(folder, name), bytes);
    assert.equal(await isUsable(folder), false, name);
  }
});

test('a mangled manifest hides no other model', async () => {
  const sound = await describeMarian(marianFolder(), ORIGIN);
  const folder = join(emptyModelsFolder(), sound.name);
  const shipped = listModels().length;
  mkdirSync(folder);
  const property = fc.property(fc.oneof(inBytes, inJson), (change) => {
    writeFileSync(join(folder, 'manifest.json'), change(Buffer.from(JSON.stringify(sound))));
    const models = listModels();
    assert.ok(models.length >= shipped);
    for (const model of models.slice(shipped)) {
      assert.ok(describePair(model) && downloadSize(model) >= 0 && !isInstalled(model));
      assert.ok(modelsFor(model).some(({ name }) => name === model.name));
    }
  });
  fc.assert(property, SEEDED);
});
