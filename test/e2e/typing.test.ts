// The editor keeps out of the way of a translator who types.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { docx } from '../support/docx.ts';
import { fileOf, scratchFolder } from '../support/scratch.ts';
import { eventually, launch } from './support/app.ts';
import { editorOf } from './support/editor.ts';

const GLOSSARY = `English,German,Forbidden (German),Definition
valve,Armatur,Ventil,A part that stops or lets through the flow in a pipe
tank,Behälter,Tank,A vessel that holds the liquid before it is pumped
seal,Dichtung,Siegel,A ring that keeps a joint tight
pump,Pumpe,,A machine that moves a liquid
hose,Schlauch,,A flexible pipe
bearing,Lager,,A part in which a shaft turns
`;
const CHECK = 'Check the valve, the tank, the seal, the pump, the hose and the bearing every';
const LINES = [
  'Press "Start" on the 5" screen.',
  'Do <b>not</b> open it <i>now</i>.',
  'Clean the tank.',
  `${CHECK} week.`,
  `${CHECK} month.`,
];

let ui, page, editor;
before(async () => {
  ui = await launch({ models: scratchFolder() });
  ({ page } = ui);
  editor = editorOf(ui);
  const termbase = fileOf('parts.csv', GLOSSARY);
  await editor.createProject([fileOf('manual.docx', docx(LINES))], { termbase });
});
after(() => ui.close());

test('typed marks become the language’s, and undo gives the straight one back', async () => {
  await editor.type('"Start" am 5" Schirm, so geht\'s: "');
  await editor.expectTarget(1, '„Start“ am 5" Schirm, so geht’s: „');
  await editor.press('Control+Z');
  await editor.expectTarget(1, '„Start“ am 5" Schirm, so geht’s: "');
  await editor.type('ok"');
  await editor.expectTarget(1, '„Start“ am 5" Schirm, so geht’s: "ok"');
});

test('Home works at once after the target gets the focus', async () => {
  // With the clock stopped, every key comes in the same instant as the focus.
  await page.evaluate(() => {
    const now = Date.now();
    window.runningNow = Date.now;
    Date.now = () => now;
  });
  await editor.goTo(1);
  await editor.retype('ac');
  await editor.press('Home', 'ArrowRight');
  await editor.type('b');
  await page.evaluate(() => void (Date.now = window.runningNow));
  await editor.expectTarget(1, 'abc');
});

test('a mark from a dead key changes once its composition ends', async () => {
  await editor.retype('Auf ');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.imeSetComposition', { text: '"', selectionStart: 1, selectionEnd: 1 });
  await editor.expectTarget(1, 'Auf "');
  await devtools.send('Input.insertText', { text: '"S' });
  await editor.expectTarget(1, 'Auf „S');
});

test('Ctrl+B and Ctrl+I apply the source’s formatting, and Shift+F3 changes case', async () => {
  await editor.goTo(2);
  await editor.press('Control+I');
  await editor.type('jetzt');
  await editor.press('Shift+F3', 'Control+I');
  await editor.type(' nicht');
  await editor.press('Control+Shift+ArrowLeft', 'Control+B');
  await editor.expectTarget(2, '<2>Jetzt</2> <1>nicht</1>');
  await editor.press('Shift+F3', 'Shift+F3');
  await editor.expectTarget(2, '<2>Jetzt</2> <1>NICHT</1>');
  await editor.press('Control+B');
  await editor.expectTarget(2, '<2>Jetzt</2> NICHT');
  await editor.goTo(3);
  await editor.press('Control+B');
  await editor.expectNotice('The source has no tags for bold text.');
});

test('a finding waits for the end of the word, and a forbidden synonym takes the tick', async () => {
  const term = page.getByRole('group', { name: 'tank' });
  const tick = term.getByRole('img', { name: 'In the translation', exact: true });
  await editor.type('Den Behälter ');
  await tick.waitFor();
  await editor.type('am Tank');
  await tick.waitFor({ state: 'detached' });
  await page.waitForTimeout(2000);
  const faults = editor.row(3).locator('.error, .fault-error, .misspelt, .danger');
  assert.equal(await faults.count(), 0);
  assert.equal(await term.getByRole('img').count(), 0);
  await editor.type('.');
  await editor.row(3).getByText('“Tank” is forbidden').waitFor();
  await term.getByRole('img', { name: 'A forbidden synonym is in the translation' }).waitFor();
  assert.equal(await tick.count(), 0);
});

test('six terms and the best match are in sight together, in a small window too', async () => {
  await editor.goTo(4);
  await page.keyboard.insertText(
    'Prüfen Sie jede Woche die Armatur, den Behälter, die Dichtung, die Pumpe, den Schlauch und das Lager.',
  );
  await editor.press('Control+Enter');
  await editor.expectActive(5);
  const match = page.getByRole('region', { name: 'Matches' }).getByText('jede Woche');
  await match.waitFor();
  for (const [width, height] of [
    [1920, 1080],
    [960, 720],
  ]) {
    await ui.resize(width, height);
    await ui.screenshots(`typing-${width}`);
    for (const part of [match, page.getByRole('group', { name: 'bearing' }).getByText('Lager')]) {
      const isInSight = () =>
        part.evaluate((element) => {
          const { left, bottom } = element.getBoundingClientRect();
          return element.contains(document.elementFromPoint(left + 2, bottom - 4));
        });
      await eventually(async () => assert.ok(await isInSight(), `at ${width}`));
    }
  }
  await page.getByRole('button', { name: 'Card of valve' }).click();
  await page.getByRole('group', { name: 'valve' }).getByText('Armaturen').waitFor();
  await ui.assertAccessible();
});
