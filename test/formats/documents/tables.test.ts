import assert from 'node:assert/strict';
import { test } from 'node:test';
import { docx, run, table } from '../../support/docx.ts';
import { show } from '../../support/notation.ts';
import { contentOf, exported, segmentsOf, sourcesOf, translated } from './round-trip.ts';
import { file, shared, xlsx } from './samples.ts';

const csv = (text) => file('a.csv', text);
const targetsOf = (document, options) =>
  segmentsOf(document, options).map(({ target }) => target && show(target));

test('CSV: the header and columns of identifiers stay, unless they are chosen', () => {
  const document = csv(
    'Prices\r\n\r\nid;Name;file\r\npump;"Pump; red";a.png\r\nvalve;Valve;b.png\r\n',
  );
  assert.deepEqual(sourcesOf(document), ['Prices', 'Pump; red', 'Valve']);
  assert.deepEqual(sourcesOf(document, { keys: { id: true, Name: false } }), [
    'Prices',
    'pump',
    'valve',
  ]);
  assert.equal(
    contentOf(translated(document, [undefined, '=Pumpe', 'Ventil "A"'])),
    'Prices\r\n\r\nid;Name;file\r\npump;"\'=Pumpe";a.png\r\nvalve;"Ventil ""A""";b.png\r\n',
  );
  assert.throws(() => segmentsOf(csv('a,b\nc,"d\n')), /line 2: a quotation mark/);
});

test('CSV: a header that names the languages makes a bilingual table', () => {
  const text = 'key,English,fr,de\nstop,Stop %s.,Stop %s.,Halt %s.\nwait,"Wait, please."\n';
  assert.deepEqual(sourcesOf(csv(text), { to: 'de' }), ['Stop <1/>.', 'Wait, please.']);
  assert.deepEqual(targetsOf(csv(text), { to: 'de' }), ['Halt <1/>.', null]);
  assert.deepEqual(exported(csv(text), segmentsOf(csv(text), { to: 'de' })).bytes, csv(text).bytes);
  assert.equal(
    contentOf(translated(csv(text), [undefined, 'Bitte warten.'])),
    text.replace('please."', 'please.",,"Bitte warten."'),
  );
});

test('columns are named by letter or heading, and a wrong one is refused with the right ones', () => {
  const document = csv('Pump,\nValve,\n');
  const columns = { source: 'A', target: 'b' };
  assert.equal(
    contentOf(translated(document, ['Pumpe', 'Ventil'], { columns })),
    'Pump,Pumpe\nValve,Ventil\n',
  );
  const named = csv('Text,Mine\nPump,\n');
  assert.deepEqual(sourcesOf(named, { columns: { source: 'text', target: 'B' } }), ['Pump']);
  assert.throws(
    () => segmentsOf(named, { columns: { source: 'Txt', target: 'B' } }),
    /It has A "Text", B "Mine"/,
  );
  assert.throws(
    () => segmentsOf(named, { columns: { source: 'Text', target: 'A' } }),
    /are the same/,
  );
});

test('XLSX: the translation goes into its own cell, and never over a formula', () => {
  const strings = [
    '<t>Source</t>',
    '<r><t>Close the </t></r><r><rPr><b/></rPr><t>valve</t></r>',
    '<t>Wait.</t>',
  ];
  const rows = [
    shared('A1', 0),
    shared('A2', 1) + shared('C2', 1),
    `${shared('A3', 2)}<c r="B3"><f>A3</f></c>`,
    shared('A4', 2),
  ];
  const sheet = `<sheetData>${rows.map((cells, at) => `<row r="${at + 1}">${cells}</row>`).join('')}</sheetData>`;
  const document = file('a.xlsx', xlsx(strings, sheet));
  const columns = { source: 'A', target: 'B' };
  const result = translated(document, ['<1>Ventil</1> & zu', 'Nie', 'Warte.'], { columns });
  assert.deepEqual(sourcesOf(result, { columns }), ['Close the <1>valve</1>', 'Wait.', 'Wait.']);
  assert.deepEqual(targetsOf(result, { columns }), ['<1>Ventil</1> & zu', null, 'Warte.']);
  assert.match(contentOf(result), /"A2".*"B2".*"C2".*<f>A3<\/f>/);
});

test('DOCX: each table with the headings is translated, and nothing else is', () => {
  const tables = [
    table([
      ['English', 'German'],
      ['Pump', ''],
      ['Valve', 'Ventil'],
    ]),
    table([['Name', 'Date']]),
  ];
  const document = file('a.docx', docx([`<w:p>${run('Job 7')}</w:p>`, ...tables]));
  const columns = { source: 'English', target: 'German' };
  const result = translated(document, ['Pumpe\nrot'], { columns });
  assert.deepEqual(targetsOf(result, { columns }), ['Pumpe\nrot', 'Ventil']);
  assert.deepEqual(sourcesOf(result), [
    'Job 7',
    'English',
    'German',
    'Pump',
    'Pumpe',
    'rot',
    'Valve',
    'Ventil',
    'Name',
    'Date',
  ]);
});

test('CSV: comments above the header and a tab in a cell change nothing', () => {
  assert.deepEqual(sourcesOf(csv('# Exported today\nid,text\nk_1,Pump\nk_2,"Red\tvalve"\n')), [
    'Pump',
    'Red',
    'valve',
  ]);
});

test('a row that translates the name of a language is no header', () => {
  const columns = { source: 'A', target: 'B' };
  assert.deepEqual(sourcesOf(csv('Pump,\nGerman,Deutsch\nValve,\n'), { columns }), [
    'Pump',
    'German',
    'Valve',
  ]);
});
