import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { resourcePath } from '../../src-main/platform/paths.ts';
import { docx, paragraphsOf } from '../support/docx.ts';
import { fileOf, scratchFolder } from '../support/scratch.ts';
import { launch } from './support/app.ts';
import { editorOf } from './support/editor.ts';

// One job, worked through from top to bottom on a machine without a model.

const MANUAL = docx([
  'Close both valves.',
  '<b>Pumps</b> need oil.',
  'Clean the tank.',
  'Close both valves.',
  'Wait for 5 minutes before the next start.',
  'Wait for 12 minutes before the next start.',
  'Stop the motor; then lock the door. Call us.',
]);

let ui, page, editor;
before(async () => {
  ui = await launch({ models: scratchFolder() });
  ({ page } = ui);
  editor = editorOf(ui);
  await ui.assertAccessible();
  const termbase = resourcePath('examples', 'pump-glossary.csv');
  await editor.createProject([fileOf('manual.docx', MANUAL)], { termbase });
});
after(() => ui.close());

test('the forms of a term complete as one types', async () => {
  await editor.type('Schließen Sie beide Arm');
  await page.getByRole('option', { name: 'Armaturen' }).waitFor();
  await editor.press('ArrowDown', 'Enter', '.');
  await editor.expectTarget(1, 'Schließen Sie beide Armaturen.');
});

test('confirming reaches the repetitions, and one undo takes it all back', async () => {
  await editor.press('Control+Enter');
  await editor.expectActive(2);
  await editor.expectTarget(4, 'Schließen Sie beide Armaturen.');
  await editor.expectState(4, 'confirmed');
  await editor.press('Control+Z');
  await editor.expectActive(1);
  await editor.expectState(1, 'draft');
  await editor.expectTarget(4, '');
  await editor.press('Control+Y');
  await editor.expectState(4, 'confirmed');
});

test('tags go in by key, around a selection, and cannot be pasted twice', async () => {
  await editor.goTo(2);
  await editor.type('Die Pumpen');
  await editor.press('Control+Shift+ArrowLeft', 'Control+,');
  await editor.type(' brauchen Öl.');
  await editor.expectTarget(2, 'Die <1>Pumpen</1> brauchen Öl.');
  await editor.press('Control+A', 'Control+C', 'End', 'Control+V');
  await editor.expectTarget(2, 'Die <1>Pumpen</1> brauchen Öl.Die Pumpen brauchen Öl.');
  await editor.press('Control+Z');
  await editor.expectTarget(2, 'Die <1>Pumpen</1> brauchen Öl.');
  await editor.press('Control+Home', 'Control+.', 'Enter');
  await editor.expectTarget(2, '<1>Die Pumpen</1> brauchen Öl.');
  await editor.press('Control+Z');
  await editor.expectTarget(2, 'Die <1>Pumpen</1> brauchen Öl.');
  await editor.press('Control+Enter');
  await editor.expectActive(3);
});

test('the source cannot be typed in', async () => {
  await editor.press('F6', 'x', 'Delete', 'Control+V', 'F6');
  await editor.expectActive(3);
  assert.equal(await editor.source(3), 'Clean the tank.');
});

test('a forbidden term holds the confirmation back until it is fixed', async () => {
  await editor.type('Reinigen Sie den Tank.');
  await editor.press('Control+Enter');
  await editor.row(3).getByText('Not confirmed.').waitFor();
  await editor.expectActive(3);
  await ui.assertAccessible();
  await editor.press('Alt+Enter');
  await editor.expectTarget(3, 'Reinigen Sie den Behälter.');
  await editor.press('Control+Enter');
  await editor.expectActive(5);
});

test('Enter during a composition does not confirm, and AltGr types', async () => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.imeSetComposition', {
    text: 'ni',
    selectionStart: 2,
    selectionEnd: 2,
  });
  const enter = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 229, modifiers: 2 };
  await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...enter });
  await devtools.send('Input.insertText', { text: '你' });
  await editor.expectTarget(5, '你');
  // On a Polish keyboard AltGr+S is ś, and Ctrl+Alt+S joins segments.
  const altGr = { key: 'ś', code: 'KeyS', windowsVirtualKeyCode: 83, modifiers: 3 };
  await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...altGr });
  await devtools.send('Input.dispatchKeyEvent', { type: 'char', text: 'ś' });
  await editor.expectTarget(5, '你ś');
  await editor.expectState(5, 'draft');
  await editor.expectActive(5);
});

test('a confirmed segment comes back as a match, with its number adapted', async () => {
  await editor.retype('Warten Sie vor dem nächsten Start 5 Minuten.');
  await editor.press('Control+Enter');
  await editor.expectActive(6);
  await page.getByRole('region', { name: 'Matches' }).getByText('numbers adapted').waitFor();
  await editor.press('Control+1');
  await editor.expectTarget(6, 'Warten Sie vor dem nächsten Start 12 Minuten.');
  await editor.press('Control+Enter');
  await editor.expectActive(7);
});

test('concordance finds words in the project’s memory', async () => {
  await editor.press('F3');
  await page.locator('#concordance:focus').waitFor();
  await editor.type('tank');
  await page.getByRole('list', { name: 'Concordance' }).getByText('den Behälter').waitFor();
  await ui.assertAccessible();
  await editor.press('F3');
  await editor.expectActive(7);
});

