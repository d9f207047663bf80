import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { isNoTranslation } from '../../src-main/decoding/aligner.ts';
import { openAligner } from '../../src-main/engine/aligner/aligner.ts';
import { dot, openEncoder } from '../../src-main/engine/aligner/encoder.ts';
import { resourcePath } from '../../src-main/platform/paths.ts';
import { intarsia } from '../support/cli.ts';
import { ensureAligner } from '../support/model.ts';
import { scratchFolder } from '../support/scratch.ts';

const model = await ensureAligner();
const aligner = openAligner();
after(() => aligner.close());

async function placeOf(source, term, target) {
  const start = source.lastIndexOf(term);
  const [[best]] = await aligner.align(source, target, [{ start, end: start + term.length }]);
  return best && target.slice(best.span.start, best.span.end);
}

test('the pieces and sentence vectors are those of the model in float32', async () => {
  const encoder = await openEncoder(model);
  const lines = readFileSync(resourcePath('test', 'fixtures', 'aligner.jsonl'), 'utf8').trim();
  for (const { text, ids, sentence } of lines.split('\n').map((line) => JSON.parse(line))) {
    const encoding = await encoder.encode(text);
    assert.deepEqual(
      encoding.pieces.map(({ id }) => id),
      ids,
      text,
    );
    assert.ok(dot(encoding.sentence, Float32Array.from(sentence)) > 0.98, text);
  }
  await encoder.close();
});

const SOURCE = 'Open the valve before you start the pump.';
for (const [source, term, target, place] of [
  [SOURCE, 'valve', 'Bevor Sie die Pumpe starten, öffnen Sie das Ventil.', 'Ventil'],
  [SOURCE, 'start', 'Bevor Sie die Pumpe starten, öffnen Sie das Ventil.', 'starten'],
  [SOURCE, 'valve', 'Откройте клапан перед запуском насоса.', 'клапан'],
  [SOURCE, 'valve', 'Otevřete ventil, než spustíte čerpadlo.', 'ventil'],
  ['Replace the device.', 'device', "Remplacez l'appareil.", 'appareil'],
  ['Enter your password.', 'password', 'Saisissez votre mot de passe.', 'mot de passe'],
  [
    'Clean the air filter daily.',
    'air filter',
    'Limpie el filtro de aire a diario.',
    'filtro de aire',
  ],
  [
    'Clean the air filter daily.',
    'air filter',
    'Reinigen Sie täglich den Luftfilter.',
    'Luftfilter',
  ],
]) {
  test(`"${term}" is found as "${place}"`, async () => {
    assert.equal(await placeOf(source, term, target), place);
  });
}

test('a text longer than the model reads at once is aligned to its end', async () => {
  const source = `${'The weather was fine all week. '.repeat(60)}${SOURCE}`;
  const target = `${'Das Wetter war die ganze Woche schön. '.repeat(60)}Öffnen Sie das Ventil, bevor Sie die Pumpe starten.`;
  assert.equal(await placeOf(source, 'valve', target), 'Ventil');
});

test('texts without words have no places, and are no translation of one with words', async () => {
  for (const empty of ['', ' ', '…', '\u00ad']) {
    assert.equal(await placeOf(SOURCE, 'valve', empty), undefined);
    assert.ok(isNoTranslation(await aligner.similarity(SOURCE, empty)));
  }
});

test('a refusal and another sentence are no translation, and a free one is', async () => {
  const isFlagged = async (draft) => isNoTranslation(await aligner.similarity(SOURCE, draft));
  assert.ok(await isFlagged('Es tut mir leid, dabei kann ich nicht helfen.'));
  assert.ok(await isFlagged('Die Rechnung ist binnen vier Wochen zu bezahlen.'));
  assert.ok(!(await isFlagged('Vor Pumpenstart Ventil öffnen.')));
});

test('the command line lists the aligner, and never makes it the model of a pair', () => {
  const row = (env) => intarsia(['models', 'list', '--json'], { env }).rows().at(-1);
  assert.partialDeepStrictEqual(row({}), { name: 'aligner', kind: 'aligner', installed: true });
  assert.equal(row({ INTARSIA_MODELS: scratchFolder() }).installed, false);
  assert.match(intarsia(['models', 'use', 'aligner']).stderr, /does not translate/);
});
