import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, dialog, nativeTheme } from 'electron';
import { messageOf } from '../platform/errors.ts';
import { dataFolder } from '../platform/paths.ts';
import { reviewBin } from '../workbench/projects/bin.ts';
import { clearUpProjects } from '../workbench/projects/folders.ts';
import { parseOpening, type Opening } from './arguments.ts';
import { logCrashes } from './diagnostics.ts';
import { allHandlers } from './handlers/index.ts';
import { createHost, type Host } from './host.ts';
import { serveRequests } from './ipc.ts';
import { ifPossible, logFault } from './log.ts';
import { readSettings } from './settings.ts';
import { createWindow, loadPage, registerScheme, stayOffline } from './window.ts';

/** Asks before the window closes over typing that the disk has refused. */
function guardTyping({ window, session }: Host): void {
  window.on('close', (event) => {
    try {
      session.requireSaved();
    } catch (error) {
      const choice = dialog.showMessageBoxSync(window, {
        type: 'warning',
        message: messageOf(error),
        detail: 'It is saved as soon as the disk takes it. If you quit now, it is lost.',
        buttons: ['Keep working', 'Quit and lose it'],
        cancelId: 0,
      });
      if (choice === 0) event.preventDefault();
    }
  });
}

async function start(): Promise<void> {
  mkdirSync(dataFolder(), { recursive: true });
  app.setPath('userData', join(dataFolder(), 'window'));
  if (!app.requestSingleInstanceLock()) return app.quit();
  logCrashes();
  registerScheme();
  stayOffline();
  // macOS names a file in an event, which may come before there is a window.
  const { promise: asking, resolve: acceptFiles } = Promise.withResolvers<(x: Opening) => void>();
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void asking.then((ask) => ask({ example: false, path }));
  });
  await app.whenReady();

  nativeTheme.themeSource = readSettings().theme;
  const window = createWindow();
  const host = createHost(window);
  serveRequests(host, allHandlers(host));
  guardTyping(host);
  ifPossible('clearing up', clearUpProjects);
  ifPossible('emptying the bin', () => void reviewBin());

  const isFromSource = process.defaultApp === true;
  host.openings.push(parseOpening(process.argv, process.cwd(), isFromSource));
  const ask = (opening: Opening): void => {
    host.openings.push(opening);
    host.emit('project.requested', null);
    if (window.isMinimized()) window.restore();
    window.focus();
  };
  acceptFiles(ask);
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
  logFault('the start', error);
  dialog.showErrorBox('Intarsia could not start', messageOf(error));
  app.exit(1);
});
