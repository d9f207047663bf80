import { app, dialog, Menu, type BrowserWindow } from 'electron';
import type { MenuBar } from '../api/shell.ts';
import { menuTemplate } from './menu-template.ts';

const CREDITS = `Translation models: T5 and Flan-T5 by Google; OPUS-MT by the University of Helsinki.
German lexicons: adapted from the German Wiktionary and LanguageTool, CC BY-SA 4.0.
English lexicon: adapted from WordNet, by Princeton University.
German spelling dictionary: igerman98 by Björn Jacke, GPL 2 or 3.

The file NOTICE.md, installed with the program, has the details.`;

export function showMenuBar(menus: MenuBar, onChosen: (id: string) => void): void {
  Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(menus, onChosen)));
}

export async function showAbout(window: BrowserWindow): Promise<void> {
  const message = `Intarsia ${app.getVersion()}`;
  await dialog.showMessageBox(window, { title: 'About Intarsia', message, detail: CREDITS });
}
