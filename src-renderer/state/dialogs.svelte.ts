import type { DocumentFacts } from '../../src-main/api/projects.ts';
import type { ChosenFile } from '../../src-main/api/request.ts';

/** Files that the user chose or dropped, by what they are for. */
export interface SortedFiles {
  readonly documents: ChosenFile[];
  readonly termbases: ChosenFile[];
  readonly memories: ChosenFile[];
}

/** The dialogs that can be called up from more than one screen. */
export type SharedDialog =
  | { readonly name: 'new project'; readonly files: SortedFiles; readonly facts: DocumentFacts }
  | { readonly name: 'palette' | 'preferences' | 'project settings' | 'backups' | 'bin' };

class Dialogs {
  open = $state.raw<SharedDialog | null>(null);
}

export const dialogs = new Dialogs();
export const closeDialog = (): void => void (dialogs.open = null);
