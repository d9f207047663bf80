import assert from 'node:assert/strict';
import { test } from 'node:test';
import { partOf, relationships } from '../../support/docx.ts';
import { contentOf, countOf, segmentsOf, sourcesOf, translated } from './round-trip.ts';
import { file, odt, pptx, shape, shared, slide, xlsx } from './samples.ts';

const text = (words, properties = '') => `<a:r>${properties}<a:t>${words}</a:t></a:r>`;
const strings = (...texts) => texts.map((each) => `<t>${each}</t>`);

test('PPTX: slides come in the order of the show, with their notes, and without what is hidden', () => {
  const hiddenShape = shape(text('Unseen'), '<p:cNvPr id="3" hidden="1"/>');
  const slides = [
    slide(shape(text('First')) + hiddenShape),
    slide(shape(text('Skipped')), 'show="0"'),
    slide(shape(text('Last'))),
  ];
  const document = file(
    'a.pptx',
    pptx(slides, {
      'ppt/slides/_rels/slide3.xml.rels': relationships([
        ['notesSlide', '../notes.xml'],
        ['slideLayout', '../layout.xml'],
      ]),
      'ppt/notes.xml': slide(shape(text('Say hello'))),
      'ppt/layout.xml': slide(
        shape(text('Click here'), '<p:nvPr><p:ph type="title"/></p:nvPr>') +
          shape(text('Confidential')),
      ),
    }),
  );
  assert.deepEqual(sourcesOf(document), ['First', 'Say hello', 'Last', 'Confidential']);
  assert.deepEqual(sourcesOf(document, { hidden: true }), [
    'First',
    'Unseen',
    'Say hello',
    'Skipped',
    'Last',
    'Confidential',
  ]);
});

test('PPTX: a link is a pair, and the translation gets its language', () => {
  const link = '<a:rPr lang="en-US" err="1"><a:hlinkClick r:id="rId2"/></a:rPr>';
  const document = file('a.pptx', pptx([slide(shape(text('See ') + text('our long list', link)))]));
  assert.deepEqual(sourcesOf(document), ['See <1>our long list</1>']);
  assert.ok(
    contentOf(translated(document, ['<1>Liste</1> lesen'])).includes(
      text('Liste', '<a:rPr lang="de-DE"><a:hlinkClick r:id="rId2"/></a:rPr>'),
    ),
  );
});

test('a chart and a diagram are translated once for all their copies', () => {
  const names =
    '<c:strCache><c:pt><c:v>North</c:v></c:pt></c:strCache><c:numCache><c:pt><c:v>1.5</c:v></c:pt></c:numCache>';
  const document = file(
    'a.pptx',
    pptx([slide('')], {
      'ppt/slides/_rels/slide1.xml.rels': relationships([
        ['chart', '/c.xml'],
        ['diagramData', '/d.xml'],
        ['diagramDrawing', '/e.xml'],
      ]),
      'c.xml': `<c:chartSpace>${names}${names}</c:chartSpace>`,
      'd.xml': `<d><a:p>${text('Plan')}</a:p></d>`,
      'e.xml': `<e><a:p>${text('Plan', '<a:rPr sz="900"/>')}</a:p></e>`,
    }),
  );
  assert.deepEqual(sourcesOf(document), ['North', 'Plan']);
  const result = contentOf(translated(document, ['Nord', 'Entwurf']));
  assert.deepEqual([countOf(result, 'Nord'), countOf(result, 'Entwurf')], [2, 2]);
});

test('XLSX: strings come in the order of the cells, without hidden rows and columns', () => {
  const sheet =
    '<cols><col min="2" max="2" hidden="1"/></cols><sheetData>' +
    `<row r="1">${shared('A1', 3)}${shared('B1', 1)}${shared('C1', 0)}</row><row r="2" hidden="1">${shared('A2', 2)}</row></sheetData>` +
    '<headerFooter><oddFooter>&amp;LR&amp;&amp;D&amp;CPage &amp;P</oddFooter></headerFooter>';
  const document = file(
    'a.xlsx',
    xlsx(strings('Second', 'Column', 'Row', 'First', 'Unused'), sheet),
  );
  assert.deepEqual(sourcesOf(document), ['First', 'Second', 'R&D', 'Page <1/>']);
  assert.deepEqual(sourcesOf(document, { hidden: true }).slice(0, 4), [
    'First',
    'Column',
    'Second',
    'Row',
  ]);
  assert.match(
    contentOf(translated(document, ['=1+1', undefined, 'F&E', 'Seite <1/>'])),
    />=1\+1<\/t>[^]*&amp;LF&amp;&amp;E&amp;CSeite &amp;P/,
  );
});

test('XLSX: a table follows its translated headers, and one that a formula names is protected', () => {
  const sheet =
    `<sheetData><row r="1">${shared('A1', 0)}${shared('B1', 1)}${shared('C1', 2)}</row>` +
    `<row r="2">${shared('A2', 3)}<c r="C2"><f>IF(A2="Yes",T[Price],0)</f></c></row></sheetData>`;
  const columns = ['Name', 'Price', 'Sum'].map((name) => `<tableColumn name="${name}"/>`).join('');
  const document = file(
    'a.xlsx',
    xlsx(strings('Name', 'Price', 'Sum', 'Yes'), sheet, {
      'xl/_rels/sheet.xml.rels': relationships([['table', 'table.xml']]),
      'xl/table.xml': `<table name="T" ref="A1:C2"><tableColumns>${columns}</tableColumns></table>`,
    }),
  );
  assert.deepEqual(sourcesOf(document), ['Name', 'Price', 'Sum', 'Yes']);
  assert.deepEqual(
    segmentsOf(document).map(({ locked }) => locked),
    [false, true, false, true],
  );
  assert.match(
    partOf(translated(document, ['Teil', 'Preis', 'Summe']).bytes, 'xl/table.xml'),
    /"Teil".*"Price".*"Summe"/,
  );
  assert.throws(
    () => translated(document, ['Wert', undefined, 'Wert']),
    /two columns of a table are both translated as "Wert"/,
  );
});

test('ODT: spaces, tabs and breaks survive, deletions stay, and the language is set', () => {
  const deleted =
    '<text:tracked-changes><text:deletion><text:p>Gone</text:p></text:deletion></text:tracked-changes>';
  const document = file(
    'a.odt',
    odt(
      `${deleted}<text:p>Two\n  words<text:s text:c="2"/>on <text:page-number>1</text:page-number></text:p>`,
    ),
  );
  assert.deepEqual(sourcesOf(document), ['Two words  on <1/>']);
  const xml = contentOf(translated(document, ['A   b\tc\n<1/>']));
  assert.match(
    xml,
    /fo:language="de" fo:country="DE".*Gone.*A <text:s text:c="2"\/>b<text:tab\/>c<text:line-break\/><text:page-number>/,
  );
});

test('ODT: the words around automatic numbers are translated', () => {
  const level = '<text:list-level-style-number style:num-prefix="Step " style:num-suffix=")"/>';
  const document = file('a.odt', odt(level + level));
  assert.deepEqual(sourcesOf(document), ['Step']);
  assert.equal(contentOf(translated(document, ['Schritt'])).match(/"Schritt "/g).length, 2);
});
