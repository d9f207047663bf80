/** An automaton's arcs, by their offsets. A node is the offset of its first arc, and 0 is none. */
interface Arcs {
  readonly root: number;
  readonly label: (arc: number) => number;
  readonly isFinal: (arc: number) => boolean;
  readonly isLast: (arc: number) => boolean;
  readonly next: (arc: number) => number;
  readonly target: (arc: number) => number;
}

function readCfsa2(file: Buffer): Arcs {
  const [TARGET_IS_NEXT, LAST, FINAL, LABEL_INDEX] = [128, 64, 32, 31];
  const labels = file.subarray(8, 8 + file[7]!);
  const arcs = file.subarray(8 + labels.length);
  const addressOf = (arc: number): number => arc + (arcs[arc]! & LABEL_INDEX ? 1 : 2);
  const isLast = (arc: number): boolean => (arcs[arc]! & LAST) > 0;

  function next(arc: number): number {
    let at = addressOf(arc);
    if (!(arcs[arc]! & TARGET_IS_NEXT)) while (arcs[at++]! & 128);
    return at;
  }

  function target(arc: number): number {
    if (arcs[arc]! & TARGET_IS_NEXT) {
      while (!isLast(arc)) arc = next(arc);
      return next(arc);
    }
    let node = 0;
    for (let at = addressOf(arc), shift = 0; ; at++, shift += 7) {
      node |= (arcs[at]! & 127) << shift;
      if (!(arcs[at]! & 128)) return node;
    }
  }

  return {
    root: target(0),
    label: (arc) => (arcs[arc]! & LABEL_INDEX ? labels[arcs[arc]! & LABEL_INDEX]! : arcs[arc + 1]!),
    isFinal: (arc) => (arcs[arc]! & FINAL) > 0,
    isLast,
    next,
    target,
  };
}

function readFsa5(file: Buffer): Arcs {
  const [FINAL, LAST, TARGET_IS_NEXT] = [1, 2, 4];
  const addressSize = file[7]! & 15;
  const arcs = file.subarray(8);
  const has = (flag: number) => (arc: number) => (arcs[arc + 1]! & flag) > 0;
  const leadsToNext = has(TARGET_IS_NEXT);
  const next = (arc: number): number => arc + 1 + (leadsToNext(arc) ? 1 : addressSize);
  const target = (arc: number): number =>
    leadsToNext(arc) ? next(arc) : arcs.readUIntLE(arc + 1, addressSize) >>> 3;
  return {
    root: target(next(0)),
    label: (arc) => arcs[arc]!,
    isFinal: has(FINAL),
    isLast: has(LAST),
    next,
    target,
  };
}

/** Calls `visit` with every string that a Morfologik automaton accepts. It is CFSA2 or FSA5, without numbers on its nodes. */
export function walkAutomaton(file: Buffer, visit: (entry: Buffer) => void): void {
  const read = { '\\fsa\xc6': readCfsa2, '\\fsa\x05': readFsa5 }[file.toString('latin1', 0, 5)];
  if (!read) throw new Error('not a CFSA2 or FSA5 automaton');
  const { root, label, isFinal, isLast, next, target } = read(file);
  const path = Buffer.alloc(1024);
  function walk(node: number, depth: number): void {
    for (let arc = node; ; arc = next(arc)) {
      path[depth] = label(arc);
      if (isFinal(arc)) visit(path.subarray(0, depth + 1));
      const child = target(arc);
      if (child) walk(child, depth + 1);
      if (isLast(arc)) return;
    }
  }
  walk(root, 0);
}
