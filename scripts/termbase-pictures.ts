// Makes the pictures of the terminologist's guide, from the example job: npm run pictures
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import { resourcePath } from '../src-main/platform/paths.ts';
import { buildAndGetDisplay, startApp } from './driver.ts';

/** Invented entries in the shape of IATE's CSV: domain, reliability, English, German. */
const REFERENCE = [
  'mechanical engineering|4|centrifugal pump|Kreiselpumpe',
  'mechanical engineering|3|coupling|Kupplung',
  'chemistry|3|coupling|Kopplung',
  'mechanical engineering|3|seal|Dichtung',
  'marine mammal|4|seal|Robbe',
  'customs regulations|3|seal|Zollverschluss',
  'civil law|2|seal|Siegel',
  'mechanical engineering|4|impeller|Laufrad',
  'mechanical engineering|3|bearing|Lager',
  'maritime transport|4|bearing|Peilung',
  'mechanical engineering|3|shaft|Welle',
  'mining industry|3|shaft|Schacht',
  'mechanical engineering|3|housing|Gehäuse',
  'town planning|4|housing|Wohnraum',
  'mechanical engineering|3|suction line|Saugleitung',
  'mechanical engineering|3|pressure gauge|Manometer',
  'military equipment|3|tank|Panzer',
  'mechanical engineering|2|tank|Behälter',
].flatMap((entry, id) => {
  const [domain, grade, english, german] = entry.split('|');
  return [`${id}|${domain}|en|${english}|${grade}`, `${id}|${domain}|de|${german}|${grade}`];
});

buildAndGetDisplay();
const folder = resourcePath('docs', 'images');
const home = mkdtempSync(join(tmpdir(), 'intarsia-pictures-'));
const driver = await startApp(home, join(home, 'models'), ['--force-device-scale-factor=2']);
const { page } = driver;
const { keyboard } = page;

const button = (name: string): Locator => page.getByRole('button', { name, exact: true });
const dialog = page.getByRole('dialog');

async function shoot(name: string, part?: Locator): Promise<void> {
  await page.mouse.move(0, 0);
  await (part ?? page).screenshot({ path: join(folder, `${name}.png`), animations: 'disabled' });
}

async function importFile(path: string, picture?: string): Promise<void> {
  await driver.willChoose(path);
  await keyboard.press('Control+I');
  await dialog.getByLabel('Import into').waitFor();
  if (picture) await shoot(picture, dialog);
  await dialog.getByRole('button', { name: 'Import' }).click();
  await button('Done').click();
}

try {
  mkdirSync(folder, { recursive: true });
  page.setDefaultTimeout(120_000);
  await page.emulateMedia({ colorScheme: 'light' });
  await driver.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0]!.setContentSize(1280, 720),
  );
  const reference = join(home, 'Reference.csv');
  writeFileSync(reference, ['E_ID|E_DOMAINS|L_CODE|T_TERM|T_RELIABILITY', ...REFERENCE].join('\n'));
  await driver.goTo('Termbases');
  await importFile(reference);
  await importFile(resourcePath('examples', 'pump-glossary.csv'), 'termbase-import');

  await page.getByRole('option', { name: /strainer/ }).click();
  await page.getByRole('table', { name: /^Forms of/ }).waitFor();
  await shoot('termbase-concepts');

  await driver.willChoose(resourcePath('examples', 'pump-manual.docx'));
  await keyboard.press('Control+N');
  await dialog.getByRole('checkbox', { name: /Reference/ }).check();
  await button('Create project').click();
  await page.locator('.ProseMirror:focus').waitFor();
  await driver.command('Terms in this document');
  await dialog.getByRole('option', { name: /^seal/ }).click();
  await shoot('termbase-document', dialog);
} finally {
  await driver.quit();
  rmSync(home, { recursive: true, force: true });
}
