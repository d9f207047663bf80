import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { importTermbase } from '../../src-main/workbench/termbases/import.ts';
import { zipOf } from '../support/blocking.ts';
import { fileOf, scratchFolder } from '../support/scratch.ts';
import { readFile } from '../support/termbases.ts';
import { eventually, launch } from './support/app.ts';
import { editorOf } from './support/editor.ts';

/** Invented entries in the shape of IATE's TBX v2: domain code, reliability, then the terms. */
const IATE = [
  ['6821', 4, 'centrifugal pump', 'Kreiselpumpe', 'pompe centrifuge'],
  ['6821', 3, 'impeller', 'Laufrad', 'roue'],
  ['5641', 4, 'seal', 'Robbe', 'phoque'],
  ['6821', 3, 'seal', 'Dichtung', 'joint'],
  ['6821', 1, 'pump', 'Pumpwerk', 'pompe'],
  ['2411', 4, 'European Central Bank', 'Europäische Zentralbank', 'Banque centrale européenne'],
  ['5216', 3, 'CO&lt;SUB&gt;2&lt;/SUB&gt; emis&#1;sion', 'CO2-Emission', 'émission de CO2'],
].map(([domain, grade, ...terms], id) => {
  const sections = ['en', 'de', 'fr'].map(
    (language, at) =>
      `<langSet xml:lang="${language}"><tig><term>${terms[at]}</term><descrip type="reliabilityCode">${grade}</descrip></tig></langSet>`,
  );
  return `<termEntry id="IATE-${id}"><descrip type="subjectField">${domain}</descrip>${sections.join('')}</termEntry>\n`;
});
const IATE_TBX = `<martif><text><body>\n${IATE.join('')}</body></text></martif>`;

const GLOSSARY = `Pump manual, terms agreed with the client;;;;
English;German;Forbidden;Definition;Bereich 2
valve;Armatur;Ventil;A device that regulates or stops the flow in a pipe.;Piping
tank;Behälter|Tank;;;Storage
Tank;Behälter;;;Storage
pressure gauge;Manometer;;;Instruments
non-return flap;Rückschlagklappe;;;Piping
flange;Flansch;;;Piping
gasket;;;Ask the client.;Piping`;

const MANUAL = `The centrifugal pump has one impeller. Check the seals and the valve.
Clean the suction strainer every week. A blocked suction strainer starves the centrifugal pump.
Fit the coupling guard. Never remove the coupling guard or the suction strainer.`;

const ui = await launch({ models: scratchFolder() });
after(() => ui.close());
const { page } = ui;
const editor = editorOf(ui);
const { press, type } = editor;

const button = (name, within = page) => within.getByRole('button', { name, exact: true });
const dialog = (name) => page.getByRole('dialog', { name });
const tab = (name) => page.getByRole('tab', { name }).click();
const rows = page.getByRole('listbox', { name: 'Concepts' }).getByRole('option');
const search = (text) => page.getByRole('searchbox').fill(text);
const concept = page.getByRole('region', { name: 'Concept', exact: true });
const expectRows = (...sources) =>
  eventually(async () => {
    const texts = await rows.locator('> :first-child').allTextContents();
    assert.deepEqual(
      texts.map((text) => text.trim()),
      sources,
    );
  });

async function look(name) {
  await ui.assertAccessible();
  if (process.env.INTARSIA_SCREENSHOTS) await ui.screenshots(`termbase-${name}`);
}

async function startImport(path) {
  await ui.willChoose(path);
  await press('Control+I');
  return dialog(/^Import /);
}

test('a cut-off download is refused where it breaks', async () => {
  await ui.goTo('Termbases');
  await page.getByText('No termbases yet').waitFor();
  const importing = await startImport(fileOf('cut.tbx', IATE_TBX.slice(0, 700)));
  await importing.getByText(/cut\.tbx, line 3: the file is cut off/).waitFor();
  await press('Escape');
});

test('IATE is imported from its zip, by language and reliability, with a report', async () => {
  const importing = await startImport(fileOf('IATE.zip', zipOf({ 'export.tbx': IATE_TBX })));
  await importing.getByLabel('English').check();
  await importing.getByLabel('German').check();
  await importing.getByLabel('Least reliability').selectOption('Reliable or better');
  await look('import');
  await button('Import', importing).click();

  const report = dialog('Imported into IATE');
  await report.getByText('6 concepts with 12 terms').waitFor();
  await report.getByText('Terms with HTML markup, cleaned').click();
  await report.getByText('line 8: CO<SUB>2</SUB> emission').waitFor();
  await look('report');
  await button('Done', report).click();
});

test('it is searched by an inflected form, and filtered', async () => {
  await search('europäischen Zentralbanken');
  await expectRows('European Central Bank');
  await search('');
  await page.getByLabel('Filter by domain').selectOption('Industry');
  await expectRows('centrifugal pump', 'impeller', 'seal');
  await page.getByLabel('Filter by reliability').selectOption('Very reliable');
  await expectRows('centrifugal pump');
});

