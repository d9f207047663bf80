import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { unzipped } from '../support/blocking.ts';
import { fileWith } from '../support/memory.ts';
import { ensureAligner } from '../support/model.ts';
import { column, MANUAL, paragraphs } from '../support/parallel.ts';
import { scratchFolder } from '../support/scratch.ts';
import { eventually, launch } from './support/app.ts';
import { editorOf } from './support/editor.ts';

const CLIENT = 'Müller & Söhne';
const FIRST = [
  ['Drain the tank before winter.', 'Den Behälter vor dem Winter entleeren.'],
  ['Call our service desk.', 'Rufen Sie unseren Kundendienst an.'],
];
const ALIGNED = MANUAL[4];
const NEW = ['Store the spare parts in a dry room.', 'Ersatzteile trocken lagern.'];
const SECOND = [FIRST[0], ALIGNED, NEW];

await ensureAligner();
const ui = await launch();
after(() => ui.close());
const { page } = ui;
const editor = editorOf(ui);
const button = (name, within = page) => within.getByRole('button', { name, exact: true });
const dialog = page.getByRole('dialog');
const field = (label) => dialog.getByLabel(label, { exact: true });
const ticked = (section) =>
  dialog.getByRole('region', { name: section }).getByRole('checkbox', { checked: true });
const expectTicked = (termbases, memories) =>
  eventually(async () =>
    assert.deepEqual(
      [await ticked('Termbases').count(), await ticked('Memories').count()],
      [termbases, memories],
    ),
  );

async function beginJob(name, rows, ...others) {
  await ui.willChoose(fileWith(paragraphs(column(rows, 0)), name), ...others);
  await editor.press('Control+N');
  await field('Client').waitFor();
}

async function submit(name) {
  await button(name, dialog).click();
  await dialog.waitFor({ state: 'detached' });
}

/** Waits for the draft, and confirms the given text in its place. */
async function confirm(number, text) {
  await editor.expectTarget(number, /\p{L}/u);
  await editor.goTo(number);
  if (text) await editor.retype(text);
  await editor.press('Control+Enter');
  await editor.expectState(number, 'confirmed');
}

async function showBilling() {
  await ui.goTo('Reports');
  await page.getByRole('tab', { name: 'Billing' }).click();
}

test('the first job sets the client up', async () => {
  await beginJob('Winter.txt', FIRST, fileWith('English,German\ntank,Behälter\n', 'Tanks.csv'));
  await field('Client').fill(CLIENT);
  await expectTicked(1, 0);
  await submit('Create project');
  await ui.command('Project settings');
  await dialog.getByLabel('Form of address').selectOption('impersonal');
  await field('Spelling').uncheck();
  await submit('Save');
  for (const [index, [, target]] of FIRST.entries()) await confirm(index + 1, target);

  await showBilling();
  await page.getByLabel('Bill by').selectOption({ label: 'Target line of 55' });
  await page.getByLabel('Rate per line').fill('1,80');
  await page.getByLabel('Currency').fill('CHF');
  await page.getByLabel('Machine drafts (%)').fill('70');
  await page.getByLabel('Minimum fee').fill('5');
  const statement = page.getByRole('region', { name: 'Statement' });
  await statement.getByText('To the minimum fee').waitFor();
  await statement.getByText('5.00 CHF').waitFor();
  await page.getByLabel('Minimum fee').fill('1');
  await statement.getByText('To the minimum fee').waitFor({ state: 'detached' });
});

test('last year’s documents are aligned into the client’s memory', async () => {
  await ui.goTo('Memories');
  await button('Align…').click();
  for (const [side, title] of ['Original', 'Translation'].entries()) {
    await ui.willChoose(fileWith(paragraphs(column(MANUAL, side)), `${title}.txt`));
    await button('File…', dialog.getByRole('group', { name: title })).click();
    await dialog.getByText(`${title}.txt`, { exact: true }).waitFor();
  }
  await button('Align', dialog).click();
  await button('Save to a memory…').click();
  await dialog.getByRole('combobox').selectOption({ label: CLIENT });
  await submit(/^Save \d+ pairs$/);
});

test('the second job needs only the client’s name, and has matches from both', async () => {
  await beginJob('Spring.txt', SECOND);
  await expectTicked(0, 0);
  await field('Client').fill(CLIENT.toLowerCase());
  await expectTicked(1, 1);
  await ui.assertAccessible();
  await ui.screenshots('client-new-job');
  await submit('Create project');
  await editor.expectTarget(1, FIRST[0][1]);
  await editor.expectTarget(2, ALIGNED[1]);
  await confirm(1);
  await confirm(2);
  await confirm(3, NEW[1]);

  await ui.command('Project settings');
  assert.equal(await field('Client').inputValue(), CLIENT);
  assert.equal(await dialog.getByLabel('Form of address').inputValue(), 'impersonal');
  assert.equal(await field('Spelling').isChecked(), false);
  await submit('Cancel');
});

test('its statement is at the client’s rates, on the screen, on a page and in a spreadsheet', async () => {
  const cents = (texts, percent) => {
    const hundredthsOfLines = Math.round((texts.join('').length * 100) / 55);
    return Math.round((hundredthsOfLines * percent * 180) / 10_000);
  };
  const amount = (cents([FIRST[0][1], ALIGNED[1]], 25) + cents([NEW[1]], 70)) / 100;

  await showBilling();
  const statement = page.getByRole('region', { name: 'Statement' });
  await eventually(async () =>
    assert.equal(await statement.locator('tfoot td').innerText(), `${amount.toFixed(2)} CHF`),
  );
  await ui.resize(960, 700);
  await ui.assertAccessible();
  await ui.screenshots('client-billing');

  async function exported(title, name) {
    const path = join(scratchFolder(), name);
    await ui.willSave(path);
    await button(title, statement).click();
    await editor.expectNotice(`Exported ${name}.`);
    return readFileSync(path);
  }
  const printed = `${await exported('Page to print…', 'statement.html')}`;
  assert.ok(printed.includes('Müller &amp; Söhne'));
  assert.ok(printed.includes(`<th>${amount.toFixed(2)}</th>`));
  const parts = unzipped(await exported('Spreadsheet…', 'statement.xlsx'));
  assert.ok(Object.values(parts).join('').includes(`<v>${amount}</v>`));
});

test('another client’s job gets none of it, and the list groups by client', async () => {
  await beginJob('Autumn.txt', [FIRST[0]]);
  await field('Client').fill(CLIENT);
  await expectTicked(1, 1);
  await field('Client').fill('Rival');
  await expectTicked(0, 0);
  await field('Deadline').fill('2099-05-04');
  await submit('Create project');
  await editor.expectTarget(1, /\p{L}/u);
  assert.notEqual(await editor.target(1), FIRST[0][1]);

  await ui.command('Project settings');
  await expectTicked(0, 1);
  await field('Client').fill(CLIENT);
  await expectTicked(1, 1);
  await field('Client').fill('A third');
  await expectTicked(0, 0);
  await submit('Cancel');

  await ui.goTo('Projects');
  const expectGroups = (names) =>
    eventually(async () =>
      assert.deepEqual(await page.getByRole('table').getByRole('heading').allInnerTexts(), names),
    );
  await expectGroups(['Rival', CLIENT]);
  await ui.assertAccessible();
  await ui.screenshots('client-projects');
  await page.getByLabel('Search projects').fill('söhne');
  await expectGroups([CLIENT]);
});
