import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { fileWith } from '../support/memory.ts';
import { scratchFolder } from '../support/scratch.ts';
import { eventually, launch } from './support/app.ts';

const ui = await launch({ models: scratchFolder() });
after(() => ui.close());
const { page } = ui;
const button = (name, within = page) => within.getByRole('button', { name, exact: true });
const dialog = (name) => page.getByRole('dialog', { name });
const expectGroups = (names) =>
  eventually(async () => assert.deepEqual(await page.locator('table h2').allInnerTexts(), names));

test('a client is renamed, though not to another’s name, and deleted', async () => {
  for (const client of ['Müller & Söhne', 'Rival']) {
    await ui.willChoose(fileWith('Drain the tank before the winter comes.', `${client}.txt`));
    await page.keyboard.press('Control+N');
    await page.getByRole('dialog').getByLabel('Client', { exact: true }).fill(client);
    await button('Create project').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
  await ui.goTo('Projects');
  await button('Clients').click();
  await button('Rename…', page.getByRole('listitem', { name: 'Rival' })).click();
  const name = dialog('Rename “Rival”').getByLabel('Name');
  await name.fill('müller & söhne');
  await name.press('Enter');
  await page.getByText('There is a client “Müller & Söhne” already.').waitFor();
  await ui.screenshots('client-rename');
  await name.fill('Partner');
  await name.press('Enter');
  await expectGroups(['Partner', 'Müller & Söhne']);
  await ui.assertAccessible();
  await ui.screenshots('client-list');

  await button('Delete Müller & Söhne').click();
  await ui.screenshots('client-delete');
  await button('Delete the client').click();
  await expectGroups(['Partner', 'No client']);
  assert.equal(await dialog('Clients').getByRole('listitem').count(), 1);
});
