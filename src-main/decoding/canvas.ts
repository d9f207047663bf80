import type { AttentionMask, CacheSlot } from './model.ts';

/**
 * A partial translation in an insertion search: a row of constraints with gaps around them, and the
 * pieces written in those gaps. A constraint *floats* while it has its place in the row but the text
 * before it is unfinished. The model sees its lemma then, and nothing can be inserted inside it.
 */
export interface Canvas {
  /** The indexes of the floating constraints, from left to right. */
  readonly floating: readonly number[];
  /** The cache slots of each gap's pieces. Gap i lies before floating constraint i. */
  readonly gaps: readonly (readonly CacheSlot[])[];
  /** The constraint that settled last. Its lemma stays visible, so that the model can copy from it. */
  readonly lastSettled: number | null;
}

export const EMPTY_CANVAS: Canvas = { floating: [], gaps: [[]], lastSettled: null };

/** The number of T5's relative position buckets. They serve the pieces to the left. */
export const DISTANCE_BUCKETS = 32;

/**
 * The adapter's added buckets: (last settled, next, second, later constraint) × (first, second,
 * later piece).
 */
export const FLOATING_BUCKETS = 12;

/** T5's bucket for a distance: exact for near pieces, then logarithmic up to 128. */
export function distanceBucket(distance: number, buckets = DISTANCE_BUCKETS): number {
  const exact = buckets / 2;
  if (distance < exact) return distance;
  const far = Math.floor((Math.log(distance / exact) / Math.log(128 / exact)) * exact);
  return Math.min(buckets - 1, exact + far);
}

/** Sets a constraint floating at the end of a gap, and opens an empty gap after it. */
export function float(canvas: Canvas, gap: number, constraint: number): Canvas {
  return {
    floating: canvas.floating.toSpliced(gap, 0, constraint),
    gaps: canvas.gaps.toSpliced(gap + 1, 0, []),
    lastSettled: canvas.lastSettled,
  };
}

/** A canvas on which these constraints float in this order. */
export const canvasOf = (floating: readonly number[]): Canvas =>
  floating.reduce((canvas, constraint, gap) => float(canvas, gap, constraint), EMPTY_CANVAS);

/** Appends a piece, given by its cache slot, to a gap. */
export function write(canvas: Canvas, gap: number, slot: CacheSlot): Canvas {
  return { ...canvas, gaps: canvas.gaps.with(gap, [...canvas.gaps[gap]!, slot]) };
}

/** Ends a constraint's floating, so that it can be written as text. The gaps beside it become one. */
export function settle(canvas: Canvas, constraint: number): Canvas {
  const at = canvas.floating.indexOf(constraint);
  return {
    floating: canvas.floating.toSpliced(at, 1),
    gaps: canvas.gaps.toSpliced(at, 2, canvas.gaps.slice(at, at + 2).flat()),
    lastSettled: constraint,
  };
}

/** The ordinary causal mask, for a piece that follows the pieces in these cache slots. */
export function causalMask(slots: readonly CacheSlot[]): { slots: CacheSlot[]; buckets: number[] } {
  return { slots: [...slots], buckets: slots.map((_, at) => distanceBucket(slots.length - at)) };
}

/**
 * The mask for a piece at the end of a gap. The piece sees everything to its left by distance, and
 * the constraints to its right by rank. Free text to the right has no bucket and stays hidden.
 * `lemmaSlots` holds the cache slots of each constraint's lemma. The trainer's canvas.py must agree.
 */
export function gapMask(
  { floating, gaps, lastSettled }: Canvas,
  gap: number,
  lemmaSlots: readonly (readonly CacheSlot[])[],
): AttentionMask {
  const left = floating.slice(0, gap).flatMap((c, at) => [...lemmaSlots[c]!, ...gaps[at + 1]!]);
  const mask = causalMask(gaps[0]!.concat(left));
  [lastSettled, ...floating.slice(gap)].forEach((constraint, rank) => {
    if (constraint === null) return;
    lemmaSlots[constraint]!.forEach((slot, piece) => {
      mask.slots.push(slot);
      mask.buckets.push(DISTANCE_BUCKETS + 3 * Math.min(rank, 3) + Math.min(piece, 2));
    });
  });
  return mask;
}
