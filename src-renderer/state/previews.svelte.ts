import type { Answer, Input } from '../../src-main/api/messages.ts';
import type { ChosenFile } from '../../src-main/api/request.ts';
import type { Applied, Versioned } from '../../src-main/workbench/projects/versions.ts';
import { count } from '../ui/format.ts';
import { call, listen } from './bridge.svelte.ts';
import { notify } from './notices.svelte.ts';
import { refreshRows } from './rows.svelte.ts';
import { notifyUndoable } from './undo.ts';

export type BulkChange = Input<'editor.previewChange'>['change'];

/** A change that waits in a dialog for the translator to accept it. */
export type Preview =
  | ({ readonly name: 'bulk'; readonly change: BulkChange } & Answer<'editor.previewChange'>)
  | {
      readonly name: 'revision';
      readonly revision: Answer<'project.previewRevision'>;
      /** The file, if it may be added beside its namesake instead. */
      readonly addable?: ChosenFile | undefined;
    };

let shown = $state.raw<Preview | null>(null);

export const openPreview = (): Preview | null => shown;

let projectId: string | undefined;
listen('project.changed', (project) => {
  if (project?.id !== projectId) showPreview(null);
  projectId = project?.id;
});

export function showPreview(preview: Preview | null): void {
  shown = preview;
}

/** Says what came of a change to many segments. `done` is its verb, such as "Confirmed". */
export function notifyApplied(done: string, { changed, outdated, step }: Applied, more = ''): void {
  const left =
    outdated > 0 ? ` Left out ${count(outdated, 'segment')} that changed meanwhile.` : '';
  notifyUndoable(`${done} ${count(changed, 'segment')}.${more}${left}`, step);
}

/** Previews a change to the given segments, or to all. */
export async function previewChange(change: BulkChange, ids?: readonly number[]): Promise<void> {
  const preview = await call('editor.previewChange', { change, ids: ids && [...ids] });
  if (preview.changes.length > 0) showPreview({ name: 'bulk', change, ...preview });
  else if (preview.withErrors === 0) notify('No segment would change.');
  else notify(`Nothing can be confirmed: ${count(preview.withErrors, 'draft')} with errors.`);
}

export async function applyChange(
  change: BulkChange,
  chosen: readonly Versioned[],
): Promise<Applied> {
  const accepted = chosen.map(({ id, version }) => ({ id, version }));
  const applied = await call('editor.applyChange', { change, accepted });
  if (change.action === 'retranslate') await call('project.change', { pretranslate: true });
  refreshRows();
  return applied;
}
