import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, dialog, nativeTheme } from 'electron';
import { messageOf } from '../platform/errors.ts';
import { dataFolder } from '../platform/paths.ts';
import { howShared } from '../platform/shared-folders.ts';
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
  // Windows shuts down without closing the window. It names a program that objects.
  window.on('query-session-end', (event) => {
    try {
      session.requireSaved();
    } catch {
      event.preventDefault();
    }
  });
}

/** Only INTARSIA_HOME puts the data there. */
function warnOfSharedFolder({ window }: Host): void {
  const how = howShared(dataFolder());
  if (!how) return;
  void dialog.showMessageBox(window, {
    type: 'warning',
    message: `Your projects are in a folder that is ${how}, which can damage them.`,
    detail: `Quit, move ${dataFolder()} to a folder of this computer’s own, and set INTARSIA_HOME to that. To take a project along, save it as one file.`,
  });
}

async function start(): Promise<void> {
  mkdirSync(dataFolder(), { recursive: true });
  app.setPath('userData', join(dataFolder(), 'window'));
  const opening = parseOpening(process.argv, process.cwd(), process.defaultApp === true);
  // Chromium changes the arguments that it hands to the first instance, but not this.
  if (!app.requestSingleInstanceLock({ ...opening })) return app.quit();
  // The installer's shortcut has this id, by which the taskbar groups windows and recent files.
  if (process.platform === 'win32') app.setAppUserModelId('org.intarsia.Intarsia');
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

  host.openings.push(opening);
  const ask = (later: Opening): void => {
    host.openings.push(later);
    host.emit('project.requested', null);
    if (window.isMinimized()) window.restore();
    window.focus();
  };
  acceptFiles(ask);
  app.on('second-instance', (_event, _argv, _cwd, data) => data && ask(data as Opening));
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void host.close().finally(() => app.exit());
  });
  await loadPage(window);
  warnOfSharedFolder(host);
}

process.env.ORT_DISABLE_TELEMETRY = '1';
start().catch((error: unknown) => {
  console.error(error);
  logFault('the start', error);
  dialog.showErrorBox('Intarsia could not start', messageOf(error));
  app.exit(1);
});
