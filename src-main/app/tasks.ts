import type { Task } from '../api/shell.ts';

export interface TaskControls {
  readonly signal: AbortSignal;
  /** Takes a fraction from 0 to 1, as often as is convenient. */
  readonly progress: (fraction: number) => void;
}

/** What a task rejects with once the user has cancelled it. The window shows no error for it. */
export class Cancelled extends Error {}

export interface Tasks {
  run<T>(label: string, work: (controls: TaskControls) => Promise<T>): Promise<T>;
  cancel(id: number): void;
  /** Cancels every task, and resolves when they have all cleaned up. */
  close(): Promise<void>;
}

const REPORT_MS = 150;

/** Null until enough is done for the estimate to mean something. */
function secondsLeft(elapsedMs: number, fraction: number): number | null {
  if (elapsedMs < 2000 || fraction <= 0) return null;
  return Math.round((elapsedMs / 1000) * (1 / fraction - 1));
}

export function createTasks(onChange: (tasks: Task[]) => void): Tasks {
  const running = new Map<number, { task: Task; stop: AbortController; end?: Promise<unknown> }>();
  const report = (): void => onChange([...running.values()].map(({ task }) => task));
  let lastId = 0;

  return {
    async run(label, work) {
      const id = ++lastId;
      const stop = new AbortController();
      const started = performance.now();
      let reported = 0;
      running.set(id, { task: { id, label, fraction: null, secondsLeft: null }, stop });
      report();

      const progress = (fraction: number): void => {
        const [entry, now] = [running.get(id), performance.now()];
        if (!entry || now - reported < REPORT_MS) return;
        reported = now;
        entry.task = { id, label, fraction, secondsLeft: secondsLeft(now - started, fraction) };
        report();
      };
      try {
        return await (running.get(id)!.end = work({ signal: stop.signal, progress }));
      } catch (error) {
        throw stop.signal.aborted ? new Cancelled() : error;
      } finally {
        running.delete(id);
        report();
      }
    },
    cancel: (id) => running.get(id)?.stop.abort(),
    async close() {
      for (const { stop } of running.values()) stop.abort();
      await Promise.allSettled([...running.values()].map(({ end }) => end));
    },
  };
}
