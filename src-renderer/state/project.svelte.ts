import type { EngineStatus } from '../../src-main/api/engine.ts';
import type { ProjectView, SettingsChange } from '../../src-main/api/projects.ts';
import type { Progress } from '../../src-main/store/projects/files.ts';
import type { PretranslationProgress } from '../../src-main/workbench/projects/pretranslation.ts';
import { call, listen } from './bridge.svelte.ts';

let current = $state.raw<ProjectView | null>(null);
let engine = $state.raw<EngineStatus>({ state: 'idle' });
let pretranslation = $state.raw<PretranslationProgress>({ done: 0, left: 0, elapsedMs: 0 });
let files = $state.raw<ProjectView['files']>([]);

/** The open project, as main last described it. */
export const project = {
  get current(): ProjectView | null {
    return current;
  },
  /** With their progress, which changes far more often than the rest. */
  get files(): ProjectView['files'] {
    return files;
  },
  get engine(): EngineStatus {
    return engine;
  },
  get pretranslation(): PretranslationProgress {
    return pretranslation;
  },
};

listen('project.changed', (view) => ([current, files] = [view, view?.files ?? []]));
listen('editor.changed', (change) => ({ files, pretranslation } = change));
listen('engine.changed', (status) => (engine = status));
void call('engine.status').then((status) => (engine = status));

export const changeProject = (change: SettingsChange): Promise<void> =>
  call('project.change', change);

/** Adds a termbase to the open project, if it is not there yet. */
export async function attachTermbase(id: string, enforced = true): Promise<void> {
  const termbases = current?.settings.termbases ?? [];
  if (termbases.some((used) => used.id === id)) return;
  await changeProject({ termbases: [...termbases, { id, enforced }] });
}

export function totalOf(parts: readonly Progress[]): Progress {
  const sum = (field: keyof Progress): number => parts.reduce((n, part) => n + part[field], 0);
  return {
    segments: sum('segments'),
    translated: sum('translated'),
    done: sum('done'),
    words: sum('words'),
    doneWords: sum('doneWords'),
  };
}

export const installModel = (name?: string): Promise<void> => call('engine.install', name);
export const cancelInstall = (): Promise<void> => call('engine.cancelInstall');
export const restartEngine = (): Promise<void> => call('engine.restart');
