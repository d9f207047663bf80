import type { Input } from '../../src-main/api/messages.ts';
import type { ChosenFile } from '../../src-main/api/request.ts';
import {
  planEdit,
  withEdits,
  type AlignedRow,
  type RowEdit,
} from '../../src-main/text/aligned-rows.ts';
import type { SavedAlignment } from '../../src-main/workbench/alignment/saved.ts';
import { call } from './bridge.svelte.ts';
import { chooseFiles } from './files.ts';
import { asking, receive } from './memories.svelte.ts';
import { attempt } from './notices.svelte.ts';

class AlignmentState {
  /** The alignment that is being checked, before any correction. */
  saved = $state.raw<SavedAlignment | null>(null);
  edits = $state.raw<readonly RowEdit[]>([]);
  rows = $state.raw<readonly AlignedRow[]>([]);
  /** The indexes of the rows that are still doubtful, the least sure first. */
  readonly doubtful = $derived(
    [...this.rows.keys()]
      .filter((at) => this.rows[at]!.isDoubtful)
      .sort((a, b) => this.rows[a]!.confidence - this.rows[b]!.confidence),
  );
  row = $state(0);
  side = $state<0 | 1>(1);
  isShown = $state(false);
}

export const alignment = new AlignmentState();

function hold(saved: SavedAlignment | null): void {
  Object.assign(alignment, {
    saved,
    edits: saved?.edits ?? [],
    rows: saved ? withEdits(saved.rows, saved.edits) : [],
  });
  alignment.row = alignment.doubtful[0] ?? 0;
}

export async function loadAlignment(): Promise<void> {
  const saved = alignment.saved ? null : await call('alignment.current');
  if (saved) hold(saved);
}

export async function chooseToAlign(
  title: string,
  pick: 'file' | 'folder',
): Promise<ChosenFile | undefined> {
  const extensions = (await call('projects.extensions')).map((each) => each.slice(1));
  return (
    await chooseFiles(title, pick === 'file' ? [{ name: 'Documents', extensions }] : [], pick)
  )[0];
}

export async function startAlignment(input: Input<'alignment.start'>): Promise<void> {
  hold(await call('alignment.start', input));
  alignment.isShown = true;
}

export function goToRow(row: number): void {
  alignment.row = Math.max(0, Math.min(alignment.rows.length - 1, row));
}

function store(edits: RowEdit[]): void {
  alignment.edits = edits;
  void attempt(() => call('alignment.correct', edits));
}

/** Corrects the current row. Accepting it goes on to the next doubtful one. */
export function editRow(action: RowEdit['action']): void {
  const edit = { action, row: alignment.row, side: alignment.side };
  const plan = planEdit(alignment.rows, edit);
  if (!plan) return;
  alignment.rows = alignment.rows.toSpliced(...plan);
  store([...alignment.edits, edit]);
  goToRow(action === 'accept' ? (alignment.doubtful[0] ?? edit.row + 1) : edit.row);
}

export function undoRowEdit(): void {
  const { saved, edits } = alignment;
  if (!saved || edits.length === 0) return;
  store(edits.slice(0, -1));
  alignment.rows = withEdits(saved.rows, alignment.edits);
  goToRow(edits.at(-1)!.row);
}

export async function keepAlignment(input: Input<'alignment.keep'>): Promise<void> {
  const imported = await call('alignment.keep', input);
  await receive(async () => imported);
  asking.terms = imported.memory.id;
  hold(null);
}

export const discardAlignment = (): Promise<void> =>
  call('alignment.discard').then(() => hold(null));
