import { SvelteMap } from 'svelte/reactivity';
import type { Input } from '../../src-main/api/messages.ts';
import type { Segment } from '../../src-main/text/segment.ts';
import type { TermChange } from '../../src-main/workbench/assist/term-changes.ts';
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

/** Decisions outlast a review that is closed, for as long as a repair stays the same. */
const decisions = new SvelteMap<string, Decision>();
const keyOf = ({ id, version, after }: TermChange): string => `${id} ${version} ${after.text}`;

let shown = $state.raw<readonly TermChange[] | null>(null);

let projectId: string | undefined;
listen('project.changed', (opened) => {
  if (opened?.id === projectId) return;
  [projectId, shown] = [opened?.id, null];
  decisions.clear();
});

/** The repairs under review: the doubtful ones first, the least sure at the top. */
export const repairsInReview = (): readonly TermChange[] | null => shown;

export const decisionOn = (repair: TermChange): Decision | undefined =>
  decisions.get(keyOf(repair));
export const isAccepted = (repair: TermChange): boolean =>
  decisionOn(repair)?.isAccepted ?? repair.ticked;

export function decide(repair: TermChange, decision: Decision): void {
  decisions.set(keyOf(repair), { ...decisionOn(repair), ...decision });
}

/** The model that is starting would judge the repairs, so it is waited for. */
function engineSettled(): Promise<void> | undefined {
  if (project.engine.state !== 'starting') return undefined;
  return new Promise((resolve) => {
    const stop = listen('engine.changed', () => resolve(stop()));
  });
}

/**
 * Finds the repairs for one concept, or for all, and shows them if they are still wanted by then.
 * Gives false if it shows none.
 */
export async function reviewRepairs(
  concept?: Input<'assist.termChanges'>,
  isWanted = () => true,
): Promise<boolean> {
  await engineSettled();
  const repairs = await call('assist.termChanges', concept);
  const rank = ({ ticked, confidence }: TermChange): number => (ticked ? 2 : confidence);
  shown = repairs.length > 0 && isWanted() ? repairs.toSorted((a, b) => rank(a) - rank(b)) : null;
  return shown !== null;
}

export async function reviewAllRepairs(): Promise<void> {
  if (!(await reviewRepairs())) notify('No segment needs a repair.');
}

export function closeReview(): void {
  const [repairs, owner] = [shown, projectId];
  [shown, view.focus] = [null, {}];
  if (!repairs?.some(decisionOn)) return;
  const run = (): void => void (projectId === owner && (shown = repairs));
  notify('No repair was applied. Your decisions are kept.', { action: { title: 'Go back', run } });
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
