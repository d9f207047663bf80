// A translated workbook computes what its source did. LibreOffice is the judge.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { writeDocument } from '../../../src-main/formats/documents/index.ts';
import { escapeXml } from '../../../src-main/formats/xml.ts';
import { plainSegment } from '../../../src-main/text/segment.ts';
import { zipOf } from '../../support/blocking.ts';
import { partOf, relationships } from '../../support/docx.ts';
import { exported, segmentsOf, translated } from './round-trip.ts';
import { file } from './samples.ts';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const CELLS = `xmlns="${SCHEMAS}/spreadsheetml/2006/main" xmlns:r="${SCHEMAS}/officeDocument/2006/relationships"`;
const SHEETS = {
  Jobs: [
    ['State', 'Hours', 'Task'],
    ['Open', 2, 'Paint'],
    ['Closed', 3, 'Weld'],
    ['open', 5, 'Grind'],
    ['Overdue', 7, 'Drill'],
  ],
  'Pay rates': [
    ['Weld', 40, 'Skilled'],
    ['Paint', 30, 'Simple'],
    ['1.5', 20, 'Extra'],
  ],
};
const STATES = ['State', 'Open', 'Closed', 'open', 'Overdue'];
const PARTS = {
  'xl/table.xml': `<table ${CELLS} id="1" name="T" displayName="T" ref="A1:C5"><tableColumns count="3">${SHEETS.Jobs[0].map((name, at) => `<tableColumn id="${at + 1}" name="${name}"/>`).join('')}</tableColumns></table>`,
};
const NAMES =
  '<definedName name="States">Jobs!$A$2:$A$5</definedName><definedName name="Wanted">"Closed"</definedName>' +
  '<definedName name="Loop">Loop+1</definedName>';

