/** Trains the English tagger on the output of label.py, and writes its weights. The run is seeded. */
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import {
  classesOf,
  scoreTags,
  TAGS,
  tokenOf,
  WEIGHT_COUNT,
  wordsOf,
} from '../../src-main/languages/english/perceptron.ts';
import { conjugate } from '../../src-main/languages/english/word.ts';
import { capitalise } from '../../src-main/languages/letters.ts';
import { resourcePath } from '../../src-main/platform/paths.ts';

type Sentence = readonly (readonly [word: string, tag: string])[];

const EPOCHS = 4;
/** The right tag must lead by this much, or the weights are updated. */
const MARGIN = 30;
/** Smaller weights are dropped, which halves the file. */
const LEAST_WEIGHT = 2;

let seed = 1;
const random = (): number => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;
const oneOf = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)]!;

function read(line: string): Sentence {
  const { text, tags } = JSON.parse(line) as { text: string; tags: [number, string][] };
  return wordsOf(text).map(({ 0: word, index }) => {
    const given = /[\p{L}\d]/u.test(word) ? tags.findLast(([start]) => start <= index)?.[1] : '';
    const tag = given?.replace(/^NNP/, 'NN').replace(/^(JJ|RB|W).*/, '$1') ?? '';
    return [word, word === 'cannot' ? 'MD' : TAGS.includes(tag) ? tag : 'X'];
  });
}

const sentences = readFileSync(process.argv[2]!, 'utf8').trim().split('\n').map(read);
const words = sentences.flat();
const isAmbiguous = (word: string): boolean => /^(nv|vn)/.test(classesOf(word));
const uses = (wanted: string): string[] =>
  words
    .flatMap(([word, tag]) => (tag === wanted && word.length > 2 ? word.toLowerCase() : []))
    .filter(isAmbiguous);
const ambiguous = [...new Set(uses('NN'))];
/** Those that the text has as verbs several times, and those that it has not. */
const attested = [...Map.groupBy(uses('VB'), String)].flatMap(([word, all]) =>
  all.length > 2 ? word : [],
);
const unattested = ambiguous.filter((word) => !attested.includes(word));

const phrases = (list: string): Sentence[] =>
  list.split(';').map((phrase) =>
    phrase
      .trim()
      .split(' ')
      .map((each) => each.split('/') as [string, string]),
  );

const BEFORE_IMPERATIVE = phrases(`always/RB; never/RB; then/RB; first/RB; carefully/RB; slowly/RB;
  simply/RB; please/X; do/VB not/RB; if/IN necessary/JJ ,/X; before/IN use/NN ,/X; to/TO continue/VB ,/X;
  after/IN each/DT cycle/NN ,/X; when/W it/PRP stops/VBZ ,/X; stop/VB and/CC`);
const BEFORE_ITEM = phrases('1/CD ./X; 2/CD )/X; -/X; •/X; Note/NN :/X; WARNING/NN :/X; a/X )/X');

/** "You must check the oil" gives "check the oil" or "check oil", or the same with another verb. */
function imperativeIn(sentence: Sentence): Sentence {
  const at = sentence.findIndex(
    ([word, tag], index) =>
      tag === 'VB' &&
      !/^(be|have)$/i.test(word) &&
      /^(MD|TO|)$/.test(sentence[index - 1]?.[1] ?? ''),
  );
  const rest = at < 0 ? [] : sentence.slice(at, at + 14);
  const end = rest.findIndex(([word, tag]) => word === ',' || /^(VB[PZD]|MD|W)$/.test(tag));
  if (at < 0 || (end >= 0 && rest[end]![0] !== ',')) return [];
  const [first, ...others] = end < 0 ? rest : rest.slice(0, end);
  if (others.length < 2) return [];
  const object = others[0]![1] === 'DT' && random() < 0.4 ? others.slice(1) : others;
  // A word that is seldom a verb is only an imperative where a determiner shows it.
  const verbs = /^(PRP|DT)/.test(object[0]![1]) ? ambiguous : attested;
  const verb = random() < 0.4 ? oneOf(verbs) : first![0].toLowerCase();
  return [...(random() < 0.25 ? oneOf(BEFORE_IMPERATIVE) : []), [verb, 'VB'], ...object];
}

