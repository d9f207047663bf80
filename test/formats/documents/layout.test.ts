import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  exportExtension,
  readDocument,
  writeDocument,
} from '../../../src-main/formats/documents/index.ts';
import { content, idml, ods, pdf, range } from './layout-samples.ts';
import { contentOf, inCapitals, segmentsOf, sourcesOf, translated } from './round-trip.ts';
import { file } from './samples.ts';

test('IDML: formatting moves with its words, and the next paragraph keeps its own', () => {
  const bold = (inner) => range(inner, ' FontStyle="Bold"');
  const document = file(
    'a.idml',
    idml([range(content('Close the valve ')) + bold(`${content('now')}<Br/>${content('Pump')}`)]),
  );
  const expected =
    range('') +
    bold(content('Jetzt')) +
    range(content(' das\u2028Ventil')) +
    bold(`<Br/>${content('Pump')}`);
  assert.ok(contentOf(translated(document, ['<1>Jetzt</1> das\nVentil'])).includes(expected));
});

test('IDML: stories follow their frames; hidden layers, notes and deletions are left', () => {
  const cell = `<Table><Cell><ParagraphStyleRange>${range(content('Cell'))}</ParagraphStyleRange></Cell></Table>`;
  const unseen = `<Note>${range(content('Ask'))}</Note><Change ChangeType="DeletedText">${content('Gone')}</Change>`;
  const document = file(
    'a.idml',
    idml(
      [range(content('Second') + unseen + cell), range(content('First')), range(content('Hidden'))],
      '<TextFrame ParentStory="u1"/><TextFrame ParentStory="u0"/><TextFrame ParentStory="u2" ItemLayer="off"/>',
    ),
  );
  assert.deepEqual(sourcesOf(document), ['First', 'Second', 'Cell']);
  assert.equal(sourcesOf(document, { hidden: true }).at(-1), 'Hidden');
});

