import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { InputError } from '../../../src-main/platform/errors.ts';
import { openDatabase } from '../../../src-main/store/database.ts';
import { totals } from '../../../src-main/store/termbase/concepts.ts';
import { exportTermbase } from '../../../src-main/workbench/termbases/export.ts';
import { importInto } from '../../../src-main/workbench/termbases/import.ts';
import { unzipped, zipOf } from '../../support/blocking.ts';
import { mutate, mutations, RUNS } from '../../support/mutations.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { conceptsIn, read, tbxOf, termbaseOf } from '../../support/termbases.ts';

const folder = scratchFolder();

const TBX = tbxOf(
  { 1: 'en:+valve, de:Armatur, de:!Ventil', 2: 'en:tank, de:Behälter, cs:nádrž' },
  {
    1: '<descripGrp><descrip type="definition">Stops</descrip><admin type="source">DIN</admin></descripGrp>',
    2: '<descrip type="subjectField">1211, 421</descrip><xref target="a.png">A</xref>',
  },
);

async function exported(format) {
  const path = join(folder, `sample.${format}`);
  await exportTermbase(await termbaseOf('a.tbx', TBX), path);
  return readFileSync(path);
}

const SAMPLES = {
  'a.tbx': Buffer.from(TBX),
  'multiterm.xml': Buffer.from(
    '<mtf><conceptGrp><concept>1</concept><languageGrp><language lang="EN" type="English"/><termGrp>' +
      '<term>valve</term><descripGrp><descrip type="Status">forbidden</descrip></descripGrp>' +
      '</termGrp></languageGrp></conceptGrp></mtf>',
  ),
  'glossary.csv': Buffer.from(
    'Title;\nEnglish;German;Status;Note\nvalve;Armatur|Hahn;preferred;"a;\nb"\nvalve;Ventil;forbidden;\n',
  ),
  'bare.tsv': Buffer.from('valve\tArmatur\t"Note\ntank\tBehälter\n'),
  'own.csv': await exported('csv'),
  'own.xlsx': await exported('xlsx'),
  'iate.zip': zipOf({ 'export.tbx': Buffer.from(TBX) }),
};

/** The file is refused by name and changes nothing, or else gives a termbase that exports whole. */
async function assertSurvives(name, bytes) {
  const [path, copy] = [join(folder, name), join(folder, 'copy.tbx')];
  const [db, again] = [openDatabase(':memory:'), openDatabase(':memory:')];
  writeFileSync(path, bytes);
  const outcome = await importInto(db, path, { pair: { from: 'en', to: 'de' } }).catch((x) => x);
  if (outcome instanceof Error) {
    if (!(outcome instanceof InputError && outcome.message.startsWith(path))) throw outcome;
    assert.deepEqual(conceptsIn(db), []);
  } else {
    await exportTermbase(db, copy);
    await importInto(again, copy);
    assert.deepEqual(totals(again), totals(db));
  }
  for (const connection of [db, again]) connection.close();
}

for (const [name, sample] of Object.entries(SAMPLES)) {
  test(`a mangled ${name} is imported or refused`, () =>
    fc.assert(
      fc.asyncProperty(mutations, (steps) => assertSurvives(name, mutate(sample, steps))),
      { seed: 11, numRuns: RUNS },
    ));
}

test('a workbook with a mangled part is imported or refused', () => {
  const parts = unzipped(SAMPLES['own.xlsx']);
  const property = fc.asyncProperty(
    fc.constantFrom(...Object.keys(parts)),
    mutations,
    (part, steps) =>
      assertSurvives('a.xlsx', zipOf({ ...parts, [part]: mutate(parts[part], steps) })),
  );
  return fc.assert(property, { seed: 11, numRuns: 2 * RUNS });
});

test('what is past a limit is refused by name', async () => {
  const entry = (inside) =>
    `<tbx><conceptEntry><langSec xml:lang="en">${inside}</langSec></conceptEntry></tbx>`;
  for (const [name, content, message] of [
    ['a.tbx', entry('<term>a</term>'.repeat(50_000)), /line 1: .* 2,000 terms/],
    ['a.tbx', entry(`<tig><term>a</term>${'<note>b</note>'.repeat(50_000)}</tig>`), /2,000 fields/],
    ['a.tbx', entry('<descripGrp>'.repeat(50_000)), /nested more than 100 deep/],
    ['a.csv', `en,de\na,${'b|'.repeat(200_000)}`, /line 2: .* 2,000 terms/],
    ['a.csv', `id,language,term\n${'1,en,a\n'.repeat(50_000)}`, /line 2: .* 2,000 terms/],
    ['a.csv', `en,de${',Status'.repeat(50_000)}\na,b${',c'.repeat(50_000)}`, /500 columns/],
    ['a.csv', `en,de\na,"${'b'.repeat(3_000_000)}`, /line 2: a quotation mark opens a cell/],
  ]) {
    await assert.rejects(read(name, content), message);
  }
});
