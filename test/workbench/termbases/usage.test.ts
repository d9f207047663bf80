import assert from 'node:assert/strict';
import { test } from 'node:test';
import { storedSource } from '../../../src-main/store/termbase/source.ts';
import { recogniseTerms } from '../../../src-main/terms/recognise.ts';
import { restrictSource } from '../../../src-main/terms/restriction.ts';
import { findEvidence } from '../../../src-main/workbench/termbases/evidence.ts';
import { checkHealth } from '../../../src-main/workbench/termbases/health.ts';
import { findHits } from '../../../src-main/workbench/termbases/hits.ts';
import { openDatabase } from '../../../src-main/store/database.ts';
import { addConcept } from '../../../src-main/workbench/termbases/edits.ts';
import { fileOf } from '../../support/scratch.ts';
import { termsOf } from '../../support/termbases.ts';

const pair = { from: 'en', to: 'de' };

function termbaseWith(...concepts) {
  const db = openDatabase(':memory:');
  for (const concept of concepts) addConcept(db, concept);
  return db;
}

const [bicycle, velo, rad] = termsOf('en:bicycle, de:Velo, de:Fahrrad');
const inRegion = (term, value) => ({ ...term, extra: [{ name: 'geographicalUsage', value }] });
const db = termbaseWith(
  { terms: termsOf('en:valve, de:+Armatur, de:Ventil') },
  { terms: [bicycle, inRegion(velo, 'CH'), inRegion(rad, 'DE; AT')] },
  { terms: termsOf('en:tank, de:Behälter'), extra: [{ name: 'Customer', value: 'Acme' }] },
);

test('a project enforces only preferred terms, its region’s, its customer’s, or not a general word', () => {
  const enforced = (restriction) => {
    const source = restrictSource(storedSource(db, { name: '', enforced: true }), restriction);
    const found = recogniseTerms('The valve, the bicycle and the tank.', [source], pair);
    return found.flatMap(({ targets }) => targets.map(({ text }) => text)).join(' ');
  };
  assert.equal(enforced(undefined), 'Armatur Ventil Velo Fahrrad Behälter');
  assert.equal(enforced({ onlyPreferred: true }), 'Armatur Velo Fahrrad Behälter');
  assert.equal(enforced({ region: 'at', customer: 'ACME' }), 'Armatur Ventil Fahrrad Behälter');
  assert.equal(enforced({ customer: 'Other', leftOut: ['Valve'] }), 'Velo Fahrrad');
});

test('what a termbase would hit in a job is listed, the most frequent first', () => {
  const texts = ['Open the valve.', 'Fill the tank.', 'Both tanks are full.'];
  const hits = findHits(db, texts, pair, { leftOut: ['tank'] });
  assert.deepEqual(
    hits.map(({ term, count }) => `${term} ${count}`),
    ['tank 2', 'valve 1'],
  );
});

test('the translations of a concept in a memory are counted by term, in any form', async () => {
  const units = [
    ['Open the valves.', 'Ventile öffnen.'],
    ['Close the valve.', 'Ventil schließen.'],
    ['Close the valve.', 'Ventil schließen.'],
    ['Clean the valve.', 'Den Hahn reinigen.'],
    ['Clean the fitting.', 'Die Armatur reinigen.'],
  ].map(
    ([en, de]) =>
      `<tu><tuv xml:lang="en"><seg>${en}</seg></tuv><tuv xml:lang="de"><seg>${de}</seg></tuv></tu>`,
  );
  const path = fileOf(
    'm.tmx',
    `<tmx version="1.4"><header srclang="en"/><body>${units.join('')}</body></tmx>`,
  );
  const concept = { id: 'c', terms: termsOf('en:valve, de:+Armatur, de:!Ventil') };
  const usages = await findEvidence(concept, [{ kind: 'file', path, name: 'Old jobs' }], pair);
  assert.deepEqual(
    usages.map(({ term, count }) => [term, count]),
    [
      ['Ventil', 2],
      ['', 1],
      ['Armatur', 0],
    ],
  );
  assert.equal(usages[1].examples[0].target, 'Den Hahn reinigen.');
});

test('evidence names the translations that the termbase lacks', async () => {
  const units = [
    ['Clean the valve.', 'Reinigen Sie den Hahn.'],
    ['The valve is in the tank.', 'Der Hahn ist im Behälter.'],
    ['Open the valve.', 'Öffnen Sie den Hahn.'],
    ['Replace the valve.', 'Ersetzen Sie den Schieber.'],
    ['The pump has a valve.', 'Die Pumpe hat einen Schieber.'],
    ['Close the valve.', 'Bitte zudrehen.'],
    ['Clean the tank.', 'Reinigen Sie den Behälter.'],
    ['Replace the pump.', 'Ersetzen Sie die Pumpe.'],
  ].map(
    ([en, de]) =>
      `<tu><tuv xml:lang="en"><seg>${en}</seg></tuv><tuv xml:lang="de"><seg>${de}</seg></tuv></tu>`,
  );
  const path = fileOf(
    'm.tmx',
    `<tmx version="1.4"><header srclang="en"/><body>${units.join('')}</body></tmx>`,
  );
  const concept = { id: 'c', terms: termsOf('en:valve, de:Armatur') };
  const usages = await findEvidence(concept, [{ kind: 'file', path, name: 'Old jobs' }], pair);
  assert.deepEqual(
    usages.map(({ term, isNew, count }) => [term, isNew, count]),
    [
      ['Hahn', true, 3],
      ['Schieber', true, 2],
      ['', false, 1],
      ['Armatur', false, 0],
    ],
  );
});

test('homonyms are not offered as duplicates', () => {
  const terms = termsOf('en:mouse, de:Maus');
  const duplicates = (...definitions) =>
    checkHealth(termbaseWith(...definitions.map((definition) => ({ terms, definition }))), pair)
      .duplicate.count;
  assert.equal(duplicates('A rodent.', 'A pointing device.'), 0);
  assert.equal(duplicates('A rodent.', 'a rodent'), 1);
});
