// Makes the pictures in docs/images, from the example job and the real model: npm run pictures
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import { modelsFolder, resourcePath } from '../src-main/platform/paths.ts';
import { buildAndGetDisplay, startApp } from './driver.ts';

buildAndGetDisplay();
const folder = resourcePath('docs', 'images');
const home = mkdtempSync(join(tmpdir(), 'intarsia-pictures-'));
const driver = await startApp(home, modelsFolder(), ['--example', '--force-device-scale-factor=2']);
const { page } = driver;
const { keyboard } = page;

const row = (number: number): Locator => page.locator(`[role=row][data-number="${number}"]`);
const change = page.getByRole('status', { name: 'Change' });

async function goTo(number: number): Promise<void> {
  await keyboard.press('Control+G');
  await keyboard.type(`${number}\n`);
  await row(number).locator('.ProseMirror:focus').waitFor();
}

async function retype(number: number, text: string): Promise<void> {
  await goTo(number);
  await keyboard.press('Control+A');
  await keyboard.insertText(text);
}

async function confirm(number: number, text?: string): Promise<void> {
  await (text ? retype(number, text) : goTo(number));
  await keyboard.press('Control+Enter');
  await row(number).and(page.locator('[data-state=confirmed]')).waitFor();
}

/** `inset` cuts off what shows behind round corners. */
async function shoot(name: string, part?: Locator, inset = 0): Promise<void> {
  const notices = page.getByRole('region', { name: 'Notices' });
  await notices.getByRole('status').first().waitFor({ state: 'detached' });
  const box = await part?.boundingBox();
  const clip = box && {
    x: box.x + inset,
    y: box.y + inset,
    width: box.width - 2 * inset,
    height: box.height - 2 * inset,
  };
  await page.screenshot({ path: join(folder, `${name}.png`), clip: clip ?? undefined });
}

try {
  mkdirSync(folder, { recursive: true });
  page.setDefaultTimeout(40_000);
  await page.emulateMedia({ colorScheme: 'light' });
  await driver.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0]!.setContentSize(1400, 880),
  );
  await row(1).and(page.locator('[data-state=draft]')).waitFor();
  await page.getByText('rewrites around your words').waitFor();

  await confirm(1, 'Betrieb der Pumpe CP 40');
  await confirm(2, 'Die Pumpe fördert sauberes Wasser aus dem Behälter zum Kühlsystem.');
  for (const number of [3, 4, 5]) await confirm(number);
  await confirm(6, 'Tragen Sie immer Schutzhandschuhe.');
  await confirm(7, 'Der Betreiber muss die Dichtungen jeden Monat prüfen.');
  await retype(8, 'Starten Sie die Pumpe nie, wenn der Tank leer ist.');
  await goTo(13);
  await page.getByRole('rowgroup').evaluate((rows) => rows.scrollTo(0, 0));
  await shoot('editor');

  await retype(14, 'Ersetzen Sie das Siegel, wenn es beschädigt ist.');
  await keyboard.press('Alt+Enter');
  await change.waitFor();
  await shoot('fix-term', row(14));

  await goTo(8);
  await keyboard.press('Control+0');
  await change.waitFor();
  await keyboard.press('Control+Home');
  await keyboard.type('Die Pumpe darf ');
  await keyboard.press('Control+R');
  await change.getByText('Refilled').waitFor();
  await shoot('refill', row(8));

  await goTo(2);
  await page.getByRole('button', { name: 'Change the term for tank' }).click();
  await keyboard.type('Zisterne\n');
  const dialog = page.getByRole('dialog', { name: 'Review the repairs' });
  await dialog.locator('ins').first().waitFor();
  await page.setViewportSize({ width: 1100, height: 340 });
  await shoot('change-term');
} finally {
  await driver.quit();
  rmSync(home, { recursive: true, force: true });
}