/** The formulas fill column E of `Jobs` from row 2. One that starts with `<` is a cell's content. */
function workbook(formulas, { after = '', parts = {}, links = [], inline = false } = {}) {
  const strings = [...new Set(Object.values(SHEETS).flat(2))].filter((x) => typeof x === 'string');
  const cell = (value, r) => {
    if (typeof value === 'number') return `<c r="${r}"><v>${value}</v></c>`;
    if (inline) return `<c r="${r}" t="inlineStr"><is><t>${value}</t></is></c>`;
    return `<c r="${r}" t="s"><v>${strings.indexOf(value)}</v></c>`;
  };
  const formula = (text, row) =>
    text.startsWith('<')
      ? `<c r="E${row}" t="str">${text}</c>`
      : `<c r="E${row}"><f>${escapeXml(text)}</f></c>`;
  const sheet = (rows, own, rest) => {
    const lines = Array.from({ length: 7 }, (_, at) => {
      const values = (rows[at] ?? []).map((value, column) => cell(value, 'ABC'[column] + (at + 1)));
      return `<row r="${at + 1}">${values.join('')}${own[at - 1] ? formula(own[at - 1], at + 1) : ''}</row>`;
    });
    return `<worksheet ${CELLS}><sheetData>${lines.join('')}</sheetData>${rest}</worksheet>`;
  };
  const types = {
    workbook: 'sheet.main',
    a: 'worksheet',
    b: 'worksheet',
    strings: 'sharedStrings',
    table: 'table',
  };
  const overrides = Object.entries(types).map(
    ([name, type]) =>
      `<Override PartName="/xl/${name}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`,
  );
  return file(
    'a.xlsx',
    zipOf({
      '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${overrides.join('')}</Types>`,
      '_rels/.rels': relationships([['officeDocument', 'xl/workbook.xml']]),
      'xl/workbook.xml': `<workbook ${CELLS}><sheets><sheet name="Jobs" sheetId="1" r:id="rId1"/><sheet name="Pay rates" sheetId="2" r:id="rId2"/></sheets><definedNames>${NAMES}</definedNames></workbook>`,
      'xl/_rels/workbook.xml.rels': relationships([
        ['worksheet', 'a.xml'],
        ['worksheet', 'b.xml'],
        ['sharedStrings', 'strings.xml'],
      ]),
      'xl/strings.xml': `<sst ${CELLS}>${strings.map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
      'xl/a.xml': sheet(
        SHEETS.Jobs,
        formulas,
        `${after}<tableParts><tablePart r:id="rId1"/></tableParts>`,
      ),
      'xl/_rels/a.xml.rels': relationships([['table', 'table.xml'], ...links]),
      'xl/b.xml': sheet(SHEETS['Pay rates'], [], ''),
      ...PARTS,
      ...parts,
    }),
  );
}

const lockedIn = (document) =>
  segmentsOf(document)
    .filter(({ locked }) => locked)
    .map(({ source }) => source.text)
    .sort();

/** Every segment is translated, the locked ones too, and equal cells differently. */
const allTranslated = (document) =>
  segmentsOf(document).map((segment, at) => ({
    ...segment,
    locked: false,
    target: plainSegment(`Wort ${at}`),
    state: 'confirmed',
  }));

/** Formulas, and the text that they keep. */
const CASES = [
  [['SUM(B:B)', 'COUNTA(A:C)', 'B2*B3', 'COUNTIF(A:A,"*")', 'COUNTIF(B:B,">"&B2)'], []],
  [
    ['IF(A2="",0,1)', 'IF(LEN(TRIM(C2))>0,1,0)', 'SUMIF(B:B,">2")', 'ROUND(VLOOKUP(3,B:B,1,0),0)'],
    [],
  ],
  [['COUNTIF(A:A,"Open")'], ['Open', 'open']],
  [['SUMIF(A2:A5,"<>closed",B2:B5)'], ['Closed']],
  [['SUMIFS(B:B,A:A,"Open",C:C,"Grind")'], ['Open', 'open', 'Grind']],
  [['SUM(COUNTIF(A:A,{"Closed","Overdue"}))'], ['Closed', 'Overdue']],
  [['COUNTIF(A2:A5,"O*")'], STATES.slice(1)],
  [['COUNTIF(A2:A3,">D")'], ['Open', 'Closed']],
  [
    ['IF(A2="Open",1,0)', 'IF("Closed"=A3,1,0)', 'IF(A5="Open",1,0)'],
    ['Open', 'Closed'],
  ],
  [['IF(A2=A4,1,0)'], ['Open', 'open']],
  [['MATCH("Overdue",A:A,0)'], ['Overdue']],
  [["VLOOKUP(C3,'Pay rates'!$A$1:$C$2,2,FALSE)"], ['Weld', 'Paint']],
  [["INDEX('Pay rates'!B:B,MATCH(C2,'Pay rates'!A1:A2,0))"], ['Weld', 'Paint']],
  [['HLOOKUP("Hours",A1:C5,3,0)'], ['Hours']],
  [['LEN(VLOOKUP("Weld",\'Pay rates\'!A1:C2,3,0))'], ['Weld', 'Skilled', 'Simple']],
  [
    ['LEN(C4)', 'LEFT(A5,2)'],
    ['Grind', 'Overdue'],
  ],
  [['C4&""', 'E2', 'LEN(E3)'], ['Grind']],
  [["'Pay rates'!A3*2"], ['1.5']],
  [['COUNTIF(States,"Overdue")'], ['Overdue']],
  [['COUNTIF(States,Wanted)'], STATES.slice(1)],
  [['SUMIF(T[State],"Closed",T[Hours])'], ['State', 'Hours', 'Closed']],
  [['SUMPRODUCT((A2:A5="Closed")*B2:B5)'], ['Closed']],
  [['<f t="array" ref="E2">SUM(IF(A2:A5="Overdue",B2:B5))</f>'], ['Overdue']],
  [
    ['<f t="shared" ref="E2:E3" si="0">LEN(C4)</f>', '<f t="shared" si="0"/>'],
    ['Grind', 'Drill'],
  ],
  [
    ['COUNTIF(OFFSET(B1,0,1,5,1),"Drill")', 'LEN(INDIRECT("A3"))'],
    ['Drill', 'Closed'],
  ],
  [['LEN(OFFSET(C1,3,-2))'], STATES],
  [['COUNTIF(A2:INDEX(A:A,5),"Closed")'], ['Closed']],
  [['LEN(A2:A3 A3:B3)'], ['Open', 'Closed']],
];

test('a formula keeps the text that it depends on, and no other', () => {
  for (const [formulas, kept] of [
    ...CASES,
    [['A2', 'A2&" "&C2', 'IF(B2>1,C2,C3)', 'Loop'], []],
    [
      ['_xlfn.XLOOKUP("Weld",C:C,A:A,"none")', '_xlfn.SWITCH(A2,"Open",C2,C5)'],
      ['Weld', 'Open'],
    ],
    [
      ['<f t="array" ref="E2:E3">C4:C5</f><v>Grind</v>', '<v>Drill</v>', 'LEN(E3)'],
      ['Grind', 'Drill'],
    ],
    [[`${'('.repeat(5000)}C4`], ['Grind']],
  ]) {
    assert.deepEqual(lockedIn(workbook(formulas)), kept.toSorted(), formulas[0].slice(0, 60));
  }
  const open = segmentsOf(workbook(['COUNTIF(A:A,"Open")'])).find(({ locked }) => locked);
  assert.deepEqual(open.comments, [
    'Not translated, because the formula in Jobs!E2 (=COUNTIF(A:A,"Open")) needs this text.',
  ]);
});

test('so do lists of choices, conditional formats, filters and pivot tables', () => {
  const list = (formula) =>
    `<dataValidations><dataValidation type="list" sqref="C2:C3"><formula1>${formula}</formula1></dataValidation></dataValidations>`;
  const format = (rule, formula) =>
    `<conditionalFormatting sqref="A2:A5"><cfRule ${rule}><formula>${formula}</formula></cfRule></conditionalFormatting>`;
  const filter = (inner) =>
    `<autoFilter ref="A1:C5"><filterColumn colId="2">${inner}</filterColumn></autoFilter>`;
  for (const [after, kept] of [
    [list('"Weld, Saw"'), ['Weld']],
    [list("'Pay rates'!$C$1:$C$2"), ['Paint', 'Weld', 'Skilled', 'Simple']],
    [list('INDIRECT($C$5)'), [...STATES.slice(1), 'Paint', 'Weld', 'Grind', 'Drill']],
    [format('type="cellIs" operator="equal"', '"Overdue"'), ['Overdue']],
    [format('type="expression"', '$C2="Drill"'), ['Drill']],
    [format('type="containsText"', 'NOT(ISERROR(SEARCH("due",A2)))'), STATES.slice(1)],
    [format('type="containsBlanks"', 'LEN(TRIM(A2))=0'), []],
    [filter('<filters><filter val="Grind"/></filters>'), ['Grind']],
    [
      filter('<customFilters><customFilter operator="notEqual" val="Drill"/></customFilters>'),
      ['Drill'],
    ],
    [
      '<extLst><ext><x:conditionalFormatting><x:cfRule type="expression"><m:f>C2="Drill"</m:f></x:cfRule><m:sqref>A2:A5</m:sqref></x:conditionalFormatting></ext></extLst>',
      ['Drill'],
    ],
  ]) {
    assert.deepEqual(lockedIn(workbook([], { after })), kept.toSorted(), after);
  }
  const parts = {
    'xl/pivot.xml':
      '<p><location ref="G1:H5"/><pivotFields><pivotField axis="axisRow"/><pivotField/><pivotField/></pivotFields></p>',
    'xl/_rels/pivot.xml.rels': relationships([['pivotCacheDefinition', 'cache.xml']]),
    'xl/cache.xml': '<c><cacheSource><worksheetSource ref="A1:C5" sheet="Jobs"/></cacheSource></c>',
  };
  assert.deepEqual(
    lockedIn(workbook([], { parts, links: [['pivotTable', 'pivot.xml']] })),
    [...STATES, 'Hours', 'Task'].sort(),
  );
});

test('a stored translation of text that a formula needs is left out, and reported', async () => {
  const document = workbook(['COUNTIF(A:A,"Closed")']);
  const kept = [];
  const onKept = ({ source }) => kept.push(source.text);
  const bytes = await writeDocument(document, allTranslated(document), { to: 'de', onKept });
  assert.deepEqual(kept, ['Closed']);
  assert.deepEqual(partOf(bytes, 'xl/strings.xml').match(/>(?!Wort)\w+</g), ['>Closed<']);
});

test('a translation that a formula would count is refused, with its cell', () => {
  assert.throws(
    () => translated(workbook(['COUNTIF(A:A,"Open")']), ['OPEN']),
    /Jobs!A1.*translating "State" as "OPEN" would change the result of the formula in Jobs!E2/,
  );
});

const SHOWING = [
  '<f>A1</f><v>State</v>',
  '<f>A1&amp;"!"</f><v>State!</v>',
  '<f>IF(B2,"State",A1)</f><v>State</v>',
  '<f>IF(B2,"on","off")</f><v>on</v>',
];

test('no cached result shows text that has been translated', () => {
  const { bytes } = translated(workbook(SHOWING), ['A & B']);
  const results = [...partOf(bytes, 'xl/a.xml').matchAll(/<\/f>(.*?)<\/c>/g)].map((x) => x[1]);
  assert.deepEqual(results, ['<v>A &amp; B</v>', '', '', '<v>on</v>']);
  assert.match(partOf(bytes, 'xl/workbook.xml'), /<\/definedNames><calcPr fullCalcOnLoad="1"\/>/);
});

test('LibreOffice computes the same values', { skip: process.platform !== 'linux' }, (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'intarsia-formulas-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const pairs = CASES.map(([formulas], at) => {
    const source = workbook(formulas, { inline: at % 2 === 1 });
    return [source, exported(source, allTranslated(source))];
  });
  const files = [...pairs.flat(), translated(workbook(SHOWING), ['Stand'])];
  const paths = files.map((_, at) => join(folder, `${at}.xlsx`));
  files.forEach(({ bytes }, at) => writeFileSync(paths[at], bytes));
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
  execFileSync(
    'soffice',
    [profile, '--headless', '--convert-to', 'csv', '--outdir', folder, ...paths],
    { stdio: 'ignore' },
  );
  const rows = paths.map((path) =>
    readFileSync(path.replace(/xlsx$/, 'csv'), 'utf8')
      .split('\n')
      .map((line) => line.split(',')),
  );
  const results = rows.map((lines) => lines.map((cells) => cells[4]).filter(Boolean));
  for (const [at, [formulas]] of CASES.entries()) {
    const [source, translation] = results.slice(2 * at);
    assert.equal(
      source.filter((x) => !/^#|^Err/.test(x)).length,
      formulas.length,
      `${formulas}: ${source}`,
    );
    assert.deepEqual(translation, source, formulas[0]);
    assert.match(rows[2 * at + 1].join(), /Wort/);
  }
  assert.deepEqual(results.at(-1), ['Stand', 'Stand!', 'State', 'on']);
});
