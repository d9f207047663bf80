import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pngOf } from '../support/pictures.ts';
import { fileOf, scratchFolder } from '../support/scratch.ts';
import { readFile } from '../support/termbases.ts';
import { eventually, launch } from './support/app.ts';
import { editorOf } from './support/editor.ts';

// Pictures, the scope of an export, and a termbase that is still being indexed.

const ui = await launch({ models: scratchFolder() });
after(() => ui.close());
const { page } = ui;
const folder = scratchFolder();
const button = (name, within = page) => within.getByRole('button', { name, exact: true });
const dialog = (name) => page.getByRole('dialog', { name });
const rows = page.getByRole('listbox', { name: 'Concepts' }).getByRole('option');
const concept = page.getByRole('region', { name: 'Concept' });

async function look(name) {
  await ui.assertAccessible();
  if (process.env.INTARSIA_SCREENSHOTS) await ui.screenshots(`exports-${name}`);
}

async function importFile(path, asNew = false) {
  await ui.willChoose(path);
  await page.keyboard.press('Control+I');
  if (asNew)
    await dialog(/^Import /)
      .getByLabel('Import into')
      .selectOption('');
  await button('Import', dialog(/^Import /)).click();
  await button('Done').click();
}

/** Answers with the first terms of the exported concepts. */
async function exportAs(title, name, scope) {
  await ui.willSave(join(folder, name));
  await button('Export').click();
  await page.getByRole('menuitem', { name: title, exact: true }).click();
  if (scope) {
    await dialog(`Export as ${title}`).getByLabel(scope).check();
    await look('scope');
    await button('Export', dialog(`Export as ${title}`)).click();
  }
  await page.getByText(`to ${name}`).waitFor();
  return (await readFile(join(folder, name))).concepts.map(({ terms }) => terms[0].text).sort();
}

test('an export takes the selection, what the search finds, or everything', async () => {
  await ui.goTo('Termbases');
  const glossary =
    'en,de,Colour\nvalve,Armatur,red\nsafety valve,Sicherheitsventil,\nvalve seat,Ventilsitz,\ntank,Behälter,';
  await importFile(fileOf('Pumps.csv', glossary));
  await page.getByRole('searchbox').fill('valve');
  await eventually(async () => assert.equal(await rows.count(), 3));
  await rows.filter({ hasText: 'Armatur' }).click();
  await rows.filter({ hasText: 'Ventilsitz' }).click({ modifiers: ['Control'] });
  assert.deepEqual(await exportAs('CSV', 'a.csv', /2 selected/), ['valve', 'valve seat']);
  assert.equal((await exportAs('CSV', 'b.csv', /the search/)).length, 3);
  assert.equal((await exportAs('TBX-Basic', 'c.tbx', /whole termbase/)).length, 4);
  await dialog('Left out of the export')
    .getByText(/“Colour”/)
    .waitFor();
  await look('omissions');
  await button('Done').click();
});

test('a picture is attached and shown, and is there again after an export and an import', async () => {
  const picture = concept.getByRole('img', { name: 'drawing.png' });
  const isShown = () =>
    eventually(async () =>
      assert.equal(await picture.first().evaluate((x) => x.naturalWidth), 400),
    );
  await page.getByRole('searchbox').fill('');
  await rows.filter({ hasText: 'Behälter' }).click();
  await ui.willChoose(fileOf('drawing.png', pngOf(400)));
  await button('Attach a picture…').click();
  await concept.getByText('Changed picture').waitFor();
  await isShown();
  await picture.scrollIntoViewIfNeeded();
  await look('picture');
  await picture.click();
  await dialog('drawing.png').waitFor();
  await look('enlarged');
  await button('Close', dialog('drawing.png')).click();

  await exportAs('TBX v3', 'Copy.tbx');
  await button('Remove the picture drawing.png').click();
  await picture.waitFor({ state: 'detached' });
  await importFile(join(folder, 'Copy.tbx'), true);
  await page.getByRole('heading', { name: 'Copy' }).waitFor();
  await rows.filter({ hasText: 'Behälter' }).click();
  await isShown();
});

test('a cross-reference leads to its term', async () => {
  await page.getByLabel('Add a field to the concept').selectOption('Cross-reference');
  await page.getByLabel('Cross-reference', { exact: true }).fill('valve seat');
  await page.keyboard.press('Tab');
  await button('Go to valve seat').waitFor();
  await look('reference');
  await button('Go to valve seat').click();
  await eventually(async () =>
    assert.match((await rows.allTextContents()).join('|'), /^[^|]*Ventilsitz[^|]*$/),
  );
});

test('the editor finds the inflected terms of a language that the import did not index', async () => {
  const filler = Array.from({ length: 3000 }, (_, n) => `Teil ${n},parte ${n},part ${n},`);
  const lines = ['de,es,en,fr', 'Ventil,válvula,valve,vanne', 'Rad,rueda,,roue', ...filler];
  const editor = editorOf(ui);
  await page.evaluate(() => {
    const note = () =>
      (window.wasTold ||= /terms of “Parts” are being\s+indexed/.test(document.body.textContent));
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  await ui.goTo('Projects');
  await editor.createProject([fileOf('steps.txt', 'Close both valves.')], {
    termbase: fileOf('Parts.csv', lines.join('\n')),
  });
  await editor.retype('Schließen Sie beide Hähne.');
  await page.getByRole('region', { name: 'Termbase index' }).waitFor({ state: 'detached' });
  await editor
    .row(1)
    .getByText(/Ventil/)
    .first()
    .waitFor();
  assert.ok(await page.evaluate(() => window.wasTold));
});