test('IDML: the language and the direction follow the target', () => {
  const styles =
    '<ParagraphStyle AppliedLanguage="$ID/English: USA" Composer="HL Composer" Justification="LeftAlign" ParagraphDirection="LeftToRightDirection"/>' +
    '<CharacterStyle AppliedLanguage="$ID/[No Language]"/>';
  const story = range(content('Pump'), ' AppliedLanguage="$ID/English: UK"');
  const document = file('a.idml', idml([story], '', styles));
  const swiss = contentOf(translated(document, ['Pumpe'], { to: 'de-CH' }));
  assert.ok(swiss.includes(styles.replace('English: USA', 'de_CH_2006')));
  assert.ok(swiss.includes('AppliedLanguage="$ID/de_CH_2006"><Content>Pumpe'));
  assert.ok(swiss.includes('<Language Self="Language/$ID/de_CH_2006" Name="$ID/de_CH_2006"/>'));
  const arabic = translated(document, ['مضخة'], { to: 'ar' });
  assert.match(
    contentOf(arabic),
    /Arabic" Composer="HL Composer Optyca" Justification="RightAlign" ParagraphDirection="RightToLeft/,
  );
  assert.match(
    contentOf(translated(arabic, ['Pompe'], { from: 'ar', to: 'fr' })),
    /French" Composer="[^"]*" Justification="LeftAlign" ParagraphDirection="LeftToRight/,
  );
  assert.doesNotMatch(contentOf(translated(document, ['Bơm'], { to: 'vi' })), /English/);
});

const sheet = (formula, before) =>
  file(
    'a.ods',
    ods(
      [
        ['Open', 'Pump', formula],
        ['Closed', 'Valve'],
      ],
      before,
    ),
  );
const lockedIn = (document) =>
  segmentsOf(document).flatMap(({ locked, source }) => (locked ? source.text : []));

for (const [formula, locked] of [
  ['=[.A1]&amp;[.B1]', []],
  ['=COUNTIF([.A1:.A2];"open")', ['Open']],
  ['=COUNTIF([$Parts.$A$1:.$A$2];"Op.n")', ['Open', 'Closed']],
  ['=VLOOKUP("Closed";[.A1:.B2];2;0)', ['Closed']],
  ['=LEN([.B2])', ['Valve']],
]) {
  test(`ODS: ${formula} keeps ${locked.join(', ') || 'nothing'}`, () => {
    assert.deepEqual(lockedIn(sheet(formula)), locked);
  });
}

test('ODS: repeated cells count, and a list of choices keeps its text', () => {
  const rows = [
    ['<table:table-cell table:number-columns-repeated="2"/>', 'Pump', 'Valve', '=LEN([.C1])'],
    ['<table:table-cell table:content-validation-name="v"><text:p>Yes</text:p></table:table-cell>'],
  ];
  const list = `<table:content-validation table:name="v" table:condition='of:cell-content-is-in-list("Yes";"No")'/>`;
  assert.deepEqual(lockedIn(file('a.ods', ods(rows, list))), ['Pump', 'Yes']);
});

test('ODS: a result that shows translated text is removed, and a new match is refused', () => {
  assert.ok(
    contentOf(translated(sheet('=[.B1]'), [undefined, 'Pumpe'])).includes(
      `'of:=[.B1]'></table:table-cell>`,
    ),
  );
  assert.throws(
    () => translated(sheet('=COUNTIF([.A1:.A2];"Open")'), [undefined, undefined, 'Open']),
    /Parts!A2: translating "Closed" as "Open" would change the result/,
  );
});

const MANUAL = file(
  'a.pdf',
  pdf([
    [
      [70, 760, 18, 'Pump manual'],
      [70, 730, 10, 'Close the red valve before you open the hous-'],
      [70, 718, 10, 'ing. Wait.'],
      [70, 690, 10, 'Pressure'],
      [300, 690, 10, 'High'],
      [70, 60, 10, 'This sentence goes on and on until it'],
    ],
    [[70, 760, 10, 'reaches the next page.']],
  ]),
);
const textsOf = async (document) =>
  (await readDocument(document, { from: 'en' })).segments.map(({ source }) => source.text);

test('PDF: lines become sentences, and the translation is a Word document', async () => {
  const sources = [
    'Pump manual',
    'Close the red valve before you open the housing.',
    'Wait.',
    'Pressure',
    'High',
    'This sentence goes on and on until it reaches the next page.',
  ];
  assert.deepEqual(await textsOf(MANUAL), sources);
  const { segments } = await readDocument(MANUAL, { from: 'en' });
  // A project that has not kept its conversion needs the same places.
  assert.deepEqual(segments.map(({ place }) => place.unit).slice(-1), ['word/document.xml#886']);
  const bytes = await writeDocument(MANUAL, inCapitals(segments), { to: 'de' });
  assert.deepEqual(
    await textsOf({ name: `a${exportExtension('a.PDF')}`, bytes }),
    sources.map((text) => text.toUpperCase()),
  );
  await assert.rejects(
    writeDocument(MANUAL, segments, { to: 'de', name: 'b.pdf' }),
    /name it \.docx/,
  );
});

test('PDF: characters that are drawn after their line stand in their places', async () => {
  const line = [
    [70, 700, 10, 'Heat to 10'],
    [126, 700, 10, ', then wait.'],
    [118.8, 700, 10, 'C'],
  ];
  assert.deepEqual(await textsOf(file('a.pdf', pdf([line]))), ['Heat to 10 C, then wait.']);
});

test('PDF: a page that can be read only in part is refused with its number', async () => {
  const text = pdf([
    [[70, 700, 10, 'One.']],
    [
      [70, 700, 10, 'Two.'],
      [70, 600, 10, 'Lost.'],
    ],
  ]);
  await assert.rejects(
    textsOf(file('a.pdf', text.replace('(Lost.)', ')Lost.)'))),
    /a\.pdf, page 2: it is damaged/,
  );
});

test('PDF: a scan and a damaged file are refused', async () => {
  await assert.rejects(textsOf(file('a.pdf', pdf([[]]))), /a\.pdf: it has no text, as a scan/);
  await assert.rejects(textsOf(file('a.pdf', '%PDF-1.7')), /a\.pdf: it is damaged, or not a PDF/);
});
