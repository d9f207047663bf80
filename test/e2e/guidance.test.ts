import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { ensureModel } from '../support/model.ts';
import { fileOf } from '../support/scratch.ts';
import { launch } from './support/app.ts';
import { editorOf } from './support/editor.ts';

// Drafts follow what has just been confirmed, with the real model.

const SOURCES = [
  'The tray holds 250 sheets.',
  'The tray is empty.',
  'Pull the tray out of the printer.',
  'Open the door.',
];

let ui, page, editor;
before(async () => {
  await ensureModel();
  ui = await launch();
  ({ page } = ui);
  editor = editorOf(ui);
  await editor.createProject([fileOf('steps.txt', SOURCES.join('\n\n'))]);
  await page.getByText(/^MT on/).waitFor({ timeout: 90_000 });
  for (const index of SOURCES.keys()) await editor.expectState(index + 1, 'draft');
});
after(() => ui.close());

test('a correction reaches the drafts further down, and is offered in the current one', async () => {
  const current = await editor.target(2);
  await editor.press('Control+A');
  await editor.type('Die Papierkassette fasst 250 Blatt.');
  await editor.press('Control+Enter');
  await editor.expectTarget(3, /die Papierkassette/);
  assert.equal(await editor.target(2), current);

  const panel = page.getByRole('region', { name: 'Guided by' });
  await panel.getByRole('button', { name: 'Translate again' }).click();
  await editor.expectTarget(2, 'Die Papierkassette ist leer.');
  await panel.getByText('Die Papierkassette fasst 250 Blatt.').waitFor();
  await ui.assertAccessible();
});

test('the form of address is a setting of the project', async () => {
  await ui.command('Project settings');
  await page.getByLabel('Form of address').selectOption('informal');
  await ui.assertAccessible();
  await page.getByRole('button', { name: 'Save' }).click();
  await editor.expectTarget(4, 'Öffne die Tür.');
});
