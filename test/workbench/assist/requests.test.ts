import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { createCompleter } from '../../../src-main/workbench/assist/completion.ts';
import { repairMatch } from '../../../src-main/workbench/assist/match-repair.ts';
import { refill, typedSpans } from '../../../src-main/workbench/assist/refill.ts';
import { bitextOf } from '../../support/assist.ts';
import { EN_DE } from '../../support/memory.ts';
import { seg, show } from '../../support/notation.ts';

/** An assistant whose model always says the same, and the requests that it got. */
function answering(text) {
  const requests = [];
  async function translate(request) {
    requests.push(request);
    await setImmediate();
    return { target: seg(text), warnings: [] };
  }
  return { assistant: { pair: EN_DE, translate }, requests };
}

for (const [text, expected] of [
  ['Öffnen Sie die rote Armatur jetzt.', ['die', 'Armatur']],
  ['Öffnen Sie das rote Ventilchen jetzt.', ['Ventilchen']],
  ['Öffnen Sie das Ventil jetzt.', ['das Ventil']],
  ['Öffnen Sie das rote Ventil jetzt.', []],
]) {
  test(`in "${text}" the translator's words are ${expected.join(', ') || 'none'}`, () => {
    const spans = typedSpans('Öffnen Sie das rote Ventil jetzt.', text);
    assert.deepEqual(
      spans.map(({ start, end }) => text.slice(start, end)),
      expected,
    );
  });
}

test('kept words are whole words, and those at the ends of the target stay there', async () => {
  const bitext = bitextOf('Open the red valve now.', 'Öffnen Sie das rote Ventil jetzt.', '');
  const { assistant, requests } = answering(bitext.target.text);
  await refill(assistant, bitext, [
    { start: 27, end: 33 },
    { start: 1, end: 3 },
    { start: 16, end: 17 },
  ]);
  const [{ prefix, keep, suffix }] = requests;
  assert.deepEqual([prefix, keep, suffix], ['Öffnen ', ['rote'], 'jetzt.']);
});

test('of the completions that wait only the newest is asked for, and typing along asks for none', async () => {
  const { assistant, requests } = answering('Schließen Sie beide Armaturen.');
  const complete = createCompleter(assistant);
  const original = bitextOf('Close both valves.', '', '');
  const answers = await Promise.all(['S', 'Sc', 'Sch'].map((typed) => complete(original, typed)));
  assert.deepEqual(answers, [null, null, 'ließen Sie beide Armaturen.']);
  assert.equal(await complete(original, 'Schließen S'), 'ie beide Armaturen.');
  assert.deepEqual(
    requests.map(({ prefix }) => prefix),
    ['Sch'],
  );
});

test('typing along adds a word at a time, and asks nothing once the end is known or a slip is taken back', async () => {
  const answers = new Map([
    ['S', 'Schließen Sie'],
    ['Schließen Sie ', 'Schließen Sie beide.'],
    ['Schließen Sie beide. ', 'Schließen Sie beide. '],
    ['Schx', 'Schxy Sie'],
  ]);
  const asked = [];
  async function translate({ prefix, words }) {
    asked.push([prefix, words]);
    return { target: seg(answers.get(prefix)), warnings: [] };
  }
  const complete = createCompleter({ pair: EN_DE, translate });
  const original = bitextOf('Close both.', '', '');
  for (const [typed, offered] of [
    ['S', 'chließen Sie'],
    ['Schx', 'y Sie'],
    ['Sch', 'ließen Sie'],
    ['Schließen ', 'Sie beide.'],
    ['Schließen Sie b', 'eide.'],
    ['Schließen Sie be', 'ide.'],
    ['Schließen Sie beide.', ''],
  ])
    assert.equal(await complete(original, typed), offered);
  assert.deepEqual(asked, [
    ['S', 2],
    ['Schx', 2],
    ['Schließen Sie ', 1],
    ['Schließen Sie beide. ', 1],
  ]);
});

test('a match in which only a code changed is repaired without the model, terms included', async () => {
  const match = {
    source: seg('Fit valve <1>XK-7</1>.'),
    target: seg('Das Ventil <1>XK-7</1> einbauen.'),
  };
  const original = bitextOf('Fit valve <1>QZ-7</1>.', '', 'valve=Armatur!Ventil');
  const { target } = await repairMatch({ pair: EN_DE }, original, match);
  assert.equal(show(target), 'Die Armatur <1>QZ-7</1> einbauen.');
});

for (const [old, translation, source, expected] of [
  ['Store at 8 °C.', 'Bei 8 °C lagern.', 'Store at -8 °C.', 'Bei -8 °C lagern.'],
  ['Set 1.5 bar.', '1,5 bar einstellen.', 'Set 2.5 bar.', '2,5 bar einstellen.'],
  ['It costs $40.', 'Es kostet 40 $.', 'It costs €40.', 'Es kostet 40 €.'],
  ['Press Ctrl and +.', 'Strg und + drücken.', 'Press Ctrl and *.', 'Strg und * drücken.'],
]) {
  test(`a match is repaired where no letter changed: ${source}`, async () => {
    const match = { source: seg(old), target: seg(translation) };
    const { target } = await repairMatch({ pair: EN_DE }, bitextOf(source, '', ''), match);
    assert.equal(target.text, expected);
  });
}
