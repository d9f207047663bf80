import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findGlossaries } from '../../../src-main/workbench/projects/table-files.ts';
import { fileOf } from '../../support/scratch.ts';

for (const [text, isGlossary] of [
  ['English,German\nvalve,Armatur\npump,Pumpe\nhose,\n', true],
  ['valve;Armatur\nrelief valve;Überdruckventil\n', true],
  ['en,de,definition\nvalve,Armatur,It stops the flow of water.\n', true],
  ['English,German\nvalve,\npump,\n', false],
  ['English,German\nClose the valve.,Das Ventil schließen.\nHello %s,Hallo %s\n', false],
  ['id,name,text\np_1,Hose,A long hose for the garden.\n', false],
  ['Note,Text,Mine\nFrom Bob,Clean the tank every week.,\n', false],
  ['Name,Price\nPump,12\nHose,3\nTank,9\n', false],
]) {
  test(`${JSON.stringify(text)} is ${isGlossary ? 'a' : 'no'} glossary`, async () => {
    const paths = [fileOf('a.csv', text)];
    assert.deepEqual(await findGlossaries({ paths, pair: { from: 'en', to: 'de' } }), [isGlossary]);
  });
}
