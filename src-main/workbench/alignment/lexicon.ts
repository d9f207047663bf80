// What a sentence shares with its translation: numbers, names, cognates and structure at first, and
// then the words that a first alignment shows to go together (Moore 2002; Varga et al. 2005).
import { isNumber, wordsOf } from '../../text/similarity.ts';
import { spacedText } from '../../text/words.ts';
import { bothSides, SIDES, type Sentence, type Sides } from './sentence.ts';

/** Words with the same first letters are taken for forms of one word, or for cognates. */
const PREFIX = 5;
const MAX_KEYS = 200;

/** The keys of a document. Each has a number, which is its index in `names`. */
export interface Keys {
  readonly names: readonly string[];
  readonly bySentence: readonly Int32Array[];
  /** How many sentences have each key. */
  readonly counts: readonly number[];
}

/** A key of the source and one of the target that translate each other. */
export interface Entry {
  readonly keys: Sides<number>;
  /** On each side, how probable it is that a sentence's translation has the other key. */
  readonly kept: Sides<number>;
}

const keyOf = (word: string): string =>
  isNumber(word)
    ? `#${word.replace(/\D/g, '')}`
    : word
        .normalize('NFD')
        .replace(/[\u0300-\u036f]/g, '')
        .replace(/[kz]/g, 'c')
        .slice(0, PREFIX);

/** All keys but words begin with `#`. */
function namesIn(
  { segment, tagLabels, startsParagraph, role }: Sentence,
  next?: Sentence,
): string[] {
  const text = spacedText(segment).normalize('NFKC');
  const marks = [
    startsParagraph && 'first',
    (next?.startsParagraph ?? true) && 'last',
    role,
    ...Object.values(tagLabels),
    ...(text.match(/[?!:(%]/g) ?? []),
    /["“”„«「]/.test(text) && 'quotation',
  ];
  return [...marks.flatMap((mark) => (mark ? `# ${mark}` : [])), ...wordsOf(text).map(keyOf)];
}

export function keysOf(sentences: readonly Sentence[]): Keys {
  const numbers = new Map<string, number>();
  const counts: number[] = [];
  const bySentence = sentences.map((sentence, at) =>
    Int32Array.from(
      [...new Set(namesIn(sentence, sentences[at + 1]))].slice(0, MAX_KEYS),
      (name) => {
        if (!numbers.has(name)) numbers.set(name, counts.push(0) - 1);
        counts[numbers.get(name)!]!++;
        return numbers.get(name)!;
      },
    ),
  );
  return { names: [...numbers.keys()], bySentence, counts };
}

/** The keys that both documents have. Short words are left out, since they are alike by chance. */
export function sharedKeys(sides: Sides<Keys>): Entry[] {
  const inTarget = new Map(sides[1].names.map((name, key) => [name, key]));
  return sides[0].names.flatMap((name, key) => {
    const isWord = !name.startsWith('#');
    if (!inTarget.has(name) || (isWord && name.length < 4)) return [];
    const keys = [key, inTarget.get(name)!] as const;
    const counts = bothSides((side) => sides[side].counts[keys[side]]!);
    const together = (isWord ? 0.7 : 0.85) * Math.min(...counts);
    return { keys, kept: bothSides((side) => together / counts[side]) };
  });
}

const LEAST_TOGETHER = 3;
const LEAST_DICE = 0.2;
/** How many times as often as by chance two words must meet. */
const LEAST_LIFT = 2;

/** Learns a lexicon from pairs of sentences, by competitive linking (Melamed 2000). */
export function learnLexicon(sides: Sides<Keys>, pairs: readonly Sides<number>[]): Entry[] {
  const holders = bothSides((side) => {
    const byKey = sides[side].names.map((): number[] => []);
    for (const pair of pairs)
      for (const key of sides[side].bySentence[pair[side]]!) byKey[key]!.push(pair[1]);
    return byKey;
  });
  const shared = new Map(sharedKeys(sides).map((entry) => [entry.keys[0], entry]));
  const candidates: (Entry & { rank: number })[] = [];
  const met = new Int32Array(sides[1].names.length);
  for (const [key, sentences] of holders[0].entries()) {
    const others: number[] = [];
    for (const at of sentences) {
      for (const other of sides[1].bySentence[at]!) if (met[other]!++ === 0) others.push(other);
    }
    const same = shared.get(key);
    if (same) {
      // What was assumed of a shared key counts as two sentences.
      const kept = bothSides(
        (side) =>
          (met[same.keys[1]]! + 2 * same.kept[side]) / (holders[side][same.keys[side]]!.length + 2),
      );
      candidates.push({ keys: same.keys, kept, rank: Math.min(...kept) + 0.2 });
    }
    for (const other of others) {
      const together = met[other]!;
      met[other] = 0;
      if (together < LEAST_TOGETHER) continue;
      const counts = [sentences.length, holders[1][other]!.length] as const;
      // One meeting is not counted, or the pairs that are learnt from would prove themselves.
      const rank = (2 * (together - 1)) / (counts[0] + counts[1]);
      if (rank < LEAST_DICE || together * pairs.length < LEAST_LIFT * counts[0] * counts[1])
        continue;
      candidates.push({
        keys: [key, other],
        kept: bothSides((side) => (together - 1) / counts[side]),
        rank,
      });
    }
  }
  const taken = bothSides(() => new Set<number>());
  return candidates
    .sort((a, b) => b.rank - a.rank)
    .filter(({ keys }) => {
      if (SIDES.some((side) => taken[side].has(keys[side]))) return false;
      for (const side of SIDES) taken[side].add(keys[side]);
      return true;
    });
}

/** The longest chain, in the order of both documents, of the rare keys' places (Simard and Plamondon 1998). */
export function anchorsOf(sides: Sides<Keys>, lexicon: readonly Entry[]): Sides<number>[] {
  const places = bothSides((side) => {
    const byKey = sides[side].names.map((): number[] => []);
    sides[side].bySentence.forEach((keys, at) => keys.forEach((key) => byKey[key]!.push(at)));
    return byKey;
  });
  const points = lexicon
    .map(({ keys }) => bothSides((side) => places[side][keys[side]]!))
    .filter(([own, other]) => own.length === other.length && own.length <= 20)
    .flatMap(([own, other]) => own.map((at, index) => [at, other[index]!] as const))
    .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  interface Chain {
    readonly point: Sides<number>;
    readonly before: Chain | undefined;
  }
  /** For each length, the chain that ends earliest in the target. */
  const chains: Chain[] = [];
  for (const point of points) {
    let [low, high] = [0, chains.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (chains[middle]!.point[1] <= point[1]) low = middle + 1;
      else high = middle;
    }
    chains[low] = { point, before: chains[low - 1] };
  }
  const anchors = [];
  for (let chain = chains.at(-1); chain; chain = chain.before) anchors.push(chain.point);
  return anchors.reverse();
}
