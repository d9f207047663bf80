// The window under faults, in a job whose every name and text looks like markup.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { escapeXml } from '../../src-main/formats/xml.ts';
import { withDatabase } from '../../src-main/store/files.ts';
import { unzipped } from '../support/blocking.ts';
import { fileWith, tmx, tu } from '../support/memory.ts';
import { fileOf, scratchFolder } from '../support/scratch.ts';
import { eventually, launch } from './support/app.ts';
import { editorOf } from './support/editor.ts';

/** Also a legal file name, except on Windows. */
const MARKUP = '<img src=x id=live>';
const TARGET = `Die Armatur ${MARKUP} schließen.`;

const models = scratchFolder();
let ui, page, editor;
async function start() {
  ui = await launch({ models, home: ui?.home });
  ({ page } = ui);
  editor = editorOf(ui);
}
before(start);
after(() => ui.close());

const ask = (name, input) =>
  page.evaluate(([n, i]) => window.intarsia.request(n, i), [name, input]);

async function expectAsText(place = page.getByRole('main')) {
  await place.getByText(MARKUP).first().waitFor();
  assert.equal(await page.locator('#live').count(), 0);
}

test('markup in a file’s name, a segment, a term, a unit or a comment stays text on every screen', async () => {
  const source = `Close the valve ${MARKUP} now.`;
  await editor.createProject([fileOf(`${MARKUP}.txt`, `${source}\nWait.\nGo on.`)], {
    termbase: fileOf(`${MARKUP}.csv`, `en,de,Definition\nvalve,Armatur ${MARKUP},${MARKUP}`),
    memory: fileWith(tmx(tu(escapeXml(source), escapeXml(`Zu ${MARKUP}.`))), `${MARKUP}.tmx`),
    markup: false,
  });
  await page.getByRole('region', { name: 'Matches' }).getByText('Zu').waitFor();
  await editor.press('Control+1');
  await editor.expectTarget(1, `Zu ${MARKUP}.`);
  await editor.row(1).getByText(`“Armatur ${MARKUP}” is missing`).waitFor();
  await editor.row(1).locator('.source .term').hover();
  await expectAsText(page.getByRole('tooltip'));
  await editor.press('Control+A');
  await page.keyboard.insertText(TARGET);
  await editor.press('Control+Shift+N');
  await page.keyboard.insertText(MARKUP);
  await editor.press('Enter');
  await editor.expectActive(1);
  await editor.press('Control+P', 'Control+Enter');
  await editor.expectState(1, 'confirmed');
  await expectAsText();

  for (const screen of ['Projects', 'Termbases', 'Memories']) {
    await ui.goTo(screen);
    await expectAsText();
  }
  await ui.command('Back up the project now');
  await editor.expectNotice('The backup is made.');
  await ui.command('Backups');
  await expectAsText(page.getByRole('dialog'));
  await editor.press('Escape');
});

test('and in every report, on the screen and exported', async () => {
  await ui.goTo('Reports');
  for (const [index, tab] of (await page.getByRole('tab').all()).entries()) {
    await tab.click();
    await page.getByRole('tabpanel').locator('dd, tfoot').first().waitFor();
    assert.equal(await page.locator('#live').count(), 0);
    const path = join(scratchFolder(), `${index}.xlsx`);
    await ui.willSave(path);
    await page
      .getByRole('button', { name: /^(Export XLSX|Spreadsheet)…$/ })
      .first()
      .click();
    await editor.expectNotice(`Exported ${index}.xlsx.`);
    const xml = Object.values(unzipped(readFileSync(path))).join('');
    assert.deepEqual([xml.includes(escapeXml(MARKUP)), xml.includes(MARKUP)], [true, false]);
  }
  await expectAsText(page.getByRole('tabpanel'));
});

test('a key that follows Escape at once is not lost', async () => {
  await ui.goTo('Editor');
  await editor.goTo(2);
  for (const letter of 'Warte') await editor.press('Control+G', 'Escape', letter);
  await editor.expectTarget(2, 'Warte');
});

