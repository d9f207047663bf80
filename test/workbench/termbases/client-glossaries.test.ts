import assert from 'node:assert/strict';
import { test } from 'node:test';
import { writeZip } from '../../../src-main/formats/zip-file.ts';
import { openDatabase } from '../../../src-main/store/database.ts';
import { setSetting } from '../../../src-main/store/termbase/concepts.ts';
import { storedSource } from '../../../src-main/store/termbase/source.ts';
import { refreshVariants } from '../../../src-main/store/termbase/indexing.ts';
import { recogniseTerms } from '../../../src-main/terms/recognise.ts';
import { decideConflict, openConflicts } from '../../../src-main/workbench/termbases/conflicts.ts';
import {
  changeConcepts,
  deleteConcepts,
  saveConcept,
} from '../../../src-main/workbench/termbases/edits.ts';
import { checkHealth } from '../../../src-main/workbench/termbases/health.ts';
import { importInto } from '../../../src-main/workbench/termbases/import.ts';
import { fileOf } from '../../support/scratch.ts';
import { conceptsIn, outline, tbxOf, termbaseOf, termsOf } from '../../support/termbases.ts';

const pair = { from: 'en', to: 'de' };
const outlines = (db) => conceptsIn(db).map(outline);
const cells = ({ suspicious }) =>
  suspicious.map(({ line, text, reason }) => `${line} ${text}: ${reason}`);

/** The allowed and the !forbidden translations of the first term in a text. */
function enforced(db, text, languages = pair) {
  const [found] = recogniseTerms(
    text,
    [storedSource(db, { name: 't', enforced: true })],
    languages,
  );
  return [
    ...(found?.targets ?? []).map((x) => x.text),
    ...(found?.forbidden ?? []).map((x) => `!${x.text}`),
  ].join(' ');
}

const GLOSSARY =
  'en;de;Status\nvalve;tbd;\nlever, handle;Hebel m / Griff m;\npump;Pumpe;not approved\nAcme;DNT;';

test('cells are stored as written, enforced as meant, and listed when in doubt', async () => {
  const db = openDatabase(':memory:');
  const report = await importInto(db, fileOf('a.csv', GLOSSARY));
  assert.deepEqual(cells(report), [
    '2 tbd: a placeholder',
    '4 Pumpe: its status is “not approved”',
  ]);
  assert.equal(outlines(db)[1], 'en:lever, handle, de:Hebel m / Griff m');
  const texts = ['the valve', 'two handles', 'the pump', 'Open Acme.'];
  assert.deepEqual(
    texts.map((text) => enforced(db, text)),
    ['', 'Hebel Griff', '', 'Acme'],
  );
  assert.equal(enforced(db, 'mit Griffen', { from: 'de', to: 'en' }), 'lever handle');
  const { suspicious, missing } = checkHealth(db, pair);
  assert.deepEqual([suspicious.problems.map((x) => x.term), missing.count], [['valve', 'pump'], 0]);
});

test('a termbase from an earlier release is filed again under what its cells mean', async () => {
  const db = await termbaseOf('a.csv', GLOSSARY);
  const before = conceptsIn(db);
  db.exec('DELETE FROM term_variants');
  setSetting(db, 'keyVersion', 5);
  refreshVariants(db);
  assert.equal(enforced(db, 'two handles'), 'Hebel Griff');
  assert.deepEqual(conceptsIn(db), before);
});

/** A row that begins with `#` is hidden. `~` strikes a cell through, and `~old~new` a part of it. */
function workbookOf(sheets) {
  function cell(text) {
    const [, old, now] = text.split('~');
    const rich = `<r><rPr><strike/></rPr><t>${old}</t></r><r><rPr><strike val="0"/></rPr><t>${now}</t></r>`;
    return `<c t="inlineStr" s="${old && !now ? 1 : 0}"><is>${now ? rich : `<t>${old ?? text}</t>`}</is></c>`;
  }
  const row = (line) =>
    `<row hidden="${line[0] === '#'}">${line.replace('#', '').split(';').map(cell).join('')}</row>`;
  const names = Object.keys(sheets);
  const parts = {
    'xl/workbook.xml': `<workbook><sheets>${names.map((x, at) => `<sheet name="${x}" id="r${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Type="x/styles" Target="styles.xml"/>${names.map((_, at) => `<Relationship Id="r${at}" Target="${at}.xml"/>`).join('')}</Relationships>`,
    'xl/styles.xml':
      '<styleSheet><fonts><font/><font><strike/></font></fonts><cellXfs><xf fontId="0"/><xf fontId="1"/></cellXfs></styleSheet>',
  };
  for (const [at, name] of names.entries()) {
    parts[`xl/${at}.xml`] =
      `<worksheet><sheetData>${sheets[name].map(row).join('')}</sheetData></worksheet>`;
  }
  return writeZip(parts);
}

