import { z } from 'zod';
import { languageCode, request, type ChosenFile } from './request.ts';

/** A value that is missing or damaged in the stored settings falls back to its default. */
export const settingsShape = z.object({
  theme: z.enum(['system', 'light', 'dark']).catch('system'),
  /** Of the segments' text, in pixels. */
  textSize: z.int().min(11).max(30).catch(15),
  showSpaces: z.boolean().catch(false),
  showPanel: z.boolean().catch(true),
  showPreview: z.boolean().catch(false),
  completeTyping: z.boolean().catch(true),
  markUnsure: z.boolean().catch(true),
  keyPreset: z.enum(['trados', 'memoq']).catch('trados'),
  /** The user's own keys by command, over those of the preset. An empty string unbinds. */
  keys: z.record(z.string().max(100), z.string().max(100)).catch({}),
  /** The languages that a new project begins with, unless another project suggests its own. */
  pair: z.object({ from: languageCode, to: languageCode }).catch({ from: 'en', to: 'de' }),
  lastProject: z.string().max(100).nullable().catch(null),
  exampleProject: z.string().max(100).nullable().catch(null),
});
export type Settings = z.infer<typeof settingsShape>;

/** Long work in main, which the window shows with its progress and a Cancel button. */
export interface Task {
  readonly id: number;
  readonly label: string;
  /** Null while the amount of work is unknown. */
  readonly fraction: number | null;
  readonly secondsLeft: number | null;
}

const extension = z.string().regex(/^(\*|[\w.-]{1,20})$/);
const fileKinds = z
  .array(z.object({ name: z.string().max(100), extensions: z.array(extension).max(100) }))
  .max(20);
export type FileKinds = z.infer<typeof fileKinds>;

const title = z.string().max(200);

const menuItem = z.object({ id: title, title, key: title, enabled: z.boolean() });
const menuBar = z
  .array(z.object({ title, groups: z.array(z.array(menuItem).max(100)).max(20) }))
  .max(20);
export type MenuBar = z.infer<typeof menuBar>;

export const shellRequests = {
  'files.choose': request(
    z.object({ title, kinds: fileKinds, pick: z.enum(['file', 'files', 'folder']) }),
  ).answers<ChosenFile[]>(),
  'files.chooseToSave': request(
    z.object({ title, kinds: fileKinds, name: z.string().max(1000) }),
  ).answers<ChosenFile | null>(),
  'tasks.cancel': request(z.int()).answers(),
  'settings.read': request(z.void()).answers<Settings>(),
  'settings.write': request(
    settingsShape.omit({ lastProject: true, exampleProject: true }),
  ).answers(),
  'menu.show': request(menuBar).answers(),
  'app.about': request(z.void()).answers(),
  'app.update': request(z.void()).answers(),
  'app.copyDiagnostics': request(z.void()).answers(),
  'app.quit': request(z.void()).answers(),
};

export interface ShellEvents {
  /** The id of a command. */
  'menu.chosen': string;
  'tasks.changed': readonly Task[];
  /** A termbase or its content changed, so the editor looks for terms again. */
  'termbases.changed': null;
  'memories.changed': null;
}
