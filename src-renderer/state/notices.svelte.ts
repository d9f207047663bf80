import type { Task } from '../../src-main/api/shell.ts';
import { call, Cancelled, listen } from './bridge.svelte.ts';

interface NoticeAction {
  readonly title: string;
  readonly key?: string;
  /** The undo step that the action belongs to. It is withdrawn when that is no longer the latest. */
  readonly step?: number;
  readonly run: () => unknown;
}

export interface Notice {
  readonly id: number;
  readonly message: string;
  readonly tone: 'info' | 'danger';
  readonly action?: NoticeAction | undefined;
}

const MOST_SHOWN = 3;
let shown = $state.raw<Notice[]>([]);
let running = $state.raw<readonly Task[]>([]);
let lastId = 0;

listen('tasks.changed', (tasks) => (running = tasks));

export const notices = (): readonly Notice[] => shown;
export const tasks = (): readonly Task[] => running;
export const cancelTask = (id: number): Promise<void> => call('tasks.cancel', id);

export function dismissNotice(id: number): void {
  shown = shown.filter((notice) => notice.id !== id);
}

/** For an offer that was taken up in another way. */
export function withdrawNotice(beginning: string): void {
  shown = shown.filter(({ message }) => !message.startsWith(beginning));
}

/** Takes the button off the notices whose action no longer applies. */
export function withdrawActions(isOutdated: (action: NoticeAction) => boolean): void {
  const outdated = shown.filter(({ action }) => action && isOutdated(action));
  if (outdated.length === 0) return;
  shown = shown.map((each) => (outdated.includes(each) ? { ...each, action: undefined } : each));
}

/** Says something in the corner of the window. An error stays until it is dismissed. */
export function notify(
  message: string,
  { tone = 'info', action }: Partial<Pick<Notice, 'tone' | 'action'>> = {},
): void {
  const id = ++lastId;
  const others = shown.filter((notice) => notice.message !== message);
  shown = [...others, { id, message, tone, action }].slice(-MOST_SHOWN);
  if (tone === 'info') setTimeout(() => dismissNotice(id), action ? 12_000 : 5000);
}

/**
 * Runs an action of the user's. If it fails, the result is undefined and the message goes to
 * `onError`, or else to a notice. A cancelled task is not an error.
 */
export async function attempt<T>(
  action: () => T | Promise<T>,
  onError = (message: string): void => notify(message, { tone: 'danger' }),
): Promise<T | undefined> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Cancelled)) onError(error instanceof Error ? error.message : `${error}`);
    return undefined;
  }
}
