import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sampleTable } from '../../../src-main/formats/documents/tables/preview.ts';
import { docx, run, table } from '../../support/docx.ts';
import { seg, show } from '../../support/notation.ts';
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

test('CSV: a header of two rows stays, and a first row of text does not', () => {
  assert.deepEqual(sourcesOf(csv('Part,,Trade,\nid,name,price,unit\nk_1,Pump,n/a,2\n')), ['Pump']);
  assert.deepEqual(sourcesOf(csv('id,name,\nk_1,Pump,Red\nk_2,Hose,\n')), ['Pump', 'Red', 'Hose']);
  const bilingual = csv('Key,Source,Target\n,English,German\nk,Pump,Pumpe\n');
  assert.deepEqual(sourcesOf(bilingual, { to: 'de' }), ['Pump']);
});

test('CSV: a code fence around the table is no row of it, and stays', () => {
  for (const [open, close] of [
    ['```csv', '```'],
    ['\n````CSV ', '````'],
    ['~~~text', '~~~'],
    ['```csv;', '```;'],
  ]) {
    const fenced = (rows) => `${open}\r\n${rows}\r\n${close}\r\n`;
    const document = csv(fenced('id;name\r\nk_1;Pump'));
    assert.deepEqual(sourcesOf(document), ['Pump']);
    assert.equal(contentOf(translated(document, ['Pumpe'])), fenced('id;name\r\nk_1;Pumpe'));
    const columns = { source: 'A', target: 'B' };
    assert.deepEqual(sourcesOf(csv(fenced('Go on.;Weiter.')), { columns }), ['Go on.']);
  }
  const cell = csv('id,text\nk_1,"Type this:\n```sh\nls\n```"\n');
  assert.match(sourcesOf(cell, { markup: false }).join(), /```sh/);
});

test('a code fence that the third reader stored as a segment still exports', () => {
  const place = { unit: '0', start: 0, end: 6, version: 3, languages: { from: 'en' } };
  const stored = { id: '0', place, source: seg('```csv'), target: seg('```CSV'), state: 'draft' };
  const document = csv('```csv\nid,name\nk_1,Pump\n```\n');
  assert.match(contentOf(exported(document, [{ ...stored, tagLabels: {} }])), /^```CSV\nid/);
});

test('CSV: a space after each separator is no text, and is written again', () => {
  const document = csv('Key, English, German\na, Pump, Pumpe\nb, Valve, \nc,"Go, now."\n');
  assert.deepEqual(sourcesOf(document, { to: 'de' }), ['Pump', 'Valve', 'Go, now.']);
  assert.deepEqual(targetsOf(document, { to: 'de' }), ['Pumpe', null, null]);
  assert.equal(
    contentOf(translated(document, [undefined, 'Ventil', 'Los, jetzt.'])),
    'Key, English, German\na, Pump, Pumpe\nb, Valve, Ventil\nc,"Go, now.","Los, jetzt."\n',
  );
});

test('segments that the second reader stored from such a file, or from a header, still export', () => {
  const columns = { source: 'B', target: 'C' };
  const stored = (row, text, target) => ({
    id: `row ${row}`,
    place: { unit: `row ${row}`, start: 0, end: text.length, fixed: true, version: 2, columns },
    source: seg(text),
    target: seg(target),
    state: 'draft',
    locked: false,
    tagLabels: {},
  });
  const document = csv('ID, Dutch (Netherlands), English (UK)\na, Pomp,\n');
  const segments = [stored(1, ' Dutch (Netherlands)', ' English (UK)'), stored(2, ' Pomp', 'Pump')];
  assert.match(contentOf(exported(document, segments)), /\na, Pomp, Pump\n/);
  assert.deepEqual(sourcesOf(document, { columns }), ['Pomp']);
});

test('CSV: only the source language is translated, and a column of keys is no language', () => {
  const several = csv('Key,English(en),French(fr)\nk,Pump,Pompe\n');
  assert.deepEqual(sourcesOf(several, { to: 'de' }), ['Pump']);
  assert.deepEqual(targetsOf(several, { to: 'fr' }), ['Pompe']);
  assert.deepEqual(targetsOf(several, { to: 'fr', columns: false }), [null]);
  assert.equal(
    contentOf(translated(csv('id,en\nk,Pump\n'), ['Pompa'], { to: 'id' })),
    'id,en\nk,Pompa\n',
  );
});

const cell = (inner) => `<w:tc><w:p>${inner}</w:p></w:tc>`;
const wordTable = (source) =>
  file('a.docx', docx([`<w:tbl><w:tr>${cell(source)}${cell('')}</w:tr></w:tbl>`]));
const A_TO_B = { columns: { source: 'A', target: 'B' } };

test('DOCX: the tags of Trados and memoQ are tags, and keep their style', () => {
  const trados = (text) => run(text, '<w:rStyle w:val="Tag"/>');
  const document = wordTable(trados('<7>') + run('Go') + trados('</7><8/>') + run(' on'));
  assert.deepEqual(sourcesOf(document, A_TO_B), ['<1>Go</1><2/> on']);
  const result = translated(document, ['Jetzt <1>los</1><2/>'], A_TO_B);
  assert.deepEqual(targetsOf(result, A_TO_B), ['Jetzt <1>los</1><2/>']);
  assert.match(contentOf(result), /Jetzt .*"Tag".*&lt;7&gt;.*los.*"Tag".*&lt;\/7&gt;/);
  const memoq = (text) => run(text, '<w:rStyle w:val="mqInternal"/>');
  assert.deepEqual(sourcesOf(wordTable(memoq('[1}') + run('Go') + memoq('{2]')), A_TO_B), [
    '<1/>Go<2/>',
  ]);
  assert.deepEqual(sourcesOf(wordTable(run('{1>Go<1} on')), A_TO_B), ['<1>Go</1> on']);
});

test('DOCX: only the target cell is turned for Arabic, and a file without tables is a document', () => {
  const result = contentOf(translated(wordTable(run('Pump')), ['مضخة'], { ...A_TO_B, to: 'ar' }));
  assert.match(result, /<w:tc><w:p><w:r>.*Pump.*<w:tc><w:p><w:pPr><w:bidi\/>.*<w:rtl\/>.*مضخة/);
  assert.deepEqual(sourcesOf(file('a.docx', docx(['Pump'])), A_TO_B), ['Pump']);
});

test('the preview begins at the header, and suggests no table that stands in a long text', async () => {
  const pair = { from: 'en', to: 'de' };
  assert.deepEqual(await sampleTable(csv('Parts\n\nNo.,English,de\n1,Pump\n'), pair), {
    columns: [
      { letter: 'A', heading: 'No.' },
      { letter: 'B', heading: 'English' },
      { letter: 'C', heading: 'de' },
      { letter: 'D' },
    ],
    rows: [
      ['No.', 'English', 'de', ''],
      ['1', 'Pump', '', ''],
    ],
    hasHeader: true,
    named: [1, 2],
  });
  const blocks = [
    'The manual has much more text than its one table.',
    table([
      ['Source', 'Target'],
      ['a', 'b'],
    ]),
  ];
  assert.equal((await sampleTable(file('a.docx', docx(blocks)), pair)).named, undefined);
  assert.equal(await sampleTable(file('a.docx', docx(['Pump'])), pair), undefined);
});
