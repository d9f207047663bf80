import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { extractCandidates } from '../../src-main/terms/candidates.ts';
import { extractTerms } from '../../src-main/terms/extract.ts';
import { intarsia } from '../support/cli.ts';
import { tmx, tu } from '../support/memory.ts';
import { scratchFolder } from '../support/scratch.ts';
import { EN_DE } from './glossary.ts';

const PAIRS = `
Safety valves | Sicherheitsventile
Check the safety valve every day. | Prüfen Sie das Sicherheitsventil täglich.
The safety valves protect the boiler. | Die Sicherheitsventile schützen den Kessel.
Clean the boiler with warm water. | Reinigen Sie den Kessel mit warmem Wasser.
The boiler needs an electric pump. | Der Kessel braucht eine elektrische Pumpe.
Check the electric pumps. | Prüfen Sie die elektrischen Pumpen.
Clean the housing of the electric pump. | Reinigen Sie das Gehäuse der elektrischen Pumpe.
The housing is hot. | Das Gehäuse ist heiß.
Open the housing. | Öffnen Sie das Gehäuse.
Start the boiler in Acme Control Center. | Starten Sie den Kessel im Acme Control Center.
You need Acme Control Center for that. | Dafür brauchen Sie Acme Control Center.
The boiler is hot. | Der Kessel ist heiß.`
  .trim()
  .split('\n')
  .map((line) => ({ source: line.split(' | ')[0], target: line.split(' | ')[1] }));

test('term pairs come in their dictionary forms', () => {
  const terms = extractTerms(PAIRS, EN_DE);
  assert.deepEqual(terms.map(({ source, target }) => `${source}=${target}`).toSorted(), [
    'Acme Control Center=Acme Control Center',
    'boiler=Kessel',
    'electric pump=elektrische Pumpe',
    'housing=Gehäuse',
    'safety valve=Sicherheitsventil',
  ]);
  const valve = terms.find(({ source }) => source === 'safety valve');
  assert.deepEqual([valve.frequency, valve.example], [3, PAIRS[0]]);
  assert.deepEqual(extractTerms(PAIRS, EN_DE, { limit: 2 }), terms.slice(0, 2));
});

test('repeated, empty and untranslated segments are no evidence', () => {
  const pairs = [PAIRS[1], PAIRS[1], { source: 'The safety valve', target: '' }];
  assert.deepEqual(extractTerms(pairs, EN_DE), []);
  assert.deepEqual(extractTerms([], EN_DE), []);
});

test('the candidates of a document are its recurring noun phrases', () => {
  const texts = (side, language) =>
    extractCandidates(
      PAIRS.map((pair) => pair[side]),
      language,
    ).map(({ text }) => text);
  assert.deepEqual(texts('source', 'en').toSorted(), [
    'Acme Control Center',
    'boiler',
    'electric pump',
    'housing',
    'safety valve',
  ]);
  assert.equal(texts('source', 'en')[0], 'safety valve');
  const german = texts('target', 'de');
  assert.ok(
    ['Sicherheitsventil', 'elektrische Pumpe', 'Kessel'].every((term) => german.includes(term)),
  );
});

test('the name of a country ranks below a term, however often it comes', () => {
  const texts = [...'abcdef'].map((step) => `Step ${step} is for Germany.`);
  const ranked = extractCandidates([...texts, 'Fit the gasket.', 'Clean the gasket.'], 'en');
  const rankOf = (text) => ranked.findIndex((candidate) => candidate.text === text);
  assert.ok(0 <= rankOf('gasket') && rankOf('gasket') < rankOf('Germany'));
});

test('the command writes the pairs of a memory as a termbase', () => {
  const cwd = scratchFolder();
  writeFileSync(
    join(cwd, 'a.tmx'),
    tmx(PAIRS.map(({ source, target }) => tu(source, target)).join('')),
  );
  const args = ['termbase', 'extract', 'a.tmx', '--from', 'en', '--to', 'de', '-o', 'terms.csv'];
  assert.match(intarsia(args, { cwd }).stderr, /Wrote 5 candidates/);
  assert.match(readFileSync(join(cwd, 'terms.csv'), 'utf8'), /electric pump[^]*elektrische Pumpe/);
});
