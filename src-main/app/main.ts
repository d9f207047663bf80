import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, dialog, nativeTheme } from 'electron';
import { messageOf } from '../platform/errors.ts';
import { dataFolder } from '../platform/paths.ts';
import { allHandlers } from './handlers/index.ts';
import { createHost } from './host.ts';
import { serveRequests } from './ipc.ts';
import { parseOpening, type Opening } from './opening.ts';
import { readSettings } from './settings.ts';
import { createWindow, loadPage, registerScheme } from './window.ts';

async function start(): Promise<void> {
  mkdirSync(dataFolder(), { recursive: true });
  app.setPath('userData', join(dataFolder(), 'window'));
  if (!app.requestSingleInstanceLock()) return app.quit();
  registerScheme();
  await app.whenReady();

  nativeTheme.themeSource = readSettings().theme;
  const window = createWindow();
  const host = createHost(window);
  serveRequests(host, allHandlers(host));

  const isFromSource = process.defaultApp === true;
  host.openings.push(parseOpening(process.argv, process.cwd(), isFromSource));
  const ask = (opening: Opening): void => {
    host.openings.push(opening);
    host.emit('project.requested', null);
    if (window.isMinimized()) window.restore();
    window.focus();
  };
  app.on('second-instance', (_, argv, cwd) => ask(parseOpening(argv, cwd, isFromSource)));
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void host.close().finally(() => app.exit());
  });
  await loadPage(window);
}

process.env.ORT_DISABLE_TELEMETRY = '1';
start().catch((error: unknown) => {
  console.error(error);
  dialog.showErrorBox('Intarsia could not start', messageOf(error));
  app.exit(1);
});
