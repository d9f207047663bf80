import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseXml } from '@rgrove/parse-xml';
import { writeWorkbook } from '../../src-main/formats/workbook.ts';
import { unzipped } from '../support/blocking.ts';

async function partsOf(sheets) {
  const files = Object.entries(unzipped(await writeWorkbook(sheets)));
  const parts = Object.fromEntries(files.map(([name, bytes]) => [name, `${bytes}`]));
  for (const xml of Object.values(parts)) parseXml(xml);
  return parts;
}

const sheet = (rows, name = 'Terms') => ({ name, columns: [{ title: 'Term' }], rows });

test('text stays text, whatever it looks like', async () => {
  const xml = (await partsOf([sheet([['=1+1', '007', 'a & <b>', '\x01', '_x0041_', 2.5, null]])]))[
    'xl/worksheets/sheet1.xml'
  ];
  const texts = Array.from(xml.matchAll(/<t [^>]*>([^<]*)/g), (match) => match[1]);
  assert.deepEqual(texts, ['Term', '=1+1', '007', 'a &amp; &lt;b&gt;', '_x0001_', '_x005F_x0041_']);
  assert.match(xml, /<c r="F2" s="0"><v>2.5<\/v>/);
  assert.doesNotMatch(xml, /<f>|G2/);
});

test('columns go on past Z', async () => {
  const xml = (await partsOf([sheet([Array(28).fill(1)])]))['xl/worksheets/sheet1.xml'];
  assert.match(xml, /r="Z2".*r="AA2".*r="AB2"/);
});

test('sheet names are made legal and distinct', async () => {
  const xml = (await partsOf([sheet([], 'a/b'), sheet([], 'A:B')]))['xl/workbook.xml'];
  assert.match(xml, /name="a b".*name="A B 2"/);
});

test('a cell that Excel would cut short is refused', async () => {
  await assert.rejects(writeWorkbook([sheet([['x'.repeat(40_000)]])]), /Cell A2 is over/);
});
