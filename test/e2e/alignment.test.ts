import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { fileWith, tmx, tu } from '../support/memory.ts';
import { ensureAligner } from '../support/model.ts';
import { column, MANUAL, paragraphs, RECIPE } from '../support/parallel.ts';
import { eventually, launch } from './support/app.ts';

await ensureAligner();
let ui = await launch();
after(() => ui.close());
const button = (name, within = ui.page) => within.getByRole('button', { name, exact: true });
const dialog = () => ui.page.getByRole('dialog');
const press = (key) => ui.page.keyboard.press(key);
const units = () => ui.page.getByRole('table', { name: 'Units' }).locator('tbody tr');
const expectUnits = (count) => eventually(async () => assert.equal(await units().count(), count));
const expectStatus = (text) => ui.page.getByRole('status').getByText(text).waitFor();
const tab = (name) => ui.page.getByRole('tab', { name }).click();

async function choose(side, name, sentences) {
  await ui.willChoose(fileWith(paragraphs(sentences), name));
  await button('File…', dialog().getByRole('group', { name: side })).click();
  await dialog().getByText(name, { exact: true }).waitFor();
}

test('unrelated documents give a message', async () => {
  await ui.resize(960, 640);
  await ui.goTo('Memories');
  await button('Align…').click();
  await choose('Original', 'Pump.txt', column(MANUAL, 0));
  await choose('Translation', 'Kuchen.txt', RECIPE);
  await button('Align', dialog()).click();
  await dialog()
    .getByRole('alert')
    .getByText('does not seem to be a translation of Pump.txt')
    .waitFor();
  await ui.screenshots('align-refused');
});

test('an alignment opens on its doubtful row, and is corrected by keyboard', async () => {
  await choose(
    'Translation',
    'Pumpe.txt',
    column(MANUAL, 1).with(5, 'Der Kuchen schmeckt am besten warm.'),
  );
  await button('Align', dialog()).click();
  await expectStatus('11 pairs ready, 1 to check');
  const grid = ui.page.getByRole('grid');
  await grid.locator('.current').getByText('Close the valve slowly.').waitFor();
  await ui.assertAccessible();
  await ui.screenshots('alignment');
  await eventually(async () =>
    assert.ok(await grid.evaluate((own) => own === document.activeElement)),
  );
  await press('d');
  await expectStatus('11 pairs ready, 0 to check');
  await press('Home');
  await press('j');
  await expectStatus('10 pairs ready, 0 to check');
  await press('s');
  await expectStatus('9 pairs ready, 2 to check');
  await press('Enter');
  await press('Enter');
  await expectStatus('11 pairs ready, 0 to check');
  await press('Control+Z');
  await expectStatus('10 pairs ready, 1 to check');
});

test('the corrections outlast the program, and the pairs become a memory whose terms are offered', async () => {
  await ui.close();
  ui = await launch({ home: ui.home });
  await ui.resize(960, 640);
  await ui.goTo('Memories');
  await button('Go on checking it').click();
  await expectStatus('10 pairs ready, 1 to check');
  await button('Save to a memory…').click();
  await button('Save 10 pairs').waitFor();
  await ui.page.getByLabel('Also save 1 doubtful pair').check();
  await button('Save 11 pairs').click();
  await expectUnits(11);
  await ui.screenshots('alignment-saved');
  await button('Find terms…').click();
  await button('Find terms', dialog()).click();
  await ui.page.getByRole('table', { name: 'Candidates' }).waitFor();
  await ui.goTo('Memories');
});

test('a table and a TMX file are imported into the memory', async () => {
  async function importFile(name, content) {
    await ui.willChoose(fileWith(content, name));
    await button('More for this memory').click();
    await ui.page.getByRole('menuitem', { name: 'Import into this memory…' }).click();
  }
  await importFile(
    'agency.csv',
    'Wear gloves.;Handschuhe tragen.\nStop the pump.;Pumpe anhalten.\n',
  );
  await ui.screenshots('memories-import');
  await button('Import', dialog()).click();
  await expectUnits(13);
  const old = tu(...MANUAL[1], ' changedate="20190314T090000Z"');
  await importFile(
    '2019.tmx',
    tmx(old.replace('<tuv', '<prop type="x-context-pre">Hello.</prop><tuv')),
  );
  await expectUnits(14);
});

test('duplicates, contradictions and a replacement are mended, and undone', async () => {
  await tab('Duplicates');
  await expectUnits(2);
  await button('Remove 1 older duplicate').click();
  await ui.page.getByText('Nothing found').waitFor();
  await tab('Contradictions');
  await expectUnits(2);
  await ui.assertAccessible();
  await ui.screenshots('memories-contradictions');
  await button('Use this translation', units().filter({ hasText: 'Handschuhe tragen.' })).click();
  await ui.page.getByText('Nothing found').waitFor();

  await tab('Units');
  await expectUnits(12);
  await press('Control+H');
  await dialog().getByLabel('Find').fill('das Ventil');
  await dialog().getByLabel('Replace with').fill('die Armatur');
  await button('Preview').click();
  await button('Replace in 1 unit').waitFor();
  await ui.screenshots('memories-replace');
  await button('Replace in 1 unit').click();
  await units().getByText('Öffnen Sie die Armatur wieder.').waitFor();
  await button('Undo the last change').click();
  await units().getByText('Öffnen Sie das Ventil wieder.').waitFor();
  await press('Control+Z');
  await expectUnits(13);
  await press('Control+Z');
  await expectUnits(14);
});

test('the units of an origin or of some days are listed, and removed together', async () => {
  await ui.page.getByLabel('Changed on or before').fill('2019-03-15');
  await expectUnits(1);
  await ui.page.getByLabel('Changed on or before').fill('');
  await ui.page.getByLabel('Origin').selectOption({ label: 'agency.csv (2)' });
  await expectUnits(2);
  await button('Remove all that pass the filter').click();
  await expectUnits(12);
});
