import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DISTANCE_BUCKETS } from '../../src-main/decoding/canvas.ts';
import { encodeConstraint } from '../../src-main/decoding/constraints/encoding.ts';
import * as layouts from '../../src-main/decoding/search/free-order/layout.ts';
import { END_PIECE, DECODER_MARK } from '../../src-main/decoding/model.ts';
import { show } from '../support/notation.ts';
import { decode, fakeVocabulary, requestFor } from './fake-model.ts';

test("the insertions that are allowed are those of Graf's Figure 1", () => {
  const vocabulary = fakeVocabulary([' Geld', ' Geldes', ' Banc', 'omat', 'omaten']);
  const groups = [
    ['Geld', 'Geldes'],
    ['Bancomat', 'Bancomaten'],
  ].map((forms) => encodeConstraint({ kind: 'term', lemma: forms[0], forms }, vocabulary));
  const allowed = (layout) =>
    layout.form ? layouts.continuations(layout) : layouts.starts(groups, layout);
  const nameOf = ({ piece, gap }) => `${vocabulary.textOf(piece).trim()} ${gap}`;
  const after = (...names) =>
    names.reduce((layout, name) => {
      const insertion = allowed(layout).find((each) => nameOf(each) === name);
      const grown = layouts.insert(groups, layout, insertion);
      return layouts.endForm(grown) ?? grown;
    }, layouts.emptyLayout(groups));
  const allowedAfter = (...names) => allowed(after(...names)).map(nameOf);

  assert.deepEqual(allowedAfter(), ['Geld 0', 'Geldes 0', 'Banc 0']);
  assert.deepEqual(allowedAfter('Geld 0'), ['Banc 0', 'Banc 1']);
  assert.deepEqual(allowedAfter('Banc 0'), ['omat 1', 'omaten 1']);
  assert.deepEqual(allowedAfter('Geld 0', 'Banc 1'), ['omat 2', 'omaten 2']);
  assert.deepEqual(allowedAfter('Banc 0', 'omat 1'), ['Geld 0', 'Geld 2', 'Geldes 0', 'Geldes 2']);
  const complete = after('Geld 0', 'Banc 1', 'omaten 2');
  assert.equal(layouts.isIncomplete(complete), false);
  assert.deepEqual(layouts.openGaps(groups, complete), [0, 1, 3]);
});

/**
 * A model that wants to build one of these sentences, whose pieces all differ; `|` parts a word. It
 * is keenest on the piece of the highest `keenness`. `seen` gathers the rows of each step.
 */
function builder(sentences, keenness = () => 0) {
  const split = sentences.map((sentence) => ` ${sentence}`.match(/ ?\p{L}+|\./gu));
  const vocabulary = fakeVocabulary(split.flat());
  const scripts = split.map((texts) => [0, ...texts.map((text) => vocabulary.encode(text)[0])]);
  const seen = [];

  /** By piece: how keen the model is to insert it after slot `at`. */
  function wishes(row, at) {
    const wanted = scripts.flatMap((script, rank) => {
      const places = row.map((piece) => script.indexOf(piece));
      if (places.some((place, n) => place <= (places[n - 1] ?? -1))) return [];
      const missing = script.slice(places[at] + 1, places[at + 1]);
      return missing.map((piece) => [piece, keenness(vocabulary.textOf(piece)) - 0.1 - rank / 2]);
    });
    return new Map(wanted.reverse());
  }

  async function run(source, search) {
    const running = search();
    const pieces = [];
    let step = running.next([]);
    while (!step.done) {
      const rows = new Set();
      const states = step.value.map(({ piece, mark, slots, buckets }) => {
        const at = buckets.filter((bucket) => bucket < DISTANCE_BUCKETS).length;
        const row = slots.map((slot) => pieces[slot]).toSpliced(at, 0, piece);
        rows.add(row.map(vocabulary.textOf).join('').trim());
        const wanted = wishes(row, at);
        const isOpen = wanted.size > 0;
        return {
          slot: pieces.push(piece) - 1,
          topPieces: () => [...wanted.keys(), END_PIECE],
          // In the constrained phase, the piece that goes on with a form is only as likely as not.
          logP: (each) => (wanted.get(each) ?? -14) - Number(mark === DECODER_MARK.stillFloating),
          closing: () => (isOpen ? -20 - Math.max(...wanted.values()) : 20),
          attention: () => source.pieces.map(() => 0),
        };
      });
      seen.push({ rows: [...rows], reads: step.value.length });
      step = running.next(states);
    }
    return step.value;
  }
  return { vocabulary, prompt: 'x', run, seen };
}

async function translated(model, source, terms, extra = {}, beam = 4) {
  const request = requestFor(source, terms, extra);
  return show((await decode(model, request, { method: 'free-order', beam })).target);
}

const VALVE = { valve: 'Armatur !Ventil' };

test('the form comes first, piece by piece; then the model picks the gaps in its own order', async () => {
  const order = ['.', ' Beide', ' zu', ' sind'];
  const keenness = (text) => -0.2 * Math.max(0, order.indexOf(text));
  const model = builder(['Beide Arm|aturen sind zu.'], keenness);
  assert.equal(await translated(model, 'Close valves.', VALVE, {}, 1), 'Beide Armaturen sind zu.');
  assert.deepEqual(
    [...new Set(model.seen.flatMap(({ rows }) => rows))],
    [
      '',
      'Arm',
      'Armaturen',
      'Armaturen.',
      'Beide Armaturen.',
      'Beide Armaturen zu.',
      'Beide Armaturen sind zu.',
    ],
  );
});

test('a form may end where a longer one goes on', async () => {
  for (const [source, wanted] of [
    ['Close valves.', 'Beide Armatur|en zu.'],
    ['Close valve.', 'Eine Armatur zu.'],
  ]) {
    const text = await translated(builder([wanted]), source, VALVE);
    assert.equal(text, wanted.replace('|', ''));
  }
});

test('terms may change places', async () => {
  const wanted = 'Die Pumpe hat eine Armatur.';
  const terms = { ...VALVE, pump: 'Pumpe' };
  assert.equal(await translated(builder([wanted]), 'A valve is on the pump.', terms), wanted);
});

test('two orders that make one canvas take one place in the beam', async () => {
  const model = builder(['Es regnet heute.']);
  assert.equal(await translated(model, 'It rains today.', {}, {}, 32), 'Es regnet heute.');
  // After the start piece, every other step reads one new piece for each hypothesis.
  const beams = model.seen.filter((_, step) => step % 2 === 1).map(({ reads }) => reads);
  assert.deepEqual(beams, [4, 6, 4, 1]);
});

test('a forbidden term gives way', async () => {
  const model = builder(['Ventil und Armatur.', 'Die Armatur.']);
  assert.doesNotMatch(await translated(model, 'The valve.', VALVE), /Ventil/);
});

test('the gaps around given text are filled, and a prefix goes on inside its word', async () => {
  const wanted = 'Heu|te ist die Armatur wieder zu.';
  const given = { prefix: 'Heu', keep: ['wieder'], suffix: '.' };
  const text = await translated(builder([wanted]), 'The valve is shut.', VALVE, given);
  assert.equal(text, wanted.replace('|', ''));
});
