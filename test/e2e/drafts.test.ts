import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { resourcePath } from '../../src-main/platform/paths.ts';
import { mark, sdlxliff } from '../formats/documents/samples.ts';
import { fileOf, scratchFolder } from '../support/scratch.ts';
import { completion, failure, serve, setEnvironment, sourceIn } from '../support/servers.ts';
import { launch } from './support/app.ts';
import { editorOf } from './support/editor.ts';

const GLOSSARY = resourcePath('examples', 'pump-glossary.csv');
const KEY = 'key-that-must-stay-secret';

/** An SDLXLIFF that a machine has pre-translated, from rows of source, target and attributes. */
function pretranslated(rows) {
  const unit = ([source, target, more = ''], at) =>
    `<trans-unit id="u${at}"><source>${source}</source><seg-source>${mark(at + 1, source)}</seg-source>` +
    `<target>${mark(at + 1, target)}</target><sdl:seg-defs>` +
    `<sdl:seg id="${at + 1}" conf="Draft" origin="nmt" origin-system="Agency MT" ${more}/></sdl:seg-defs></trans-unit>`;
  return fileOf('job.docx.sdlxliff', sdlxliff(rows.map(unit).join('')));
}

async function start(t, options) {
  const ui = await launch(options);
  t.after(() => ui.close());
  return { ui, page: ui.page, editor: editorOf(ui) };
}

/** Opens the dialog for a new project with the glossary, and chooses a source of drafts in it. */
async function newProject({ ui, page, editor }, document, source) {
  await ui.willChoose(document, GLOSSARY);
  await editor.press('Control+N');
  const dialog = page.getByRole('dialog', { name: 'New project' });
  await dialog.getByRole('checkbox', { name: /pump-glossary/, checked: true }).waitFor();
  await dialog.getByLabel('Drafts come from').selectOption({ label: source });
  return dialog;
}

test('an agency’s pre-translated SDLXLIFF is repaired, reviewed by keyboard and exported', async (t) => {
  const app = await start(t);
  const { ui, page, editor } = app;
  const job = pretranslated([
    ['Replace the faulty valve.', 'Tauschen Sie das defekte Ventil aus.'],
    ['Close the <g id="b">valve</g>.', 'Schließen Sie das <g id="b">Ventil</g>.'],
    ['Wait a moment.', 'Warten Sie einen Moment.'],
    ['The valve is new.', 'Das Ventil ist neu.'],
    ['Check the valve.', 'Prüfen Sie das Ventil.', 'locked="true"'],
    ['Clean the tank and dry it with a cloth.', 'Mit einem Tuch trocknen.'],
    ['Wait an hour.', ''],
  ]);
  const dialog = await newProject(app, job, 'The file’s own targets');
  await dialog.getByRole('button', { name: 'Create project' }).click();

  const review = page.getByRole('dialog', { name: 'Review the repairs' });
  const box = (number) => review.getByLabel(`Accept the repair of segment ${number}`);
  await review.getByText('3 of 4 accepted · 1 to check').waitFor();
  assert.match(await review.getByRole('row').nth(1).innerText(), /Clean the tank[^]*Check it/);
  assert.ok(!(await box(6).isChecked()));
  await ui.assertAccessible();
  await ui.screenshots('repair-review');

  await editor.press('e', 'x', 'Escape');
  await review.getByText('Check it', { exact: true }).waitFor();
  await editor.press('e');
  await editor.retype('Reinigen Sie den Tank und trocknen Sie ihn mit einem Tuch.');
  await review.getByRole('alert').getByText('“Behälter” is missing').waitFor();
  await ui.screenshots('repair-review-editing');
  await editor.retype('Reinigen Sie den Behälter und trocknen Sie ihn mit einem Tuch.');
  await review.getByRole('alert').first().waitFor({ state: 'detached' });
  await editor.press('Enter', 'a', 'e');
  await editor.type(' Unsinn');
  await editor.press('Escape', 'ArrowDown', 'r');
  await review.getByText('Rejected').waitFor();

  // Closing the review writes nothing, and loses no decision.
  await editor.press('Escape');
  await editor.expectTarget(1, /Ventil/);
  await page.getByRole('button', { name: 'Review repairs' }).click();
  await review.getByText('Edited').waitFor();
  await editor.press('Control+Enter');
  await editor.expectNotice('Repaired 3 segments.');
  await editor.expectTarget(1, 'Tauschen Sie die defekte Armatur aus.');
  await page.getByText('Drafts from the file').waitFor();
  await page.getByText('Came with the file').waitFor();

  await editor.press('Control+Z');
  await editor.expectTarget(1, /Ventil/);
  await editor.expectTarget(6, 'Mit einem Tuch trocknen.');
  await editor.press('Control+Y');
  await editor.expectTarget(1, /Armatur/);

  const out = join(scratchFolder(), 'out.sdlxliff');
  await ui.willSave(out);
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Export/ })
    .click();
  await editor.expectNotice('Exported out.sdlxliff.');
  const targets = readFileSync(out, 'utf8').matchAll(/<target><mrk[^>]*?(?:\/>|>(.*?)<\/mrk>)/g);
  assert.deepEqual(
    Array.from(targets, ([, text = '']) => text),
    [
      'Tauschen Sie die defekte Armatur aus.',
      'Schließen Sie die <g id="b">Armatur</g>.',
      'Warten Sie einen Moment.',
      'Das Ventil ist neu.',
      'Prüfen Sie das Ventil.',
      'Reinigen Sie den Behälter und trocknen Sie ihn mit einem Tuch.',
      '',
    ],
  );
});

