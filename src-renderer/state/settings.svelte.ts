import type { Settings } from '../../src-main/api/shell.ts';
import { call } from './bridge.svelte.ts';
import { attempt } from './notices.svelte.ts';

/** Filled by `loadSettings` before anything is drawn. */
export const settings = $state({} as Settings);

export async function loadSettings(): Promise<void> {
  Object.assign(settings, await call('settings.read'));
}

export function changeSettings(change: Partial<Settings>): void {
  Object.assign(settings, change);
  void attempt(() => call('settings.write', settings));
}

export const quit = (): Promise<void> => call('app.quit');
