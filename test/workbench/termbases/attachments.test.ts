import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { openDatabase } from '../../../src-main/store/database.ts';
import { findPicture, referenceObjects } from '../../../src-main/store/termbase/references.ts';
import { PICTURE_FIELD } from '../../../src-main/terms/pictures.ts';
import { addConcept, saveConcept, setUndone } from '../../../src-main/workbench/termbases/edits.ts';
import { exportTermbase } from '../../../src-main/workbench/termbases/export.ts';
import { importInto } from '../../../src-main/workbench/termbases/import.ts';
import { attachPicture } from '../../../src-main/workbench/termbases/pictures.ts';
import { pngOf } from '../../support/pictures.ts';
import { fileOf, scratchFolder } from '../../support/scratch.ts';
import { conceptsIn, tbxOf, termbaseOf, termsOf } from '../../support/termbases.ts';

const PNG = pngOf(8);

function illustrated(content = PNG) {
  const db = openDatabase(':memory:');
  const name = attachPicture(db, fileOf('Ventil Ø 12%.jpeg', content));
  addConcept(db, { terms: termsOf('en:valve'), extra: [{ name: PICTURE_FIELD, value: name }] });
  return { db, name };
}

async function imported(path) {
  const db = openDatabase(':memory:');
  return { db, report: await importInto(db, path) };
}

for (const format of ['tbx', 'tbx2', 'xlsx', 'csv', 'multiterm']) {
  test(`a picture comes back from ${format}`, async () => {
    const { db, name } = illustrated();
    const path = join(scratchFolder(), `my terms.${format}`);
    const { pictureFolder } = await exportTermbase(db, path, format);
    assert.equal(
      pictureFolder,
      format.startsWith('tbx') ? undefined : `my terms-${format}-pictures`,
    );
    const copy = (await imported(path)).db;
    assert.deepEqual(conceptsIn(copy)[0].extra, conceptsIn(db)[0].extra);
    assert.deepEqual(findPicture(copy, name).content, PNG);
  });
}

test('pictures that together pass the limit of one entry come back from a TBX file', async () => {
  const { db } = illustrated(Buffer.concat([PNG, Buffer.alloc(9e6, 1)]));
  const name = attachPicture(db, fileOf('b.png', Buffer.concat([PNG, Buffer.alloc(9e6, 2)])));
  addConcept(db, { terms: termsOf('en:pump'), extra: [{ name: PICTURE_FIELD, value: name }] });
  const path = join(scratchFolder(), 'a.tbx');
  await exportTermbase(db, path);
  assert.equal(findPicture((await imported(path)).db, name).content.length, PNG.length + 9e6);
});

test('a table that comes back without its folder keeps the pictures', async () => {
  const { db } = illustrated();
  const [path, returned] = [join(scratchFolder(), 'a.csv'), join(scratchFolder(), 'a.csv')];
  await exportTermbase(db, path);
  copyFileSync(path, returned);
  assert.equal((await importInto(db, returned)).unchanged, 1);
});

test('a glossary brings the pictures in its folder, and no other file', async () => {
  const outer = scratchFolder();
  mkdirSync(join(outer, 'job', 'img'), { recursive: true });
  for (const path of ['private.png', 'job/img/a b.png']) writeFileSync(join(outer, path), PNG);
  writeFileSync(join(outer, 'job', 'notes.png'), 'no picture');
  const addresses = ['img\\a b.png', 'img/a%20b.png', '../private.png', 'notes.png', 'gone.png'];
  const path = join(outer, 'job', 'a.csv');
  writeFileSync(path, ['en,de,Picture', ...addresses.map((x, n) => `t${n},b${n},${x}`)].join('\n'));
  const { db, report } = await imported(path);
  const values = conceptsIn(db).map((x) => [x, ...x.terms].flatMap((y) => y.extra ?? [])[0].value);
  assert.deepEqual(findPicture(db, values[0]).content, PNG);
  assert.deepEqual(values.slice(1), [values[0], ...addresses.slice(2)]);
  assert.deepEqual(
    report.notices.map(({ kind, count }) => `${kind} ${count}`),
    ['picture 2', 'no-picture 3'],
  );
  assert.throws(
    () => attachPicture(db, join(outer, 'job', 'notes.png')),
    /notes\.png: it is no PNG/,
  );
});