test('a review of 5,000 repairs draws only those on screen', async (t) => {
  const app = await start(t, { models: scratchFolder() });
  const rows = Array.from({ length: 5000 }, (_, n) => [`Valve ${n + 1}`, `Ventil ${n + 1}`]);
  const dialog = await newProject(app, pretranslated(rows), 'The file’s own targets');
  await dialog.getByRole('button', { name: 'Create project' }).click();
  const review = app.page.getByRole('dialog', { name: 'Review the repairs' });
  await review.getByLabel('Accept all').check({ timeout: 600_000 });
  await review.getByRole('grid').focus();
  await app.editor.press('End', 'r');
  await review.getByText('Rejected').waitFor();
  assert.ok((await review.getByRole('row').count()) < 100);
  await review.getByRole('button', { name: 'Apply 4,999 repairs' }).click();
  await app.editor.expectNotice('Repaired 4,999 segments.');
});

test('a server drafts only with consent, can stop and go on, and its key stays secret', async (t) => {
  let isSpent = true;
  const mock = await serve(t, (call) => {
    if (call.path === '/v1/models') return { data: [{ id: 'small' }, { id: 'large' }] };
    if (sourceIn(call).includes('valve')) return completion('Schließen Sie das <g1>Ventil</g1>.');
    return isSpent ? failure(402)(call) : completion('Warten Sie einen Moment.');
  });
  setEnvironment(t, { INTARSIA_SERVER_PORTS: `${mock.port}` });
  const sent = () => mock.seen.filter(({ body }) => body);
  const app = await start(t, { models: scratchFolder() });
  const { ui, page, editor } = app;
  // There is no keyring here, so Electron's own cipher stands in for it.
  await ui.app.evaluate(({ safeStorage }) => safeStorage.setUsePlainTextEncryption(true));

  const job = fileOf('job.md', 'Close the **valve**.\n\nWait a moment.\n');
  const dialog = await newProject(app, job, 'An OpenAI-compatible server');
  assert.deepEqual(mock.seen, []);
  await dialog.getByRole('button', { name: 'Look on this computer' }).click();
  await dialog.getByRole('radio', { name: /large/ }).check();
  assert.equal(await dialog.getByLabel('Address').inputValue(), `${mock.url}/v1`);
  // A local server passes such a model's requests on, so it counts as another computer.
  await dialog.getByLabel('Model', { exact: true }).fill('large:cloud');
  await dialog.getByLabel('Key, if').fill(KEY);
  await dialog.getByRole('checkbox', { name: /text to ollama\.com/, checked: false }).waitFor();
  await ui.assertAccessible();
  await ui.screenshots('drafts-dialog');
  await dialog.getByRole('button', { name: 'Create project' }).click();

  const banner = page.getByRole('region', { name: 'Drafts' });
  await banner.getByText('Nothing is sent until you agree in its settings').waitFor();
  await ui.screenshots('drafts-unagreed');
  await banner.getByRole('button', { name: 'Settings…' }).click();
  await page.getByRole('checkbox', { name: /text to ollama\.com/ }).check();
  await ui.screenshots('drafts-settings');
  assert.deepEqual(sent(), []);
  await page.getByRole('button', { name: 'Save' }).click();

  await banner.getByText(/the quota is spent/).waitFor();
  await editor.expectTarget(1, 'Schließen Sie die <1>Armatur</1>.');
  await ui.assertAccessible();
  await ui.screenshots('drafts-stopped');
  isSpent = false;
  await banner.getByRole('button', { name: 'Try again' }).click();
  await editor.expectTarget(2, 'Warten Sie einen Moment.');
  await page.getByText('Drafts from large:cloud, at ollama.com').waitFor();
  await page.getByText('Drafted by large:cloud').first().waitFor();
  await ui.screenshots('drafts-editor');
  await editor.goTo(2);
  await editor.retype('Moment.');
  await editor.press('Control+0');
  await editor.expectTarget(2, 'Warten Sie einen Moment.');
  await page.getByText('Drafted by large:cloud', { exact: true }).waitFor();
  assert.equal(sent().length, 4);
  assert.ok(sent().every(({ headers }) => headers.authorization === `Bearer ${KEY}`));

  const packed = join(scratchFolder(), 'job.intarsia');
  await ui.willSave(packed);
  await ui.command('Save the project as one file');
  await editor.expectNotice('Saved job.intarsia');
  await ui.willChoose(packed);
  await ui.command('Open a project file');
  await banner.getByText('Nothing is sent until you agree').waitFor();

  await ui.quit();
  assert.ok(JSON.parse(readFileSync(join(ui.home, 'keys.json'), 'utf8'))[mock.url]);
  const files = readdirSync(ui.home, { recursive: true, withFileTypes: true });
  for (const { parentPath, name } of files.filter((entry) => entry.isFile()))
    assert.ok(!readFileSync(join(parentPath, name)).includes(KEY), name);
});

test('DeepL drafts with a key that is kept until quitting, if there is no keyring', async (t) => {
  const translations = [{ text: 'Das Ventil ist neu.', detected_source_language: 'EN' }];
  const mock = await serve(t, () => ({ translations }));
  setEnvironment(t, { DEEPL_SERVER_URL: mock.url });
  const app = await start(t, { models: scratchFolder() });
  await app.ui.app.evaluate(({ safeStorage }) => (safeStorage.isEncryptionAvailable = () => false));
  const dialog = await newProject(app, fileOf('job.md', 'The valve is new.\n'), 'DeepL');
  await dialog.getByLabel('Key for').fill(KEY);
  await dialog.getByText('kept only until you quit').waitFor();
  await dialog.getByRole('button', { name: 'Create project' }).click();
  await app.editor.expectTarget(1, 'Die Armatur ist neu.');
  await app.ui.quit();

  const { page } = await start(t, { home: app.ui.home, models: scratchFolder() });
  await page.getByText('DeepL needs your key').waitFor();
  assert.equal(mock.seen.length, 1);
});
