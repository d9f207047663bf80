import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileWith, tmx, tu } from '../support/memory.ts';
import { scratchFolder } from '../support/scratch.ts';
import { eventually, launch } from './support/app.ts';
import { editorOf } from './support/editor.ts';

const bold = (text) => `<bpt i="1" x="1"/>${text}<ept i="1"/>`;
const UNITS = [
  [
    'Close both valves before you open the housing.',
    'Schließen Sie beide Armaturen, bevor Sie das Gehäuse öffnen.',
  ],
  ['Wait 5 minutes.', 'Warten Sie 5 Minuten.'],
  [`Never run the pump ${bold('dry')}.`, `Lassen Sie die Pumpe nie ${bold('trocken')} laufen.`],
  [
    'The check valve keeps the suction line full while the pump is at rest, so that it need not be primed again.',
    'Die Rückschlagarmatur hält die Saugleitung bei stehender Pumpe gefüllt, sodass sie nicht erneut entlüftet werden muss.',
  ],
  ['Type &lt;script&gt; &amp; go.', 'Geben Sie &lt;script&gt; ein.'],
  ['Lonely', ''],
];
const MEMORY = tmx(
  UNITS.map(([a, b]) => tu(a, b, ' changedate="20250314T090000Z" changeid="Jana"')).join(''),
);

const ui = await launch({ models: scratchFolder() });
after(() => ui.close());
const { page } = ui;
const editor = editorOf(ui);
const button = (name) => page.getByRole('button', { name, exact: true });
const rows = page.getByRole('table', { name: 'Units' }).locator('tbody tr');
const expectRows = (count) => eventually(async () => assert.equal(await rows.count(), count));

async function fromMenu(name) {
  await button('More for this memory').click();
  await page.getByRole('menuitem', { name }).click();
}

test('a broken file is refused where it was imported', async () => {
  await ui.goTo('Memories');
  await ui.willChoose(fileWith(MEMORY.slice(0, -30)));
  await button('Import…').click();
  await page
    .getByRole('alert')
    .getByText(/pumps\.tmx, line \d+: the file is cut off/)
    .waitFor();
  await page.getByText('No translation memories yet').waitFor();
  await ui.screenshots('memories-empty');
});

test('an imported memory is searched on both sides', async () => {
  await ui.willChoose(fileWith(MEMORY, 'Pumps 2025.tmx'));
  await button('Import…').click();
  await page.getByText('1 unit could not be imported').waitFor();
  await expectRows(5);
  await page.getByText('Type <script> & go.').waitFor();
  await ui.assertAccessible();
  await ui.screenshots('memories');

  await editor.press('Control+F');
  await editor.type('armatur');
  await expectRows(2);
  assert.deepEqual(await rows.locator('.hit').allTextContents(), ['armatur', 'Armaturen']);
  await page.getByLabel('Side to search').selectOption('source');
  await page.getByText('No units found').waitFor();
  await button('Swap the languages').click();
  await expectRows(2);
  await button('Swap the languages').click();
  await page.getByRole('searchbox').fill('');
  await expectRows(5);
});

test('a unit is corrected with its tags, exported, removed and brought back', async () => {
  await rows.filter({ hasText: 'Never run' }).getByRole('button', { name: 'Correct' }).click();
  await page.getByLabel('Translation', { exact: true }).fill('Pumpe nie ⟨1⟩trocken⟨/1⟩ betreiben.');
  await ui.screenshots('memories-correct');
  await editor.press('Enter');
  await rows.filter({ hasText: 'betreiben' }).waitFor();

  const out = join(scratchFolder(), 'out.tmx');
  await ui.willSave(out);
  await button('Export TMX…').click();
  await editor.expectNotice('Exported 5 units to out.tmx.');
  assert.ok(readFileSync(out, 'utf8').includes(`Pumpe nie ${bold('trocken')} betreiben.`));

  await rows.filter({ hasText: 'Wait 5' }).getByRole('button', { name: 'Remove' }).click();
  await expectRows(4);
  await editor.expectNotice('Removed the unit.');
  await button('Undo').last().click();
  await expectRows(5);
});

test('a memory is renamed, removed and brought back', async () => {
  await fromMenu('Rename…');
  await page.getByLabel('Name', { exact: true }).fill('Pumps');
  await editor.press('Enter');
  await page.getByRole('heading', { name: 'Pumps', exact: true }).waitFor();
  await fromMenu('Remove');
  await editor.expectNotice('Removed Pumps.');
  await page.getByText('No translation memories yet').waitFor();
  await button('Undo').last().click();
  await expectRows(5);
});

test('a project uses the memory, and what is confirmed can be copied to it', async () => {
  await editor.createProject([fileWith('Prime the pump. Wait 12 minutes.', 'job.txt')]);
  await editor.type('Entlüften Sie die Pumpe.');
  await editor.press('Control+Enter');
  await editor.expectState(1, 'confirmed');

  await ui.goTo('Memories');
  await page
    .getByRole('navigation', { name: 'Memories' })
    .getByRole('button', { name: /^job/ })
    .click();
  await expectRows(1);
  await fromMenu('Copy to Pumps');
  await expectRows(6);
  await page.getByLabel('Use in the open project').check();
  await ui.screenshots('memories-project');
  await ui.goTo('Editor');
  await editor.expectTarget(2, 'Warten Sie 12 Minuten.');
});

test('the project is saved as one file, and opened from it', async () => {
  const path = join(scratchFolder(), 'job.intarsia');
  await ui.willSave(path);
  await ui.command('Save the project as one file');
  await editor.expectNotice('Saved job.intarsia');
  await ui.goTo('Projects');
  await ui.willChoose(path);
  await button('Open a project file…').click();
  await editor.expectTarget(1, 'Entlüften Sie die Pumpe.');
  await ui.goTo('Projects');
  await page.getByText('job (copy)').first().waitFor();
});
