// What the app does as a citizen of the desktop: its menu, its one window, its diagnostics.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { promisify } from 'node:util';
import { resourcePath } from '../../src-main/platform/paths.ts';
import { scratchFolder } from '../support/scratch.ts';
import { eventually, launch } from './support/app.ts';

const models = scratchFolder();
let ui;
before(async () => (ui = await launch({ models })));
after(() => ui.close());

/** The labels in one menu, after a click on the item named. */
const menu = (title, click) =>
  ui.app.evaluate(
    ({ Menu }, [title, click]) => {
      const { items } = Menu.getApplicationMenu().items.find((x) => x.label === title).submenu;
      if (click) items.find(({ label }) => label === click).click();
      return items.map(({ label }) => label);
    },
    [title, click],
  );

async function openByCommand(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  await promisify(execFile)(process.execPath, [resourcePath('src-main/cli/main.ts'), path], {
    env: { ...process.env, INTARSIA_HOME: ui.home },
  });
}

test('a second start hands its file to the open window, whose menu then has the editor', async () => {
  await openByCommand('Note.txt', 'The merger is secret.');
  await ui.page.getByRole('grid').getByText('The merger is secret.').waitFor();
  assert.equal(ui.app.windows().length, 1);
  await eventually(async () => assert.ok((await menu('Segment')).includes('Confirm and go on')));
});

test('the diagnostics, from the menu, tell of a fault but not of its file or text', async () => {
  await openByCommand('Merger.srt', 'The merger is secret.');
  await ui.page.getByText(/stands where the timing/).waitFor();
  await menu('Help', 'Copy diagnostics');
  await ui.page.getByText(/diagnostics are on the clipboard/).waitFor();
  const text = await ui.app.evaluate(({ clipboard }) => clipboard.readText());
  assert.match(text, /^Intarsia \d[^]* failed: /);
  assert.doesNotMatch(text, /merger/i);
  assert.ok(!text.includes(ui.home));
});

test('a key of any keyboard can stand in the menu', async () => {
  const items = ['Ctrl+Ö', 'Ctrl++', 'Ctrl+ContextMenu'].map((key) => ({
    id: 'x',
    title: key,
    key,
    enabled: true,
  }));
  const bar = [{ title: 'Keys', groups: [items] }];
  const reply = await ui.page.evaluate((x) => window.intarsia.request('menu.show', x), bar);
  assert.equal(reply.outcome, 'done');
});

test('the window has its size again at the next start', async () => {
  await ui.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(1010, 640));
  await eventually(async () => assert.equal(await ui.page.evaluate('innerWidth'), 1010));
  await ui.close();
  ui = await launch({ home: ui.home, models });
  assert.equal(await ui.page.evaluate('innerWidth'), 1010);
});
