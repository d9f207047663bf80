/**
 * Retrieves the units that guide the decoder. They need not be fuzzy matches: a unit that shares one
 * rare word helps with that word. They are chosen to cover the source's words and phrases between
 * them, by feature decay (Biçici and Yuret 2011).
 */
import { contentKeys, MAX_NEIGHBOURS } from '../../decoding/guidance/neighbours.ts';
import type { Neighbour } from '../../decoding/translator.ts';
import { memoryInfo } from '../../store/memory/info.ts';
import { countOf, idOf, MAX_WEIGHT, newestHolding, weightIn } from '../../store/memory/postings.ts';
import { readText, unitIds } from '../../store/memory/units.ts';
import type { LanguagePair } from '../../text/language.ts';
import type { Segment } from '../../text/segment.ts';
import { wordingOf } from '../../text/similarity.ts';
import { spacedText } from '../../text/words.ts';
import { storedPair } from './languages.ts';
import type { Memory } from './matches.ts';

/** A neighbour, with the name of its memory and its id there. */
export interface NamedNeighbour extends Neighbour {
  readonly memory: string;
  readonly id: number;
}

/** A memory's units in one source language. */
interface Shelf extends Memory {
  readonly language: string;
  readonly targets: readonly string[];
  readonly priority: number;
  readonly isTrusted: boolean;
  readonly lastId: number;
}

/** Of a long segment only the rarest words are looked up, and of a frequent word only the newest units. */
const MAX_KEYS = 40;
const MAX_UNITS_A_KEY = 1000;
/** How many units are compared with the source: the best in all, and the best for each content word. */
const SHORTLIST = { inAll: 16, aKey: 2 };
/** A longer unit would take the model too long to read. */
const MAX_CHARACTERS = 700;
/** A segment gets `MAX_NEIGHBOURS` for so many words, and up to four times as many. */
const WORDS_A_SENTENCE = 30;

const STOP_WORD_WEIGHT = 0.3;
/** What is left of a phrase's weight once a chosen unit has it. */
const DECAY = 0.3;
/** The first memory is the project's own, or the one that the user named first. */
const FIRST_PRIORITY = 1.5;
/** What was confirmed last goes first, so that a correction outranks the older wording. */
const RECENT = { units: 10, priority: 2 };
/** In a memory of up to so many units, a shared noun is hardly a coincidence. */
const SMALL_MEMORY = 200;
/** A unit is not worth reading for less than this share of the source's weight. */
const MIN_GAIN = 0.02;
/** An untrusted memory whose best unit has less is taken to be unrelated to the source, and left out. */
const MIN_BEST_GAIN = 0.085;

/** The runs of one to three keys. */
const phrasesOf = (keys: readonly string[]): string[][] =>
  [1, 2, 3].flatMap((length) => keys.slice(length - 1).map((_, at) => keys.slice(at, at + length)));

/** What each unit shares with the source in hand, by id. All zero between calls. */
let scores = new Float64Array(0);

/** The best units so far, the best first, with the score and the id that another must beat. */
interface Ranking {
  readonly size: number;
  readonly ids: number[];
  score: number;
  id: number;
}

const rankingOf = (size: number): Ranking => ({ size, ids: [], score: -Infinity, id: 0 });

/** Among equal scores the newer unit wins. */
const enters = (ranking: Ranking, id: number, score: number): boolean =>
  score > ranking.score || (score === ranking.score && id > ranking.id);

function enter(ranking: Ranking, id: number, scores: Float64Array): void {
  const { size, ids } = ranking;
  if (ids.includes(id)) return;
  let at = Math.min(ids.length, size - 1);
  for (; at > 0 && (scores[id]! - scores[ids[at - 1]!]! || id - ids[at - 1]!) > 0; at--)
    ids[at] = ids[at - 1]!;
  ids[at] = id;
  if (ids.length < size) return;
  ranking.id = ids[size - 1]!;
  ranking.score = scores[ranking.id]!;
}

/** Adds a key's weight to the scores of the units that hold it. It counts for less in a long unit. */
function addKey(
  scores: Float64Array,
  entries: Uint32Array,
  weight: number,
  factors: Float64Array,
): void {
  for (let at = 0; at < entries.length; at++)
    scores[idOf(entries[at]!)]! += weight * factors[weightIn(entries[at]!)]!;
}

/** The best units for one key. They are ranked among all on the way. */
function rankKey(scores: Float64Array, entries: Uint32Array, inAll: Ranking): number[] {
  const own = rankingOf(SHORTLIST.aKey);
  for (let at = entries.length - 1; at >= 0; at--) {
    const id = idOf(entries[at]!);
    const score = scores[id]!;
    if (enters(own, id, score)) enter(own, id, scores);
    if (enters(inAll, id, score)) enter(inAll, id, scores);
  }
  return own.ids;
}

function clear(scores: Float64Array, entries: Uint32Array): void {
  for (let at = 0; at < entries.length; at++) scores[idOf(entries[at]!)] = 0;
}

/**
 * The units that share most weight with the source, and the best and perhaps the newest for each
 * content word. In a catalogue every word has a full list, so each entry must cost next to nothing.
 */
