import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { launch } from './support/app.ts';

let ui;
before(async () => (ui = await launch()));
after(() => ui.close());

const ask = (name, input) =>
  ui.page.evaluate(([n, i]) => window.intarsia.request(n, i), [name, input]);

test('the page is sandboxed and has no Node', async () => {
  const preferences = await ui.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  assert.equal(preferences.sandbox, true);
  assert.equal(preferences.contextIsolation, true);
  assert.equal(await ui.page.evaluate('typeof require + typeof process'), 'undefinedundefined');
});

test('an unknown request and one of the wrong shape are refused', async () => {
  assert.deepEqual(await ask('toString'), { outcome: 'failed', message: 'Unknown request.' });
  assert.match((await ask('tasks.cancel', 'all')).message, /^Invalid tasks\.cancel/);
});

test('the palette lists commands with their keys', async () => {
  await ui.page.keyboard.press('F1');
  await ui.page.getByRole('option', { name: 'Quit Ctrl+Q' }).waitFor();
  await ui.assertAccessible();
  await ui.page.keyboard.press('Escape');
});
