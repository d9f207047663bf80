import { join } from 'node:path';
import { clipboard, dialog, nativeTheme } from 'electron';
import type { Handlers } from '../../api/request.ts';
import type { shellRequests } from '../../api/shell.ts';
import { portableName } from '../../platform/file-names.ts';
import { diagnostics } from '../diagnostics.ts';
import { dialogFolder, rememberFolderOf } from '../dialog-folder.ts';
import type { Host } from '../host.ts';
import { showAbout, showMenuBar } from '../menu.ts';
import { changeSettings, readSettings } from '../settings.ts';
import { checkForUpdates } from '../update-check.ts';

const PICKS = {
  file: ['openFile'],
  files: ['openFile', 'multiSelections'],
  folder: ['openDirectory', 'createDirectory'],
} as const;

export function shellHandlers({
  window,
  files,
  tasks,
  emit,
}: Host): Handlers<typeof shellRequests> {
  return {
    async 'files.choose'({ title, kinds, pick }) {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title,
        filters: kinds,
        properties: [...PICKS[pick]],
        defaultPath: dialogFolder(),
      });
      if (filePaths[0]) rememberFolderOf(filePaths[0]);
      return filePaths.map((path) => files.grant(path, 'read'));
    },
    async 'files.chooseToSave'({ title, kinds, name }) {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        title,
        filters: kinds,
        defaultPath: join(dialogFolder(), portableName(name)),
        properties: ['showOverwriteConfirmation', 'createDirectory'],
      });
      if (canceled || !filePath) return null;
      rememberFolderOf(filePath);
      return files.grant(filePath, 'write');
    },
    'tasks.cancel': (id) => tasks.cancel(id),
    'settings.read': readSettings,
    'settings.write'(settings) {
      changeSettings(settings);
      nativeTheme.themeSource = settings.theme;
    },
    'menu.show': (menus) => showMenuBar(menus, (id) => emit('menu.chosen', id)),
    'app.about': () => showAbout(window),
    'app.update': () => checkForUpdates(window),
    'app.copyDiagnostics': () => clipboard.writeText(diagnostics()),
    'app.quit': () => window.close(),
  };
}
