import type { Row } from '../../src-main/workbench/projects/rows.ts';
import type { Command } from '../state/commands.svelte.ts';
import { fetchRows, isChecked, rowOf } from '../state/rows.svelte.ts';
import { view } from '../state/view.svelte.ts';

export type RowCommand = Omit<Command, 'run' | 'when'> & {
  readonly when?: (row: Row) => boolean;
  readonly run: (row: Row) => unknown;
};

const active = (): Row | undefined => (view.activeIndex < 0 ? undefined : rowOf(view.activeId));

/** A command on the active row. */
export const onRow = ({ when, run, ...rest }: RowCommand): Command => ({
  ...rest,
  when: () => active() !== undefined && (when?.(active()!) ?? true),
  run: () => run(active()!),
});

/** A command on the active row that a lock rules out. */
export const editing = (spec: RowCommand): Command =>
  onRow({ ...spec, when: (row) => !row.locked && (spec.when?.(row) ?? true) });

/** The row with the findings of the very last keystroke. */
export const checked = async (row: Row): Promise<Row> =>
  isChecked(row.id) ? row : ((await fetchRows([row.id]))[0] ?? row);
