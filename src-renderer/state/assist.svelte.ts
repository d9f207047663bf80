import { SvelteSet } from 'svelte/reactivity';
import type { Rewritten } from '../../src-main/api/assist.ts';
import type { Answer, Input } from '../../src-main/api/messages.ts';
import type { Segment, Span } from '../../src-main/text/segment.ts';
import type { Match } from '../../src-main/workbench/memories/matches.ts';
import { call, listen } from './bridge.svelte.ts';
import { notify } from './notices.svelte.ts';
import { withRow, withRows } from './rows.svelte.ts';

// What the machine does in a segment at the translator's request.

/** The machine's latest change. Its row shows it for as long as the target is `after`. */
export interface Difference {
  readonly id: number;
  readonly label: string;
  readonly before: string;
  readonly after: string;
}

class Assist {
  difference = $state.raw<Difference | null>(null);
  /** The rows that wait for the machine. */
  readonly busy = new SvelteSet<number>();
}

export const assist = new Assist();

listen('project.changed', () => (assist.difference = null));

async function waiting<T>(id: number, answer: Promise<T>): Promise<T> {
  assist.busy.add(id);
  return answer.finally(() => assist.busy.delete(id));
}

/** `from` is what to show the difference from, if that is not the old target. */
async function rewrite(
  id: number,
  label: string,
  ask: () => Promise<Rewritten>,
  from?: Segment,
): Promise<void> {
  const { row, before } = await waiting(
    id,
    withRows(ask, (answer) => [answer.row]),
  );
  if (!before) return notify('You changed the segment meanwhile, so it stays as you left it.');
  assist.difference = { id, label, before: (from ?? before).text, after: row.target?.text ?? '' };
}

/** Each resolves once the row shows its change. */
export const rewriteRow = {
  translate: (id: number): Promise<void> =>
    rewrite(id, 'Translated', () => call('assist.translate', id)),
  refill: (id: number, selection: Span): Promise<void> =>
    rewrite(id, 'Refilled', () => call('assist.refill', { id, selection })),
  fix: (id: number, key: string, place?: Span): Promise<void> =>
    rewrite(id, 'Fixed', () => call('assist.fix', { id, key, place })),
  repairMatch(id: number, { source, target, percent }: Match): Promise<void> {
    const match = { source, target, percent };
    return rewrite(id, 'Match repaired', () => call('assist.repairMatch', { id, match }), target);
  },
  release: (id: number, occurrence: number): Promise<void> =>
    rewrite(id, 'Term released', () => call('assist.release', { id, occurrence })),
  choose: (id: number, before: Segment, target: Segment): Promise<void> =>
    rewrite(id, 'Changed', () => call('assist.choose', { id, before, target })),
};

export const toggleKept = (id: number, span: Span): Promise<unknown> =>
  withRow(() => call('assist.keep', { id, span }));

export const findAlternatives = (
  id: number,
  at: number | null,
): Promise<Answer<'assist.alternatives'>> => waiting(id, call('assist.alternatives', { id, at }));

/** A completion that cannot be had is only missed. */
export const complete = (id: number, typed: string): Promise<string | null> =>
  call('assist.complete', { id, typed }).catch(() => null);

export const readTrace = (id: number): Promise<Answer<'assist.trace'>> => call('assist.trace', id);

export const changeTerm = (change: Input<'assist.changeTerm'>): Promise<void> =>
  call('assist.changeTerm', change);

export const findTermOffer = (id: number): Promise<Answer<'assist.termOffer'>> =>
  call('assist.termOffer', id).catch(() => null);
