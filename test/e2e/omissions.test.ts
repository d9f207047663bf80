import { after, before, test } from 'node:test';
import { ensureModel } from '../support/model.ts';
import { fileOf } from '../support/scratch.ts';
import { launch } from './support/app.ts';
import { editorOf } from './support/editor.ts';

// Omissions and terms that were left alone, with the real model.

const SOURCES = [
  'Sales rose by 4% in May and fell by 2% in June.',
  'Close the valve, and wait until the pressure in the tank has dropped.',
  'See Directive 2004/18/EC.',
];

let ui, page, editor;
before(async () => {
  await ensureModel();
  ui = await launch();
  ({ page } = ui);
  editor = editorOf(ui);
  const termbase = fileOf('terms.csv', 'English,German\nEC,EG\n');
  await editor.createProject([fileOf('steps.txt', SOURCES.join('\n\n'))], { termbase });
  await editor.expectTarget(3, /Richtlinie/);
  await editor.expectTarget(2, /Druck/);
});
after(() => ui.close());

test('a typed translation is read for omissions, which the filter lists until they are dismissed', async () => {
  await editor.retype('Der Umsatz stieg im Mai um 4 % und fiel im Juni um 2 %.');
  await editor.goTo(2);
  await editor.retype('Schließen Sie das Ventil.');
  const said = 'Perhaps left out: "and wait until the pressure in the tank has dropped".';
  await editor.row(2).getByText(said, { exact: true }).waitFor();
  await editor.row(2).locator('.source .fault-warning').first().waitFor();
  await ui.screenshots('omission');
  const filter = page.getByRole('combobox').filter({ hasText: 'With findings' });
  await filter.selectOption('findings');
  await editor.expectRows([2]);
  await editor.row(2).getByRole('button', { name: 'Dismiss' }).click();
  await editor.row(2).getByText(`Dismissed: ${said}`).waitFor();
  await filter.selectOption('all');
  await editor.expectRows([1, 2, 3]);
});

test('one key enforces a term that was left alone, and undo takes that back', async () => {
  await editor.goTo(3);
  const reason = page.getByRole('group', { name: 'EC' }).getByText('It is part of a code');
  await reason.waitFor();
  await ui.screenshots('left-alone');
  await editor.press('Control+Shift+U');
  await editor.row(3).getByText('“EG” is missing').waitFor();
  await editor.press('Control+Z');
  await reason.waitFor();
});
