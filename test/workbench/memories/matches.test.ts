import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { memoryInfo } from '../../../src-main/store/memory/info.ts';
import { addUnits, removeUnit, unitIds } from '../../../src-main/store/memory/units.ts';
import { isWellNested } from '../../../src-main/text/segment.ts';
import { percentOf, similarity, wordingOf } from '../../../src-main/text/similarity.ts';
import { searchConcordance } from '../../../src-main/workbench/memories/concordance.ts';
import { findMatches } from '../../../src-main/workbench/memories/matches.ts';
import { EN_DE, memoryOf, unit } from '../../support/memory.ts';
import { seg, show } from '../../support/notation.ts';

const lookUp = (memory, source, more = {}) =>
  findMatches([memory].flat(), { source: seg(source), pair: EN_DE, ...more });
const offers = (...args) =>
  lookUp(...args).map(({ percent, target }) => `${percent} ${show(target)}`);

const CASES = [
  ['Close the valve.', 'Ventil zu.', 'Close the valve.', '100 Ventil zu.'],
  ['Close the valve. ', 'Ventil zu. ', ' Close the valve.', '100  Ventil zu.'],
  ['Close the valve.', 'Ventil zu.', 'close the valve', '99 Ventil zu.'],
  ['Close the valve.', 'Ventil zu.', 'Close the valves.', '90 Ventil zu.'],
  ['Close the valve.', 'Ventil zu.', 'Close the red valve.', '83 Ventil zu.'],
  ['Close the valve.', 'Ventil zu.', 'Start the pump.', undefined],
  ['→ ←', '← →', '→ ←', '100 ← →'],
  [
    'Wait 5 minutes at 2.5 bar.',
    'Bei 2,5 bar 5 Minuten warten.',
    'Wait 10 minutes at 1,250.75 bar.',
    '99 Bei 1.250,75 bar 10 Minuten warten.',
  ],
  ['Set it to 3 bar.', 'Auf 3 bar stellen.', 'Set it to 3.5 bar.', '99 Auf 3,5 bar stellen.'],
  ['See section 2.1.', 'Siehe Abschnitt 2.1.', 'See section 4.10.', '99 Siehe Abschnitt 4.10.'],
  ['From 1 to 2.', 'Von 1 bis 2.', 'From 2 to 1.', '99 Von 2 bis 1.'],
  ['Wait 5 minutes.', 'Fünf Minuten warten.', 'Wait 6 minutes.', '97 Fünf Minuten warten.'],
  ['Step 1 of 1', 'Schritt 1 von 1', 'Step 1 of 3', '97 Schritt 1 von 1'],
  ['Press <3>OK</3>.', '<3>OK</3> drücken.', 'Press <48>OK</48>.', '100 <48>OK</48> drücken.'],
  ['Press <1>OK</1>.', '<1>OK</1> drücken.', 'Press OK.', '99 OK drücken.'],
  ['Press OK.', 'OK drücken.', '<1/>Press <2>OK</2>.', '99 <1/><2>OK</2> drücken.'],
  ['Press <1>OK</1>.', 'OK drücken.', 'Press <1>OK</1>.', '99 <1>OK</1> drücken.'],
  ['Press Start.', 'Los drücken.', 'Press <1>Start</1>.', '99 Los drücken.'],
  [
    '<1>Press</1> <2>Go</2>.',
    '<2>Los</2> <1>drücken</1>.',
    'Press <1>Go</1>.',
    '99 <1>Los</1> drücken.',
  ],
];
for (const [source, target, query, offer] of CASES) {
  test(`"${source}" serves "${query}" as ${offer}`, () => {
    assert.equal(offers(memoryOf([[source, target]]), query)[0], offer);
  });
}

test('a match says what differs and what was adapted', () => {
  const [match] = lookUp(
    memoryOf([['Open valve 7 slowly now.', 'Ventil 7 öffnen.']]),
    'Open <1>valve</1> 9 now.',
  );
  assert.deepEqual([match.adapted, match.hasAllTags], [['numbers', 'tags'], false]);
  assert.deepEqual(
    match.difference.filter(({ kind }) => kind !== 'same').map(({ text }) => text.trim()),
    ['7 slowly', '9'],
  );
});

test('the translation from the same context wins, however many newer ones there are', () => {
  const context = { before: 'The door.', after: '' };
  const others = Array.from({ length: 50 }, (_, n) => [
    'Open',
    'Öffnen',
    { context: { before: `${n}`, after: '' } },
  ]);
  const memory = memoryOf([['Open', 'Offen', { context }], ...others]);
  assert.deepEqual(offers(memory, 'Open', { context }), ['101 Offen', '100 Öffnen']);
});

test('among equals the earlier memory wins, and then the newer unit', () => {
  const own = memoryOf([
    ['Open', 'Neu', { changedAt: 2 }],
    ['Open', 'Alt', { changedAt: 1 }],
  ]);
  const other = memoryOf([
    ['Open', 'Fremd', { changedAt: 3 }],
    ['Open', 'Neu'],
  ]);
  assert.deepEqual(offers([own, other], 'Open'), ['100 Neu', '100 Alt', '100 Fremd']);
});

