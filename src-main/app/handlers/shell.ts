import { dirname, join } from 'node:path';
import { app, clipboard, dialog, nativeTheme } from 'electron';
import type { Handlers } from '../../api/request.ts';
import type { shellRequests } from '../../api/shell.ts';
import { portableName } from '../../platform/file-names.ts';
import { diagnostics } from '../diagnostics.ts';
import type { Host } from '../host.ts';
import { showAbout, showMenuBar } from '../menu.ts';
import { changeSettings, readSettings } from '../settings.ts';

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
  /** Dialogs open where the last one ended. */
  let folder: string | undefined;

  return {
    async 'files.choose'({ title, kinds, pick }) {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title,
        filters: kinds,
        properties: [...PICKS[pick]],
        ...(folder && { defaultPath: folder }),
      });
      if (filePaths[0]) folder = dirname(filePaths[0]);
      return filePaths.map((path) => files.grant(path, 'read'));
    },
    async 'files.chooseToSave'({ title, kinds, name }) {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        title,
        filters: kinds,
        defaultPath: join(folder ?? app.getPath('documents'), portableName(name)),
        properties: ['showOverwriteConfirmation', 'createDirectory'],
      });
      if (canceled || !filePath) return null;
      folder = dirname(filePath);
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
    'app.copyDiagnostics': () => clipboard.writeText(diagnostics()),
    'app.quit': () => window.close(),
  };
}
