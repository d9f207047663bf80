import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { normaliseTerm } from '../../../src-main/formats/termbases/entry.ts';
import { LOSSLESS_FORMATS } from '../../../src-main/formats/termbases/export-formats.ts';
import { openDatabase } from '../../../src-main/store/database.ts';
import { addConcept } from '../../../src-main/workbench/termbases/edits.ts';
import { exportTermbase } from '../../../src-main/workbench/termbases/export.ts';
import { importInto } from '../../../src-main/workbench/termbases/import.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { conceptsIn, termbaseOf, termsOf } from '../../support/termbases.ts';

const folder = scratchFolder();

async function assertRoundTrip(db, format) {
  const path = join(folder, `out.${format.replace('2', '')}`);
  await exportTermbase(db, path, format);
  const copy = openDatabase(':memory:');
  await importInto(copy, path);
  assert.deepEqual(conceptsIn(copy), conceptsIn(db));
  copy.close();
  return readFileSync(path, 'utf8');
}

function termbaseWith(drafts) {
  const db = openDatabase(':memory:');
  for (const draft of drafts) addConcept(db, draft);
  return db;
}

const FOREIGN = `<tbx><text><body><conceptEntry id="c1" cid="9">
  <transacGrp><transac type="transactionType">origination</transac><date>2010-04-17</date>
    <transacNote type="responsibility" target="p1">Jana</transacNote></transacGrp>
  <xref type="xGraphic" target="valve.png">A valve</xref>
  <descripGrp><descrip type="definition">Stops a flow.</descrip><admin type="source">DIN</admin></descripGrp>
  <langSec xml:lang="en"><note>British use</note><termSec><term id="t1">valve</term>
    <termNote type="termType">fullForm</termNote><termNote type="colour">blue</termNote>
    <termNote type="administrativeStatus">supersededTerm-admn-sts</termNote>
    <descrip type="context">One.</descrip><descrip type="context">Two.</descrip>
  </termSec></langSec></conceptEntry></body></text></tbx>`;

const piece = fc.constantFrom(
  ...'a Z ß 中 😀 = + - @ \' " , ; | & < > _x0041_ &amp; 007'.split(' '),
  ' ',
  '\n',
  '\t',
);
const prose = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(''));
const words = prose.map(normaliseTerm).filter(Boolean);
const extra = fc.array(
  fc.record(
    {
      name: fc.constantFrom(
        'colour',
        'colour/date',
        'colour@target',
        'my field',
        'termType',
        'a<"',
        'colour@id',
        'xGraphic',
        'xGraphic@target',
        'crossReference@target',
        'transactionType',
        'transactionType/date',
        'transactionType@target',
        'term@id',
        '@id',
      ),
      value: prose.map((text) => text.trim()).filter(Boolean),
    },
    { noNullPrototype: true },
  ),
  { maxLength: 5 },
);
const term = fc.record(
  {
    language: fc.constantFrom('en', 'de', 'zh-Hans'),
    text: words,
    status: fc.constantFrom('preferred', 'admitted', 'deprecated', 'forbidden'),
    partOfSpeech: fc.constantFrom('noun', 'verb', 'adjective', 'adverb', 'name', 'other'),
    gender: fc.constantFrom('masculine', 'feminine', 'neuter'),
    caseSensitive: fc.boolean(),
    reliability: fc.constantFrom(1, 2, 3, 4),
    context: prose,
    note: prose,
    source: prose,
    forms: fc.array(words, { maxLength: 3 }),
    extra,
  },
  { requiredKeys: ['language', 'text', 'status'] },
);
const concept = fc.record(
  {
    terms: fc.array(term, { minLength: 1, maxLength: 4 }),
    domains: fc.array(words, { maxLength: 2 }),
    definition: prose,
    note: prose,
    doNotTranslate: fc.boolean(),
    extra,
  },
  { requiredKeys: ['terms'] },
);

for (const format of LOSSLESS_FORMATS) {
  test(`${format}: synonyms, a forbidden term and notes come back equal`, async () => {
    const terms = termsOf('en:+valve, en:fitting, de:-Ventil, de:+Armatur, de:!Hahn');
    terms[4].note = 'Only for taps';
    const drafts = [
      { terms, note: 'Ask the client' },
      { terms: termsOf('en:gasket'), note: 'Open' },
    ];
    await assertRoundTrip(termbaseWith(drafts), format);
  });

  test(`${format}: fields that mean nothing to us come back equal`, async () => {
    await assertRoundTrip(await termbaseOf('a.tbx', FOREIGN), format);
  });

  test(`${format}: any concepts come back equal`, async () => {
    const property = fc.asyncProperty(
      fc.array(concept, { minLength: 1, maxLength: 8 }),
      async (drafts) => {
        await assertRoundTrip(termbaseWith(drafts), format);
      },
    );
    await fc.assert(property, { seed: 5, numRuns: 15 });
  });
}

test('TBX gets its groups, attributes and levels back', async () => {
  const xml = await assertRoundTrip(await termbaseOf('a.tbx', FOREIGN), 'tbx');
  for (const part of [
    '<transacGrp><transac type="transactionType">origination</transac><date>2010-04-17</date><transacNote type="responsibility">Jana</transacNote><transacNote type="responsibility@target">p1</transacNote></transacGrp>',
    '<descripGrp><descrip type="definition">Stops a flow.</descrip><admin type="source">DIN</admin></descripGrp>',
    '<xref type="xGraphic" target="valve.png">A valve</xref>',
    '<langSec xml:lang="en">\n        <note>British use</note>',
    '<term id="t1">valve</term>',
    'supersededTerm-admn-sts',
  ]) {
    assert.ok(xml.includes(part), part);
  }
});

test('TBX has a term’s notes before its other fields, as the schema wants', async () => {
  const extra = [{ name: 'termType', value: 'fullForm' }];
  const terms = [{ ...termsOf('en:valve')[0], note: 'Ask', reliability: 3, extra }];
  const xml = await assertRoundTrip(termbaseWith([{ terms }]), 'tbx');
  const elements = xml.split('</term>')[1].match(/(?<=<)\w+/g);
  assert.deepEqual(elements, ['termNote', 'termNote', 'descrip', 'note']);
});

test('a cell that starts like a formula stays text', async () => {
  const csv = await assertRoundTrip(termbaseWith([{ terms: termsOf('en:=SUM(A1)') }]), 'csv');
  assert.match(csv, /,en,'=SUM\(A1\),/);
});