test('the page can read no file, and writes none that was chosen only for reading', async () => {
  const path = fileOf('private.js', 'window.leak = true');
  const reached = await ui.app.evaluate(async ({ net }, file) => {
    const statusOf = (url) =>
      net.fetch(url).then(
        ({ status }) => status,
        () => 404,
      );
    const up = '..%2f'.repeat(12);
    const paths = [
      file,
      `/assets/${up}${file.slice(1).replaceAll('/', '%2f')}`,
      '/../main/main.js',
    ];
    return Promise.all(['/index.html', ...paths].map((each) => statusOf(`intarsia://app${each}`)));
  }, path);
  assert.deepEqual(reached, [200, 404, 404, 404]);

  await ui.willChoose(path);
  const [file] = (await ask('files.choose', { title: '', kinds: [], pick: 'file' })).answer;
  assert.deepEqual(Object.keys(file), ['token', 'name']);
  for (const [name, input] of [
    ['project.pack', { to: file, wholeMemories: false }],
    ['project.export', { fileId: 1, to: file }],
    ['memories.export', { id: 'project', file }],
    ['memories.export', { id: '../private', file }],
    ['backups.restore', `../../${path}`],
    ['projects.open', `../../${path}`],
    ['models.remove', '..'],
  ]) {
    assert.equal((await ask(name, input)).outcome, 'failed', name);
  }
  assert.equal(readFileSync(path, 'utf8'), 'window.leak = true');
});

/** Has every transaction of main fail as it does on a full disk. */
const setDiskFull = (isFull) =>
  ui.app.evaluate(({ app }, isFull) => {
    const load = process.getBuiltinModule('module').createRequire(`${app.getAppPath()}/`);
    const { prototype } = load('better-sqlite3');
    globalThis.transaction ??= prototype.transaction;
    const fail = () => {
      throw Object.assign(new Error('full'), { code: 'SQLITE_FULL' });
    };
    prototype.transaction = function (work) {
      return globalThis.transaction.call(
        this,
        isFull && this.name.includes('projects') ? fail : work,
      );
    };
  }, isFull);

test('typing that a full disk refuses is shown, holds the window open, and is saved later', async () => {
  await setDiskFull(true);
  await editor.type('n.');
  await page.getByText('Not saved', { exact: true }).waitFor();
  await editor.expectNotice(/Your typing is not saved yet: .*the disk is full/);
  const question = await ui.app.evaluate(({ BrowserWindow, dialog }) => {
    return new Promise((resolve) => {
      dialog.showMessageBoxSync = (_, { message }) => (resolve(message), 0);
      BrowserWindow.getAllWindows()[0].close();
    });
  });
  assert.match(question, /not saved yet/);
  assert.match((await ask('projects.example')).message, /not saved yet/);
  await editor.expectTarget(2, 'Warten.');
  await setDiskFull(false);
  await page.getByText('Saved', { exact: true }).waitFor();
  assert.equal(await page.getByText('not saved yet').count(), 0);
  assert.equal((await ask('editor.rows', [2])).answer[0].target.text, 'Warten.');
});

test('a page that is killed comes back by itself, with all that was typed', async () => {
  await editor.goTo(3);
  await editor.type('Weiter.');
  await ask('engine.status');
  await ui.app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    return new Promise((resolve) => webContents.once('did-finish-load', () => resolve()));
  });
  // Playwright does not follow a page into its new process.
  const shown = () =>
    ui.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript('document.body.innerText'),
    );
  await eventually(async () => assert.match(await shown(), /Warten\.[^]*Weiter\./));
});

test('a damaged project offers its newest backup', async () => {
  await ui.close();
  const { lastProject } = JSON.parse(readFileSync(join(ui.home, 'settings.json')));
  const path = join(ui.home, 'projects', `${lastProject}.db`);
  const sql = "SELECT rootpage FROM sqlite_schema WHERE name = 'project_originals'";
  const end = 4096 * withDatabase(path, (db) => db.prepare(sql).pluck().get());
  writeFileSync(path, readFileSync(path).fill(7, end - 4096, end));
  await start();
  await editor.expectNotice(/This project’s file is damaged. Its newest backup is of/);
  await ui.goTo('Projects');
  await page.getByText(`“${MARKUP}” is damaged.`).waitFor();
  await ui.assertAccessible();
  if (process.env.INTARSIA_SCREENSHOTS) await ui.screenshots('damaged');
  await page.getByRole('button', { name: /^Restore the backup of/ }).click();
  await editor.expectNotice(/^Restored the backup of/);
  await editor.expectTarget(1, TARGET);
  assert.ok(existsSync(`${path}.damaged`));
});
