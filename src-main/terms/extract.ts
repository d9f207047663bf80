import { baseLanguage, type LanguagePair } from '../text/language.ts';
import type { PartOfSpeech } from './concept.ts';
import { linkPhrases, type Link, type Side, type TextPair, type Unit } from './extraction/links.ts';
import { dictionaryForm, phrasesOf, spell } from './extraction/phrases.ts';
import { termhood } from './extraction/termhood.ts';
import { readWords, type Word } from './extraction/words.ts';

export type { TextPair };

interface ExtractedTerm extends TextPair {
  /** The segments in which the one translates the other. */
  readonly frequency: number;
  /** Only for ranking. */
  readonly score: number;
  readonly partOfSpeech?: PartOfSpeech;
  readonly example: TextPair;
}

/** A larger memory is sampled evenly down to this many characters, which bounds time and memory. */
const MOST_CHARACTERS = 6_000_000;
const LONGEST_SEGMENT = 1000;

function sample(pairs: Iterable<TextPair>): TextPair[] {
  const distinct = new Map<string, TextPair>();
  let size = 0;
  for (const pair of pairs) {
    const { source, target } = pair;
    const usable =
      source.trim() && target.trim() && Math.max(source.length, target.length) <= LONGEST_SEGMENT;
    if (!usable || distinct.has(source)) continue;
    distinct.set(source, pair);
    size += source.length + target.length;
  }
  const share = Math.min(1, MOST_CHARACTERS / size);
  return [...distinct.values()].filter(
    (_, index) => Math.floor((index + 1) * share) > Math.floor(index * share),
  );
}

const keyOf = (words: readonly Word[]): string => words.map(({ key }) => key).join(' ');

/** For each piece of a source term, the frequency of the commonest term that has it. */
function piecesOf(terms: readonly { links: Link[]; frequency: number }[]): Map<string, number> {
  const within = new Map<string, number>();
  for (const { links, frequency } of terms) {
    const { words } = links[0]![0];
    for (let start = 0; start < words.length; start++) {
      for (let end = start + 1; end <= words.length - (start === 0 ? 1 : 0); end++) {
        const piece = keyOf(words.slice(start, end));
        within.set(piece, Math.max(within.get(piece) ?? 0, frequency));
      }
    }
  }

  return within;
}

/** The least share of their segments that two phrases must have in common (Dice's coefficient). */
const LEAST_DICE = 0.25;

/** Term pairs from parallel segments, the surest and most term-like first, and one for each source term. */
export function extractTerms(
  pairs: Iterable<TextPair>,
  { from, to }: LanguagePair,
  { limit = 200 } = {},
): ExtractedTerm[] {
  const languages = [baseLanguage(from), baseLanguage(to)] as const;
  const read = (text: string, language: string): Side => {
    const words = readWords(text, language);
    return { words, phrases: phrasesOf(words, language) };
  };
  const units = sample(pairs).map((pair): Unit => ({
    pair,
    sides: [read(pair.source, languages[0]), read(pair.target, languages[1])],
  }));
  const spread = [new Map<string, number>(), new Map<string, number>()] as const;
  for (const { sides } of units) {
    sides.forEach(({ phrases }, side) => {
      for (const key of new Set(phrases.map((phrase) => phrase.key)))
        spread[side]!.set(key, (spread[side]!.get(key) ?? 0) + 1);
    });
  }
  const tallies = new Map<string, { links: Link[]; example: TextPair }>();
  linkPhrases(units).forEach((links, index) => {
    for (const [key, link] of new Map(
      links.map((link) => [`${link[0].key}\t${link[1].key}`, link]),
    )) {
      if (!tallies.get(key)?.links.push(link))
        tallies.set(key, { links: [link], example: units[index]!.pair });
    }
  });

  const ranked = [...tallies.values()].flatMap(({ links, example }) => {
    const [source, target] = links[0]!;
    const frequency = links.length;
    const name = source === target;
    const agreement = name
      ? 0.7
      : (2 * frequency) / (spread[0].get(source.key)! + spread[1].get(target.key)!);
    if (frequency < 2 || agreement < LEAST_DICE) return [];
    const weight = name
      ? 1
      : Math.sqrt(termhood(source.words, languages[0]) * termhood(target.words, languages[1]));
    return { links, example, frequency, name, score: Math.log2(frequency) * agreement * weight };
  });

  const within = piecesOf(ranked);
  const terms = new Map<string, ExtractedTerm>();
  for (const { links, example, frequency, name, score } of ranked.sort(
    (a, b) => b.score - a.score,
  )) {
    if (terms.size >= limit) break;
    // A piece that hardly occurs outside a longer term is none itself: "Kingdom".
    if ((within.get(keyOf(links[0]![0].words)) ?? 0) >= 0.9 * frequency) continue;
    const written = (side: 0 | 1): string =>
      name
        ? spell(links[0]![side].words)
        : dictionaryForm(
            links.map((link) => link[side].words),
            languages[side],
          );
    const source = written(0);
    if (terms.has(source.toLowerCase())) continue;
    terms.set(source.toLowerCase(), {
      source,
      target: written(1),
      frequency,
      score,
      partOfSpeech: name ? 'name' : 'noun',
      example,
    });
  }
  return [...terms.values()];
}
