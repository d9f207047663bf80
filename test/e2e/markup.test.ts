import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { fileOf, scratchFolder } from '../support/scratch.ts';
import { eventually, launch } from './support/app.ts';
import { editorOf } from './support/editor.ts';

const ui = await launch({ models: scratchFolder() });
after(() => ui.close());

const STRINGS = {
  order: 'Your order is <strong>ready</strong>, {name}.',
  deleted: '{count, plural, one {# file was deleted} other {# files were deleted}}',
  save: 'Save &as copy',
  part: 'Order part AB-1234 today.',
};

test('New project shows the markup that it finds, and takes a pattern', async () => {
  const { page } = ui;
  const dialog = page.getByRole('dialog', { name: 'New project' });
  await ui.willChoose(fileOf('strings.json', JSON.stringify(STRINGS)));
  await editorOf(ui).press('Control+N');
  await dialog.getByText(/ICU message, .*HTML/).click();

  const patterns = dialog.getByRole('textbox', { name: /regular expressions/ });
  await patterns.fill('([A-Z]');
  await dialog.getByText(/is not a regular expression/).waitFor();
  await patterns.fill('[A-Z]+-\\d+');
  await dialog.getByRole('listitem').filter({ hasText: 'Your patterns' }).waitFor();
  await ui.assertAccessible();
  await ui.screenshots('markup-preview');

  await dialog.getByRole('button', { name: 'Create project' }).click();
  await dialog.waitFor({ state: 'hidden' });
  await eventually(async () => {
    const text = await page.getByRole('grid').textContent();
    assert.match(text, /Save as copy.*Order part\s+today/s);
    assert.doesNotMatch(text, /strong|plural/);
  });
  await ui.screenshots('markup-segments');
});
