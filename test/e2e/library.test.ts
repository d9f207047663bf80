// Projects as the user keeps them: making, counting, saving as one file, reopening and deleting.
import assert from 'node:assert/strict';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { sdlppx } from '../formats/documents/samples.ts';
import { tmx, tu } from '../support/memory.ts';
import { fileOf, scratchFolder } from '../support/scratch.ts';
import { eventually, launch } from './support/app.ts';
import { editorOf } from './support/editor.ts';

const NAME = 'Operating instructions for the centrifugal pump XK-4400, second edition';
const manual = fileOf(`${NAME}.txt`, 'Close the red valve.\n\nWait here.');
const glossary = fileOf('Pumps.csv', 'English,German\nvalve,Armatur\n');
const memory = fileOf(
  'ACME.tmx',
  tmx(tu('Wait here.', 'Hier warten.') + tu('Sell.', 'Verkaufen.')),
);
const packed = join(scratchFolder(), 'Job.intarsia');

let ui, page, editor;
async function start(options) {
  await ui?.close();
  ui = await launch({ models: scratchFolder(), ...options });
  [page, editor] = [ui.page, editorOf(ui)];
}
await start();
after(() => ui.close());

const button = (name) => page.getByRole('button', { name, exact: true });
const dialog = () => page.getByRole('dialog', { name: 'New project' });
const ask = async (name, input) =>
  (await page.evaluate(([n, i]) => window.intarsia.request(n, i), [name, input])).answer;
const databases = () =>
  readdirSync(ui.home, { recursive: true }).filter(
    (name) => /\.db\b/.test(name) && !name.startsWith('window'),
  );
const expectAmount = (amount) =>
  eventually(async () =>
    assert.equal(await page.getByRole('tabpanel').locator('dd').last().textContent(), amount),
  );

/** Opens New project with a document, the glossary and the memory, and waits for the imports. */
async function newProject(document) {
  await ui.willChoose(document, glossary, memory);
  await editor.press('Control+N');
  await dialog().getByRole('checkbox', { name: /ACME/, checked: true }).waitFor();
  await dialog().locator('[type=submit]:enabled').waitFor();
}

test('a glossary and a memory do not outlast a cancelled or failed New project', async () => {
  await newProject(fileOf('empty.txt', ' '));
  await button('Create project').click();
  await dialog().getByRole('alert').waitFor();
  await button('Cancel').click();
  await eventually(() => assert.deepEqual(databases(), []));
  assert.deepEqual(await ask('projects.library'), { termbases: [], memories: [] });
});

test('nor do they outlast the app, if it is killed with the dialog open', async () => {
  await newProject(manual);
  await ui.kill();
  await start({ home: ui.home });
  assert.deepEqual(databases(), []);
});

test('a double click acts once, and its second click reaches nothing else', async () => {
  await newProject(manual);
  await button('Create project').dblclick();
  await editor.expectActive(1);
  assert.equal((await ask('projects.list')).projects.length, 1);
  const { termbases, memories } = await ask('projects.library');
  assert.deepEqual([termbases.length, memories.length], [1, 1]);

  await ui.command('Backups');
  await button('Back up now').dblclick({ delay: 100 });
  await editor.expectNotice('The backup is made.');
  await page.evaluate(() => {
    window.clicks = [];
    for (const type of ['mousedown', 'click', 'dblclick']) {
      document.addEventListener(type, ({ detail }) => window.clicks.push(detail), true);
    }
  });
  await button('Done').dblclick({ delay: 50 });
  assert.deepEqual(await page.evaluate('window.clicks'), [1, 1]);
  assert.equal((await ask('backups.list')).length, 1);
});

