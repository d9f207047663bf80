import assert from 'node:assert/strict';
import { mkdirSync, readFileSync } from 'node:fs';
import { _electron } from 'playwright-core';
import { modelsFolder, resourcePath } from '../../../src-main/platform/paths.ts';
import { scratchFolder } from '../../support/scratch.ts';

/** How long to wait for anything. It costs time only when a test fails. */
const PATIENCE_MS = Number(process.env.INTARSIA_TEST_PATIENCE_MS ?? 60_000);

/**
 * Starts the built app with a data folder of its own. Give the `home` of an earlier launch to
 * reopen it, and `models: scratchFolder()` for a machine without a model.
 */
export async function launch({ home = scratchFolder(), args = [], models = modelsFolder() } = {}) {
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
  const app = await _electron.launch({
    executablePath: process.execPath,
    args: [...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), resourcePath(), ...args],
    env: { ...env, INTARSIA_HOME: home, INTARSIA_MODELS: models },
    colorScheme: null,
    timeout: 120_000,
  });
  const child = app.process();
  const exited = new Promise((resolve) => child.once('exit', resolve));
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  const page = await app.firstWindow({ timeout: 60_000 }).catch((cause) => {
    child.kill('SIGKILL');
    throw new Error(`No window opened.\n${log}`, { cause });
  });
  page.setDefaultTimeout(PATIENCE_MS);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.stack));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.getByRole('navigation', { name: 'Screens' }).waitFor();

  return {
    app,
    page,
    home,
    goTo: (name) =>
      page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name }).click(),
    /** Sets what the user picks in the native dialogs that follow. */
    willChoose: (...paths) =>
      app.evaluate(({ dialog }, filePaths) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths });
      }, paths),
    willSave: (path) =>
      app.evaluate(({ dialog }, filePath) => {
        dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      }, path),
    /** Runs a command from the palette. */
    async command(title) {
      await page.keyboard.press('Control+Shift+P');
      await page.getByRole('combobox', { name: 'Command' }).fill(title);
      await page.keyboard.press('Enter');
    },
    resize: (width, height) => page.setViewportSize({ width, height }),
    /** Fails if axe finds anything, in the light theme or the dark one. */
    assertAccessible: () => inBothThemes(page, () => assertAccessible(page)),
    /** Writes test-results/NAME-light.png and NAME-dark.png. */
    async screenshots(name) {
      mkdirSync(resourcePath('test-results'), { recursive: true });
      await inBothThemes(page, (theme) =>
        page.screenshot({ path: resourcePath('test-results', `${name}-${theme}.png`) }),
      );
    },
    /** Quits as the user would, and fails if the page logged an error. */
    async close() {
      if (child.exitCode === null && child.signalCode === null) await app.close();
      await exited;
      assert.deepEqual(errors, []);
    },
    /** Ends the process with no chance to save anything. */
    async kill() {
      process.kill(await app.evaluate(() => process.pid), 'SIGKILL');
      await exited;
    },
  };
}

async function inBothThemes(page, action) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await action(colorScheme);
  }
}

async function assertAccessible(page) {
  if (await page.evaluate(() => !('axe' in window))) {
    await page.evaluate(readFileSync(resourcePath('node_modules/axe-core/axe.min.js'), 'utf8'));
  }
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)}\n${failureSummary}`),
  );
  assert.deepEqual(faults, []);
}

/** Repeats an assertion until it holds. */
export async function eventually(check, timeout = PATIENCE_MS) {
  const deadline = Date.now() + timeout;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}
