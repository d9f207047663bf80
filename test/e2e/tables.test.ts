import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { pdf } from '../formats/documents/layout-samples.ts';
import { docx, table } from '../support/docx.ts';
import { fileOf, scratchFolder } from '../support/scratch.ts';
import { eventually, launch } from './support/app.ts';
import { editorOf } from './support/editor.ts';

const ui = await launch({ models: scratchFolder() });
after(() => ui.close());
const dialog = ui.page.getByRole('dialog', { name: 'New project' });

async function createShowing(pattern) {
  await dialog.getByRole('button', { name: 'Create project' }).click();
  await dialog.waitFor({ state: 'hidden' });
  await eventually(async () =>
    assert.match(await ui.page.getByRole('grid').textContent(), pattern),
  );
}

const column = (side) => dialog.getByRole('combobox', { name: `${side} column` });
const isBilingual = dialog.getByRole('checkbox', { name: /Bilingual table/ });

test('New project shows a table’s rows, and takes its columns', async () => {
  const rows =
    'Ask Ann,Close the valve.,Ventil zu.\n,"Wait until the pump has stopped, then open it.",\n';
  await ui.willChoose(
    fileOf('parts.csv', `Note,Text,Mine\n${rows}`),
    fileOf('shop.csv', 'id,name,text\np_1,Hose,A long hose for the garden.\n'),
  );
  await editorOf(ui).press('Control+N');
  await isBilingual.check();
  await column('Source').selectOption('B: Text');
  await column('Target').selectOption('C: Mine');
  await dialog.getByRole('cell', { name: 'Ventil zu.' }).waitFor();
  await ui.assertAccessible();
  await ui.screenshots('table-columns');
  await createShowing(/^(?!.*Ask Ann).*Close the valve\..*Ventil zu\./s);
  await ui.page.getByRole('combobox', { name: 'File' }).selectOption('shop.csv');
  await ui.page.getByRole('grid').getByText('A long hose for the garden.').waitFor();
});

test('a dropped table is a glossary only if it holds terms', async () => {
  const files = [
    fileOf('terms.csv', 'English,German\nvalve,Armatur\npump,Pumpe\n'),
    fileOf('more.csv', 'Note,Text,Mine\nFrom Bob,Clean the tank every week.,\n'),
  ];
  const devtools = await ui.page.context().newCDPSession(ui.page);
  const data = { items: [], files, dragOperationsMask: 1 };
  const drag = (type) => devtools.send('Input.dispatchDragEvent', { type, x: 400, y: 600, data });
  await drag('dragEnter');
  await eventually(async () => {
    await drag('dragOver');
    assert.ok(await ui.page.getByText('Drop documents, a termbase').isVisible());
  });
  for (const type of ['dragOver', 'dragOver', 'drop']) await drag(type);
  await ui.page.getByText('Added the termbase terms.csv.').waitFor();
  await ui.page.getByRole('combobox', { name: 'File' }).selectOption('more.csv');
  await ui.page.getByRole('grid').getByText('Clean the tank every week.').waitFor();
});

test('a header that names the languages chooses the columns', async () => {
  await ui.willChoose(
    fileOf(
      'job.docx',
      docx([
        table([
          ['No.', 'English', 'German'],
          ['1', 'Start the motor.', ''],
        ]),
      ]),
    ),
  );
  await editorOf(ui).press('Control+N');
  await dialog.getByRole('columnheader', { name: 'C · Target' }).waitFor();
  await createShowing(/1\s+Start the motor\./);
});

test('a PDF opens as text', async () => {
  await ui.willChoose(fileOf('manual.pdf', pdf([[[70, 700, 10, 'Open the pump.']]])));
  await editorOf(ui).press('Control+N');
  await createShowing(/Open the pump\./);
});
