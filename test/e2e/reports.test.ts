import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { openDatabase } from '../../src-main/store/database.ts';
import { NO_WORK, writeWork } from '../../src-main/store/projects/segments.ts';
import { DEFAULT_SETTINGS } from '../../src-main/store/projects/settings.ts';
import { MemoryLibrary } from '../../src-main/workbench/memories/library.ts';
import { fillProject } from '../../src-main/workbench/projects/importing.ts';
import { addProject } from '../../src-main/workbench/projects/library.ts';
import { TermbaseLibrary } from '../../src-main/workbench/termbases/library.ts';
import { importedFiles, unzipped } from '../support/blocking.ts';
import { EN_DE, fileWith, tmx, tu } from '../support/memory.ts';
import { seg } from '../support/notation.ts';
import { scratchFolder } from '../support/scratch.ts';
import { eventually, launch } from './support/app.ts';
import { editorOf } from './support/editor.ts';

/** The source, what the machine wrote, what was confirmed, and the seconds that it took. */
const WORK = [
  ['Close both valves.', 'Schließen Sie beide Armaturen.', 'Schließen Sie beide Armaturen.', 3],
  [
    'Drain the tank and clean it.',
    'Entleeren Sie den Behälter und reinigen ihn.',
    'Entleeren Sie den Behälter und reinigen Sie ihn.',
    9,
  ],
  [
    'Open the valve if the valve is cold.',
    'Öffnen Sie die Armatur, wenn die Armatur kalt ist.',
    'Öffnen Sie die Armatur, wenn sie kalt ist.',
    18,
  ],
  [
    'Never fill the tank to the brim.',
    'Füllen Sie niemals den Behälter bis zur Krempe.',
    'Den Tank nie randvoll füllen.',
    30,
  ],
];
const WAIVER = {
  key: 'missing-term:valve',
  message: '',
  reason: 'A pronoun reads better',
  at: Date.UTC(2026, 2, 3, 12),
};

async function jobIn(home) {
  process.env.INTARSIA_HOME = home;
  const termbases = new TermbaseLibrary();
  const glossary = fileWith('English,German\nvalve,Armatur\ntank,Behälter\n', 'Pumps.csv');
  const { termbase } = await termbases.importFile(glossary, { pair: EN_DE });
  termbases.close();
  const { memory } = await new MemoryLibrary().importFile(
    fileWith(tmx(tu('Wait 5 minutes.', '5 Minuten warten.'))),
  );
  const settings = {
    ...DEFAULT_SETTINGS,
    ...{
      name: 'Pump manual',
      client: 'ACME',
      pair: EN_DE,
      pretranslate: false,
      memories: [memory.id],
    },
    termbases: [{ id: termbase.id, enforced: true }],
  };
  const files = [
    fileWith(WORK.map(([source]) => source).join('\n\n'), 'manual.txt'),
    fileWith('Close both valves.\n\nWait 9 minutes.', 'label.txt'),
  ];
  addProject((path) => {
    const db = openDatabase(path);
    fillProject(db, settings, importedFiles(files, settings), () => {});
    for (const [index, [, machine, final, seconds]] of WORK.entries()) {
      const work = {
        state: 'confirmed',
        origin: 'machine',
        editMs: seconds * 1000,
        waivers: index === 2 ? [WAIVER] : [],
      };
      writeWork(db, index + 1, {
        ...NO_WORK,
        ...work,
        suggestion: seg(machine),
        target: seg(final),
      });
    }
    db.close();
  });
  return home;
}

const ui = await launch({ home: await jobIn(scratchFolder()), models: scratchFolder() });
after(() => ui.close());
const { page } = ui;
const editor = editorOf(ui);

const expectFigures = (expected) =>
  eventually(async () =>
    assert.deepEqual(await page.getByRole('tabpanel').locator('dd').allTextContents(), expected),
  );

async function exported(name) {
  const path = join(scratchFolder(), name);
  await ui.willSave(path);
  await page.getByRole('button', { name: 'Export XLSX…' }).click();
  await editor.expectNotice(`Exported ${name}.`);
  return Object.values(unzipped(readFileSync(path))).join('');
}

test('without a project, the screen leads to the projects', async () => {
  await ui.goTo('Reports');
  await page.getByRole('button', { name: 'Go to projects' }).click();
  await page.getByRole('button', { name: 'Pump manual', exact: true }).click();
  await editor.row(1).waitFor();
});

test('counts are priced at the rates typed in, which are kept', async () => {
  await ui.goTo('Reports');
  await expectFigures(['30', '24', '26.25', '–']);
  await page.getByLabel('Rate per word').fill('0,20');
  await page.getByLabel('Weight of Repetition').fill('0');
  await page.getByLabel('Weight of New').fill('abc');
  await expectFigures(['30', '24', '25.50', '5.10 EUR']);
  assert.equal(await page.getByLabel('Weight of New').getAttribute('aria-invalid'), 'true');
  await page.getByRole('button', { name: 'Refresh' }).click();
  await eventually(async () =>
    assert.equal(await page.getByLabel('Weight of New').inputValue(), '100'),
  );
  await expectFigures(['30', '24', '25.50', '5.10 EUR']);
  await ui.assertAccessible();
  await ui.screenshots('reports-counts');
  assert.match(await exported('counts.xlsx'), /<v>5\.1<\/v>/);
});

test('the post-editing report shows distance, time and each change', async () => {
  await page.getByRole('tab', { name: 'Post-editing' }).click();
  await expectFigures(['24', '27%', '60 s', '1,440']);
  assert.deepEqual(
    await page.locator('tr', { hasText: 'Entleeren' }).locator('ins').allTextContents(),
    ['Sie '],
  );
  await ui.assertAccessible();
  await ui.screenshots('reports-post-editing');
  assert.match(await exported('edits.xlsx'), /bis zur Krempe/);
});

test('the term report gives forms and waivers, and leads to the segment', async () => {
  await page.getByRole('tab', { name: 'Terms' }).click();
  await expectFigures(['6', '60%', '1', '1']);
  await page.getByText('Waived on 3 Mar 2026: A pronoun reads better').waitFor();
  await ui.assertAccessible();
  await ui.screenshots('reports-terms');
  assert.match(await exported('terms.xlsx'), /A pronoun reads better/);
  await page.locator('tr', { hasText: 'Missing' }).getByRole('button').click();
  await editor.expectActive(4);
});

test('a fault in a locked segment stays in the term report, marked as locked', async () => {
  await ui.command('Lock or unlock the segment');
  await ui.goTo('Reports');
  await page.locator('tr', { hasText: 'Missing' }).getByText('Locked').waitFor();
  await expectFigures(['6', '60%', '1', '1']);
  assert.match(await exported('locked.xlsx'), /Missing \(locked\)/);
});
