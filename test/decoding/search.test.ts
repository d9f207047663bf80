import assert from 'node:assert/strict';
import { test } from 'node:test';
import { encodeConstraint } from '../../src-main/decoding/constraints/encoding.ts';
import { show } from '../support/notation.ts';
import { decode, fakeVocabulary, requestFor, scriptedModel } from './fake-model.ts';

const VALVE = { valve: 'Armatur !Ventil' };

async function translated(scripts, source, terms = {}, extra = {}, settings = {}) {
  const request = requestFor(source, terms, extra);
  return show((await decode(scriptedModel(...scripts), request, settings)).target);
}

for (const method of ['intrus', 'left-to-right']) {
  test(`${method}: the form that the context asks for is chosen`, async () => {
    const text = await translated(['Beide Armatur|en zu.'], 'Close valves.', VALVE, {}, { method });
    assert.equal(text, 'Beide Armaturen zu.');
  });

  test(`${method}: a forbidden term gives way, alone and in a compound`, async () => {
    const scripts = ['Ventil und Armatur.', 'Haupt|ventil und Armatur.', 'Die Armatur.'];
    assert.equal(await translated(scripts, 'The valve.', VALVE, {}, { method }), 'Die Armatur.');
  });
}

test('plain decoding ignores the terms', async () => {
  const scripts = ['Das Ventil.', 'Die Armatur.'];
  assert.equal(await translated(scripts, 'The valve.', VALVE, {}, { method: 'plain' }), scripts[0]);
});

test('any admitted synonym meets the constraint', async () => {
  const terms = { client: 'Auftraggeber|Mandant' };
  assert.equal(
    await translated(['Der Mandant zahlt.'], 'The client pays.', terms),
    'Der Mandant zahlt.',
  );
});

test('terms may change places, and none is written twice', async () => {
  const terms = { ...VALVE, pump: 'Pumpe' };
  const wanted = 'Die Pumpe hat eine Armatur.';
  assert.equal(await translated([wanted], 'A valve is on the pump.', terms), wanted);
});

test('a term does not grow into another word', async () => {
  const scripts = ['Das Bank|ett ist zu.', 'Die Bank ist zu.'];
  assert.equal(await translated(scripts, 'The bank is shut.', { bank: 'Bank' }), scripts[1]);
});

test('a term keeps the letters that the model cannot spell', async () => {
  assert.equal(await translated(['Mehr Öl.'], 'More oil.', { oil: 'Öl' }), 'Mehr Öl.');
});

test('a number that the model restyles is put back, and one that it drops is enforced', async () => {
  assert.equal(await translated(['Um 9.30 Uhr.'], 'At 9:30.'), 'Um 9:30 Uhr.');
  assert.equal(await translated(['Warte kurz.', 'Warte 5 Tage.'], 'Wait 5 days.'), 'Warte 5 Tage.');
});

test('a prefix that stops inside a term is completed to it, once', async () => {
  const text = await translated(['Die Armatur klemmt.'], 'The valve sticks.', VALVE, {
    prefix: 'Die Arma',
  });
  assert.equal(text, 'Die Armatur klemmt.');
});

test('only the gap between a prefix and a suffix is written', async () => {
  const given = { prefix: 'Prüfe ', suffix: ' täglich' };
  const scripts = ['Prüfe die Armatur täglich und gut.'];
  assert.equal(
    await translated(scripts, 'Check the valve daily.', VALVE, given),
    'Prüfe die Armatur täglich',
  );
});

test('a completion has the words asked for, and no tags', async () => {
  const complete = (prefix, words) =>
    translated(['Heute ist die Armatur zu.'], 'The <1>valve</1> is shut.', VALVE, {
      prefix,
      words,
    });
  assert.equal(await complete('Heu', 1), 'Heute');
  assert.equal(await complete('Heute', 1), 'Heute ist');
  assert.equal(await complete('Heute ', 3), 'Heute ist die Armatur');
  assert.equal(await complete('', 2), 'Heute ist');
});

test('alternatives differ, and all hold the terms', async () => {
  const model = scriptedModel('Die Armatur klemmt.', 'Das Ventil klemmt.', 'Eine Armatur hakt.');
  const { target, alternatives } = await decode(
    model,
    requestFor('The valve sticks.', VALVE, { alternatives: 1 }),
  );
  assert.deepEqual([target, ...alternatives].map(show), [
    'Die Armatur klemmt.',
    'Eine Armatur hakt.',
  ]);
});

test('among candidates, the likeliest is given letter for letter', async () => {
  const candidates = ['Das  Öl ✓', 'Die  Armatur ✓', 'Der  Armatur ✓'];
  assert.equal(
    await translated(['Die Armatur.'], 'The valve.', VALVE, { candidates }),
    candidates[1],
  );
});

test('a trace gives what was fixed first, then the gaps, each with its confidence', async () => {
  const model = scriptedModel('Das Ventil hakt bei XA.', 'Die Armatur hakt bei XA.');
  const request = requestFor('The valve sticks at <1/>.', VALVE, { trace: true, keep: ['bei'] });
  const { target, insertions } = await decode(model, request, { beam: 12 });
  assert.equal(show(target), 'Die Armatur hakt bei <1/>.');
  assert.deepEqual(
    insertions.map(({ start, end, kind, confidence }) => [
      target.text.slice(start, end),
      kind,
      confidence > 0.5,
    ]),
    [
      ['bei', 'given', true],
      ['Armatur', 'term', true],
      ['Die', 'free', false],
      ['hakt', 'free', true],
      ['.', 'free', true],
    ],
  );
});

