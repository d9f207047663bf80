import assert from 'node:assert/strict';
import { eventually } from './app.ts';

/** Runs in the page: a cell's text, with its tags as `<1>…</1>`. */
function notationOf(cell) {
  const read = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    const { kind, id } = node.dataset ?? {};
    const tag = { open: `<${id}>`, close: `</${id}>`, empty: `<${id}/>` }[kind];
    return tag ?? [...node.childNodes].map(read).join('');
  };
  return read(cell).trim();
}

/** The editor as a translator uses it. Rows are named by their numbers. */
export function editorOf(ui) {
  const { page } = ui;
  const row = (number) => page.locator(`[role=row][data-number="${number}"]`);
  const textOf = (side) => (number) => row(number).locator(`.${side} .text`).evaluate(notationOf);
  const editor = {
    row,
    source: textOf('source'),
    target: textOf('target'),
    expectTarget: (number, expected) =>
      eventually(async () => {
        const compare = expected instanceof RegExp ? assert.match : assert.equal;
        compare(await editor.target(number), expected);
      }),
    expectState: (number, state) =>
      row(number)
        .and(page.locator(`[data-state=${state}]`))
        .waitFor(),
    /** Waits until typing would go into this row's target. */
    expectActive: (number) =>
      page
        .getByRole('textbox', { name: `Target of segment ${number}`, exact: true })
        .and(page.locator(':focus'))
        .waitFor(),
    expectRows: (numbers) =>
      eventually(async () => {
        const rows = page.locator('[role=row][data-number]');
        assert.deepEqual(
          await rows.evaluateAll((all) => all.map((r) => +r.dataset.number)),
          numbers,
        );
      }),
    expectNotice: (text) => page.getByRole('region', { name: 'Notices' }).getByText(text).waitFor(),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    type: (text) => page.keyboard.type(text),
    /** Types over the whole target. */
    async retype(text) {
      await editor.press('ControlOrMeta+A');
      await editor.type(text);
    },
    async goTo(number) {
      await editor.press('Control+G');
      await editor.type(String(number));
      await editor.press('Enter');
      await editor.expectActive(number);
    },
    async createProject(documents, { termbase, memory, markup = true } = {}) {
      await ui.willChoose(...documents);
      await editor.press('Control+N');
      const dialog = page.getByRole('dialog', { name: 'New project' });
      for (const [path, button] of [
        [termbase, 'Import a termbase…'],
        [memory, 'Import a memory…'],
      ]) {
        if (!path) continue;
        const before = await dialog.getByRole('checkbox', { checked: true }).count();
        await ui.willChoose(path);
        await dialog.getByRole('button', { name: button }).click();
        await dialog.getByRole('checkbox', { checked: true }).nth(before).waitFor();
      }
      if (!markup) {
        await dialog.getByText('Markup in the text').click();
        await dialog.getByRole('checkbox', { name: /markup into tags/ }).uncheck();
      }
      await dialog.getByRole('button', { name: 'Create project' }).click();
      await dialog.waitFor({ state: 'detached' });
      await editor.expectActive(1);
    },
  };
  return editor;
}
