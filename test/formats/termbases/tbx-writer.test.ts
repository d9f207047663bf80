import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { openDatabase } from '../../../src-main/store/database.ts';
import { withProcessStatus } from '../../../src-main/terms/process-status.ts';
import { correctCell } from '../../../src-main/workbench/termbases/corrections.ts';
import { addConcept } from '../../../src-main/workbench/termbases/edits.ts';
import { exportTermbase } from '../../../src-main/workbench/termbases/export.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { conceptsIn, readFile, termbaseOf, termsOf } from '../../support/termbases.ts';

const path = join(scratchFolder(), 'out.tbx');

async function exported(db, format) {
  const { omitted } = await exportTermbase(db, path, format);
  const xml = readFileSync(path, 'utf8');
  return { xml, omitted: omitted.map(({ what }) => what), ...(await readFile(path)) };
}

const valuesOf = (xml, name) => xml.match(new RegExp(`(?<= ${name}=")[^"]*`, 'g')) ?? [];

const UNRULY = `<tbx><text><body>
<conceptEntry id="12 a">
  <transacGrp><transac type="transactionType">creation</transac><date>17.04.2010</date>
    <transacNote type="responsibility" target="p1">Jana</transacNote></transacGrp>
  <ref type="crossReference" target="7">tap</ref><ref type="crossReference" target="gone">x</ref>
  <xref type="xGraphic" target="100%.png"/><descrip type="colour">blue</descrip>
  <langSec xml:lang="en"><descrip type="definition">Stops a flow.</descrip>
    <termSec><term id="1">valve</term><termNote type="termType">Full form</termNote></termSec>
  </langSec></conceptEntry>
<conceptEntry id="7"><langSec xml:lang="en"><termSec><term id="1">tap</term></termSec></langSec>
</conceptEntry></body><back><refObjectSec type="respPerson"><refObject id="p1"><item>Jana</item>
</refObject></refObjectSec></back></text></tbx>`;

for (const format of ['tbx', 'tbx2', 'tbx-basic']) {
  test(`${format}: ids are names and unique, references resolve, a definition stands once`, async () => {
    const db = await termbaseOf('a.tbx', UNRULY);
    const { xml, concepts } = await exported(db, format);
    const ids = valuesOf(xml, 'id');
    assert.deepEqual(ids, ['_x0031_2_x0020_a', '_x0031_', '_x0037_', 'p1']);
    assert.deepEqual(valuesOf(xml, 'target'), ['p1', '_x0037_']);
    assert.equal(xml.split('Stops a flow.').length, 2);
    assert.doesNotMatch(xml, /<date>|<xref/);
    assert.equal(xml.includes('TBX-Basic'), format === 'tbx-basic');
    assert.equal(concepts[0].definition, 'Stops a flow.');
    if (format !== 'tbx-basic') assert.deepEqual(concepts, conceptsIn(db));
  });
}

test('TBX-Basic has only its own categories and values, and lists the rest', async () => {
  const db = await termbaseOf('a.tbx', UNRULY);
  const terms = termsOf('en:lever, de:!Stange, de:Hebel');
  addConcept(db, { terms: terms.with(2, withProcessStatus(terms[2], 'proposed')) });
  const { xml, omitted, outlines } = await exported(db, 'tbx-basic');
  assert.equal(outlines.at(-1), 'en:lever, de:-Stange');
  assert.match(xml, />origination<.*>fullForm</s);
  assert.doesNotMatch(xml, /colour|@|forbidden/);
  for (const part of ['“colour”', '“xGraphic”', 'not approved', '“forbidden”', '/date”']) {
    assert.ok(
      omitted.some((what) => what.includes(part)),
      part,
    );
  }
});

test('corrected forms are a table of text, and come back in their cells', async () => {
  const db = openDatabase(':memory:');
  addConcept(db, { terms: [correctCell(termsOf('de:Flansch')[0], 0, 1, ['Flänsche', 'a|b;%'])] });
  const { xml, concepts } = await exported(db, 'tbx');
  assert.doesNotMatch(xml, /[{}]/);
  assert.deepEqual(concepts, conceptsIn(db));
});
