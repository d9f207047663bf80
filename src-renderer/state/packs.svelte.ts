import { SvelteSet } from 'svelte/reactivity';
import type { PackSummary } from '../../src-main/workbench/spelling/packs.ts';
import { call } from './bridge.svelte.ts';
import { chooseFiles } from './files.ts';
import { notify } from './notices.svelte.ts';

let list = $state.raw<readonly PackSummary[]>([]);

export const packs = {
  get list(): readonly PackSummary[] {
    return list;
  },
  /** The languages of those that are being downloaded. */
  downloading: new SvelteSet<string>(),
};

export async function loadPacks(): Promise<void> {
  list = await call('packs.list');
}

async function announce({ name }: PackSummary): Promise<void> {
  await loadPacks();
  notify(`Spelling is now checked in ${name}.`);
}

export async function downloadPack(language: string): Promise<void> {
  packs.downloading.add(language);
  try {
    await announce(await call('packs.install', language));
  } finally {
    packs.downloading.delete(language);
  }
}

export async function addPackFile(): Promise<void> {
  const [file] = await chooseFiles('Choose a language pack', [
    { name: 'Language packs', extensions: ['tgz'] },
  ]);
  if (file) await announce(await call('packs.addFile', file));
}

export const removePack = (language: string): Promise<void> =>
  call('packs.remove', language).then(loadPacks);
