import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { pdf } from '../formats/documents/layout-samples.ts';
import { fileOf, scratchFolder } from '../support/scratch.ts';
import { eventually, launch } from './support/app.ts';
import { editorOf } from './support/editor.ts';

const ui = await launch({ models: scratchFolder() });
after(() => ui.close());
const dialog = ui.page.getByRole('dialog', { name: 'New project' });

async function createShowing(pattern) {
  await dialog.getByRole('button', { name: 'Create project' }).click();
  await dialog.waitFor({ state: 'hidden' });
  await eventually(async () =>
    assert.match(await ui.page.getByRole('grid').textContent(), pattern),
  );
}

test('New project takes the columns of a bilingual table', async () => {
  await ui.willChoose(fileOf('parts.csv', 'Note,Text,Mine\nAsk Ann,Close the valve.,Ventil zu.\n'));
  await editorOf(ui).press('Control+N');
  await dialog.getByRole('checkbox', { name: /Bilingual tables/ }).check();
  await dialog.getByRole('textbox', { name: /Source column/ }).fill('Text');
  await dialog.getByRole('textbox', { name: /Target column/ }).fill('C');
  await ui.assertAccessible();
  await ui.screenshots('table-columns');
  await createShowing(/^(?!.*Ask Ann).*Close the valve\..*Ventil zu\./s);
});

test('a PDF opens as text', async () => {
  await ui.willChoose(fileOf('manual.pdf', pdf([[[70, 700, 10, 'Open the pump.']]])));
  await editorOf(ui).press('Control+N');
  await createShowing(/Open the pump\./);
});