test('a term that finds no place gets no sentence of its own', async () => {
  const scripts = ['Alles klemmt. Fragen Sie die Armatur.', 'Es klemmt die Armatur.'];
  assert.equal(await translated(scripts, 'The valve sticks.', VALVE), scripts[1]);
  const alone = await translated(scripts.slice(0, 1), 'The valve sticks.', VALVE);
  assert.doesNotMatch(alone, /\. Fragen/);
});

test('a term that finds no place is flagged', async () => {
  const model = scriptedModel('Alles klemmt. Armatur');
  const { warnings } = await decode(model, requestFor('The valve sticks.', VALVE));
  assert.match(warnings.map(({ message }) => message).join(), /found no place/);
  const flagged = async (script, source) =>
    /found no place/.test(
      (await decode(scriptedModel(script), requestFor(source, VALVE))).warnings[0]?.message,
    );
  assert.ok(await flagged('Alles klemmt: Armatur', 'The valve sticks:'));
  assert.ok(!(await flagged('Warte kurz. Die Armatur klemmt.', 'Just wait.The valve sticks.')));
});

test('an oversized segment is refused by its size', async () => {
  await assert.rejects(translated(['x'], 'a'.repeat(20_001)), /20001 characters .* limit of 20000/);
});

test("an article of the term's gender wins, and one that cannot be repaired is flagged", async () => {
  const scripts = ['Das rote Armatur klemmt.', 'Die rote Armatur klemmt.'];
  assert.equal(await translated(scripts, 'The red valve sticks.', VALVE), scripts[1]);
  const request = requestFor('The red valve sticks.', VALVE, { prefix: 'Das rote ' });
  assert.match(
    (await decode(scriptedModel(...scripts), request)).warnings
      .map(({ message }) => message)
      .join(),
    /may not agree/,
  );
});

test('the search does not loop, unless the source does', async () => {
  const scripts = ['Nein nein nein nein.', 'Nein danke.'];
  assert.equal(await translated(scripts, 'No thanks.'), scripts[1]);
  assert.equal(await translated(scripts, 'No, no, no, no, no.'), scripts[0]);
});

test('text that stays in the source language is translated again, or else flagged', async () => {
  const source = 'Then you have to wait for the light.';
  assert.equal(await translated([source, 'Dann warten.'], source), 'Dann warten.');
  const plain = await decode(scriptedModel(source), requestFor(source), { method: 'plain' });
  assert.match(plain.warnings.map(({ message }) => message).join(), /left untranslated/);
});

test("no scrap of a placeholder's name is left in the text", async () => {
  const scripts = ['Nimm X|b oder XA.', 'Nimm X-Ding XA.', 'Nimm XA.'];
  assert.equal(await translated(scripts, 'Take {it}.'), 'Nimm {it}.');
});

test('a term is not said twice in a row', async () => {
  const scripts = ['Die Armatur Armatur klemmt.', 'Die Armatur klemmt.'];
  assert.equal(await translated(scripts, 'The valve sticks.', VALVE), scripts[1]);
});

test('a kept comma clings to a word, a number or a bracket', () => {
  const vocabulary = fakeVocabulary();
  const kept = encodeConstraint({ kind: 'kept', lemma: ', um', forms: [', um'] }, vocabulary);
  for (const text of [' Nimm', ' Nimm 5', ' Nimm (es)']) {
    assert.deepEqual([...kept.formsAfter(text).next.keys()].map(vocabulary.textOf), [',']);
  }
});

test('an article that the model insists on is repaired, with its adjectives', async () => {
  const request = requestFor('It is in the red valve.', VALVE);
  const { target, warnings } = await decode(scriptedModel('Es ist im roten Armatur.'), request);
  assert.deepEqual([target.text, warnings], ['Es ist in der roten Armatur.', []]);
});

test('an ending that the model adds to a term must agree too', async () => {
  for (const [script, terms, source, wanted] of [
    ['Die Sieb|en sind alt.', { sieve: 'Sieb' }, 'The sieves are old.', 'Die Siebe sind alt.'],
    ['Die Plan|e sind alt.', { plan: 'Plan' }, 'The plans are old.', 'Die Pläne sind alt.'],
    ['Es steht im Plan|e.', { plan: 'Plan' }, 'It is in the plan.', 'Es steht im Plan.'],
    [
      'Es ist Teil des Plan|es.',
      { plan: 'Plan' },
      'It is part of the plan.',
      'Es ist Teil des Planes.',
    ],
    [
      'Es liegt in den Sieb|en.',
      { sieve: 'Sieb' },
      'It is in the sieves.',
      'Es liegt in den Sieben.',
    ],
  ]) {
    assert.equal(await translated([script], source, terms), wanted);
  }
});

test('a term grows into a compound only where it modifies a noun in the source', async () => {
  const scripts = ['Spüle den Siebkorb.', 'Spüle das Sieb.'];
  assert.equal(await translated(scripts, 'Rinse the sieve.', { sieve: 'Sieb' }), scripts[1]);
  assert.equal(await translated(scripts, 'Rinse the sieve basket.', { sieve: 'Sieb' }), scripts[0]);
});

test('a separable verb is parted, but never through given text', async () => {
  const parted = (given) =>
    translated(['Anlegen Sie ein Konto dort'], 'Create an account.', { create: 'anlegen' }, given);
  assert.equal(await parted({}), 'Legen Sie ein Konto dort an');
  assert.equal(await parted({ suffix: ' dort' }), 'Anlegen Sie ein Konto dort');
  assert.equal(await parted({ prefix: 'Anle' }), 'Anlegen Sie ein Konto dort');
});
