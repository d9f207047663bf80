import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { docx } from '../support/docx.ts';
import { fileOf, scratchFolder } from '../support/scratch.ts';
import { eventually, launch } from './support/app.ts';
import { editorOf } from './support/editor.ts';

// No work is lost: not to a filter, a quit, a kill, a revised source, a reviewer or a deletion.

const DOCUMENT = fileOf('steps.docx', docx(['Stop the pump.', 'Wait here.', 'Call us.']));
const models = scratchFolder();

let ui, page, editor;
async function start(options) {
  ui = await launch({ models, home: ui?.home, ...options });
  ({ page } = ui);
  editor = editorOf(ui);
}

before(() => start({ args: [DOCUMENT] }));
after(() => ui.close());

test('a file on the command line opens, and a missing model is offered', async () => {
  await editor.expectActive(1);
  assert.equal(await editor.source(1), 'Stop the pump.');
  await page.getByRole('button', { name: 'Download' }).waitFor();
  await ui.willChoose(scratchFolder());
  await page.getByRole('button', { name: 'Use a folder…' }).click();
  await page.getByRole('region', { name: 'Machine translation' }).getByRole('alert').waitFor();
});

test('typing survives a filter that follows at once', async () => {
  await editor.goTo(1);
  await editor.type('Pumpe stoppen.');
  await editor.press('Control+F');
  await editor.type('call');
  await editor.expectRows([3]);
  await editor.press('Escape');
  await editor.expectTarget(1, 'Pumpe stoppen.');
  await editor.expectState(1, 'draft');
});

test('typing survives a quit that follows at once, and the file opens its project again', async () => {
  await editor.goTo(2);
  await editor.type('Hier warten.');
  await ui.close();
  await start({ args: [DOCUMENT] });
  await editor.expectTarget(2, 'Hier warten.');
  await editor.expectState(2, 'draft');
});

test('typing survives the death of the process', async () => {
  await editor.goTo(3);
  await editor.type('Rufen Sie an.');
  await page.getByText('13 characters').waitFor();
  await ui.kill();
  await start();
  await editor.expectActive(3);
  await editor.expectTarget(3, 'Rufen Sie an.');
  await editor.expectState(3, 'draft');
});

test('a broken file is refused by name, and changes nothing', async () => {
  await ui.willChoose(fileOf('cut.docx', readFileSync(DOCUMENT).subarray(0, 400)));
  await ui.command('Add files');
  await editor.expectNotice(/^cut\.docx: .*(damaged|cut short|incomplete)/);
  await editor.expectRows([1, 2, 3]);
  await page.getByRole('button', { name: 'Dismiss' }).click();
});

test('a revised source keeps what did not change', async () => {
  await ui.willChoose(
    fileOf('steps 2.docx', docx(['Read this.', 'Stop the pump.', 'Wait here.', 'Call us.'])),
  );
  await ui.command('Update from a revised source');
  await page.getByRole('button', { name: 'Update', exact: true }).click();
  await editor.expectNotice('3 segments unchanged, 1 new');
  await editor.expectTarget(2, 'Pumpe stoppen.');
  await editor.expectTarget(1, '');
});

test('a reviewer’s changes are shown before they are taken over', async () => {
  const path = join(scratchFolder(), 'review.xlf');
  await ui.willSave(path);
  await ui.command('Export for review as XLIFF');
  await editor.expectNotice('Exported review.xlf.');
  writeFileSync(path, readFileSync(path, 'utf8').replace('Pumpe stoppen.', 'Pumpe anhalten.'));
  await ui.willChoose(path);
  await ui.command('Import a review');
  await page.getByRole('dialog').locator('.added').getByText('anhalten').waitFor();
  await ui.assertAccessible();
  await page.getByRole('button', { name: 'Accept 1 change' }).click();
  await editor.expectTarget(2, 'Pumpe anhalten.');
  await editor.expectState(2, 'reviewed');
});

test('a dropped document joins the project', async () => {
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [fileOf('more.txt', 'One more.')], dragOperationsMask: 1 };
  const drag = (type) => devtools.send('Input.dispatchDragEvent', { type, x: 400, y: 600, data });
  await drag('dragEnter');
  await eventually(async () => {
    await drag('dragOver');
    assert.ok(await page.getByText('Drop documents, a termbase').isVisible());
  });
  for (const type of ['dragOver', 'dragOver', 'drop']) await drag(type);
  await editor.expectRows([1, 2, 3, 4, 5]);
  await page.getByRole('combobox', { name: 'File' }).selectOption('more.txt');
  await editor.expectRows([5]);
});

test('a deleted project comes back from the bin', async () => {
  await ui.goTo('Projects');
  await page.getByRole('button', { name: 'Actions for steps', exact: true }).click();
  await ui.assertAccessible();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await page.getByText('Start with a document').waitFor();
  await page.getByRole('button', { name: 'Bin', exact: true }).click();
  const deleted = page.getByRole('row', { name: /steps/ });
  await deleted.waitFor();
  await ui.assertAccessible();
  await deleted.getByRole('button', { name: 'Restore' }).click();
  await editor.expectTarget(2, 'Pumpe anhalten.');
});