test("the client's glossary is imported through the column preview", async () => {
  const importing = await startImport(fileOf('Pumps.csv', GLOSSARY));
  await importing.getByLabel('Content of Bereich 2').selectOption('Domain');
  await importing.getByLabel('Piping').waitFor();
  await look('columns');
  await button('Import', importing).click();
  await button('Done', dialog('Imported into Pumps')).click();
  await page.getByText('7 concepts, 15 terms').waitFor();
});

test('a concept is edited, a form corrected, and the correction is found at once', async () => {
  await search('flange');
  await expectRows('flange');
  await press('ArrowDown');
  await concept.getByLabel('Nominative Plural').fill('Flänsche');
  await concept.getByLabel('Definition').fill('A rim that joins two pipes.');
  await concept.getByText('Corrected').waitFor();
  await search('Flänsche');
  await concept.getByText('Changed definition').waitFor();
  await expectRows('flange');

  await search('');
  await rows.filter({ hasText: 'Armatur' }).click();
  await button('Add German term', concept).click();
  await type('Absperrorgan');
  await concept
    .getByRole('group', { name: 'Absperrorgan' })
    .getByLabel('Status', { exact: true })
    .selectOption('Deprecated');
  await rows.filter({ hasText: /Absperrorgan\s*\(deprecated\)/ }).waitFor();
  await look('concepts');
});

test('a new concept is typed from the keyboard', async () => {
  await press('Control+E');
  await concept.getByLabel('English term', { exact: true }).and(page.locator(':focus')).waitFor();
  await type('bearing');
  await concept.getByLabel('German term', { exact: true }).fill('Lager');
  await press('Enter');
  await rows.filter({ hasText: /bearing\s*Lager/ }).waitFor();
});

test('the health report finds a duplicate, which is merged', async () => {
  await tab('Health');
  await page.getByRole('region', { name: 'Missing languages' }).getByText('gasket').waitFor();
  await look('health');
  await button('Merge tank').click();
  await dialog('Merge concepts').getByText('After merging').waitFor();
  await look('merge');
  await button('Merge', dialog('Merge concepts')).click();
  await page.getByRole('region', { name: 'Duplicates' }).getByText('None').waitFor();
});

test('several concepts are changed or deleted at once, and that is undone', async () => {
  await tab('Concepts');
  await search('fla');
  await expectRows('flange', 'non-return flap');
  await press('ArrowDown', 'Control+a');
  await page.getByLabel('Add domain').fill('Fittings');
  await look('bulk');
  await button('Apply changes').click();
  await rows.filter({ hasText: 'Fittings' }).nth(1).waitFor();
  await button('Delete').click();
  await page.getByText('No concept matches').waitFor();
  await press('Control+Z');
  await expectRows('flange', 'non-return flap');

  await tab('History');
  const change = page.getByRole('row', { name: /Change 2 concepts/ });
  await button('Undo', change).click();
  await change.getByText('Undone').waitFor();
  await page.getByRole('row', { name: /Edit “flange”.*Changed definition/ }).waitFor();
  await look('history');
});

test('candidates are accepted and rejected from the keyboard, and not offered again', async () => {
  async function extract() {
    await button('Extract from').click();
    await page.getByRole('menuitem', { name: 'A document or TMX file…' }).click();
  }
  await tab('Candidates');
  await ui.willChoose(fileOf('manual.txt', MANUAL));
  await extract();
  await page.getByLabel('Translation of suction strainer').fill('Saugkorb');
  await press('Enter');
  await page.getByLabel('Translation of coupling guard').press('Control+Delete');
  await page.getByText(/manual\.txt: 2 of \d+ decided/).waitFor();
  await look('candidates');
  await extract();
  await page.getByText(/manual\.txt: 0 of \d+ decided/).waitFor();
  assert.equal(await page.getByLabel(/suction strainer|coupling guard/).count(), 0);
});

test('the export holds the day’s work', async () => {
  const path = join(scratchFolder(), 'Pumps.tbx');
  await ui.willSave(path);
  await button('Export').click();
  await page.getByRole('menuitem', { name: 'TBX v3' }).click();
  await editor.expectNotice('Exported 8 concepts to Pumps.tbx');
  const { outlines, concepts } = await readFile(path);
  assert.equal(outlines[0], 'en:valve, de:Armatur, de:!Ventil, de:-Absperrorgan');
  assert.equal(outlines.at(-1), 'en:suction strainer, de:Saugkorb');
  assert.ok(concepts.some(({ terms }) => terms[1]?.forms?.includes('Flänsche')));
});

