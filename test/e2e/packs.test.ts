import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { scratchFolder } from '../support/scratch.ts';
import { launch } from './support/app.ts';

const ui = await launch({ models: scratchFolder() });
after(() => ui.close());
const { page } = ui;
const french = page.getByRole('rowgroup', { name: 'Pack for French' });

test('a language pack is downloaded and removed, and another file is refused', async () => {
  await ui.resize(1280, 720);
  await ui.goTo('Models');
  assert.match(await french.innerText(), /MPL-2\.0\s+0\.4 MB\s+Download/);
  await french.getByRole('button', { name: 'Download' }).click();
  await french.getByText('In use').waitFor();

  const other = join(scratchFolder(), 'holiday.tgz');
  writeFileSync(other, 'no pack');
  await ui.willChoose(other);
  await page.getByRole('button', { name: 'Add a file…' }).click();
  await page.getByRole('alert').getByText('this is not a language pack').waitFor();
  await ui.screenshots('language-packs');
  await ui.assertAccessible();

  await french.getByRole('button', { name: 'Actions for' }).click();
  await page.getByRole('menuitem', { name: 'Remove' }).click();
  await french.getByRole('button', { name: 'Download' }).waitFor();
});
