import type { Changes, UndoLog } from '../../store/projects/undo-log.ts';

/** One thing that the translator did, however many segments it changed. */
export interface Step extends Changes {
  /** Names the step. No two steps have the same number, whatever their project. */
  readonly number: number;
  /** Completes "Undo …". */
  readonly label: string;
}

/** The undo and redo stacks of an open project. The steps on them are in its undo log. */
export interface History {
  readonly done: readonly Step[];
  readonly undone: readonly Step[];
}

/** What a change does to the history, and the step that it made, if it changed anything. */
export interface Outcome {
  readonly history: History;
  readonly step: Step | undefined;
}

export const NO_HISTORY: History = { done: [], undone: [] };

const MOST_STEPS = 1000;

let lastNumber = 0;

function logged(log: UndoLog, label: string, change: () => void, number = ++lastNumber): Step {
  return { number, label, ...log.record(number, change) };
}

const unlessEmpty = (step: Step): Step | undefined =>
  step.ids.length > 0 || step.changesFiles ? step : undefined;

/** Runs a change as a new step, or as more of the latest one. */
export function record(
  log: UndoLog,
  history: History,
  label: string,
  change: () => void,
  continues: boolean,
): Outcome {
  const number = continues ? history.done.at(-1)?.number : undefined;
  const step = unlessEmpty(logged(log, label, change, number));
  if (!step) return { history, step };
  const done = [...history.done.slice(0, continues ? -1 : undefined), step];
  const expired = done.splice(0, Math.max(0, done.length - MOST_STEPS));
  for (const { number } of [...expired, ...history.undone]) log.drop(number);
  return { history: { done, undone: [] }, step };
}

/** Runs a change that is not the translator's, and so is not undone. */
export function pass(log: UndoLog, history: History, change: () => void): Outcome {
  const step = unlessEmpty(logged(log, '', change));
  if (step) log.drop(step.number);
  return { history, step };
}

/** Reverts the latest step of one stack. That is itself logged, as a step of the other stack. */
export function revert(log: UndoLog, history: History, from: keyof History): Outcome {
  const latest = history[from].at(-1);
  if (!latest) return { history, step: undefined };
  const step = logged(log, latest.label, () => log.revert(latest.number));
  log.drop(latest.number);
  const to = from === 'done' ? 'undone' : 'done';
  return {
    history: { ...history, [from]: history[from].slice(0, -1), [to]: [...history[to], step] },
    step,
  };
}
