import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { app, BrowserWindow, dialog, Menu, nativeTheme, protocol, screen, session } from 'electron';
import { resourcePath } from '../platform/paths.ts';
import { lastWindowState, rememberState, smallestSize } from './window-state.ts';

const SCHEME = 'intarsia';
const ORIGIN = `${SCHEME}://app`;

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/**
 * Must run before the app is ready. Chromium then looks for no proxy and resolves no name, whatever
 * a part of it wants. A model's download goes through Node.
 */
export function stayOffline(): void {
  app.commandLine.appendSwitch('no-proxy-server');
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
}

/** Must run before the app is ready. A scheme of our own keeps the page away from `file:` URLs. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true } },
  ]);
}

async function servePage({ url }: Request): Promise<Response> {
  const { pathname } = new URL(url);
  const type = MEDIA_TYPES[extname(pathname)];
  if (!type || !/^(\/assets)?\/[\w.-]+$/.test(pathname)) return new Response(null, { status: 404 });
  return new Response(await readFile(resourcePath('out', 'renderer', pathname)), {
    headers: { 'Content-Type': type, 'Content-Security-Policy': CONTENT_POLICY },
  });
}

/** The page gets its own files and nothing else: no network, no devices, no downloads. */
function sealSession(): void {
  const { defaultSession } = session;
  protocol.handle(SCHEME, servePage);
  // Chromium's spellchecker would fetch its dictionaries from the internet.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setPermissionRequestHandler((_contents, _permission, decide) => decide(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.on('will-download', (event) => event.preventDefault());
  defaultSession.webRequest.onBeforeRequest(({ url }, decide) =>
    decide({ cancel: !url.startsWith(`${ORIGIN}/`) }),
  );
}

const MAX_CRASHES_PER_MINUTE = 3;

/** All work lives in main, so a page that crashed, was killed or hangs can simply be loaded again. */
function reloadAfterCrashes(window: BrowserWindow): void {
  const { webContents } = window;
  let crashes: number[] = [];
  const ask = async (message: string, buttons: string[], signal?: AbortSignal): Promise<number> => {
    const options = { message, detail: 'Your work is stored outside it.', buttons, signal };
    return (await dialog.showMessageBox(window, { ...options, type: 'warning', cancelId: 0 }))
      .response;
  };

  webContents.on('render-process-gone', async (_, { reason }) => {
    if (reason === 'clean-exit') return;
    crashes = [...crashes.filter((at) => Date.now() - at < 60_000), Date.now()];
    const isLooping = crashes.length > MAX_CRASHES_PER_MINUTE;
    const quits =
      isLooping && (await ask('The window keeps crashing.', ['Try again', 'Quit'])) === 1;
    // Chromium is still taking the old page down.
    setImmediate(() => window.isDestroyed() || (quits ? window.close() : webContents.reload()));
  });
  webContents.on('unresponsive', async () => {
    const woken = new AbortController();
    webContents.once('responsive', () => woken.abort());
    const choice = await ask('The window does not respond.', ['Wait', 'Reload'], woken.signal);
    if (choice === 1) webContents.forcefullyCrashRenderer();
  });
}

export function createWindow(): BrowserWindow {
  sealSession();
  // The page fills the menu bar once it has loaded.
  Menu.setApplicationMenu(null);

  const screens = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map((x) => x.workArea);
  const { maximised, ...bounds } = lastWindowState(screens);
  const window = new BrowserWindow({
    title: 'Intarsia',
    icon: resourcePath('packaging', 'icon.png'),
    ...bounds,
    ...smallestSize(screens),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#17181c' : '#ffffff',
    webPreferences: {
      preload: resourcePath('out', 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });

  if (maximised) window.maximize();
  rememberState(window);

  const { webContents } = window;
  webContents.on('will-navigate', (event) => event.preventDefault());
  // Neither the content policy nor the session's filter sees WebRTC.
  webContents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  reloadAfterCrashes(window);
  webContents.on('context-menu', (_, { isEditable, selectionText }) => {
    if (!isEditable && !selectionText) return;
    const roles = isEditable ? (['cut', 'copy', 'paste'] as const) : (['copy'] as const);
    Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window });
  });
  return window;
}

export function loadPage(window: BrowserWindow): Promise<void> {
  return window.loadURL(`${ORIGIN}/index.html`);
}
