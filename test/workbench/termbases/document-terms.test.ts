import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findConcept } from '../../../src-main/store/termbase/concepts.ts';
import {
  promotedConcept,
  rankDocumentTerms,
} from '../../../src-main/workbench/termbases/document-terms.ts';
import { outline, termbaseOf } from '../../support/termbases.ts';

const pair = { from: 'en', to: 'de' };
const systems = ['tax', 'legal', 'rail', 'voting', 'school'].map(
  (x) => `${x},${x} system,System ${x},,Politics,3`,
);
const reference = await termbaseOf(
  'iate.csv',
  `ID,en,de,fr,Domain,Reliability
1,seal,Robbe,,Fisheries,4
2,seal|SL,Dichtung,joint,Engineering,3
3,centrifugal pump,Kreiselpumpe,,Engineering,3
4,pump,Pumpe,,Engineering,3
5,impeller,Flügelrad,,Engineering,1
6,impeller,Laufrad,,Engineering,4
7,system,System,,Politics,3
8,valve,Ventil,,Engineering,3
${systems.join('\n')}`,
);
const own = await termbaseOf('own.csv', 'en,de\nvalve,Armatur');

test('reference terms are ranked by rarity, and their senses by domain and reliability', () => {
  const terms = rankDocumentTerms(
    [
      'The system has two centrifugal pumps.',
      'Check the seals, the valve and the impeller of the system.',
    ],
    [
      { id: 'own', db: own, enforced: true },
      { id: 'iate', db: reference, enforced: false },
    ],
    pair,
  );
  const senses = Object.fromEntries(
    terms.map(({ term, senses }) => [term, senses.map((x) => x.targets[0])]),
  );
  assert.deepEqual(senses, {
    'centrifugal pump': ['Kreiselpumpe'],
    impeller: ['Laufrad', 'Flügelrad'],
    seal: ['Dichtung', 'Robbe'],
    system: ['System'],
  });
  assert.deepEqual(
    [terms[0].term, terms.at(-1).term, terms.at(-1).count],
    ['centrifugal pump', 'system', 2],
  );
});

test('a promoted sense has the term that was seen, and its translations', () => {
  assert.equal(
    outline(promotedConcept(findConcept(reference, '2').concept, 'seal', pair)),
    'en:seal, de:Dichtung',
  );
});
