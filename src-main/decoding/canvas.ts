import type { Cell, Read } from './model.ts';

/**
 * A partial translation: floating constraints in their order, and what has been written in the
 * gaps around them. A constraint is one item, so nothing can be inserted inside it.
 *
 * The decoder's cache is in the order of reading, not of the canvas. What tells the model where a
 * cell lies is the bucket through which a read sees it, so any gap can be read from.
 */
export interface Canvas {
  /** Indexes of constraints. */
  readonly floating: readonly number[];
  /** Gap i lies before floating constraint i; the last gap follows them all. */
  readonly gaps: readonly (readonly Cell[])[];
  /** The constraint that settled last. It stays in sight, to be copied from. */
  readonly passed: number | null;
}

export const EMPTY_CANVAS: Canvas = { floating: [], gaps: [[]], passed: null };

/** T5's own buckets, for cells to the left. */
export const DISTANCE_BUCKETS = 32;

/** Learned buckets: (just passed, next, second, later) × (first, second, later piece). */
export const FLOATING_BUCKETS = 12;

/** T5's rule: exact for near pieces, then logarithmic up to 128. */
export function distanceBucket(distance: number, buckets = DISTANCE_BUCKETS): number {
  const exact = buckets / 2;
  if (distance < exact) return distance;
  const far = Math.floor((Math.log(distance / exact) / Math.log(128 / exact)) * exact);
  return Math.min(buckets - 1, exact + far);
}

/** Places a constraint at the end of a gap, which opens an empty gap after it. */
export function float(canvas: Canvas, gap: number, constraint: number): Canvas {
  return {
    floating: canvas.floating.toSpliced(gap, 0, constraint),
    gaps: canvas.gaps.toSpliced(gap + 1, 0, []),
    passed: canvas.passed,
  };
}

export function write(canvas: Canvas, gap: number, cell: Cell): Canvas {
  return { ...canvas, gaps: canvas.gaps.with(gap, [...canvas.gaps[gap]!, cell]) };
}

/** The constraint stops floating, to be written out in its context. The gaps beside it join. */
export function settle(canvas: Canvas, constraint: number): Canvas {
  const at = canvas.floating.indexOf(constraint);
  return {
    floating: canvas.floating.toSpliced(at, 1),
    gaps: canvas.gaps.toSpliced(at, 2, canvas.gaps.slice(at, at + 2).flat()),
    passed: constraint,
  };
}

/** What a piece sees that follows these cells. */
export function sightAfter(cells: readonly Cell[]): { cells: Cell[]; buckets: number[] } {
  return { cells: [...cells], buckets: cells.map((_, at) => distanceBucket(cells.length - at)) };
}

/**
 * What a piece at the end of a gap sees: everything to its left by distance, and the constraints
 * to its right by rank. The adapter has no bucket for free text to the right, which stays hidden.
 * `cellsOf` holds each constraint's floating cells. The trainer's canvas.py is the same rule.
 */
export function sightFrom(
  { floating, gaps, passed }: Canvas,
  gap: number,
  cellsOf: readonly (readonly Cell[])[],
): Pick<Read, 'cells' | 'buckets'> {
  const passedOver = floating.slice(0, gap).flatMap((c, at) => [...cellsOf[c]!, ...gaps[at + 1]!]);
  const sight = sightAfter(gaps[0]!.concat(passedOver));
  [passed, ...floating.slice(gap)].forEach((constraint, rank) => {
    if (constraint === null) return;
    cellsOf[constraint]!.forEach((cell, piece) => {
      sight.cells.push(cell);
      sight.buckets.push(DISTANCE_BUCKETS + 3 * Math.min(rank, 3) + Math.min(piece, 2));
    });
  });
  return sight;
}
