import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { ensureModel } from '../support/model.ts';
import { readRows, writeRows } from '../support/review.ts';
import { fileOf, scratchFolder } from '../support/scratch.ts';
import { launch } from './support/app.ts';
import { editorOf } from './support/editor.ts';

// The terminologist's review cycle, with the real model.

const SOURCE = 'Replace the defective valve immediately.';

await ensureModel();
const ui = await launch();
after(() => ui.close());
const { page } = ui;
const editor = editorOf(ui);
const workbook = join(scratchFolder(), 'review.xlsx');
const button = (name, within = page) => within.getByRole('button', { name, exact: true });
const dialog = (name) => page.getByRole('dialog', { name });
const tab = (name) => page.getByRole('tab', { name }).click();

async function look(name) {
  await ui.assertAccessible();
  if (process.env.INTARSIA_SCREENSHOTS) await ui.screenshots(`review-${name}`);
}

test('a term that is proposed in the editor comes to the inbox with its sentence', async () => {
  const termbase = fileOf('Client.csv', 'en,de\ntank,Behälter');
  await editor.createProject([fileOf('steps.txt', `${SOURCE}\n\nFill the tank.`)], { termbase });
  await page.getByText(/^MT on/).waitFor({ timeout: 90_000 });
  await editor.expectState(1, 'draft');
  await editor.retype('Tauschen Sie die defekte Armatur sofort aus.');
  await editor.press('Control+F2');
  await dialog('Add a term').getByLabel('English').fill('valve');
  await dialog('Add a term').getByLabel('German').fill('Armatur');
  await button('Add term').click();
  await editor.expectNotice('Added “valve”');
  await ui.goTo('Termbases');
  await tab('Inbox');
  const row = page.getByRole('row').filter({ hasText: 'Armatur' });
  await row.getByText(SOURCE).waitFor();
  await row.getByText('Proposed').waitFor();
  await look('inbox');
});

test('it is exported for review, and the changed workbook is shown before it is imported', async () => {
  await ui.willSave(workbook);
  await button('Export for review').click();
  await page.getByText('In review').waitFor();
  const [row, ...others] = await readRows(workbook);
  assert.deepEqual([row['Translation (de)'], row.Context, others], ['Armatur', SOURCE, []]);
  const changes = {
    'Translation (de)': 'Schieber',
    Decision: 'approve',
    Comment: 'See the drawing',
  };
  await writeRows(workbook, [{ ...row, ...changes }]);

  await ui.willChoose(workbook);
  await editor.press('Control+I');
  const importing = dialog(/^Import /);
  await importing.getByText('0 added · 1 changed · 0 removed · 0 in conflict').waitFor();
  await importing.getByText(/Armatur: preferred → deprecated; Added Schieber/).waitFor();
  await look('plan');
  await button('Import', importing).click();
  await button('Done').click();
  await tab('Inbox');
  await page.getByText('Nothing waits for a decision').waitFor();
});

test('the job is repaired', async () => {
  await ui.goTo('Editor');
  await editor
    .row(1)
    .getByText(/“Armatur” is/)
    .waitFor();
  await ui.command('Repair the terms in all segments');
  await button('Apply 1 repair', dialog('Review the repairs')).click();
  await editor.expectTarget(1, 'Tauschen Sie den defekten Schieber sofort aus.');
});

test('a field of the user’s own is chosen from its list, and a search is saved', async () => {
  await ui.goTo('Termbases');
  await tab('Concepts');
  await button('More for this termbase').click();
  await page.getByRole('menuitem', { name: 'Fields of your own…' }).click();
  const fields = dialog('Fields of your own');
  await button('Add a field', fields).click();
  await fields.getByLabel('Name').fill('Product line');
  await fields.getByLabel('Level').selectOption('Concept');
  await fields.getByLabel('Values').fill('Pumps; Mixers');
  await look('fields');
  await button('Save', fields).click();

  const rows = page.getByRole('listbox', { name: 'Concepts' }).getByRole('option');
  await page.getByLabel('Search in').selectOption('In definitions, contexts and notes');
  await page.getByRole('searchbox').fill('def*ive');
  await rows.filter({ hasText: 'tank' }).waitFor({ state: 'detached' });
  await button('Saved searches').click();
  await page.getByRole('menuitem', { name: 'Save this search…' }).click();
  await dialog('Save this search').getByRole('textbox').fill('Faults');
  await button('Save').click();
  await page.getByRole('searchbox').fill('nothing');
  await button('Saved searches').click();
  await page.getByRole('menuitem', { name: 'Faults' }).click();
  await rows.filter({ hasText: 'valve' }).click();
  await page.getByLabel('Add a field to the concept').selectOption('Product line');
  await page.getByLabel('Product line', { exact: true }).selectOption('Mixers');
  await page.getByText('Changed Product line').waitFor();
  await look('concept');
});

test('a concept shows how it was translated, and a project leaves out a general word', async () => {
  await ui.goTo('Editor');
  await editor.goTo(1);
  await editor.press('Control+Enter');
  await editor.expectState(1, 'confirmed');
  await editor.expectActive(2);
  await editor.retype('Füllen Sie den Kessel.');
  const finding = editor.row(2).getByText(/Behälter/);
  await finding.first().waitFor();
  await ui.command('Project settings');
  await button('What it enforces').click();
  await page.getByText('2 terms in 2 places of this job').waitFor();
  await page.getByRole('checkbox', { name: 'tank' }).uncheck();
  await look('hits');
  await button('Save').click();
  await finding.first().waitFor({ state: 'detached' });

  await ui.goTo('Termbases');
  await button('Show how it is translated').click();
  await page.locator('summary', { hasText: /Schieber\s+1 segment/ }).click();
  await page.getByText('Tauschen Sie den defekten Schieber sofort aus.').waitFor();
  await look('evidence');
});
