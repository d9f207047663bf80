import { app, dialog, Menu, type BrowserWindow, type MenuItemConstructorOptions } from 'electron';
import type { MenuBar } from '../api/shell.ts';

const IS_MAC = process.platform === 'darwin';

const CREDITS = `Translation models: T5 and Flan-T5 by Google; OPUS-MT by the University of Helsinki.
German lexicons: adapted from the German Wiktionary and LanguageTool, CC BY-SA 4.0.
English lexicon: adapted from WordNet, by Princeton University.
German spelling dictionary: igerman98 by Björn Jacke, GPL 2 or 3.

The file NOTICE.md, installed with the program, has the details.`;

/** On macOS these keys work in a text field only if the menu has their roles. */
const CLIPBOARD: MenuItemConstructorOptions[] = (
  [...(IS_MAC ? (['undo', 'redo'] as const) : []), 'cut', 'copy', 'paste', 'selectAll'] as const
).map((role) => ({ role, registerAccelerator: false }));

/** Shows the page's commands. The page keeps handling their keys, so the menu only names them. */
export function showMenuBar(menus: MenuBar, onChosen: (id: string) => void): void {
  const template = menus.map(({ title, groups }): MenuItemConstructorOptions => {
    const sections = groups.map((group) =>
      group.map(({ id, title: label, key, enabled }): MenuItemConstructorOptions => ({
        label,
        enabled,
        click: () => onChosen(id),
        ...(key && !IS_MAC && { accelerator: key.replace(/\+\+$/, '+Plus') }),
        registerAccelerator: false,
      })),
    );
    const submenu = (title === 'Edit' ? [CLIPBOARD, ...sections] : sections)
      .filter((section) => section.length > 0)
      .flatMap((section) => [{ type: 'separator' } as const, ...section]);
    return { label: title, submenu: submenu.slice(1) };
  });
  const shown = template.filter(({ submenu }) => (submenu as unknown[]).length > 0);
  if (IS_MAC) shown.splice(-1, 0, { role: 'windowMenu' });
  Menu.setApplicationMenu(Menu.buildFromTemplate(IS_MAC ? [{ role: 'appMenu' }, ...shown] : shown));
}

export async function showAbout(window: BrowserWindow): Promise<void> {
  const message = `Intarsia ${app.getVersion()}`;
  await dialog.showMessageBox(window, { title: 'About Intarsia', message, detail: CREDITS });
}
