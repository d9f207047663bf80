import { SvelteSet } from 'svelte/reactivity';
import type { ChosenFile } from '../../src-main/api/request.ts';
import { type LanguagePair, languageName } from '../../src-main/text/language.ts';
import type { ModelSummary } from '../../src-main/workbench/models.ts';
import { call } from './bridge.svelte.ts';
import { notify } from './notices.svelte.ts';

let list = $state.raw<readonly ModelSummary[] | null>(null);

export const models = {
  /** Null until main has answered. */
  get list(): readonly ModelSummary[] | null {
    return list;
  },
  /** The names of those that are being downloaded. */
  downloading: new SvelteSet<string>(),
};

export const pairName = ({ from, to, kind }: LanguagePair & Partial<ModelSummary>): string =>
  kind === 'aligner' ? '50 languages' : `${languageName(from)} → ${languageName(to)}`;

export async function loadModels(): Promise<void> {
  list = await call('models.list');
}

async function announce(model: ModelSummary): Promise<void> {
  await loadModels();
  notify(`${model.title} is ready for ${pairName(model)}.`);
}

export async function downloadModel(name: string, pair?: LanguagePair): Promise<void> {
  models.downloading.add(name);
  try {
    await announce(await call('models.install', { name, pair }));
  } finally {
    models.downloading.delete(name);
  }
}

export async function addFolder(folder: ChosenFile, pair?: LanguagePair): Promise<void> {
  await announce(await call('models.addFolder', { folder, pair }));
}

export const useModel = (name: string): Promise<void> => call('models.use', name).then(loadModels);

export const removeModel = (name: string): Promise<void> =>
  call('models.remove', name).then(loadModels);
