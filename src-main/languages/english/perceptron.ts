/**
 * A part-of-speech tagger: an averaged perceptron with hashed features (Collins, 2002). It reads a
 * sentence from left to right twice, and the second pass sees the tags that the first gave to later
 * words. Any change to the features needs new weights, from scripts/tagger.
 */
import { memo } from '../memo.ts';
import { partsOfSpeech } from './word.ts';

/** Penn Treebank tags. Names count as nouns, and `X` is anything else. */
export const TAGS =
  'X NN NNS JJ VB VBP VBZ VBD MD VBN VBG RB DT PRP$ PRP IN TO CC W CD RP POS'.split(' ');

/** A feature's weights for all tags stand together, from the place that its hash gives. */
const PLACES = 2 ** 21;
export const WEIGHT_COUNT = PLACES + TAGS.length;

/** The hashes of what is known of a word. */
export interface Token {
  readonly word: number;
  readonly shape: number;
  readonly ending: number;
  readonly suffix: number;
  /** The parts of speech that the lexicon allows. */
  readonly classes: number;
}

export const wordsOf = (sentence: string): RegExpExecArray[] => [
  ...sentence
    .replaceAll('’', "'")
    .matchAll(/\p{L}{1,6}(?=n't)|n't|'(?:s|re|ve|ll|d|m)\b|[\p{L}\p{N}]+|[^\s\ufffc]/giu),
];

/** The lexicon's parts of speech for a word in lower case. A capital marks those that it has as an inflected form. */
export function classesOf(word: string): string {
  const stem = word.replace(/(s|ed|ing)$/, '');
  const stems = [stem, `${stem}e`, stem.replace(/ie?$/, 'y'), stem.slice(0, -1)];
  const parts = stem === word ? '' : (stems.map(partsOfSpeech).find(Boolean) ?? '');
  return (
    partsOfSpeech(word) + parts.replace(word.endsWith('s') ? /[ar]/g : /[nar]/g, '').toUpperCase()
  );
}

const mix = (hash: number, value: number): number => {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
};
const hashOf = (text: string): number =>
  [...text].reduce((hash, letter) => mix(hash, letter.codePointAt(0)!), 7);

const remember = memo<Token>(20000);

export const tokenOf = (text: string): Token =>
  remember(text, () => {
    const lower = text.toLowerCase().replace(/\d+/g, '0');
    const shape = text
      .replace(/\p{Lu}+/gu, 'A')
      .replace(/\p{Ll}+/gu, 'a')
      .replace(/\d+/g, '0');
    const ending = /(ss|s|ed|ing|ly)$/.exec(lower)?.[0] ?? '';
    return {
      word: hashOf(lower),
      shape: hashOf(shape),
      ending: hashOf(ending),
      suffix: hashOf(lower.slice(-3)),
      classes: hashOf(classesOf(lower) + ending),
    };
  });

const EDGE: Token = { word: 1, shape: 1, ending: 1, suffix: 1, classes: 1 };
const UNTAGGED = 99;
const FINITE = new Set(['VBP', 'VBZ', 'VBD', 'MD'].map((tag) => TAGS.indexOf(tag)));
const VERBS = new Set([...FINITE, ...['VB', 'VBN', 'VBG'].map((tag) => TAGS.indexOf(tag))]);

function featuresAt(tokens: readonly Token[], tags: readonly number[], at: number): number[] {
  const [a, b, c, d, e] = [-2, -1, 0, 1, 2].map((by) => tokens[at + by] ?? EDGE) as [
    Token,
    Token,
    Token,
    Token,
    Token,
  ];
  const [l3, l2, l1, r1, r2] = [-3, -2, -1, 1, 2].map((by) => tags[at + by] ?? -1) as [
    number,
    number,
    number,
    number,
    number,
  ];
  const before = tags.slice(Math.max(0, at - 10), at).findLast((tag) => VERBS.has(tag)) ?? -1;
  const after = tags.slice(at + 1, at + 7).find((tag) => FINITE.has(tag)) ?? -1;
  const last = tokens.at(-1)!.shape;
  // prettier-ignore
  return [
    [c.word], [c.suffix], [c.classes], [b.word], [d.word], [a.word], [e.word], [d.suffix], [b.suffix],
    [b.shape, c.shape, d.shape], [c.shape, c.classes, b.shape], [b.word, c.word], [c.word, d.word],
    [b.word, c.classes], [c.classes, d.word], [c.classes, d.classes], [b.classes, c.classes],
    [c.ending, d.classes, e.classes], [a.word, b.word], [l1], [l2, l1], [l3, l2, l1], [l1, c.word],
    [l1, c.classes], [l2, b.word], [l1, d.word], [l1, d.classes], [l1, c.ending, r1], [c.word, r1],
    [r1, r2], [l1, r1, r2], [l2, l1, r1], [c.classes, r1], [before, l1, c.ending],
    [before, after, l1, c.ending], [before, b.word], [l1, after, last, c.ending],
    [l1, d.ending, e.word], [l1, c.word, r1], [c.classes, d.classes, e.word, l1],
    [b.classes, c.classes, d.classes], [l2, l1, c.ending, d.ending], [l2, b.classes, c.classes],
  ].map((values, index) => values.reduce(mix, mix(7, index)) & (PLACES - 1));
}

/** The scores of all tags for each word. `learn` is called with each decision, in training. */
export function scoreTags(
  tokens: readonly Token[],
  weights: Int8Array | Int32Array,
  learn?: (at: number, features: readonly number[], scores: readonly number[]) => void,
): number[][] {
  const tags = tokens.map(() => UNTAGGED);
  const pass = (): number[][] =>
    tokens.map((_, at) => {
      const features = featuresAt(tokens, tags, at);
      const scores = TAGS.map(() => 0);
      for (const place of features)
        for (let tag = 0; tag < scores.length; tag++) scores[tag]! += weights[place + tag]!;
      tags[at] = scores.indexOf(Math.max(...scores));
      learn?.(at, features, scores);
      return scores;
    });
  pass();
  return pass();
}
