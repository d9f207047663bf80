import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { ensureModel } from '../support/model.ts';
import { eventually, launch } from './support/app.ts';
import { fileOf } from '../support/scratch.ts';
import { editorOf } from './support/editor.ts';

// The machine at the translator's side, with the real model.

const SOURCES = [
  'Read this manual before you start the pump.',
  'Replace the defective valve immediately.',
  'The new valve is in the tank.',
  'Clean the filter with warm water every week.',
  'Clean the filter with cold water every week.',
  'You can order spare parts from your dealer.',
  'Open the tank slowly.',
  'Start the pump.',
  'Check the pump every day.',
];
const GLOSSARY = 'English,German,Forbidden (German)\nvalve,Armatur,Ventil\ntank,Behälter,\n';

let ui, page, editor;
before(async () => {
  await ensureModel();
  ui = await launch();
  ({ page } = ui);
  editor = editorOf(ui);
  const termbase = fileOf('terms.csv', GLOSSARY);
  await editor.createProject([fileOf('steps.txt', SOURCES.join('\n\n'))], { termbase });
  await page.getByText(/^MT on/).waitFor({ timeout: 90_000 });
  for (const index of SOURCES.keys()) await editor.expectState(index + 1, 'draft');
});
after(() => ui.close());

const change = () => page.getByRole('status', { name: 'Change' });
const textsOf = (locator) => locator.allTextContents();
const expectKept = (number, words) =>
  eventually(async () =>
    assert.deepEqual(await textsOf(editor.row(number).locator('.kept')), words),
  );

test('a refill keeps what was typed and marked, shows its change, and is one undo step', async () => {
  await editor.press('Home');
  await editor.type('Studieren ');
  await editor.press('Control+End', 'ArrowLeft', 'ArrowLeft', 'Control+D');
  const typed = await editor.target(1);
  const marked = /(\p{L}+)\.$/u.exec(typed)[1];
  await expectKept(1, ['Studieren', marked]);

  await editor.press('Control+R');
  await change().locator('del').first().waitFor();
  await editor.expectTarget(1, new RegExp(`^Studieren Sie .*${marked}`));
  await expectKept(1, ['Studieren', marked]);
  await ui.assertAccessible();
  await editor.press('Control+Z');
  await editor.expectTarget(1, typed);
});

test('typing that follows a refill at once is never overwritten', async () => {
  await editor.press('Control+R', 'Control+End');
  await editor.type(' Danke.');
  await editor.press('Control+Enter');
  await editor.expectState(1, 'confirmed');
  await editor.expectTarget(1, / Danke\.$/);
});

test('one key fixes a term, and what agrees with it', async () => {
  await editor.retype('Tauschen Sie das defekte Ventil sofort aus.');
  await editor.press('Alt+Enter');
  await editor.expectTarget(2, 'Tauschen Sie die defekte Armatur sofort aus.');
  assert.deepEqual(await textsOf(change().locator('ins')), ['die', 'Armatur']);
  await editor.press('Control+Enter');
  await editor.expectActive(3);
});

test('a term that is changed once is repaired everywhere, in a list to accept', async () => {
  await editor.retype('Die neue Armatur ist im Behälter.');
  await page.getByRole('button', { name: 'Change the term for valve' }).click();
  await editor.type('Schieber\n');
  const dialog = page.getByRole('dialog', { name: 'Review the repairs' });
  await dialog.getByText('Confirmed').waitFor();
  await ui.assertAccessible();
  await dialog.getByRole('button', { name: 'Apply 2 repairs' }).click();
  await editor.expectTarget(2, 'Tauschen Sie den defekten Schieber sofort aus.');
  await editor.expectTarget(3, 'Der neue Schieber ist im Behälter.');
  await editor.expectState(2, 'confirmed');

  await editor.press('Control+Z');
  await editor.expectTarget(2, /die defekte Armatur/);
  await editor.expectTarget(3, /^Die neue Armatur/);
  await ui.command('Repair the terms in all segments');
  await dialog.getByRole('checkbox', { name: 'Accept the repair of segment 3' }).uncheck();
  await dialog.getByRole('button', { name: 'Apply 1 repair' }).click();
  await editor.expectTarget(2, /den defekten Schieber/);
  await editor.row(3).getByText('“Armatur” is forbidden').waitFor();
});