/** "If the water flows out" gives "water flows out", or the same with other words. */
function statementIn(sentence: Sentence): Sentence {
  const at = sentence.findIndex(
    ([word, tag], index) =>
      /^(NN VBZ|NNS VBP)$/.test(`${sentence[index - 1]?.[1]} ${tag}`) &&
      !/^(is|are|has|have|does|do|')/.test(word),
  );
  if (at < 0) return [];
  const [[noun, nounTag], [verb, verbTag]] = [sentence[at - 1]!, sentence[at]!];
  const isSwapped = nounTag === 'NN' && (attested.includes(noun.toLowerCase()) || random() < 0.3);
  const other = oneOf(attested);
  const swapped = verbTag === 'VBZ' ? conjugate(other).present[0]! : other;
  return [
    [isSwapped ? oneOf(unattested) : noun, nounTag],
    [random() < 0.4 ? swapped : verb, verbTag],
    ...sentence.slice(at + 1),
  ];
}

/** The first noun phrase of several words, as a heading. */
function headingIn(sentence: Sentence): Sentence {
  const letters = sentence.map(
    ([, tag]) => ({ NN: 'n', NNS: 'n', JJ: 'a', IN: 'i', DT: 'd' })[tag] ?? ' ',
  );
  const found = /(?<=[di])a*n(n+|id?a*n+)/.exec(letters.join(''));
  return found ? sentence.slice(found.index, found.index + found[0].length) : [];
}

/** A sentence as manuals and interfaces may write it: without articles, in a list, or in capitals. */
function restyled(sentence: Sentence): Sentence {
  const isTerse = random() < 0.2;
  const style = random();
  const styled = sentence
    .filter(
      ([word], index) =>
        !isTerse || (index === 1 && sentence[0]![1] === 'VB') || !/^(the|an?)$/i.test(word),
    )
    .map(([word, tag], index) => {
      const hasCapital = index === 0 ? style < 0.95 : style < 0.1 && /^(NN|VB|JJ|RB)/.test(tag);
      return [
        style < 0.03 ? word.toUpperCase() : hasCapital ? capitalise(word) : word,
        tag,
      ] as const;
    });
  if (styled.at(-1)?.[0] === '.' && random() < 0.2) styled.pop();
  return [...(random() < 0.06 ? oneOf(BEFORE_ITEM) : []), ...styled];
}

/** The text has hardly any modals as nouns, so some last nouns of a phrase are replaced by them. */
const withModalNouns = (sentence: Sentence): Sentence =>
  sentence.map(([word, tag], at) => {
    const isLast =
      tag === 'NN' &&
      at > 0 &&
      /^(DT|PRP\$|JJ|NN)$/.test(sentence[at - 1]![1]) &&
      !/^(NN|VB$|RB)/.test(sentence[at + 1]?.[1] ?? '');
    return [
      isLast && random() < 0.004 ? oneOf(['can', 'can', 'will', 'will', 'must', 'might']) : word,
      tag,
    ];
  });

const weights = new Int32Array(WEIGHT_COUNT);
/** Each update times its step, from which the average follows (Daumé, 2006). */
const timed = new Float64Array(WEIGHT_COUNT);
let step = 0;

function learnFrom(sentence: Sentence): void {
  // Hiding some words teaches it to tag those that it has never seen.
  const tokens = sentence.map(([word, tag]) =>
    /^(NN|JJ|VB)/.test(tag) && word.length > 3 && random() < 0.12
      ? { ...tokenOf(word), word: Math.floor(random() * 2 ** 30) }
      : tokenOf(word),
  );
  scoreTags(tokens, weights, (at, features, scores) => {
    step++;
    const right = TAGS.indexOf(sentence[at]![1]);
    const rivals = scores.with(right, scores[right]! - MARGIN);
    const rival = rivals.indexOf(Math.max(...rivals));
    if (rival === right) return;
    for (const place of features) {
      weights[place + right]!++;
      weights[place + rival]!--;
      timed[place + right]! += step;
      timed[place + rival]! -= step;
    }
  });
}

for (let epoch = 0; epoch < EPOCHS; epoch++) {
  const examples = sentences
    .flatMap((each) => [
      each,
      imperativeIn(each),
      statementIn(each),
      random() < 0.3 ? headingIn(each) : [],
    ])
    .filter((each) => each.length > 0)
    .map((sentence) => ({ sentence, lot: random() }))
    .sort((a, b) => a.lot - b.lot);
  for (const { sentence } of examples) learnFrom(restyled(withModalNouns(sentence)));
}

const averaged = Int8Array.from(weights, (weight, at) => {
  const mean = Math.round(weight - timed[at]! / step);
  return Math.abs(mean) < LEAST_WEIGHT ? 0 : Math.max(-127, Math.min(127, mean));
});
writeFileSync(
  resourcePath('models', 'lexicons', 'en-tagger.bin.gz'),
  gzipSync(averaged, { level: 9 }),
);
