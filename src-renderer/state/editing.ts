import type { Input } from '../../src-main/api/messages.ts';
import type { Segment } from '../../src-main/text/segment.ts';
import type { Match } from '../../src-main/workbench/memories/matches.ts';
import type { Row } from '../../src-main/workbench/projects/rows.ts';
import { count } from '../ui/format.ts';
import { call } from './bridge.svelte.ts';
import { notify } from './notices.svelte.ts';
import { missingTermbases } from './missing-termbases.svelte.ts';
import { notifyApplied, previewChange } from './previews.svelte.ts';
import { isChecked, refreshRows, rowOf, sendDraft } from './rows.svelte.ts';
import { withRow, withRows } from './rows.svelte.ts';
import { notifyUndoable } from './undo.ts';
import { activate, applyFilter, reshape, reveal, view } from './view.svelte.ts';

/** A longer silence is a break, and does not count as editing time. */
const LONGEST_THOUGHT_MS = 120_000;
/** A longer pause in typing starts a new undo step. */
const UNDO_PAUSE_MS = 1000;

const NEARBY = 200;

let countedTo = performance.now();
let lastTyping = { id: 0, kind: '', at: 0 };

/** The time since the translator entered the row or last changed it. */
export function takeSpentTime(): number {
  const spent = performance.now() - countedTo;
  countedTo = performance.now();
  return spent < LONGEST_THOUGHT_MS ? spent : 0;
}

/** A run of insertions, or of deletions, is one undo step. Anything else is a step of its own. */
export type EditKind = 'insert' | 'delete' | 'other';

export function type(id: number, target: Segment, kind: EditKind): void {
  const at = performance.now();
  const isSameRun = lastTyping.id === id && lastTyping.kind === kind && kind !== 'other';
  const continues = isSameRun && at - lastTyping.at < UNDO_PAUSE_MS;
  lastTyping = { id, kind, at };
  view.refusedId = null;
  const wasEmpty = rowOf(id)?.target === null;
  void sendDraft({ id, target, continues, wasEmpty, spentMs: takeSpentTime() });
}

/** The next listed segment of a kind, going round to the top. Undefined if there is no other. */
export async function nextOfKind(kind: Input<'editor.first'>['kind']): Promise<number | undefined> {
  const { ids, activeIndex } = view;
  const round = [...(ids?.slice(activeIndex + 1) ?? []), ...(ids?.slice(0, activeIndex) ?? [])];
  // It is nearly always close by, and a long list takes time to send.
  for (const some of [round.slice(0, NEARBY), round.slice(NEARBY)]) {
    const id = await call('editor.first', { ids: some, kind });
    if (id !== undefined) return id;
  }
  return undefined;
}

/** The next open segment, if the rows up to it are loaded. */
function nextAtHand(state: 'confirmed' | 'reviewed'): number | undefined {
  const here = rowOf(view.activeId);
  const closed = state === 'reviewed' ? ['reviewed'] : ['confirmed', 'reviewed'];
  for (let index = view.activeIndex + 1; ; index++) {
    const row = rowOf(view.ids?.[index] ?? null);
    if (!row) return undefined;
    if (row.locked || closed.includes(row.state)) continue;
    // Whether a repetition stays open is known only when main has answered.
    return row.repetitions > 0 && row.sourceKey === here?.sourceKey ? undefined : row.id;
  }
}

/**
 * Confirms the active segment and goes on. Unless it is known to have errors, the move comes
 * first, so that the next keystroke lands in the next segment; a refusal moves back.
 */
export async function confirm(state: 'confirmed' | 'reviewed', alone = false): Promise<void> {
  const row = rowOf(view.activeId);
  if (!row) return;
  const { id } = row;
  const isSound = row.findings.every(({ severity }) => severity !== 'error');
  const mayPass = row.locked || (isChecked(id) ? row.target !== null && isSound : isSound);
  const spentMs = takeSpentTime();
  const next = mayPass && missingTermbases().length === 0 ? nextAtHand(state) : undefined;
  const asking = row.locked
    ? undefined
    : withRows(
        () => call('editor.confirm', { id, state, alone, spentMs }),
        (answer) => [answer.row],
      );
  if (next !== undefined) activate(next);

  const answer = await asking;
  if (answer && answer.outcome !== 'confirmed') {
    if (view.activeId !== id) activate(id);
    if (answer.outcome === 'errors') view.refusedId = id;
    else notify('There is nothing to confirm in this segment yet.');
    return;
  }
  if (row.repetitions > 0) refreshRows();
  if (answer?.repetitions) {
    notifyUndoable(`Also confirmed ${count(answer.repetitions, 'repetition')}.`, answer.step);
  }
  if (answer?.differing) {
    notify(`Another translation stays in ${count(answer.differing, 'confirmed repetition')}.`, {
      action: { title: 'Change…', run: () => previewChange({ action: 'propagate', from: id }) },
    });
  }
  if (next !== undefined || view.activeId !== id) return;
  const later = await nextOfKind(state === 'reviewed' ? 'unreviewed' : 'unconfirmed');
  if (view.activeId !== id) return;
  if (later !== undefined) activate(later);
  else if (view.isFiltered) notify('That was the last open segment in this filter.');
  else notify('That was the last open segment.');
}

export async function split(id: number, offset: number): Promise<void> {
  await reshape((await call('editor.split', { id, offset }))[0]!);
}

export async function join(id: number): Promise<void> {
  await reshape(await call('editor.join', id));
}

export async function goToNumber(number: number): Promise<boolean> {
  const id = await call('editor.segmentAt', number);
  if (id !== null) await reveal(id);
  return id !== null;
}

export async function replaceAll(request: Input<'editor.replace'>): Promise<void> {
  const applied = await call('editor.replace', request);
  if (view.isFiltered) await applyFilter();
  notifyApplied('Replaced in', applied);
}

/** Changes to one row. Each resolves once the row shows it. */
export const changeRow = {
  copySource: (id: number): Promise<Row> => withRow(() => call('editor.copySource', id)),
  useMatch: (id: number, { source, target, percent }: Match): Promise<Row> =>
    withRow(() => call('editor.useMatch', { id, match: { source, target, percent } })),
  lock: (id: number, locked: boolean): Promise<Row> =>
    withRow(() => call('editor.lock', { id, locked })),
  except: (id: number, isException: boolean): Promise<Row> =>
    withRow(() => call('editor.except', { id, isException })),
  enforce: (id: number, occurrence: number): Promise<Row> =>
    withRow(() => call('editor.enforce', { id, occurrence })),
  comment: (id: number, text: string): Promise<Row> =>
    withRow(() => call('editor.comment', { id, text })),
  uncomment: (id: number, index: number): Promise<Row> =>
    withRow(() => call('editor.uncomment', { id, index })),
  waive: (id: number, keys: string[], reason: string): Promise<Row> =>
    withRow(() => call('editor.waive', { id, keys, reason })),
  unwaive: (id: number, key: string): Promise<Row> =>
    withRow(() => call('editor.unwaive', { id, key })),
};
