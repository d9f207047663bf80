// Whatever changes a job, nothing stale or wrong is offered, confirmed or delivered.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { resourcePath } from '../../src-main/platform/paths.ts';
import { docx } from '../support/docx.ts';
import { fileOf, scratchFolder } from '../support/scratch.ts';
import { eventually, launch } from './support/app.ts';
import { editorOf } from './support/editor.ts';

const GLOSSARY = resourcePath('examples', 'pump-glossary.csv');
const LINES = [
  'Call us.',
  'Call us.',
  'Paint the red door slowly before you leave the hall.',
  'Wash the red door slowly before you leave the hall.',
  'Store at 8 °C.',
  'Store at -8 °C.',
  'Go on; then rest.',
  'Clean the tank.',
];

let ui, page, editor;
before(async () => {
  ui = await launch({ models: scratchFolder() });
  ({ page } = ui);
  editor = editorOf(ui);
  await editor.createProject([fileOf('job.docx', docx(LINES))], { termbase: GLOSSARY });
});
after(() => ui.close());

const button = (name) => page.getByRole('button', { name, exact: true });
const matches = () => page.getByRole('region', { name: 'Matches' });

async function translate(number, text) {
  await editor.goTo(number);
  await editor.retype(text);
  await editor.press('Control+Enter');
  await editor.expectState(number, 'confirmed');
}

async function look(name) {
  await ui.assertAccessible();
  await ui.screenshots(name);
}

test('confirmed repetitions change only after a preview, and the old match is then gone', async () => {
  await translate(1, 'Melden Sie sich.');
  await translate(2, 'Rufen Sie an.');
  await editor.expectNotice('Another translation stays in 1 confirmed repetition.');
  assert.equal(await editor.target(1), 'Melden Sie sich.');
  await button('Change…').click();
  await button('Change 1 segment').waitFor();
  await look('changes-repetitions');
  await button('Change 1 segment').click();
  await editor.expectTarget(1, 'Rufen Sie an.');
  await editor.goTo(1);
  await matches().getByText('Rufen Sie an.').waitFor();
  await matches().getByText('Melden').waitFor({ state: 'detached' });
});

test('a reviewed segment stays reviewed when it is confirmed again', async () => {
  await editor.press('Control+Shift+Enter');
  await editor.expectState(1, 'reviewed');
  await editor.goTo(1);
  await editor.press('Control+Enter');
  await editor.expectActive(3);
  await editor.goTo(1);
  await editor.expectState(1, 'reviewed');
});

test('a fuzzy match names what differs, and confirming all leaves it unticked', async () => {
  await translate(3, 'Streichen Sie die rote Tür langsam, bevor Sie die Halle verlassen.');
  await matches().getByText('Streichen Sie').waitFor();
  await editor.press('Control+1');
  await editor.row(4).getByText('“Paint” is now “Wash”').waitFor();
  await look('changes-fuzzy');
  await ui.command('Confirm all the drafts shown');
  await page.getByRole('dialog').getByText('Unedited fuzzy match').waitFor();
  assert.ok(await button('Confirm 0 segments').isDisabled());
  await button('Cancel').click();
});

test('a match takes its sign from the new source', async () => {
  await translate(5, 'Bei 8 °C lagern.');
  await matches().getByText('Bei -8 °C lagern.').waitFor();
});

test('a notice’s Undo takes back its own change, and is gone after another', async () => {
  const notice = page.getByRole('status').filter({ hasText: 'Replaced in' });
  const replace = async () => {
    await editor.press('Control+H');
    await page.getByLabel('Find in the targets').fill('lagern');
    await page.getByLabel('Replace with').fill('halten');
    await button('Replace in 1 segment').click();
    await editor.expectTarget(5, 'Bei 8 °C halten.');
  };
  await replace();
  await notice.getByRole('button', { name: 'Undo' }).click();
  await editor.expectTarget(5, 'Bei 8 °C lagern.');
  await replace();
  await editor.expectActive(5);
  await editor.type('x');
  await notice
    .getByRole('button', { name: 'Undo' })
    .waitFor({ state: 'detached', timeout: 10_000 });
});