test('a fuzzy match is repaired where the source changed, and nowhere else', async () => {
  await editor.goTo(4);
  await editor.retype('Säubern Sie das Filterelement allwöchentlich mit warmem Wasser.');
  await editor.press('Control+Enter');
  await page.getByRole('button', { name: 'Repair it for this source' }).waitFor();
  await ui.assertAccessible();
  await editor.press('Control+Shift+R');
  await editor.expectTarget(5, 'Säubern Sie das Filterelement allwöchentlich mit kaltem Wasser.');
  assert.deepEqual(await textsOf(change().locator('del, ins')), ['warmem', 'kaltem']);
});

test('grey text goes on from inside a word, and Tab takes a word of it', async () => {
  await editor.goTo(6);
  await editor.retype('Sie können Ersatzt');
  const grey = editor.row(6).locator('.grey-text');
  await grey.and(page.locator('[data-text^="eil"]')).waitFor();
  assert.equal(await editor.target(6), 'Sie können Ersatzt');
  await editor.press('Tab');
  await editor.expectTarget(6, /^Sie können Ersatzteile?$/);
  await editor.press('Tab');
  await editor.expectTarget(6, /^Sie können Ersatzteile? \S+$/);
  await editor.press('Escape');
  await grey.waitFor({ state: 'detached' });
});

test('a segment and a word have alternatives', async () => {
  await editor.press('Control+0');
  await change().getByText('Translated').waitFor();
  for (const keys of [['Shift+F4'], ['Control+Home', 'F4']]) {
    const old = await editor.target(6);
    await editor.press(...keys);
    await page.getByRole('listbox').getByRole('option').first().waitFor();
    await ui.assertAccessible();
    await editor.press('Enter');
    await eventually(async () => assert.notEqual(await editor.target(6), old));
    await change().getByText('Changed').waitFor();
  }
});

test('the replay puts the term in first, and then fills the gaps', async () => {
  await editor.goTo(7);
  await editor.press('Control+Shift+I');
  const dialog = page.getByRole('dialog', { name: 'How segment 7 was written' });
  const canvas = dialog.locator('.canvas');
  await dialog.getByRole('slider').fill('1');
  await dialog.getByText('“Behälter”: a term').waitFor();
  assert.equal((await canvas.innerText()).trim(), 'Behälter');
  await ui.assertAccessible();
  await dialog.getByRole('slider').press('End');
  assert.equal(await canvas.innerText(), await editor.target(7));
  await editor.press('Escape');
  await editor.expectActive(7);
});

test('one key releases a term, and records a waiver', async () => {
  await editor.press('Control+U');
  await editor.row(7).getByText('Waived: The term does not fit here.').waitFor();
  assert.doesNotMatch(await editor.target(7), /Behälter/);
  await editor.press('Control+Enter');
  await editor.expectState(7, 'confirmed');
});

test('the same correction, made twice, is offered as a term', async () => {
  for (const number of [8, 9]) {
    await editor.expectActive(number);
    await editor.retype((await editor.target(number)).replace('Pumpe', 'Anlage'));
    await editor.press('Control+Enter');
  }
  await editor.expectNotice('You changed “Pumpe” to “Anlage” again');
  await editor.press('Control+F2');
  await page.getByRole('dialog').getByText('Anlagen').waitFor();
  await editor.press('Enter');
  await editor.row(9).locator('.target .term').getByText('Anlage').waitFor();
});

test('words that the model doubts are marked until the segment is confirmed', async () => {
  const odd = 'The grommet snugly hugs the wobbly spigot, while the gizmo dribbles.';
  await editor.createProject([fileOf('odd.txt', odd)]);
  const marks = editor.row(1).locator('.unsure');
  await marks.first().waitFor();
  await editor.press('Control+Enter');
  await marks.first().waitFor({ state: 'detached' });
});