test('a memory serves both directions and other regions, but not another script', () => {
  const memory = memoryOf([
    ['valve', 'Ventil', {}, { from: 'en-GB', to: 'de-AT' }],
    ['close both valves', '關閉兩個閥門', {}, { from: 'en-GB', to: 'zh-TW' }],
  ]);
  assert.deepEqual(offers(memory, 'valve'), ['100 Ventil']);
  assert.deepEqual(offers(memory, 'Ventil', { pair: { from: 'de-DE', to: 'en-US' } }), [
    '100 valve',
  ]);
  assert.deepEqual(offers(memory, '關閉三個閥門', { pair: { from: 'zh-Hant', to: 'en' } }), [
    '83 close both valves',
  ]);
  assert.deepEqual(offers(memory, 'close both valves', { pair: { from: 'en', to: 'zh' } }), []);
});

test('a removed unit is neither offered nor counted', () => {
  const memory = memoryOf([['Close the valve.', 'Falsch.']]);
  removeUnit(memory.db, 1);
  assert.deepEqual(offers(memory, 'Close the red valve.'), []);
  assert.deepEqual([memoryInfo(memory.db).units, memoryInfo(memory.db).languages], [0, []]);
});

test('the index misses nothing that comparing every unit finds', () => {
  const word = fc.constantFrom(
    ...'a of the pump pumps valve valves close tank oil 1 22'.split(' '),
  );
  const sentence = fc.array(word, { minLength: 1, maxLength: 7 }).map((words) => words.join(' '));
  const long = fc.array(word, { minLength: 150, maxLength: 200 }).map((words) => words.join(' '));
  const sources = [
    ...new Set(fc.sample(sentence, { numRuns: 600, seed: 1 })),
    ...fc.sample(long, { numRuns: 4, seed: 1 }),
  ];
  const memory = memoryOf([]);
  for (const [n, source] of sources.entries()) addUnits(memory.db, [unit(source, `Ziel${n}`)]);
  const wordings = sources.map(wordingOf);
  const queries = [
    ...fc.sample(sentence, { numRuns: 60, seed: 2 }),
    ...sources.slice(-4).map((text) => text.slice(60)),
  ];
  for (const query of queries) {
    const expected = sources.filter(
      (_, n) => percentOf(similarity(wordingOf(query), wordings[n])) >= 70,
    );
    const found = lookUp(memory, query, { least: 70, limit: Infinity });
    assert.deepEqual(found.map(({ source }) => source.text).sort(), expected.sort());
    assert.equal(lookUp(memory, query, { least: 70 })[0]?.percent >= 95, found[0]?.percent >= 95);
  }
});

test('an adapted target never has a tag that is foreign, doubled or out of order', () => {
  const piece = fc.constantFrom('a', 'b', '[a]', '[b c]', '[a [b]]', '|');
  const tagged = fc.array(piece, { minLength: 1, maxLength: 4 }).map((pieces) => {
    const open = [];
    let id = 0;
    const tag = {
      '[': () => `<${open[open.push(++id) - 1]}>`,
      ']': () => `</${open.pop()}>`,
      '|': () => `<${++id}/>`,
    };
    return `${pieces.join(' ')} one two three four five six`.replace(/[[\]|]/g, (sign) =>
      tag[sign](),
    );
  });
  const { db } = memoryOf([]);
  const holds = (old, translated, source) => {
    for (const id of unitIds(db, 'oldest')) removeUnit(db, id);
    addUnits(db, [unit(old, translated)]);
    for (const { target, percent, hasAllTags } of lookUp({ name: '', db }, source, { least: 40 })) {
      const names = target.tags.map(({ kind, id }) => kind + id);
      assert.ok(isWellNested(target.tags) && new Set(names).size === names.length);
      assert.ok(names.every((name) => seg(source).tags.some(({ kind, id }) => kind + id === name)));
      assert.ok(percent < 100 || hasAllTags);
    }
  };
  fc.assert(fc.property(tagged, tagged, tagged, holds), { seed: 3, numRuns: 200 });
});

const shelf = memoryOf([
  ['Close the check valves.', 'Die Rückschlagventile schließen.'],
  ['Check that the valve is closed.', 'Prüfen, ob das Ventil zu ist.'],
  ['Add 100 ml of oil to the boiler.', '100 ml Öl in den Kessel geben.'],
  ['Add 10 ml for the superuser.', '10 ml für den Superuser.'],
]);
const search = (text, side) =>
  searchConcordance([shelf], { text, side, pair: EN_DE }).flatMap((hit) =>
    ['source', 'target'].flatMap((each) =>
      hit.marks[each].map(({ start, end }) => hit[each].text.slice(start, end)),
    ),
  );

test('the concordance puts the phrase before its scattered words', () => {
  assert.deepEqual(search('check valve', 'source'), ['check valves', 'Check', 'valve']);
});

test('the concordance finds other forms and parts of compounds, on the side asked for', () => {
  assert.deepEqual(search('VENTILE', 'target'), ['Ventil', 'ventile']);
  assert.deepEqual(search('Ventil', 'source'), []);
  assert.deepEqual(search('user', 'both'), ['user', 'user']);
});

test('the concordance takes short words and numbers whole, and signs as they are', () => {
  assert.deepEqual(search('oil', 'both'), ['oil']);
  assert.deepEqual(search('10 ml', 'source'), ['10 ml']);
  assert.deepEqual(search('%* [', 'both'), []);
  assert.equal(
    searchConcordance([shelf], { text: '', side: 'both', pair: EN_DE, limit: 3 })[0].unitId,
    4,
  );
});
