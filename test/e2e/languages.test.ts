import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { mark, sdlxliff } from '../formats/documents/samples.ts';
import { fileOf, scratchFolder } from '../support/scratch.ts';
import { launch } from './support/app.ts';
import { editorOf } from './support/editor.ts';

// Jobs in languages that no model translates, on a machine that has no model.

let ui, page, editor;
before(async () => {
  ui = await launch({ models: scratchFolder() });
  ({ page } = ui);
  editor = editorOf(ui);
});
after(() => ui.close());

/** Fills in the dialog for a new project with an agency's drafts, as rows of source and target. */
async function newProject(language, glossary, rows) {
  const unit = ([source, target], at) =>
    `<trans-unit id="u${at}"><source>${source}</source><seg-source>${mark(at + 1, source)}</seg-source>` +
    `<target>${mark(at + 1, target)}</target><sdl:seg-defs>` +
    `<sdl:seg id="${at + 1}" conf="Draft" origin="nmt" origin-system="Agency MT"/></sdl:seg-defs></trans-unit>`;
  const xml = sdlxliff(rows.map(unit).join('')).replace(/(?<=target-language=")[^"]*/, language);
  await ui.willChoose(
    fileOf(`${language}.docx.sdlxliff`, xml),
    fileOf(`${language}-terms.csv`, glossary),
  );
  await editor.press('Control+N');
  const dialog = page.getByRole('dialog', { name: 'New project' });
  await dialog.getByLabel('Target language').selectOption(language);
  await dialog.getByRole('checkbox', { name: `${language}-terms` }).check();
  return dialog;
}

async function create(dialog) {
  await dialog.getByRole('button', { name: 'Create project' }).click();
  await dialog.waitFor({ state: 'detached' });
}

const offers = (dialog) => dialog.getByRole('region', { name: 'What this pair offers' });

test('an English to Spanish job goes from an agency’s drafts to its export', async () => {
  const dialog = await newProject(
    'es-ES',
    'English,Spanish,Spanish forbidden\nvalve,válvula,grifo\ntank,depósito,cisterna\nhose,manguera,\n',
    [
      ['Replace the faulty valve.', 'Sustituya el grifo defectuoso.'],
      [
        'Check the level of the <g id="b">tank</g>.',
        'Compruebe el nivel de la <g id="b">cisterna</g>.',
      ],
      ['The valves are closed.', 'Las válvulas están cerradas.'],
      ['Connect the hose.', 'Conecte el tubo.'],
      ['Wait fourteen minutes.', 'Espere cuatro minutos.'],
    ],
  );
  await offers(dialog).getByText('Intarsia has no model for this pair.').waitFor();
  await offers(dialog).getByText('Recognised in all their forms.').waitFor();
  await dialog.getByLabel('Drafts come from').selectOption({ label: 'The file’s own targets' });
  await ui.assertAccessible();
  await ui.screenshots('pair-summary');
  await create(dialog);

  const review = page.getByRole('dialog', { name: 'Review the repairs' });
  for (const number of [1, 2])
    await review.getByLabel(`Accept the repair of segment ${number}`).check();
  for (const number of [4, 5]) {
    const box = review.getByLabel(`Accept the repair of segment ${number}`);
    if (await box.count()) await box.uncheck();
  }
  await ui.screenshots('spanish-review');
  await review.getByRole('button', { name: 'Apply 2 repairs' }).click();
  await editor.expectTarget(1, 'Sustituya la válvula defectuosa.');
  await editor.expectTarget(2, 'Compruebe el nivel del <1>depósito</1>.');

  await editor.goTo(1);
  for (const next of [2, 3, 4]) {
    await editor.press('Control+Enter');
    await editor.expectActive(next);
  }
  await editor.press('Control+Enter');
  await editor.row(4).getByText('Not confirmed.').waitFor();
  await editor.retype('Conecte la manguera.');
  await editor.press('Control+Enter');
  await editor.expectActive(5);
  await editor
    .row(5)
    .getByText(/fourteen/)
    .last()
    .waitFor();
  assert.ok((await editor.row(5).locator('li').count()) > 0);
  await editor.retype('Espere catorce minutos.');
  await editor.press('Control+Enter');
  for (const number of [1, 2, 3, 4, 5]) await editor.expectState(number, 'confirmed');

  const out = join(scratchFolder(), 'out.sdlxliff');
  await ui.willSave(out);
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  await editor.expectNotice('Exported out.sdlxliff.');
  const targets = readFileSync(out, 'utf8').matchAll(/<target><mrk[^>]*>(.*?)<\/mrk>/g);
  assert.deepEqual(
    Array.from(targets, ([, text]) => text),
    [
      'Sustituya la válvula defectuosa.',
      'Compruebe el nivel del <g id="b">depósito</g>.',
      'Las válvulas están cerradas.',
      'Conecte la manguera.',
      'Espere catorce minutos.',
    ],
  );
});

