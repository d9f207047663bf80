// IBM Model 1 with a preference for the diagonal, trained in both directions.

/** The keys of a segment's content words, and of its translation's. */
type WordPair = readonly [readonly string[], readonly string[]];

/** For each word of one side, the word of the other that it translates, or -1. */
export interface Alignment {
  readonly ofSource: readonly number[];
  readonly ofTarget: readonly number[];
}

const ITERATIONS = 6;
/** How strongly a word is expected at the same relative place in the translation. */
const TENSION = 2;
/** The weight of translating nothing. */
const UNALIGNED = 0.002;

/** For each word of side 1, the word of side 0 that best explains it. */
function alignOneWay(pairs: readonly WordPair[]): number[][] {
  // Each pair of words that ever meet has a number; `cells` holds it for every meeting.
  const numbers = new Map<string, Map<string, number>>();
  const owners: number[] = [];
  const cells = new Int32Array(
    pairs.reduce((sum, [given, made]) => sum + given.length * made.length, 0),
  );
  const rowNumbers = new Map<string, number>();
  let filled = 0;
  for (const [given, made] of pairs) {
    for (const word of given) {
      if (!numbers.has(word)) numbers.set(word, new Map());
      if (!rowNumbers.has(word)) rowNumbers.set(word, rowNumbers.size);
      const row = numbers.get(word)!;
      for (const other of made) {
        if (!row.has(other)) row.set(other, owners.push(rowNumbers.get(word)!) - 1);
        cells[filled++] = row.get(other)!;
      }
    }
  }

  const chances = new Float32Array(owners.length).fill(1);
  const best = pairs.map(([, made]) => made.map(() => -1));
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const counts = new Float32Array(owners.length);
    let base = 0;
    pairs.forEach(([given, made], pair) => {
      const weights = new Float32Array(given.length);
      for (let j = 0; j < made.length; j++) {
        let total = UNALIGNED;
        let most = UNALIGNED;
        best[pair]![j] = -1;
        for (let i = 0; i < given.length; i++) {
          const distance = Math.abs((i + 0.5) / given.length - (j + 0.5) / made.length);
          const weight =
            (chances[cells[base + i * made.length + j]!]! * (given[i] === made[j] ? 4 : 1)) /
            (1 + TENSION * distance) ** 2;
          total += weights[i] = weight;
          if (weight > most) [most, best[pair]![j]] = [weight, i];
        }
        for (let i = 0; i < given.length; i++)
          counts[cells[base + i * made.length + j]!]! += weights[i]! / total;
      }
      base += given.length * made.length;
    });
    // Starting each total at 1 keeps a rare word from explaining everything near it.
    const totals = new Float32Array(rowNumbers.size).fill(1);
    counts.forEach((count, cell) => (totals[owners[cell]!]! += count));
    counts.forEach((count, cell) => (chances[cell] = count / totals[owners[cell]!]!));
  }
  return best;
}

/** Time and memory grow with the sum, over the pairs, of the product of their lengths. */
export function alignWords(pairs: readonly WordPair[]): Alignment[] {
  const ofTarget = alignOneWay(pairs);
  const ofSource = alignOneWay(pairs.map(([source, target]) => [target, source]));
  return pairs.map((_, index) => ({ ofSource: ofSource[index]!, ofTarget: ofTarget[index]! }));
}