test('a split leaves each word of the translation there once', async () => {
  await translate(7, 'Weiter; dann ruhen.');
  await editor.goTo(7);
  await editor.press('F6', 'Home', ...Array(6).fill('ArrowRight'), 'Alt+Shift+T');
  await editor.expectTarget(7, 'Weiter;');
  await editor.expectTarget(8, 'dann ruhen.');
  await editor.press('Control+Z');
  await editor.expectTarget(7, 'Weiter; dann ruhen.');
});

test('a revised source is previewed, keeps drafts and comments, and is one undo step', async () => {
  await editor.goTo(7);
  await editor.press('Control+Shift+N');
  await editor.type('How long?');
  await editor.press('Enter');
  await editor.expectActive(7);
  const lines = ['Welcome.', ...LINES.toSpliced(4, 3, 'Store at -8 °C.', 'Go on; then rest well.')];
  await ui.willChoose(fileOf('job.docx', docx(lines)));
  await ui.command('Update from a revised source');
  await page.getByText('Stays: “Weiter; dann ruhen.” and 1 comment').waitFor();
  await look('changes-revision');
  await button('Update').click();
  await eventually(async () => assert.equal(await editor.source(7), 'Go on; then rest well.'));
  await editor.expectTarget(7, 'Weiter; dann ruhen.');
  await editor.row(7).getByRole('img', { name: '1 comment' }).waitFor();
  await editor.press('Control+Z');
  await eventually(async () => assert.equal(await editor.source(1), 'Call us.'));
  await editor.expectState(7, 'confirmed');
});

test('a forbidden term in a locked segment is named before the export', async () => {
  await editor.goTo(8);
  await editor.type('Den Tank reinigen.');
  await editor.press('Control+L');
  await editor.row(8).getByRole('img', { name: 'Locked' }).waitFor();
  await editor.press('Control+Shift+E');
  await page.getByRole('dialog').getByText('1 locked segment with a wrong term').waitFor();
  await look('changes-export');
  await button('Cancel').click();
});

test('without its enforced termbase a project says so, and confirms nothing', async () => {
  const ask = (name, input) =>
    page.evaluate((args) => window.intarsia.request(...args), [name, input]);
  const [{ id }] = (await ask('projects.library')).answer.termbases;
  await ask('termbases.remove', id);
  const banner = page.getByRole('region', { name: 'Missing termbase' });
  await banner.getByText('“pump-glossary” is missing').waitFor();
  await editor.goTo(4);
  await editor.press('Control+Enter');
  await editor.expectNotice('cannot be read');
  await editor.expectState(4, 'draft');
  await look('changes-missing-termbase');

  await ui.willChoose(GLOSSARY);
  await button('Find its file…').click();
  await banner.waitFor({ state: 'detached' });
  await editor.row(8).getByText('is forbidden').waitFor();
  await editor.goTo(4);
  await editor.press('Control+Enter');
  await editor.expectState(4, 'confirmed');
});

test('PO entries with another context are different segments', async () => {
  const po =
    'msgctxt "verb"\nmsgid "Open"\nmsgstr ""\n\nmsgctxt "state"\nmsgid "Open"\nmsgstr "Offen"\n';
  await editor.createProject([fileOf('app.po', po)]);
  await translate(1, 'Öffnen');
  await editor.goTo(2);
  assert.equal(await editor.target(2), 'Offen');
  assert.equal(await page.getByText('translated elsewhere').count(), 0);
});

test('the settings of a JSON file are not translated, unless their key is chosen', async () => {
  const json = { label: 'Go home', type: 'button', icon: 'home', color: 'red' };
  await editor.createProject([fileOf('menu.json', JSON.stringify(json))]);
  await editor.expectRows([1]);
  await translate(1, 'Zur Startseite');
  await page.getByText('type, icon, color').waitFor();
  await button('Choose keys…').click();
  await page.getByRole('checkbox', { name: /^color/ }).check();
  await look('changes-keys');
  await page.getByRole('dialog').getByRole('button', { name: 'Preview' }).click();
  await button('Update').click();
  await editor.expectRows([1, 2]);
  await translate(2, 'rot');
  const path = join(scratchFolder(), 'menu.de.json');
  await ui.willSave(path);
  await editor.press('Control+Shift+E');
  await editor.expectNotice('Exported menu.de.json.');
  assert.deepEqual(JSON.parse(readFileSync(path, 'utf8')), {
    ...json,
    label: 'Zur Startseite',
    color: 'rot',
  });
});
