import type { MenuItemConstructorOptions as Item } from 'electron';
import type { MenuBar } from '../api/shell.ts';

/** A Mac has these commands in the menu that bears the app's name. */
const IN_APP_MENU = ['app.about', 'app.update', 'app.preferences', 'app.quit'];

const roles = (...names: Item['role'][]): Item[] =>
  names.map((role) => ({ role, registerAccelerator: false }));

const separated = (sections: Item[][]): Item[] =>
  sections
    .filter((section) => section.length > 0)
    .flatMap((section) => [{ type: 'separator' } as const, ...section])
    .slice(1);

/** The page's commands as a system's menu bar. The page handles their keys, which the menu only names. */
export function menuTemplate(
  menus: MenuBar,
  onChosen: (id: string) => void,
  platform = process.platform,
): Item[] {
  const isMac = platform === 'darwin';
  const itemOf = ({ id, title, key, enabled }: MenuBar[0]['groups'][0][0]): Item => ({
    label: title,
    enabled,
    // A Mac registers every accelerator, and so sends the keys that the page has chosen to leave.
    click: (_item, _window, event) => event?.triggeredByAccelerator || onChosen(id),
    ...(key && { accelerator: key.replace(/\+\+$/, '+Plus') }),
    registerAccelerator: false,
  });
  const bar = menus.flatMap(({ title, groups }): Item[] => {
    const sections = groups.map((group) =>
      group.filter(({ id }) => !(isMac && IN_APP_MENU.includes(id))).map(itemOf),
    );
    // On a Mac these keys work in a text field only if the menu has their roles.
    if (title === 'Edit') sections.unshift(roles('cut', 'copy', 'paste', 'selectAll'));
    if (isMac && title === 'Edit') sections.unshift(roles('undo', 'redo'));
    if (isMac && title === 'File')
      sections.splice(1, 0, [{ role: 'recentDocuments', submenu: roles('clearRecentDocuments') }]);
    const submenu = separated(sections);
    // Windows opens a menu with Alt and the letter after the ampersand.
    const label = platform === 'win32' ? `&${title}` : title;
    return submenu.length > 0
      ? [{ label, submenu, ...(title === 'Help' && { role: 'help' }) }]
      : [];
  });
  if (!isMac) return bar;

  const commands = menus.flatMap(({ groups }) => groups.flat());
  const own = (id: string): Item[] => commands.filter((each) => each.id === id).map(itemOf);
  const submenu = separated([
    [...own('app.about'), ...own('app.update')],
    own('app.preferences'),
    roles('services'),
    roles('hide', 'hideOthers', 'unhide'),
    roles('quit'),
  ]);
  return [{ label: 'Intarsia', submenu }, ...bar.toSpliced(-1, 0, { role: 'windowMenu' })];
}
