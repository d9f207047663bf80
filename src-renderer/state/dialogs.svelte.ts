import type { SortedFiles } from './projects.ts';

/** The dialogs that can be called up from more than one screen. */
export type SharedDialog =
  | { readonly name: 'new project'; readonly files: SortedFiles }
  | { readonly name: 'palette' | 'preferences' | 'project settings' | 'backups' };

class Dialogs {
  open = $state.raw<SharedDialog | null>(null);
}

export const dialogs = new Dialogs();
export const closeDialog = (): void => void (dialogs.open = null);
