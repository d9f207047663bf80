import { SvelteMap } from 'svelte/reactivity';
import type { Input } from '../../src-main/api/messages.ts';
import type { Row } from '../../src-main/workbench/projects/rows.ts';
import { call, listen } from './bridge.svelte.ts';
import { attempt, notify, withdrawNotice } from './notices.svelte.ts';

// The window holds only the rows that are on screen or were lately. Main answers requests in the
// order they were sent, so an answer to one sent before the latest keystroke in a row is out of
// date for that row, and is dropped: that is why nothing ever replaces what is being typed.

const MOST_KEPT = 600;
const RETRY_MS = 2000;
const UNSAVED = 'Your typing is not saved yet:';

const rows = new SvelteMap<number, Row>();
/** Drafts that main could not store. They are shown, and sent again until it can. */
const unsaved = new SvelteMap<number, Input<'editor.draft'>>();

/* eslint-disable svelte/prefer-svelte-reactivity -- book-keeping that nothing is drawn from */
const watchers = new Map<number, number>();
const wanted = new Set<number>();
const typedAt = new Map<number, number>();
const answeredAt = new Map<number, number>();
/* eslint-enable svelte/prefer-svelte-reactivity */
let clock = 0;
let resetAt = 0;
let isFetchDue = false;

export const rowOf = (id: number | null): Row | undefined =>
  id === null ? undefined : rows.get(id);
export const isAllSaved = (): boolean => unsaved.size === 0;

/** Whether the row's findings are those of all that was typed in it. */
export const isChecked = (id: number): boolean =>
  (answeredAt.get(id) ?? 0) >= (typedAt.get(id) ?? 0);

function accept(row: Row, askedAt: number): void {
  if (askedAt < resetAt || askedAt < (typedAt.get(row.id) ?? 0)) return;
  if (typedAt.has(row.id)) answeredAt.set(row.id, askedAt);
  const draft = unsaved.get(row.id);
  rows.set(
    row.id,
    draft ? { ...row, target: draft.target, findings: [], found: [], kept: [], unsure: [] } : row,
  );
}

/** Runs a request that answers with rows, and takes in those that are still current. */
export async function withRows<T>(ask: () => Promise<T>, rowsIn: (answer: T) => Row[]): Promise<T> {
  const askedAt = ++clock;
  const answer = await ask();
  for (const row of rowsIn(answer)) accept(row, askedAt);
  return answer;
}

export const withRow = (ask: () => Promise<Row>): Promise<Row> => withRows(ask, (row) => [row]);

export function fetchRows(ids: number[]): Promise<Row[]> {
  return withRows(
    () => call('editor.rows', ids),
    (fetched) => fetched,
  );
}

/** Has the model read a row for omissions, and shows what it found. */
export async function checkOmissions(id: number): Promise<void> {
  if (await call('editor.omissions', id)) refreshRows([id]);
}

function fetchSoon(ids: Iterable<number>): void {
  for (const id of ids) wanted.add(id);
  if (isFetchDue || wanted.size === 0) return;
  isFetchDue = true;
  queueMicrotask(() => {
    const batch = [...wanted].filter((id) => watchers.has(id));
    wanted.clear();
    isFetchDue = false;
    if (rows.size > MOST_KEPT) forget([...rows.keys()].slice(0, MOST_KEPT / 2));
    if (batch.length > 0) void attempt(() => fetchRows(batch));
  });
}

function forget(ids: Iterable<number>): void {
  for (const id of ids) if (!watchers.has(id)) rows.delete(id);
}

/** Keeps a row loaded and current until the returned function is called. Call it untracked. */
export function watchRow(id: number): () => void {
  watchers.set(id, (watchers.get(id) ?? 0) + 1);
  if (!rows.has(id)) fetchSoon([id]);
  return () => {
    const left = (watchers.get(id) ?? 1) - 1;
    if (left > 0) watchers.set(id, left);
    else watchers.delete(id);
  };
}

/** Reads rows again: the given ones, or all. */
export function refreshRows(ids: readonly number[] = [...rows.keys(), ...watchers.keys()]): void {
  forget(ids);
  fetchSoon(ids.filter((id) => watchers.has(id)));
}

/** For another project, whose ids mean other segments. */
export function resetRows(): void {
  resetAt = ++clock;
  for (const map of [rows, unsaved, typedAt, answeredAt]) map.clear();
}

export async function sendDraft(draft: Input<'editor.draft'>): Promise<void> {
  const { id } = draft;
  const sentAt = ++clock;
  typedAt.set(id, sentAt);
  try {
    const row = await call('editor.draft', draft);
    if (unsaved.delete(id) && isAllSaved()) withdrawNotice(UNSAVED);
    accept(row, sentAt);
  } catch (error) {
    if (typedAt.get(id) !== sentAt) return;
    const cause = error instanceof Error ? error.message : error;
    if (unsaved.size === 0) notify(`${UNSAVED} ${cause}`, { tone: 'danger' });
    unsaved.set(id, draft);
    const row = rows.get(id);
    if (row) accept(row, sentAt);
    setTimeout(() => unsaved.get(id) === draft && sendDraft(draft), RETRY_MS);
  }
}

listen('editor.changed', ({ ids }) => refreshRows(ids));
listen('termbases.changed', () => refreshRows());