test('a picture that was attached here survives a newer file that changes another field', async () => {
  const fileFor = (colour) =>
    tbxOf({ 1: 'en:valve' }, { 1: `<descrip type="colour">${colour}</descrip>` });
  const db = await termbaseOf('a.tbx', fileFor('red'));
  const picture = { name: PICTURE_FIELD, value: attachPicture(db, fileOf('a.png', PNG)) };
  const [valve] = conceptsIn(db);
  saveConcept(db, { ...valve, extra: [...valve.extra, picture] });
  const { conflicts } = await importInto(db, fileOf('a.tbx', fileFor('blue')));
  assert.deepEqual(
    [conflicts, conceptsIn(db)[0].extra],
    [[], [{ name: 'colour', value: 'blue' }, picture]],
  );
});

const person = (id, name) => `<refObject id="${id}"><item type="fn">${name}</item></refObject>`;
const madeBy = (id) =>
  `<transacGrp><transac type="transactionType">origination</transac><transacNote type="responsibility" target="${id}">x</transacNote></transacGrp>`;

const withBack = (entries, fields, people, more = '') =>
  tbxOf(entries, fields)
    .replace(
      '<text>',
      '<tbxHeader><fileDesc><sourceDesc><p>© Client</p></sourceDesc></fileDesc><encodingDesc><p>a.xcs</p></encodingDesc></tbxHeader><text>',
    )
    .replace(
      '</text>',
      `<back><refObjectSec type="respPerson">${people}</refObjectSec>${more}</back></text>`,
    );

const TEAM = withBack(
  { a: 'en:valve', b: 'en:pump' },
  { a: madeBy('p1'), b: madeBy('p2') },
  person('p1', 'Jana &amp; Co') + person('p2', 'Ole'),
  '<refObjectSec type="customerSet"><refObject><itemSet type="address"><item type="city">Brno</item></itemSet></refObject></refObjectSec>',
);

async function exported(db, format, options) {
  const folder = scratchFolder();
  const path = join(folder, 'out');
  const { omitted } = await exportTermbase(db, path, format, undefined, options);
  assert.deepEqual(readdirSync(folder), ['out']);
  return { path, xml: readFileSync(path, 'utf8'), omitted: omitted.map(({ what }) => what) };
}

test('the header and the back matter survive both versions of TBX, and other formats name the loss', async () => {
  const db = await termbaseOf('a.tbx', TEAM);
  assert.deepEqual(
    referenceObjects(db).map(({ items }) =>
      items.map(({ name, value }) => `${name}=${value}`).join(),
    ),
    ['p=© Client', 'fn=Jana & Co', 'fn=Ole', 'address/city=Brno'],
  );
  for (const format of ['tbx', 'tbx2']) {
    const copy = (await imported((await exported(db, format)).path)).db;
    assert.deepEqual(
      [referenceObjects(copy), conceptsIn(copy)],
      [referenceObjects(db), conceptsIn(db)],
    );
  }
  const basic = await exported(db, 'tbx-basic');
  assert.match(basic.xml, /target="p1".*<refObject id="p1">/s);
  assert.deepEqual(basic.omitted, ['the back matter “customerSet”']);
  assert.equal((await exported(db, 'csv')).omitted[0], 'the back matter “respPerson”');
});

test('a part of a termbase has only the people it names, and an undone import none', async () => {
  const db = await termbaseOf('a.tbx', TEAM);
  assert.deepEqual((await exported(db, 'tbx', { scope: ['b'] })).xml.match(/Jana|Ole|Brno|©/g), [
    'Ole',
  ]);

  const other = withBack({ c: 'en:tank' }, { c: madeBy('p1') }, person('p1', 'Mei'));
  const { edit } = await importInto(db, fileOf('b.tbx', other));
  const { xml } = await exported(db, 'tbx');
  assert.deepEqual(xml.match(/(target|refObject id)="[^"]+/g), [
    'target="p2',
    'refObject id="p1',
    'refObject id="p2',
    'refObject id="p1.2',
  ]);
  setUndone(db, edit, true);
  assert.doesNotMatch((await exported(db, 'tbx')).xml, /Mei/);
});
