/*
 * How alike two sentences are: one minus their edit distance in words, as a share of the longer.
 * A word of up to three letters or a number weighs 1, any other word 2. A word that only has
 * another ending costs a quarter of its weight. Letter case, punctuation and the values of numbers
 * are left to the caller.
 *
 * Every word that is not kept costs at least its weight, so two sentences of similarity s share
 * keys that weigh at least s times the heavier sentence. A memory's index rests on this bound, and
 * stores the keys and weights: a change here needs a migration that builds the index again.
 */

/** The key of every number. */
const NUMBER = '#';

const IDEOGRAPH = '[\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Katakana}\\p{Script=Thai}]';
const WORD = new RegExp(`\\d+(?:[.,]\\d+)*|[[\\p{L}\\p{M}]--${IDEOGRAPH}]+|${IDEOGRAPH}`, 'gv');
/** The same for text in Latin script, several times as fast. */
const LATIN_WORD = /\d+(?:[.,]\d+)*|[a-zªµºß-öø-ɏ]+/g;
const BEYOND_LATIN = /[^ -ɏ\s‐-›€]/;

/** The words and numbers of a text, in lower case. */
export function wordsOf(text: string): string[] {
  const lower = text.toLowerCase().replaceAll('\u00ad', '');
  return (BEYOND_LATIN.test(lower) ? lower.normalize().match(WORD) : lower.match(LATIN_WORD)) ?? [];
}

export const isNumber = (word: string): boolean => word.charCodeAt(0) <= 0x39;

/** The commonest endings of inflection in English, German and their neighbours. */
export const ENDING = /(?:e[dmnrs]?|s)$/;

/** What the forms of a word have in common. It is always a beginning of the word. */
export function keyOf(word: string): string {
  if (isNumber(word)) return NUMBER;
  if (word.length <= 4) return word;
  const ending = ENDING.exec(word.slice(-2))?.[0].length ?? 0;
  return word.slice(0, Math.min(40, Math.max(4, word.length - ending)));
}

export const weightOf = (key: string): number => (key.length <= 3 ? 1 : 2);

/** A sentence, ready to be compared. */
export interface Wording {
  readonly words: readonly string[];
  readonly keys: readonly string[];
  readonly weight: number;
}

export function wordingOf(text: string): Wording {
  const words = wordsOf(text);
  const keys = words.map(keyOf);
  return { words, keys, weight: keys.reduce((sum, key) => sum + weightOf(key), 0) };
}

/** One row of the table of edit distances, used again by every comparison. */
let row = new Float64Array(64);

/**
 * The similarity of two sentences, from 0 to 1. It is 1 only if their words are the same. One that
 * is below `least` may be given as 0.
 */
export function similarity(a: Wording, b: Wording, least = 0): number {
  if (a.weight === 0 || b.weight === 0) return 0;
  const heavier = Math.max(a.weight, b.weight);
  const { length } = b.keys;
  if (row.length <= length) row = new Float64Array(2 * length);
  row[0] = 0;
  for (let j = 0; j < length; j++) row[j + 1] = row[j]! + weightOf(b.keys[j]!);
  for (let i = 0; i < a.keys.length; i++) {
    const key = a.keys[i]!;
    const weight = weightOf(key);
    let diagonal: number = row[0];
    let lowest = (row[0] += weight);
    for (let j = 0; j < length; j++) {
      const other = weightOf(b.keys[j]!);
      const hasSameKey = key === b.keys[j];
      const isSame = hasSameKey && (key === NUMBER || a.words[i] === b.words[j]);
      const change = isSame ? 0 : hasSameKey ? weight / 4 : Math.max(weight, other);
      const cost = Math.min(diagonal + change, row[j + 1]! + weight, row[j]! + other);
      diagonal = row[j + 1]!;
      row[j + 1] = cost;
      lowest = Math.min(lowest, cost);
    }
    if (lowest > (1 - least) * heavier) return 0;
  }
  return Math.max(0, 1 - row[length]! / heavier);
}

/** A share in whole per cent, rounded down, without the errors of floating point. */
export const percentOf = (share: number): number => Math.floor(share * 100 + 1e-6);
