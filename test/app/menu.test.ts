import assert from 'node:assert/strict';
import { test } from 'node:test';
import { menuTemplate } from '../../src-main/app/menu-template.ts';

const item = (id, key = '') => ({ id, title: id, key, enabled: true });
const MENUS = [
  { title: 'File', groups: [[item('new', 'Cmd+N')], [item('app.preferences'), item('app.quit')]] },
  { title: 'Edit', groups: [] },
  { title: 'Segment', groups: [[]] },
  { title: 'Help', groups: [[item('app.palette'), item('app.update'), item('app.about')]] },
];

const nameOf = ({ label, role }) => label ?? role ?? '|';
const outline = (platform) =>
  menuTemplate(MENUS, () => {}, platform).map((menu) =>
    [menu, ...(menu.submenu ?? [])].map(nameOf).join(' '),
  );

test('Windows has its menus with their access keys', () => {
  assert.deepEqual(outline('win32'), [
    '&File new | app.preferences app.quit',
    '&Edit cut copy paste selectAll',
    '&Help app.palette app.update app.about',
  ]);
});

test('a Mac has its app menu, its recent files and its window menu', () => {
  assert.deepEqual(outline('darwin'), [
    'Intarsia app.about app.update | app.preferences | services | hide hideOthers unhide | quit',
    'File new | recentDocuments',
    'Edit undo redo | cut copy paste selectAll',
    'windowMenu',
    'Help app.palette',
  ]);
});

test('a click runs a command, and a key that the page has left alone does not', () => {
  const chosen = [];
  const [{ click }] = menuTemplate(MENUS, (id) => chosen.push(id), 'darwin')[1].submenu;
  for (const triggeredByAccelerator of [true, false]) click({}, {}, { triggeredByAccelerator });
  assert.deepEqual(chosen, ['new']);
});
