// The best sequence of beads by dynamic programming, and each bead's probability by the forward-backward
// algorithm. Only a band around a guide is searched, so that cost grows with length alone.
import type { Evidence } from './evidence.ts';
import type { Bead, Sides } from './sentence.ts';

/** The beads with two sides: how many sentences each side has, and the log of how usual that is. */
const SHAPES = (
  [
    [1, 1, 0.9],
    [2, 1, 0.03],
    [1, 2, 0.03],
    [2, 2, 0.001],
    [3, 1, 0.002],
    [1, 3, 0.002],
  ] as const
).map(([sources, targets, share]) => ({ sources, targets, prior: Math.log(share) }));

/** A gap is a run of sentences without a partner. It is cheap to extend, so that a whole chapter can be missing. */
const OPEN_GAP = Math.log(0.01);
const EXTEND_GAP = Math.log(0.4);

function logSum(a: number, b: number): number {
  const high = Math.max(a, b);
  const difference = Math.min(a, b) - high;
  return difference > -15 ? high + Math.log1p(Math.exp(difference)) : high;
}

/** For each number of source sentences, the numbers of target sentences that may go with it. */
function bandOf(
  guide: readonly Sides<number>[],
  width: number,
): { low: Int32Array; high: Int32Array } {
  const [[top, left], [bottom, right]] = [guide[0]!, guide.at(-1)!];
  const rows = bottom - top;
  const [first, last] = [new Int32Array(rows + 1).fill(right), new Int32Array(rows + 1).fill(left)];
  for (const [at, [i, j]] of guide.slice(1).entries()) {
    const [fromI, fromJ] = guide[at]!;
    const slope = (j - fromJ) / (i - fromI + 1);
    for (let row = fromI; row <= i; row++) {
      first[row - top] = Math.min(first[row - top]!, fromJ + Math.floor((row - fromI) * slope));
      last[row - top] = Math.max(last[row - top]!, fromJ + Math.ceil((row - fromI + 1) * slope));
    }
  }
  return {
    low: first.map((_, row) => Math.max(left, first[Math.max(0, row - width)]! - width)),
    high: last.map((_, row) => Math.min(right, last[Math.min(rows, row + width)]! + width)),
  };
}

/**
 * Aligns the sentences between the guide's first point and its last, within `width` sentences of
 * the line through its points, which must be in order.
 */
