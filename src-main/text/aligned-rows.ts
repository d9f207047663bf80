// The rows of an alignment, and the corrections that a user makes to them.
import type { Segment } from './segment.ts';

/** A sentence of a document. */
export interface RowSentence {
  readonly segment: Segment;
  /** What each tag stands for, by id. */
  readonly tagLabels: Readonly<Record<number, string>>;
}

/** Sentences of a source beside those of its translation. One side may have none. */
export interface AlignedRow {
  /** The index of its pair of documents. */
  readonly file: number;
  readonly sides: readonly [source: readonly RowSentence[], target: readonly RowSentence[]];
  /** From 0 to 1. */
  readonly confidence: number;
  readonly isDoubtful: boolean;
  readonly isDropped: boolean;
}

/** `up` moves the first sentence of a side to the row above, and `down` its last to the row below. */
export const ROW_ACTIONS = ['accept', 'drop', 'join', 'split', 'up', 'down'] as const;

export interface RowEdit {
  readonly action: (typeof ROW_ACTIONS)[number];
  readonly row: number;
  readonly side: 0 | 1;
}

export const isPair = ({ sides }: AlignedRow): boolean => sides.every(({ length }) => length > 0);

/** Whether a row goes into the memory. */
export const isKept = (row: AlignedRow, withDoubtful: boolean): boolean =>
  isPair(row) && !row.isDropped && (withDoubtful || !row.isDoubtful);

type Sides = AlignedRow['sides'];

/** The rows that an edit gives, and the place and number of those they replace. Undefined if it cannot be made. */
export function planEdit(
  rows: readonly AlignedRow[],
  { action, row: at, side }: RowEdit,
): [start: number, replaced: number, ...rows: AlignedRow[]] | undefined {
  const row = rows[at];
  if (!row) return undefined;
  const checked = { ...row, isDoubtful: false, isDropped: false };
  if (action === 'accept') return [at, 1, checked];
  if (action === 'drop') return [at, 1, { ...checked, isDropped: !row.isDropped }];
  const [source, target] = row.sides;
  /** A pair that is left over from a correction has not been looked at. */
  const leftOver = (sides: Sides, from = row): AlignedRow => ({
    ...from,
    sides,
    confidence: 0,
    isDoubtful: !from.isDropped && sides.every(({ length }) => length > 0),
  });
  if (action === 'split') {
    if (source.length + target.length < 2) return undefined;
    const cut = source.length === 1 && target.length === 1 ? 0 : 1;
    return [
      at,
      1,
      leftOver([source.slice(0, 1), target.slice(0, cut)]),
      leftOver([source.slice(1), target.slice(cut)]),
    ];
  }

  const start = action === 'up' ? at - 1 : at;
  const [upper, lower] = [rows[start], rows[start + 1]];
  if (!upper || upper.file !== lower?.file) return undefined;
  const both = (own: 0 | 1): RowSentence[] => [...upper.sides[own], ...lower.sides[own]];
  if (action === 'join') return [at, 2, { ...checked, sides: [both(0), both(1)] }];
  if (row.sides[side].length === 0) return undefined;
  const cutOf = (own: 0 | 1): number =>
    upper.sides[own].length + (own !== side ? 0 : action === 'up' ? 1 : -1);
  const moved = [
    leftOver([both(0).slice(0, cutOf(0)), both(1).slice(0, cutOf(1))], upper),
    leftOver([both(0).slice(cutOf(0)), both(1).slice(cutOf(1))], lower),
  ];
  return [start, 2, ...moved.filter(({ sides }) => sides.some(({ length }) => length > 0))];
}

export function withEdits(rows: readonly AlignedRow[], edits: readonly RowEdit[]): AlignedRow[] {
  const edited = [...rows];
  for (const edit of edits) {
    const plan = planEdit(edited, edit);
    if (plan) edited.splice(...plan);
  }
  return edited;
}
