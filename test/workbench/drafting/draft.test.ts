import assert from 'node:assert/strict';
import { test } from 'node:test';
import { explicitTerms } from '../../../src-main/terms/explicit.ts';
import { draftSegment } from '../../../src-main/workbench/drafting/draft.ts';
import { inNotation } from '../../../src-main/workbench/drafting/notation.ts';
import { findMatches } from '../../../src-main/workbench/memories/matches.ts';
import { EN_DE, memoryOf } from '../../support/memory.ts';
import { seg, show } from '../../support/notation.ts';

const writing = (text) => ({ translate: async () => ({ target: seg(text), warnings: [] }) });

function request(text, { terms = [], rows, least = 85, pair = EN_DE, ...more } = {}) {
  const source = seg(text);
  const memory = rows && {
    least,
    matches: async (query) => findMatches([memoryOf(rows)], { ...query, pair }),
  };
  const occurrences = explicitTerms(source.text, terms, pair);
  return { source, terms: occurrences, pair, notation: 'target', memory, ...more };
}

test('a match is the draft if it is good enough and keeps to the terms', async () => {
  const rows = [['Close valve 1.', 'Ventil 1 schließen.']];
  const engine = writing('Armatur 2 schließen.');
  const drafted = async (more) => {
    const draft = await draftSegment(request('Close valve 2.', { rows, engine, ...more }));
    return draft && [draft.target.text, draft.origin, draft.match?.percent];
  };
  const terms = [{ src: 'valve', tgt: 'Armatur' }];
  const machine = ['Armatur 2 schließen.', 'machine', undefined];
  assert.deepEqual(await drafted({}), ['Ventil 2 schließen.', 'memory', 99]);
  assert.deepEqual(await drafted({ least: 100 }), machine);
  assert.deepEqual(await drafted({ rows: undefined }), machine);
  assert.deepEqual(await drafted({ prefix: 'Armatur' }), machine);
  assert.deepEqual(await drafted({ terms }), machine);
  assert.equal(await drafted({ terms, engine: undefined }), undefined);
});

test('a quantity takes the notation also as the first part of a compound', () => {
  const written = { target: request('Ein 2.5-Tonnen-Heber').source };
  assert.equal(inNotation(written, request('A 2.5-ton jack')).target.text, 'Ein 2,5-Tonnen-Heber');
});

test('quantities take the notation of the target language and region', async () => {
  for (const [to, source, expected, more] of [
    ['de', 'Add 1,500 kg.', 'Add 1.500 kg.'],
    ['de', 'Add 1,500 kg.', 'Add 1,500 kg.', { notation: 'source' }],
    ['fr', 'Add 1,500.5 kg.', 'Add 1\u202f500,5 kg.'],
    ['de-CH', 'Add 1,500.5 kg.', `Add ${(1500.5).toLocaleString('de-CH')} kg.`],
    ['de', 'Add 1,500 kg to 1.5 l.', 'Add 1.500 kg to 1,5 l.'],
    ['de', 'Add 1,500 kg to 1.500 l.', 'Add 1.500 kg to 1,500 l.'],
    ['de', 'See section 2.5 for 2.5 bar.', 'See section 2.5 for 2,5 bar.'],
    ['de', 'Add 1.5 l to 2.5 l.', 'Add 1.5 l to 2,5 l.', { keep: ['1.5 l'] }],
    [
      'de',
      'Use a 3.5 mm jack at 1.5 V.',
      'Use a 3.5 mm jack at 1,5 V.',
      { terms: [{ src: '3.5 mm jack', tgt: '3.5 mm jack' }] },
    ],
  ]) {
    const asked = request(source, { pair: { from: 'en', to }, engine: writing(source), ...more });
    const draft = await draftSegment(asked);
    assert.equal(draft.target.text, expected);
    if (!more) assert.equal(inNotation(draft, asked).target.text, expected, 'a second time');
  }
});

test('a quantity is known at the start of a sentence, and between two German nouns', async () => {
  for (const [source, written, expected] of [
    ['2.5 litres are left.', '2.5 Liter bleiben.', '2,5 Liter bleiben.'],
    ['Add 2.5 litres to it.', 'Dem Tank 2.5 Liter zugeben.', 'Dem Tank 2,5 Liter zugeben.'],
    ['2.5 Safety', '2.5 Sicherheit', '2.5 Sicherheit'],
  ]) {
    const draft = await draftSegment(request(source, { engine: writing(written) }));
    assert.equal(draft.target.text, expected);
  }
});

test('a match whose sign could not be carried over is no draft', async () => {
  const rows = [['Store it at -8 °C.', 'Bei minus 8 °C lagern.']];
  assert.equal(await draftSegment(request('Store it at 8 °C.', { rows })), undefined);
  assert.equal((await draftSegment(request('Store it at -9 °C.', { rows }))).match.percent, 99);
});

test('tags, insertions and kept spans follow a number whose length changes', () => {
  const target = seg('Bei <1>.5</1> bar ist <2>alles</2> gut.');
  const spans = [
    { start: 4, end: 6 },
    { start: 15, end: 20 },
  ];
  const written = { target, insertions: spans, kept: spans.slice(1) };
  const result = inNotation(written, request('At <1>.5</1> bar <2>all</2> is well.'));
  const textOf = ({ start, end }) => result.target.text.slice(start, end);
  assert.equal(show(result.target), 'Bei <1>0,5</1> bar ist <2>alles</2> gut.');
  assert.deepEqual([...result.insertions, ...result.kept].map(textOf), ['0,5', 'alles', 'alles']);
});
