import type { Row } from '../../src-main/workbench/projects/rows.ts';
import { view } from '../state/view.svelte.ts';

// A sentence that is half typed lacks much. So a finding that arises during typing is held back
// until the word is finished and the typing pauses, the caret moves, or a confirmation is refused.

const PAUSE_MS = 1200;

let typing = $state.raw<{ id: number; caret: number; shown: readonly string[] } | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

const typingIn = (id: number): typeof typing =>
  typing?.id === id && view.activeId === id && view.refusedId !== id ? typing : null;

/** Notes an edit. `row` has the findings from before it. */
export function holdFindings(row: Row, caret: number, isInWord: boolean): void {
  typing = { id: row.id, caret, shown: asShown(row).findings.map(({ key }) => key) };
  clearTimeout(timer);
  if (!isInWord) timer = setTimeout(releaseFindings, PAUSE_MS);
}

export function releaseFindings(): void {
  clearTimeout(timer);
  typing = null;
}

/** The offset at which a row is being typed in, if it is. */
export const typingAt = (id: number): number | undefined => typingIn(id)?.caret;

export const isHeld = (id: number, key: string): boolean =>
  typingIn(id)?.shown.includes(key) === false;

/** The row without the findings that are held back. */
export const asShown = (row: Row): Row =>
  typingIn(row.id)
    ? { ...row, findings: row.findings.filter(({ key }) => !isHeld(row.id, key)) }
    : row;
