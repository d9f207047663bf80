import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkHealth } from '../../../src-main/workbench/termbases/health.ts';
import { termbaseOf } from '../../support/termbases.ts';

test('the health report finds each kind of problem, and leaves distinct senses alone', async () => {
  const db = await termbaseOf(
    'a.csv',
    `ID,en,de,Forbidden,Domain,Do not translate
1,pump|pumping unit,Pumpe
2,Pump|pumping unit,Pumpe
3,tank,Behälter
4,tank,Panzer
5,valve,Armatur,Ventil
6,valve,Ventil
7,bank,Bank,,Finance
8,bank,Ufer,,Rivers
9,gasket,
10,Intarsia,,,,yes
11,pipe,Schnurgelung`,
  );
  const health = checkHealth(db, { from: 'en', to: 'de' });
  const found = Object.entries(health).map(([kind, { problems }]) => [
    kind,
    problems.map(({ ids }) => ids.join('+')),
  ]);
  assert.deepEqual(Object.fromEntries(found), {
    suspicious: [],
    duplicate: ['1+2'],
    conflict: ['3+4', '5+6'],
    missing: ['9'],
    paradigm: ['11'],
  });
  assert.equal(health.conflict.problems[1].detail, 'Ventil is allowed in one and not in the other');
});
