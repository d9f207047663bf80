import { setImmediate } from 'node:timers/promises';

export interface Controls {
  readonly signal?: AbortSignal;
  readonly progress?: (fraction: number) => void;
}

/** Keystrokes pass through this thread, and wait this long at most. */
const SLICE_MS = 5;

/** Like `flatMap`, but it lets other work run every few milliseconds. Rejects once aborted. */
export async function flatMapInSlices<T, R>(
  items: readonly T[],
  visit: (item: T) => readonly R[],
  { signal, progress }: Controls = {},
): Promise<R[]> {
  const results: R[] = [];
  let deadline = performance.now() + SLICE_MS;
  for (const [index, item] of items.entries()) {
    for (const result of visit(item)) results.push(result);
    if (performance.now() < deadline) continue;
    progress?.(index / items.length);
    await setImmediate();
    signal?.throwIfAborted();
    deadline = performance.now() + SLICE_MS;
  }
  return results;
}