function shortlist(
  { db, language, isTrusted }: Shelf,
  weights: ReadonlyMap<string, number>,
  content: ReadonlySet<string>,
  ownWeight: number,
): number[] {
  const factors = new Float64Array(MAX_WEIGHT + 1).map((_, at) => 1 / Math.sqrt(at + ownWeight));
  const keys = [...content].sort((a, b) => weights.get(b)! - weights.get(a)!).slice(0, MAX_KEYS);
  const lists = keys.map((key) => newestHolding(db, language, key, MAX_UNITS_A_KEY));
  const newest = idOf(
    Math.max(0, ...lists.map((list) => list.reduce((a, b) => Math.max(a, b), 0))),
  );
  if (scores.length <= newest) scores = new Float64Array(2 * newest + 1);
  lists.forEach((list, at) => addKey(scores, list, weights.get(keys[at]!)!, factors));
  const inAll = rankingOf(SHORTLIST.inAll);
  const ids = lists.flatMap((list) => rankKey(scores, list, inAll));
  for (const list of lists) clear(scores, list);
  if (isTrusted)
    ids.push(...lists.flatMap((list) => (list.length > 0 ? idOf(Math.max(...list)) : [])));
  return [...new Set([...inAll.ids, ...ids])].sort((a, b) => b - a);
}

/** The neighbours of a source, the most useful first. Among equals the earlier memory and the newer unit win. */
export function findNeighbours(
  memories: readonly Memory[],
  source: Segment,
  pair: LanguagePair,
): NamedNeighbour[] {
  const shelves = memories.flatMap((memory, at): Shelf[] => {
    const { from, to } = storedPair(memory.db, pair);
    return (to.length > 0 ? from : []).map((language) => ({
      ...{ ...memory, language, priority: at === 0 ? FIRST_PRIORITY : 1 },
      isTrusted: memory.isOwn || memoryInfo(memory.db).units <= SMALL_MEMORY,
      lastId: memory.isOwn ? (unitIds(memory.db, 'newest').next().value ?? 0) : Infinity,
      targets: to.filter((code) => code !== language),
    }));
  });
  if (shelves.length === 0) return [];
  const text = spacedText(source);
  const { keys, weight: ownWeight } = wordingOf(text);
  const content = contentKeys(text, pair.from).intersection(new Set(keys));
  // The inverse document frequency, smoothed so that it means something in a memory of one unit.
  const units = memories.reduce((sum, { db }) => sum + memoryInfo(db).units, 100);
  const weightOf = (key: string): number => {
    if (!content.has(key)) return STOP_WORD_WEIGHT;
    const count = shelves.reduce((sum, { db, language }) => sum + countOf(db, language, key), 1);
    return Math.log(1 + units / count) / Math.log(units) + STOP_WORD_WEIGHT;
  };
  const weights = new Map([...new Set(keys)].map((key) => [key, weightOf(key)]));
  const wanted = new Map(
    phrasesOf(keys).map((phrase) => [
      phrase.join(' '),
      phrase.reduce((sum, key) => sum + weights.get(key)!, 0) / phrase.length,
    ]),
  );
  const sentences = Math.min(4, Math.ceil(keys.length / WORDS_A_SENTENCE));
  const whole = wanted.values().reduce((sum, each) => sum + each, 0) / sentences;
  const gainOf = ({ shared, factor }: { shared: string[]; factor: number }): number =>
    (factor * shared.reduce((sum, each) => sum + wanted.get(each)!, 0)) / whole;

  const candidates = shelves.flatMap((shelf) => {
    const found = shortlist(shelf, weights, content, ownWeight).flatMap((id) => {
      const segment = readText(shelf.db, id, shelf.language);
      if (!segment || segment.text.length > MAX_CHARACTERS) return [];
      const own = wordingOf(spacedText(segment)).keys;
      const phrases = new Set(phrasesOf(own).map((phrase) => phrase.join(' ')));
      const surplus = own.filter((key) => !weights.has(key)).length;
      const isRecent = id > shelf.lastId - RECENT.units;
      const factor =
        (shelf.priority * (isRecent ? RECENT.priority : 1)) /
        Math.sqrt(1 + surplus / (keys.length + 5));
      return { shelf, id, segment, factor, shared: [...phrases].filter((p) => wanted.has(p)) };
    });
    const isRelated = found.some((each) => gainOf(each) >= MIN_BEST_GAIN * shelf.priority);
    return shelf.isTrusted || isRelated ? found : [];
  });
  const chosen: NamedNeighbour[] = [];
  while (chosen.length < sentences * MAX_NEIGHBOURS) {
    const gains = candidates.map(gainOf);
    const most = Math.max(...gains);
    if (most < MIN_GAIN) break;
    const { shelf, id, segment, shared } = candidates.splice(gains.indexOf(most), 1)[0]!;
    const translation = shelf.targets.map((code) => readText(shelf.db, id, code)).find(Boolean);
    const [from, to] = [segment, translation ?? segment].map((each) => spacedText(each).trim());
    const isUsable = to !== '' && to !== from && to!.length <= 2 * MAX_CHARACTERS;
    // An older translation of the same source would only contradict the newer.
    if (!isUsable || chosen.some((other) => other.source === from)) continue;
    // Unit ids stay below 2²⁴, and an earlier memory outranks a later one.
    const trustedAs = shelf.isTrusted ? id - shelves.indexOf(shelf) * 2 ** 24 : undefined;
    chosen.push({ source: from!, target: to!, trustedAs, id, memory: shelf.name });
    for (const phrase of shared) wanted.set(phrase, wanted.get(phrase)! * DECAY);
  }
  return chosen;
}
