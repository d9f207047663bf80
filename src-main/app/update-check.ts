import { readFileSync } from 'node:fs';
import { app, type BrowserWindow, dialog, shell } from 'electron';
import { resourcePath } from '../platform/paths.ts';

/** Runs only when the user chooses it. It downloads and installs nothing. */
export async function checkForUpdates(window: BrowserWindow): Promise<void> {
  const { latestRelease } = JSON.parse(readFileSync(resourcePath('package.json'), 'utf8'));
  const url: string | undefined = process.env.INTARSIA_LATEST_RELEASE || latestRelease;
  if (!url) throw new Error('This copy is not from a release. Update it the way you installed it.');
  const { findUpdate } = await import('../workbench/updates.ts');
  const update = await findUpdate(url, app.getVersion());
  const { response } = await dialog.showMessageBox(window, {
    message: update ? `Intarsia ${update.version} is available.` : 'Intarsia is up to date.',
    detail: `You have version ${app.getVersion()}.`,
    ...(update && { buttons: ['Open the download page', 'Not now'], cancelId: 1 }),
  });
  if (update && response === 0) await shell.openExternal(update.page);
}