test('segments split at the caret, join again, and undo', async () => {
  await editor.press('F6', 'Home', ...Array(16).fill('ArrowRight'), 'Alt+Shift+T');
  await editor.row(9).waitFor();
  assert.deepEqual(
    [await editor.source(7), await editor.source(8)],
    ['Stop the motor;', 'then lock the door.'],
  );
  await editor.expectActive(7);
  await editor.press('Control+Alt+S');
  await editor.row(9).waitFor({ state: 'detached' });
  assert.equal(await editor.source(7), 'Stop the motor; then lock the door.');
  await editor.press('Control+Z');
  await editor.row(9).waitFor();
  await editor.expectActive(7);
});

test('a misspelt word is marked, and F7 corrects it', async () => {
  await editor.type('Schalten Sie den Motorr aus;');
  await editor.row(7).locator('.misspelt').getByText('Motorr').waitFor();
  await editor.press('F7');
  await page.getByRole('option', { name: 'Motor', exact: true }).click();
  await editor.expectTarget(7, 'Schalten Sie den Motor aus;');
});

test('a locked segment takes no typing, and a comment shows on its row', async () => {
  await editor.goTo(9);
  await editor.press('Control+Insert');
  await editor.expectTarget(9, 'Call us.');
  await editor.press('Control+L');
  await editor.row(9).getByRole('img', { name: 'Locked' }).waitFor();
  await editor.press('x', 'Backspace', 'Backspace', 'Control+Shift+N');
  await editor.type('A slogan: it stays in English.');
  await editor.press('Enter');
  await editor.row(9).getByRole('img', { name: '1 comment' }).waitFor();
  assert.equal(await editor.target(9), 'Call us.');
});

test('the filter narrows the grid, and says what is wrong with a pattern', async () => {
  await editor.press('Control+F');
  await editor.type('minute');
  await editor.expectRows([5, 6]);
  await page.getByRole('button', { name: 'Regular expression' }).click();
  const filter = page.getByRole('searchbox', { name: 'Filter' });
  await filter.fill('\\d\\d Min');
  await editor.expectRows([6]);
  await filter.fill('(\\d');
  await page.getByText('The pattern is not valid').waitFor();
  await filter.press('Escape');
  await editor.expectActive(6);
  await editor.expectRows([1, 2, 3, 4, 5, 6, 7, 8, 9]);
});

test('replacing shows its changes first, and is one undo step', async () => {
  await editor.press('Control+H');
  const dialog = page.getByRole('dialog', { name: 'Find and replace' });
  await dialog.getByLabel('Find in the targets').fill('(\\d+) Minuten');
  await dialog.getByLabel('Replace with').fill('$1 Min');
  await dialog.getByLabel('Regular expression').check();
  await dialog.locator('.added').getByText('12 Min').waitFor();
  await ui.assertAccessible();
  await dialog.getByRole('button', { name: 'Replace in 2 segments' }).click();
  await editor.expectTarget(5, /5 Min\.$/);
  await editor.expectActive(6);
  await editor.press('Control+Z');
  await editor.expectTarget(5, /5 Minuten\.$/);
  await editor.expectTarget(6, /12 Minuten\.$/);
  await editor.expectState(6, 'confirmed');
});

test('a listed finding leads to its place, and stays dismissed', async () => {
  await editor.goTo(8);
  await editor.type('schließen Sie dann  die Tür ab.');
  await editor.goTo(1);
  await editor.press('Shift+F8');
  const list = page.getByRole('list', { name: 'Findings' });
  await list.getByRole('button', { name: /space/ }).click();
  await editor.expectActive(8);
  await ui.assertAccessible();
  await list.getByRole('button', { name: 'Dismiss' }).last().click();
  await list.getByRole('button', { name: /space/ }).waitFor({ state: 'detached' });
  await list.getByText('“5” is now “12”').waitFor();
  await list.getByRole('button', { name: 'Dismiss' }).click();
  await page.getByText('No findings are open.').waitFor();
  await editor.row(8).getByText('Dismissed:').waitFor();
});

test('the preview follows the typing', async () => {
  await editor.goTo(8);
  await editor.press('Control+P');
  const preview = page.getByRole('region', { name: 'Preview' });
  await preview.locator('.is-bold').getByText('Pumpen').waitFor();
  await editor.retype('verriegeln Sie dann die Tür.');
  await preview.getByText('verriegeln Sie dann die Tür.').waitFor();
  await editor.press('Control+P');
});

test('keys follow the preset, and can be rebound', async () => {
  await ui.command('Preferences');
  const dialog = page.getByRole('dialog', { name: 'Preferences' });
  await dialog.getByRole('combobox', { name: 'Keys' }).selectOption('memoq');
  await dialog.getByRole('button', { name: 'Insert the next tag F9' }).waitFor();
  await dialog.getByRole('button', { name: 'Show or hide spaces' }).click();
  await editor.press('Control+Shift+Y');
  await ui.assertAccessible();
  await dialog.getByRole('button', { name: 'Done' }).click();
  await editor.press('Control+Shift+Y');
  await editor.row(1).locator('.space').first().waitFor();
});

test('the export warns of open drafts, and has the translation with its formatting', async () => {
  const path = join(scratchFolder(), 'out.docx');
  await ui.willSave(path);
  await editor.press('Control+Shift+E');
  await page.getByRole('dialog').getByText('2 unconfirmed drafts').waitFor();
  await editor.press('Enter');
  await editor.expectNotice('Exported out.docx.');
  const paragraphs = paragraphsOf(readFileSync(path));
  assert.equal(paragraphs[1], 'Die <b>Pumpen</b> brauchen Öl.');
  assert.equal(paragraphs[6], 'Schalten Sie den Motor aus; verriegeln Sie dann die Tür. Call us.');
});