test('in a job, a sense of IATE is promoted and a term is added with one key', async () => {
  await ui.willChoose(fileOf('manual.txt', MANUAL));
  await press('Control+N');
  await dialog('New project').getByRole('checkbox', { name: /IATE/ }).check();
  await button('Create project').click();
  await editor.expectActive(1);

  await ui.command('Terms in this document');
  const terms = dialog('Terms in this document');
  await terms.getByRole('option', { name: /seal\s*Dichtung/ }).click();
  await terms.getByText('Robbe').waitFor();
  await look('document');
  await press('Enter');
  await terms.getByRole('option', { name: /seal\s*Dichtung\s*Promoted/ }).waitFor();
  await button('Done', terms).click();
  await editor.goTo(2);
  await type('Prüfen Sie die Robben.');
  await editor
    .row(2)
    .getByText(/Dichtung/)
    .waitFor();

  await editor.retype('Hahn');
  await press('Control+A', 'Control+F2');
  const adding = dialog('Add a term');
  await adding.getByLabel('English').fill('valve');
  await adding.getByLabel('Status of the translation').selectOption('Forbidden');
  await adding.getByText(/Hähne/).waitFor();
  await look('add');
  await adding.getByLabel('English').press('Enter');
  await editor
    .row(2)
    .getByText(/Hahn.*(forbidden|not)|(forbidden|not).*Hahn/i)
    .first()
    .waitFor();
});

test('a damaged termbase is restored from its backup, and its markup stays text', async () => {
  const path = join(ui.home, 'termbases', 'Client.db');
  const glossary = fileOf('client.csv', 'en,de\n<img src=x onerror=alert(1)>,Bild');
  await importTermbase(glossary, `${path}.backup`, { name: 'Client' });
  writeFileSync(path, 'damaged');
  await ui.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].emit('focus'));
  await editor.expectNotice('The termbase Client cannot be read');
  await button('Show').click();
  await page.getByRole('navigation', { name: 'Termbases' }).getByText('Client').click();
  await look('damaged');
  await page.getByRole('button', { name: /^Restore the backup of/ }).click();
  await tab('Concepts');
  await expectRows('<img src=x onerror=alert(1)>');
});

test('doubtful cells are listed, the editor says how one is read, and a conflict is decided', async () => {
  const glossary = (lever) =>
    fileOf('Parts.csv', `en;de\nlever;${lever}\nvalve;tbd\nhousing;Gehäuse n (nicht: Kasten)`);
  let importing = await startImport(glossary('Hebl'));
  await importing.getByLabel('Import into').selectOption('A new termbase');
  await button('Import', importing).click();
  const report = dialog('Imported into Parts');
  await report.getByText('line 3: “tbd”: a placeholder').waitFor();
  await button('Done', report).click();

  await rows.filter({ hasText: 'housing' }).click();
  const reading = concept.getByText('Read as Gehäuse (neuter) and Kasten (forbidden)');
  await reading.waitFor();
  await look('meaning');
  await concept.getByLabel('Take the text as it is written').check();
  await reading.waitFor({ state: 'detached' });
  await rows.filter({ hasText: 'lever' }).click();
  await concept.getByRole('group', { name: 'Hebl' }).getByLabel('German term').fill('Hebel');
  await press('Enter');
  await rows.filter({ hasText: 'Hebel' }).waitFor();

  importing = await startImport(glossary('Griff'));
  await importing.getByLabel('Import into').selectOption('Parts');
  await button('Import', importing).click();
  await report.getByRole('group', { name: 'lever' }).getByText('Parts.csv: Griff').waitFor();
  await look('conflict');
  await button('Done', report).click();
  await tab('Health');
  await page.getByRole('region', { name: 'Suspicious' }).getByText('“tbd”').waitFor();
  await look('suspicious');
  await button('Take theirs').click();
  await page.getByRole('region', { name: 'Conflicts to decide' }).waitFor({ state: 'detached' });
  await tab('Concepts');
  await rows.filter({ hasText: /lever\s*Griff/ }).waitFor();
});

test('Preferred, set in bulk, leaves a deprecated term as it is', async () => {
  const glossary = 'en;de;Status\ntap;Hahn;\ntap;Kran;deprecated\nwheel;Rad;';
  const importing = await startImport(fileOf('Taps.csv', glossary));
  await importing.getByLabel('Import into').selectOption('A new termbase');
  await button('Import', importing).click();
  await button('Done', dialog('Imported into Taps')).click();
  await expectRows('tap', 'wheel');
  await rows.first().click();
  await press('Control+a');
  const apply = button('Apply changes');
  await apply.waitFor();
  await page
    .getByRole('combobox', { name: 'Status' })
    .filter({ hasText: 'Leave as it is' })
    .selectOption('Preferred');
  await apply.click();
  await rows.filter({ hasText: /Hahn\s*\(preferred\).*Kran\s*\(deprecated\)/s }).waitFor();
});
