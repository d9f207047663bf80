import type { Input } from '../../src-main/api/messages.ts';
import type { Segment } from '../../src-main/text/segment.ts';
import type { TermChange } from '../../src-main/workbench/assist/term-changes.ts';
import { count } from '../ui/format.ts';
import { call, listen } from './bridge.svelte.ts';
import { notify } from './notices.svelte.ts';
import { notifyApplied } from './previews.svelte.ts';
import { project } from './project.svelte.ts';
import { view } from './view.svelte.ts';

// The review of repairs. Nothing is written until it is applied.

/** What the translator decided about a repair. */
interface Decision {
  readonly isAccepted: boolean;
  /** Their own wording, in place of the repair's. */
  readonly edited?: Segment | undefined;
}

/** A decision with the repair that it is about. It holds only while that repair stays the same. */
type Decided = Pick<TermChange, 'version' | 'after'> & { readonly decision: Decision };

/** By segment id. They outlast a review that is closed. One signal for all keeps counting cheap. */
let decisions = $state.raw<Readonly<Record<number, Decided | undefined>>>({});

let shown = $state.raw<readonly TermChange[] | null>(null);

let projectId: string | undefined;
listen('project.changed', (opened) => {
  if (opened?.id === projectId) return;
  [projectId, shown, decisions] = [opened?.id, null, {}];
});

/** The repairs under review: the doubtful ones first, the least sure at the top. */
export const repairsInReview = (): readonly TermChange[] | null => shown;

export function decisionOn({ id, version, after }: TermChange): Decision | undefined {
  const known = decisions[id];
  return known?.version === version && known.after.text === after.text ? known.decision : undefined;
}

export const isAccepted = (repair: TermChange): boolean =>
  decisionOn(repair)?.isAccepted ?? repair.ticked;

/** What the decision does not name stays as it was. Undefined takes back all that was decided. */
export function decide(repairs: readonly TermChange[], change: Decision | undefined): void {
  const next = { ...decisions };
  for (const repair of repairs) {
    const { id, version, after } = repair;
    next[id] = change && { version, after, decision: { ...decisionOn(repair), ...change } };
  }
  decisions = next;
}

/** Says something, with a button that shows these repairs while their project is open. */
function offerReview(message: string, title: string, repairs: readonly TermChange[]): void {
  const owner = projectId;
  notify(message, { action: { title, run: () => projectId === owner && (shown = repairs) } });
}

/** The model that is starting would judge the repairs, so it is waited for. */
async function engineSettled(): Promise<void> {
  if (project.engine.state !== 'starting') return;
  return new Promise((resolve) => {
    const stop = listen('engine.changed', () => resolve(stop()));
  });
}

/**
 * Finds the repairs for one concept, or for all, and gives their number. They are shown if they are
 * still wanted by then. A translator who has gone on typing is only told, and keeps the keyboard.
 */
export async function reviewRepairs(
  concept?: Input<'assist.termChanges'>,
  isWanted = () => true,
): Promise<number> {
  let hasTyped = false;
  const noteTyping = (): void => void (hasTyped = true);
  document.addEventListener('beforeinput', noteTyping, { capture: true });
  const found = await engineSettled()
    .then(() => call('assist.termChanges', concept))
    .finally(() => document.removeEventListener('beforeinput', noteTyping, { capture: true }));
  if (found.length === 0 || !isWanted()) return found.length;
  const rank = ({ ticked, confidence }: TermChange): number => (ticked ? 2 : confidence);
  const repairs = found.toSorted((a, b) => rank(a) - rank(b));
  if (hasTyped) offerReview(`Found ${count(repairs.length, 'repair')}.`, 'Review', repairs);
  else shown = repairs;
  return repairs.length;
}

export async function reviewAllRepairs(): Promise<void> {
  if ((await reviewRepairs()) === 0) notify('No segment has a repair to review.');
}

export function closeReview(): void {
  if (shown?.some(decisionOn))
    offerReview('No repair was applied. Your decisions are kept.', 'Go back', shown);
  [shown, view.focus] = [null, {}];
}

/** Writes the accepted repairs as one undo step, and ends the review. */
export async function applyReview(): Promise<void> {
  const repairs = shown ?? [];
  const accepted = repairs.filter(isAccepted).map((repair) => {
    const { id, version, after } = repair;
    const { edited } = decisionOn(repair) ?? {};
    return { id, version, after, edited };
  });
  notifyApplied('Repaired', await call('assist.applyTermChanges', accepted));
  [shown, view.focus] = [null, {}];
}

/** The errors that a segment would have with this target. */
export const errorsWith = (id: number, target: Segment): Promise<string[]> =>
  call('assist.errorsWith', { id, target });
