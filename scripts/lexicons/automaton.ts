const TARGET_IS_NEXT = 128;
const LAST_ARC = 64;
const FINAL_ARC = 32;
const LABEL_INDEX = 31;

/** Calls `visit` with every string that a Morfologik CFSA2 automaton accepts. */
export function walkAutomaton(file: Buffer, visit: (entry: Buffer) => void): void {
  if (file.toString('latin1', 0, 5) !== '\\fsa\xc6') throw new Error('not a CFSA2 automaton');
  const labels = file.subarray(8, 8 + file[7]!);
  const arcs = file.subarray(8 + labels.length);
  const addressOf = (arc: number): number => arc + (arcs[arc]! & LABEL_INDEX ? 1 : 2);

  function nextArc(arc: number): number {
    let at = addressOf(arc);
    if (!(arcs[arc]! & TARGET_IS_NEXT)) while (arcs[at++]! & 128);
    return at;
  }

  function target(arc: number): number {
    if (arcs[arc]! & TARGET_IS_NEXT) {
      while (!(arcs[arc]! & LAST_ARC)) arc = nextArc(arc);
      return nextArc(arc);
    }
    let node = 0;
    for (let at = addressOf(arc), shift = 0; ; at++, shift += 7) {
      node |= (arcs[at]! & 127) << shift;
      if (!(arcs[at]! & 128)) return node;
    }
  }

  const path = Buffer.alloc(1024);
  function walk(node: number, depth: number): void {
    for (let arc = node; ; arc = nextArc(arc)) {
      const flags = arcs[arc]!;
      path[depth] = flags & LABEL_INDEX ? labels[flags & LABEL_INDEX]! : arcs[arc + 1]!;
      if (flags & FINAL_ARC) visit(path.subarray(0, depth + 1));
      const next = target(arc);
      if (next) walk(next, depth + 1);
      if (flags & LAST_ARC) return;
    }
  }
  walk(target(0), 0);
}