export function findBeads(
  guide: readonly Sides<number>[],
  width: number,
  evidence: Evidence,
): Bead[] {
  const [[top, left], [bottom, right]] = [guide[0]!, guide.at(-1)!];
  const { low, high } = bandOf(guide, width);
  const offsets = new Int32Array(low.length + 1);
  low.forEach((from, row) => (offsets[row + 1] = offsets[row]! + high[row]! - from + 1));
  /** Every place outside the band is this one cell, which no path reaches. */
  const outside = offsets.at(-1)!;
  const cellAt = (i: number, j: number): number =>
    i >= top && i <= bottom && j >= low[i - top]! && j <= high[i - top]!
      ? offsets[i - top]! + j - low[i - top]!
      : outside;
  const table = (): Float64Array => new Float64Array(outside + 1).fill(-Infinity);

  const scores = new Float32Array(SHAPES.length * (outside + 1));
  for (let i = top + 1; i <= bottom; i++) {
    for (let j = low[i - top]!, cell = cellAt(i, j); j <= high[i - top]!; j++, cell++) {
      for (let shape = 0; shape < SHAPES.length; shape++) {
        const { sources, targets, prior } = SHAPES[shape]!;
        if (cellAt(i - sources, j - targets) === outside) continue;
        scores[cell * SHAPES.length + shape] = prior + evidence(i, j, sources, targets);
      }
    }
  }

  // A path reaches a cell by a pair, or by a gap on one side. A source's gap comes before a target's.
  const ways = [table(), table(), table()] as const;
  const [paired, lostSource, lostTarget] = ways;
  const reached = table();
  function forward(add: (a: number, b: number) => number): void {
    for (let i = top; i <= bottom; i++) {
      for (let j = low[i - top]!, cell = cellAt(i, j); j <= high[i - top]!; j++, cell++) {
        let score = cell === 0 ? 0 : -Infinity;
        for (let shape = 0; shape < SHAPES.length; shape++) {
          const from = cellAt(i - SHAPES[shape]!.sources, j - SHAPES[shape]!.targets);
          score = add(score, reached[from]! + scores[cell * SHAPES.length + shape]!);
        }
        const [above, before] = [cellAt(i - 1, j), cellAt(i, j - 1)];
        paired[cell] = score;
        lostSource[cell] = add(paired[above]! + OPEN_GAP, lostSource[above]! + EXTEND_GAP);
        lostTarget[cell] = add(
          add(paired[before]!, lostSource[before]!) + OPEN_GAP,
          lostTarget[before]! + EXTEND_GAP,
        );
        reached[cell] = add(score, add(lostSource[cell]!, lostTarget[cell]!));
      }
    }
  }

  forward(Math.max);
  const path: { start: Sides<number>; end: Sides<number>; shape?: number }[] = [];
  const indexOfMost = (values: number[]): number => values.indexOf(Math.max(...values));
  for (let [i, j, gap] = [bottom, right, 0]; i > top || j > left;) {
    const [cell, end] = [cellAt(i, j), [i, j] as const];
    const priorAfter = (way: number): number =>
      gap === 0 ? 0 : way === gap ? EXTEND_GAP : way < gap ? OPEN_GAP : -Infinity;
    gap = indexOfMost(ways.map((way, at) => way[cell]! + priorAfter(at)));
    const shape =
      gap > 0
        ? undefined
        : indexOfMost(
            SHAPES.map(
              ({ sources, targets }, at) =>
                reached[cellAt(i - sources, j - targets)]! + scores[cell * SHAPES.length + at]!,
            ),
          );
    i -= shape === undefined ? Number(gap === 1) : SHAPES[shape]!.sources;
    j -= shape === undefined ? Number(gap === 2) : SHAPES[shape]!.targets;
    path.push({ start: [i, j], end, shape });
  }

  forward(logSum);
  const total = reached[outside - 1]!;
  /** For each sentence, the probability that it has a partner. */
  const partnered = [new Float64Array(bottom - top), new Float64Array(right - left)] as const;
  // The three tables now get the scores of all ways to go on from a cell.
  for (let i = bottom; i >= top; i--) {
    for (let j = high[i - top]!, cell = cellAt(i, j); j >= low[i - top]!; j--, cell--) {
      let onward = cell === outside - 1 ? 0 : -Infinity;
      for (let shape = 0; shape < SHAPES.length; shape++) {
        const { sources, targets } = SHAPES[shape]!;
        const to = cellAt(i + sources, j + targets);
        const score = scores[to * SHAPES.length + shape]! + paired[to]!;
        onward = logSum(onward, score);
        const share = reached[cell]! + score - total;
        if (share < -8) continue;
        for (let at = 0; at < sources; at++) partnered[0][i - top + at]! += Math.exp(share);
        for (let at = 0; at < targets; at++) partnered[1][j - left + at]! += Math.exp(share);
      }
      const [below, after] = [lostSource[cellAt(i + 1, j)]!, lostTarget[cellAt(i, j + 1)]!];
      const rest = logSum(onward, after + OPEN_GAP);
      paired[cell] = logSum(rest, below + OPEN_GAP);
      lostSource[cell] = logSum(rest, below + EXTEND_GAP);
      lostTarget[cell] = logSum(onward, after + EXTEND_GAP);
    }
  }

  return path.reverse().map(({ start, end, shape }) => {
    if (shape === undefined) {
      const own =
        start[0] < end[0] ? partnered[0][start[0] - top]! : partnered[1][start[1] - left]!;
      return { start, end, confidence: 1 - own, evidence: 0 };
    }
    const [from, to] = [cellAt(...start), cellAt(...end)];
    const score = scores[to * SHAPES.length + shape]!;
    const confidence = Math.exp(reached[from]! + score + paired[to]! - total);
    return { start, end, confidence, evidence: score - SHAPES[shape]!.prior };
  });
}