test('struck text and hidden rows are not enforced, and a sheet’s name counts', async () => {
  const db = openDatabase(':memory:');
  const workbook = await workbookOf({
    'Forbidden terms': ['de;en', 'Ventil;valve'],
    Terms: [
      'en;de',
      'valve;Armatur',
      'tank;~Tank',
      '#pump;Pumpe',
      'housing;~Kasten~, Gehäuse',
      '~seal;Dichtung',
    ],
    DNT: ['en;Comment', 'Acme;Our brand'],
  });
  assert.deepEqual(cells(await importInto(db, fileOf('a.xlsx', workbook))), [
    '3 Tank: struck through',
    '4 pump: in a hidden row',
    '4 Pumpe: in a hidden row',
    '5 Kasten: struck through',
    '6 seal: struck through',
  ]);
  const texts = ['the valve', 'the tank', 'the pump', 'the housing', 'the seal', 'Open Acme.'];
  assert.deepEqual(
    texts.map((text) => enforced(db, text)),
    ['Armatur !Ventil', '', '', 'Gehäuse', '', 'Acme'],
  );
});

async function correctedTwice(name = 'a.csv') {
  const db = await termbaseOf('a.csv', 'en,de\nvalve,Ventil');
  const [{ id }] = conceptsIn(db);
  saveConcept(db, { id, terms: termsOf('en:valve, de:Armatur'), note: 'Mine' });
  const report = await importInto(db, fileOf(name, 'en,de,Definition\nvalve,Hahn,Theirs'));
  return { db, id, report };
}

test('a term that both sides corrected is a conflict, under any file name', async () => {
  for (const [file, side, term] of [
    ['a.csv', 'ours', 'Armatur'],
    ['a v2.csv', 'theirs', 'Hahn'],
  ]) {
    const { db, id, report } = await correctedTwice(file);
    assert.deepEqual(report.conflicts, [
      { id, term: 'valve', file, ours: 'Armatur', theirs: 'Hahn' },
    ]);
    assert.deepEqual(outlines(db), ['en:valve, de:Armatur, de:Hahn']);
    decideConflict(db, id, side);
    assert.deepEqual(conceptsIn(db), [
      { id, terms: termsOf(`en:valve, de:${term}`), note: 'Mine', definition: 'Theirs' },
    ]);
    const again = await importInto(db, fileOf('a.csv', 'en,de,Definition\nvalve,Hahn,Theirs'));
    assert.deepEqual([again.conflicts, outlines(db)], [[], [`en:valve, de:${term}`]]);
  }
});

test('an undecided conflict follows later files, and ends when they agree', async () => {
  const { db } = await correctedTwice();
  await importInto(db, fileOf('a.csv', 'en,de\nvalve,Schieber'));
  assert.deepEqual(
    openConflicts(db).map((x) => [x.ours, x.theirs]),
    [['Armatur', 'Schieber']],
  );
  await importInto(db, fileOf('a.csv', 'en,de\nvalve,Armatur'));
  assert.deepEqual([openConflicts(db), outlines(db)], [[], ['en:valve, de:Armatur']]);
});

test('a status that both changed, and a change to what was deleted here, are conflicts', async () => {
  const db = await termbaseOf('a.tbx', tbxOf({ 1: 'en:valve, de:Ventil', 2: 'en:oil, de:Öl' }));
  saveConcept(db, { id: '1', terms: termsOf('en:valve, de:+Ventil') });
  deleteConcepts(db, ['2']);
  const later = { 1: 'en:valve, de:!Ventil', 2: 'en:oil, de:Schmieröl' };
  const { conflicts } = await importInto(db, fileOf('a.tbx', tbxOf(later)));
  assert.deepEqual(
    conflicts.map((x) => [x.ours, x.theirs]),
    [
      ['Ventil (preferred)', 'Ventil (forbidden)'],
      ['deleted', 'oil, Schmieröl'],
    ],
  );
  for (const id of ['1', '2']) decideConflict(db, id, 'theirs');
  assert.deepEqual(outlines(db), Object.values(later));
});

test('a status set in bulk revives no deprecated or forbidden term', async () => {
  const db = await termbaseOf('a.tbx', tbxOf({ 1: 'en:valve, de:Armatur, de:-Ventil, de:!Hahn' }));
  changeConcepts(db, ['1'], { status: 'preferred' });
  assert.deepEqual(outlines(db), ['en:+valve, de:+Armatur, de:-Ventil, de:!Hahn']);
  changeConcepts(db, ['1'], { language: 'de', status: 'forbidden' });
  assert.deepEqual(outlines(db), ['en:+valve, de:!Armatur, de:!Ventil, de:!Hahn']);
});
