import type { Reverted } from '../../src-main/api/editor.ts';
import { call, listen } from './bridge.svelte.ts';
import { notify, withdrawActions } from './notices.svelte.ts';
import { fetchRows, refreshRows, rowOf } from './rows.svelte.ts';
import { applyFilter, reveal, view, type Caret } from './view.svelte.ts';

/** Where two texts stop differing, counted in the second. */
function endOfChange(before: string, after: string): number {
  let same = 0;
  const most = Math.min(before.length, after.length);
  while (same < most && before.at(-1 - same) === after.at(-1 - same)) same++;
  return after.length - same;
}

/** Shows what an undo or a redo changed, with the caret at the change. */
async function follow(asking: Promise<Reverted | undefined>, verb: string): Promise<void> {
  const before = rowOf(view.activeId);
  const step = await asking;
  if (!step) return notify(`There is nothing to ${verb}.`);
  refreshRows();
  if (step.changesOutline) await applyFilter();
  if (step.id === undefined) return;
  const [row] = await fetchRows([step.id]);
  const at = endOfChange(before?.target?.text ?? '', row?.target?.text ?? '');
  const caret: Caret = { side: 'target', anchor: at, head: at };
  await reveal(step.id, before?.id === step.id ? caret : undefined);
}

/** Takes back the latest step. Given a number, it does so only if that step is the latest. */
export const undo = (step?: number): Promise<void> => follow(call('editor.undo', step), 'undo');

export const redo = (): Promise<void> => follow(call('editor.redo'), 'redo');

/** Announces a change. The notice offers to undo it for as long as it is the latest step. */
export function notifyUndoable(message: string, step: number | undefined): void {
  const action = step === undefined ? undefined : { title: 'Undo', step, run: () => undo(step) };
  notify(message, { action });
}

listen('editor.changed', ({ latestStep }) =>
  withdrawActions(({ step }) => step !== undefined && step !== latestStep),
);
