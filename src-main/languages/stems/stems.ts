/**
 * Tells the likely forms of a word in a language that has no paradigms here. A written word is one if
 * it is a stem of the dictionary form with one of that stem's endings, or if Snowball gives both the
 * same stem. Finnish "kauppa" has the stems kaupp- and kaup-, so "kaupassa" is a form and "kaupunki" is not.
 *
 * All words are in lower case. Termbases store keys that are made of roots, so any change to a root
 * must raise `KEY_VERSION`.
 */
import { stem as snowballStem, type IsoCode } from 'multilingual-stemmer';
import type { Stems } from '../language.ts';
import { memo } from '../memo.ts';

/** The pattern of how a dictionary form ends, what its stem has in that place, and the pattern of the stem's endings. */
export type InflectionClass = readonly [citation: string, stem: string, endings: string];

export interface StemRules {
  readonly snowball?: IsoCode;
  readonly classes?: readonly InflectionClass[];
  /** What the end of a stem may turn into: `kk>k t>d`. */
  readonly alternations?: string;
  /** Removes what differs between forms anywhere in a word, such as accents or vowel points. */
  readonly normalise?: (word: string) => string;
  /** The pattern of the articles, prepositions and conjunctions that are written on to a word's front. */
  readonly prefixes?: string;
  /** What a word was before its first sound was mutated. */
  readonly unmutate?: (word: string) => string;
  /** Its endings are particles, which are no part of the term. */
  readonly hasParticles?: boolean;
  /** A word with at least this many letters may also be the first or last part of a compound. */
  readonly shortestPart?: number;
  /** The fewest letters in a stem. It is two unless given. */
  readonly shortestStem?: number;
}

/** Anything longer is no word. */
const LONGEST_WORD = 60;
const LONGEST_PREFIX = 8;

interface Entry {
  readonly normal: string;
  readonly root: string;
  readonly stems: readonly (readonly [stem: string, endings: RegExp])[];
  readonly snowball: string | undefined;
}

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

export function stemsBy(rules: StemRules): Stems {
  const { normalise = (word) => word, shortestStem = 2, shortestPart = Infinity } = rules;
  const classes = (rules.classes ?? []).map(
    ([citation, stem, endings]) =>
      [RegExp(`(?:${citation})$`, 'u'), stem, RegExp(`^(?:${endings})$`, 'u')] as const,
  );
  const alternations = rules.alternations?.split(/\s+/).map((pair) => pair.split('>')) ?? [];
  const prefixes = rules.prefixes && RegExp(`^(?:${rules.prefixes})$`, 'u');
  const snowballOf = (word: string): string | undefined =>
    rules.snowball && normalise(snowballStem(rules.snowball, word));

  function entryOf(word: string): Entry {
    const normal = normalise(word);
    const stems: [string, RegExp][] = [];
    for (const [citation, replacement, endings] of classes) {
      if (!citation.test(normal)) continue;
      const stem = normal.replace(citation, replacement);
      stems.push([stem, endings]);
      for (const [from, to] of alternations)
        if (stem.endsWith(from!)) stems.push([stem.slice(0, -from!.length) + to, endings]);
    }
    const kept = stems.filter(([stem]) => stem.length >= shortestStem);
    const found = snowballOf(word);
    const snowball = found && found.length > 2 ? found : undefined;
    const lengths = kept.map(([stem]) => sharedLength(normal, stem));
    // Snowball gives Serbian stems in Latin letters.
    if (snowball) lengths.push(sharedLength(normal, snowball) || snowball.length - 1);
    const root = normal.slice(0, Math.max(2, Math.min(normal.length, ...lengths)));
    return { normal, root, stems: kept, snowball };
  }
  const remember = memo<Entry>(20_000);

  /** The word itself, then the rest of it behind each prefix, with the offset of that rest. */
  function readingsOf(written: string): [start: number, bare: string][] {
    const readings: [number, string][] = [[0, written]];
    const unmutated = rules.unmutate?.(written) ?? written;
    if (unmutated !== written) readings.push([0, unmutated]);
    for (let at = 1; prefixes && at <= Math.min(LONGEST_PREFIX, written.length - 2); at++) {
      const prefix = written.slice(0, at).replace(/\p{M}/gu, '');
      if (!/\p{M}/u.test(written[at]!) && prefixes.test(prefix))
        readings.push([at, written.slice(at)]);
    }
    return readings;
  }

  /** Where the term ends in a bare word that is a form of it. */
  function endOfForm(bare: string, { normal, root, stems, snowball }: Entry): number | undefined {
    const written = normalise(bare);
    if (!written.startsWith(root)) return undefined;
    if (written === normal) return bare.length;
    const [stem] =
      stems.find(
        ([stem, endings]) => written.startsWith(stem) && endings.test(written.slice(stem.length)),
      ) ?? [];
    if (stem) return rules.hasParticles && stem === normal ? stem.length : bare.length;
    return snowball && [snowball, normal].includes(snowballOf(bare)!) ? bare.length : undefined;
  }

  return {
    rootOf: (word) => entryOf(word).root,
    bareWords: (written) => [...new Set(readingsOf(written).map(([, bare]) => normalise(bare)))],
    findForm(written, word) {
      if (written.length > LONGEST_WORD) return undefined;
      const entry = remember(word, () => entryOf(word));
      for (const [start, bare] of readingsOf(written).reverse()) {
        const end = endOfForm(bare, entry);
        if (end) return { start, end: start + end };
      }
      return undefined;
    },
    findPart(written, word) {
      if (word.length < shortestPart || written.length > LONGEST_WORD) return undefined;
      const entry = remember(word, () => entryOf(word));
      // The other part is a word too, and so nearly as long as the shortest.
      for (let start = shortestPart - 2 || 1; start < written.length - 1; start++) {
        const end = endOfForm(written.slice(start), entry);
        if (end) return { start, end: start + end };
      }
      const opens = written.startsWith(word) && written.length - word.length >= shortestPart;
      return opens ? { start: 0, end: word.length } : undefined;
    },
  };
}