test('a likely Finnish form may be confirmed, and one click stores any other', async () => {
  const dialog = await newProject(
    'fi',
    'English,Finnish\nvalve,venttiili\nchild,lapsi\nnight,yö\n',
    [
      ['Close the valves.', 'Sulje venttiilit.'],
      ['Do not leave the child alone.', 'Älä jätä lasta yksin.'],
      ['Watch the child.', 'Valvo lasta.'],
      ['It runs at night.', 'Se käy öisin.'],
    ],
  );
  await offers(dialog).getByText('by their stems in Finnish').waitFor();
  await create(dialog);
  await editor.goTo(1);
  await editor.press('Control+Enter');
  await editor.expectActive(2);
  await editor.row(2).getByText('“lasta”:').waitFor();
  await ui.assertAccessible();
  await ui.screenshots('form-offer');
  const offer = page.getByRole('button', { name: 'This is a form of the term' });
  await offer.click();
  await editor.expectNotice('“lasta” is now a form of “lapsi”');
  await editor.row(3).getByText('is missing').waitFor({ state: 'detached' });

  await editor.goTo(4);
  await editor.press('End', 'ArrowLeft', ...Array(5).fill('Shift+ArrowLeft'));
  await editor.row(4).getByText('“öisin”:').waitFor();
  await offer.click();
  await editor.row(4).getByText('is missing').waitFor({ state: 'detached' });
  await editor.press('Control+Enter');
  await editor.expectState(4, 'confirmed');
});

for (const [language, term, drafts] of [
  [
    'ar',
    'صمام',
    ['USB: أغلق <g id="b">الصمام</g> عند 25 بار.', 'افحص الصمامات 3 مرات (كل 10 دقائق).'],
  ],
  [
    'he',
    'שסתום',
    ['USB: סגור את <g id="b">השסתום</g> ב-25 בר.', 'בדוק את השסתומים 3 פעמים (כל 10 דקות).'],
  ],
]) {
  test(`${language} is edited from right to left, even if it begins with a Latin word`, async () => {
    await create(
      await newProject(language, `en,${language}\nvalve,${term}\n`, [
        ['USB: close the <g id="b">valve</g> at 25 bar.', drafts[0]],
        ['Check the valves 3 times (every 10 minutes).', drafts[1]],
        ['Wait.', ''],
      ]),
    );
    const leftOf = async (side, kind) =>
      (await editor.row(1).locator(`.${side} .tag[data-kind=${kind}]`).boundingBox()).x;
    for (const active of [1, 2]) {
      await editor.goTo(active);
      assert.ok((await leftOf('target', 'open')) > (await leftOf('target', 'close')));
      assert.ok((await leftOf('source', 'open')) < (await leftOf('source', 'close')));
    }
    await editor.press('Control+Enter');
    await editor.expectActive(3);
    const field = page.getByRole('textbox', { name: 'Target of segment 3' });
    assert.equal(await field.evaluate((element) => getComputedStyle(element).direction), 'rtl');
    await editor.type(`${term} 12.`);
    await editor.press('Home', 'ArrowLeft');
    await editor.type('x');
    await editor.expectTarget(3, `${term[0]}x${term.slice(1)} 12.`);
    await editor.goTo(1);
    await ui.screenshots(`right-to-left-${language}`);
  });
}
