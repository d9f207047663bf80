// What the app does as a citizen of the desktop: its menu, its one window, its diagnostics.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { promisify } from 'node:util';
import { resourcePath } from '../../src-main/platform/paths.ts';
import { scratchFolder } from '../support/scratch.ts';
import { serve } from '../support/servers.ts';
import { eventually, launch } from './support/app.ts';

const models = scratchFolder();
let ui;
before(async () => (ui = await launch({ models })));
after(() => ui.close());

/** The labels in one menu, after a click on the item named. */
const menu = (title, click) =>
  ui.app.evaluate(
    ({ Menu }, [title, click]) => {
      const { items } = Menu.getApplicationMenu().items.find((x) =>
        x.label.endsWith(title),
      ).submenu;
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

test('updates are looked for when that is chosen, and only then', async (t) => {
  const page = 'https://releases.example/v99';
  const { url, seen } = await serve(t, () => ({ tag_name: 'v99.0.0', html_url: page }));
  await ui.app.evaluate(({ dialog, shell }, url) => {
    process.env.INTARSIA_LATEST_RELEASE = url;
    globalThis.shown = [];
    dialog.showMessageBox = async (_, { message }) => (shown.push(message), { response: 0 });
    shell.openExternal = async (address) => void shown.push(address);
  }, url);
  await menu('Help', 'Check for updates…');
  await eventually(async () =>
    assert.deepEqual(await ui.app.evaluate(() => shown), ['Intarsia 99.0.0 is available.', page]),
  );
  assert.equal(seen.length, 1);
});

test('with a contrast theme, the active row and the tags are still seen', async () => {
  await openByCommand('Tags.html', '<p>Close the <b>red</b> valve.</p><p>Wait.</p>');
  const tag = ui.page.getByRole('grid').locator('.tag').first();
  await tag.waitFor();
  await ui.page.emulateMedia({ forcedColors: 'active' });
  const styleOf = (place, name) => place.evaluate((x, name) => getComputedStyle(x)[name], name);
  assert.equal(
    await styleOf(ui.page.getByRole('row', { selected: true }), 'outlineStyle'),
    'solid',
  );
  assert.equal(
    await styleOf(tag, 'backgroundColor'),
    await styleOf(ui.page.locator('body'), 'color'),
  );
  await ui.page.emulateMedia({ forcedColors: null });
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
