import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { parseXml } from '../../../src-main/formats/xml.ts';
import { exportTermbase } from '../../../src-main/workbench/termbases/export.ts';
import { readRows } from '../../support/review.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { conceptsIn, readFile, termbaseOf } from '../../support/termbases.ts';

const folder = scratchFolder();
const db = await termbaseOf(
  'a.csv',
  `en,de,Status,Forbidden,Definition,Domain,Colour
valve,Armatur,preferred,Ventil,Stops a <b> flow,Piping,blue
lever,Hebel,draft,,,Controls,
flange,Flansch,,,,Piping,
gasket,tbd,,,,Piping,`,
);

test('only what a search finds, or what is selected, is exported', async () => {
  const path = join(folder, 'part.tbx');
  const sources = async (scope) => {
    const { concepts } = await exportTermbase(db, path, 'tbx', undefined, { scope });
    const texts = (await readFile(path)).concepts.map(({ terms }) => terms[0].text);
    assert.equal(concepts, texts.length);
    return texts.sort();
  };
  assert.deepEqual(await sources({ domain: 'Piping' }), ['flange', 'gasket', 'valve']);
  assert.deepEqual(await sources([conceptsIn(db)[1].id]), ['lever']);
});

test('a glossary has the approved terms in alphabetical order, and its page keeps them text', async () => {
  const [book, page] = [join(folder, 'glossary.xlsx'), join(folder, 'glossary.html')];
  const { omitted } = await exportTermbase(db, book, 'glossary');
  assert.deepEqual((await readRows(book)).map(Object.values), [
    ['flange', 'Flansch', '', '', ''],
    ['valve', 'Armatur', 'Ventil', 'Stops a <b> flow', ''],
  ]);
  assert.equal(omitted[0].count, 2);
  await exportTermbase(db, page);
  assert.match(readFileSync(page, 'utf8'), /Flansch.*Stops a &lt;b&gt; flow/s);
});

test('MultiTerm XML reads back, and its definition declares every language and field', async () => {
  const path = join(folder, 'terms.xml');
  await exportTermbase(db, path, 'multiterm');
  const withoutId = ({ id, ...concept }) => concept;
  assert.deepEqual((await readFile(path)).concepts.map(withoutId), conceptsIn(db).map(withoutId));
  const definition = readFileSync(join(folder, 'terms.xdt'), 'utf8');
  assert.equal(parseXml(definition, 'terms.xdt').local, 'Output');
  const names = readFileSync(path, 'utf8').match(/(?<= (?:type|lang)=")[^"]+/g);
  for (const name of names) assert.ok(definition.includes(`>${name}<`), name);
});
