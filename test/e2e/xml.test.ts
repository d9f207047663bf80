import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { fileOf, scratchFolder } from '../support/scratch.ts';
import { launch } from './support/app.ts';
import { editorOf } from './support/editor.ts';

let ui;
before(async () => (ui = await launch({ models: scratchFolder() })));
after(() => ui.close());

test('the user chooses the elements of unknown XML, and the export has their translation', async () => {
  const { page } = ui;
  const editor = editorOf(ui);
  const xml = (name) =>
    `<parts><part name="${name}"><color>#ff0000</color><advice>Close it.</advice></part></parts>`;
  await editor.createProject([fileOf('parts.xml', xml('Red valve'))]);
  await editor.expectRows([1]);
  await page.getByText('part/@name, color').waitFor();
  await page.getByRole('button', { name: 'Choose elements…' }).click();
  await page.getByRole('checkbox', { name: /^part\/@name/ }).check();
  await ui.assertAccessible();
  await ui.screenshots('xml-elements');
  await page.getByRole('dialog').getByRole('button', { name: 'Preview' }).click();
  await page.getByRole('button', { name: 'Update', exact: true }).click();
  await editor.expectRows([1, 2]);
  await editor.goTo(1);
  await editor.retype('Rotes Ventil');
  await editor.press('Control+Enter');
  await editor.expectState(1, 'confirmed');
  await editor.goTo(2);
  await editor.retype('Zu.');
  await editor.press('Control+Enter');
  await editor.expectState(2, 'confirmed');
  const path = join(scratchFolder(), 'parts.de.xml');
  await ui.willSave(path);
  await editor.press('Control+Shift+E');
  await editor.expectNotice('Exported parts.de.xml.');
  assert.equal(readFileSync(path, 'utf8'), xml('Rotes Ventil').replace('Close it.', 'Zu.'));
});
