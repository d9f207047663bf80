import { untrack } from 'svelte';
import { keyOf, withoutShift } from './keys.ts';
import { IS_MAC, keyLabel, presetOnMac } from './mac-keys.ts';
import { attempt } from './notices.svelte.ts';
import { settings } from './settings.svelte.ts';

/** An action that the palette lists and a key can run. */
export interface Command {
  /** Stable: the user's own keys are stored under it. */
  readonly id: string;
  readonly title: string;
  /** As `keyOf` names it. Either one key for both presets, or one for each. */
  readonly key?: string | { readonly trados: string; readonly memoq: string };
  /** A second key that many people try. It gives way to any other use of that key. */
  readonly alias?: string;
  /** Whether the key keeps its usual meaning in a text field. */
  readonly yieldsToFields?: boolean;
  /** Whether it can run now. Always, if absent. */
  readonly when?: () => boolean;
  readonly run: () => unknown;
}

let offers = $state.raw<readonly { commands: readonly Command[] }[]>([]);
const offered = $derived([...new Set(offers.flatMap(({ commands }) => commands))]);

export const allCommands = (): readonly Command[] => offered;
export const canRun = (command: Command): boolean => command.when?.() ?? true;

/** Offers commands for as long as the calling component is mounted. */
export function offerCommands(commands: readonly Command[]): void {
  $effect(() => {
    // A component that replaces another may offer the same commands before the first withdraws them.
    const offer = { commands };
    untrack(() => (offers = [...offers, offer]));
    return () => queueMicrotask(() => (offers = offers.filter((other) => other !== offer)));
  });
}

export function boundKey({ id, key = '' }: Command): string {
  const preset = typeof key === 'string' ? key : key[settings.keyPreset];
  return settings.keys[id] ?? (IS_MAC ? presetOnMac(preset) : preset);
}

export const commandById = (id: string): Command | undefined => offered.find((c) => c.id === id);

/** The key of a command, to show in a hint. Empty if it has none. */
export function keyFor(id: string): string {
  const command = commandById(id);
  return command ? keyLabel(boundKey(command)) : '';
}

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing on screen depends on it
const running = new Set<string>();

/**
 * A command that asks the user something, or has no key of its own, is not started again while it
 * runs. The others, such as confirming a segment, act on every key press.
 */
function start({ id, title, key, run }: Command): void {
  if (running.has(id)) return;
  if (title.endsWith('…') || !key) running.add(id);
  void attempt(run).finally(() => running.delete(id));
}

export function runCommand(id: string): void {
  const command = commandById(id);
  if (command && canRun(command)) start(command);
}

/** Runs the command that a key press stands for. A dialog keeps the keys to itself. */
export function dispatchKey(event: KeyboardEvent): void {
  // Enter, Escape and the arrows belong to the input method while it composes, in every field.
  if (event.isComposing) return event.stopPropagation();
  const key = keyOf(event);
  if (!key || document.querySelector('dialog[open]')) return;
  const inField = event.target instanceof HTMLElement && event.target.matches('input, textarea');
  const usable = (command: Command): boolean =>
    !(inField && command.yieldsToFields) && canRun(command);
  const command =
    offered.find((c) => boundKey(c) === key && usable(c)) ??
    offered.find((c) => c.alias === key && usable(c)) ??
    offered.find((c) => boundKey(c) === withoutShift(key) && usable(c));
  if (!command) return;
  event.preventDefault();
  event.stopPropagation();
  start(command);
}