test('the amount stays when the job’s memory is copied to the client’s', async () => {
  await editor.goTo(1);
  await editor.retype('Die rote Armatur schließen.');
  await editor.press('Control+Enter');
  await editor.expectState(1, 'confirmed');
  const { memories } = await ask('projects.library');
  assert.equal((await ask('memories.keepOwn', { into: memories[0].id })).memory.units, 3);
  await ui.goTo('Reports');
  await page.getByLabel('Rate per word').fill('0.20');
  await expectAmount('0.90 EUR');

  await button('Count again').click();
  const choice = page.getByRole('combobox', { name: 'Count' });
  await choice.waitFor();
  await page.getByLabel('Rate per word').fill('0.40');
  await expectAmount('1.80 EUR');
  await choice.selectOption({ index: 0 });
  await expectAmount('0.90 EUR');
  await ui.assertAccessible();
  await ui.screenshots('library-counts');
});

test('in a window 960 px wide, a long project name can be read', async () => {
  await ui.resize(960, 640);
  await ui.goTo('Projects');
  const fits = await button(NAME).evaluate(
    (name) => name.scrollWidth <= name.clientWidth && name.clientWidth > 200,
  );
  await ui.screenshots('library-narrow');
  assert.ok(fits);
});

test('a Trados package offers its own target languages', async () => {
  await ui.willChoose(fileOf('agency.sdlppx', sdlppx(['fr-FR', 'pl-PL'])));
  await editor.press('Control+N');
  const target = dialog().getByLabel('Target language');
  await target.waitFor();
  assert.deepEqual(await target.evaluate(({ options }) => [...options].map(({ value }) => value)), [
    'fr-FR',
    'pl-PL',
  ]);
  await target.selectOption('pl-PL');
  await ui.screenshots('library-package');
  await button('Create project').click();
  await dialog().waitFor({ state: 'detached' });
  const [{ settings }] = (await ask('projects.list')).projects;
  assert.deepEqual(settings.pair, { from: 'en-GB', to: 'pl-PL' });
});

test('a deleted project waits in the bin until that is emptied', async () => {
  const [{ id }] = (await ask('projects.list')).projects;
  await ui.goTo('Projects');
  await button('Actions for agency').click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await editor.expectNotice('Moved “agency” to the bin.');
  await button('Bin').click();
  await page
    .getByRole('dialog')
    .getByRole('row', { name: /agency/ })
    .waitFor();
  await ui.assertAccessible();
  await ui.screenshots('library-bin');
  await button('Empty the bin…').click();
  await button('Delete for good').click();
  await page.getByText('The bin is empty.').waitFor();
  await button('Done').click();
  assert.deepEqual(
    readdirSync(ui.home, { recursive: true }).filter((name) => name.includes(id)),
    [],
  );
});

test('a missing termbase stays in the settings, and the Terms report says so', async () => {
  await button(NAME).click();
  await editor.row(1).waitFor();
  const [{ id }] = (await ask('projects.library')).termbases;
  await ask('termbases.remove', id);
  await ui.command('Project settings');
  await page.getByRole('checkbox', { name: /not on this computer/, checked: true }).waitFor();
  await ui.screenshots('library-missing');
  await button('Save').click();
  await ui.goTo('Reports');
  await page.getByRole('tab', { name: 'Terms' }).click();
  await page.getByText('This report is incomplete').waitFor();
  await ui.willSave(packed);
  await ui.command('Save the project as one file');
  await editor.expectNotice('Saved Job.intarsia');
});

test('a file that has changed under the same name is offered as a revised source', async () => {
  writeFileSync(manual, 'Close the red valve.\n\nWait there.');
  await start({ home: ui.home, args: [manual] });
  await dialog().getByText('has changed since it went into').waitFor();
  await ui.screenshots('library-revised');
  await button('Cancel').click();
  await ui.willChoose(manual);
  await editor.press('Control+N');
  await button('Update from the revised source…').click();
  await button('Update').click();
  await eventually(async () => assert.equal(await editor.source(2), 'Wait there.'));
  await editor.expectTarget(1, 'Die rote Armatur schließen.');
  assert.equal((await ask('projects.list')).projects.length, 1);
});

test('the saved project has its count and its rate on another computer', async () => {
  await start({ args: [packed] });
  await editor.row(1).waitFor();
  await ui.goTo('Reports');
  await expectAmount('0.90 EUR');
  const [{ settings }] = (await ask('projects.list')).projects;
  assert.equal(settings.termbases.length, 1);
});
