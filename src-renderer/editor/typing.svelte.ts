import type { Row } from '../../src-main/workbench/projects/rows.ts';
import { view } from '../state/view.svelte.ts';

// A sentence that is half typed lacks much. So a finding that arises during typing is held back
// until the word is finished and the typing pauses, the caret moves, or a confirmation is refused.

const PAUSE_MS = 1200;

/** Every row on screen reads this, so it changes only when the typing starts or ends. */
let typing = $state.raw<{ id: number; shown: readonly string[] } | null>(null);
let caret = $state(0);
let timer: ReturnType<typeof setTimeout> | undefined;

const typingIn = (id: number): typeof typing =>
  typing?.id === id && view.activeId === id && view.refusedId !== id ? typing : null;

/** Notes an edit. `row` has the findings from before it. */
export function holdFindings(row: Row, at: number, isInWord: boolean): void {
  const shown = asShown(row).findings.map(({ key }) => key);
  if (typingIn(row.id)?.shown.length !== shown.length) typing = { id: row.id, shown };
  caret = at;
  clearTimeout(timer);
  if (!isInWord) timer = setTimeout(releaseFindings, PAUSE_MS);
}

export function releaseFindings(): void {
  clearTimeout(timer);
  typing = null;
}

export const isTyping = (id: number): boolean => typingIn(id) !== null;

/** The offset at which a row is being typed in, if it is. */
export const typingAt = (id: number): number | undefined => (isTyping(id) ? caret : undefined);

export const isHeld = (id: number, key: string): boolean =>
  typingIn(id)?.shown.includes(key) === false;

/** The row without the findings that are held back. It is the same object if there are none. */
export function asShown(row: Row): Row {
  const findings = row.findings.filter(({ key }) => !isHeld(row.id, key));
  return findings.length < row.findings.length ? { ...row, findings } : row;
}
