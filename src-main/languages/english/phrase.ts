import { capitalise, hasInnerCapital, isAllCapitals } from '../letters.ts';
import {
  buildParadigm,
  row,
  surround,
  type Grammar,
  type Paradigm,
  type PartOfSpeech,
} from '../paradigm.ts';
import { compare, conjugate, isPlural, partsOfSpeech, pluralsOf, singularOf } from './word.ts';

const PREPOSITION = /^(of|for|in|on|at|to|by|with|without|from|under|against|per|between|into)$/i;
const PARTICLE = /^(up|down|in|out|on|off|over|back|away|through|to|for|with|into|from)$/i;

const ADJECTIVE_LAST =
  /^((attorney|secretary|director|directorate|governor|consul|inspector|auditor|advocate|solicitor) general|notary public|court martial|body corporate|heir apparent|account (payable|receivable))$/i;

const GUESSES: Record<string, PartOfSpeech> = { n: 'noun', v: 'verb', a: 'adjective', r: 'adverb' };

/** The word that takes the plural: the last, or the last before a preposition ("bills of lading"). */
export function nounHeadIndex(words: readonly string[]): number {
  if (words.length === 2 && ADJECTIVE_LAST.test(words.join(' '))) return 0;
  const preposition = words.findIndex(
    (word, index) => index > 0 && index < words.length - 1 && PREPOSITION.test(word),
  );
  return (preposition > 0 ? preposition : words.length) - 1;
}

/** Inflects one word of the term: after its last hyphen, and in capitals if it is no acronym. */
function around(
  words: readonly string[],
  index: number,
  make: (word: string) => Paradigm,
): Paradigm | undefined {
  const [, lead = '', word = '', trail = ''] =
    /^(.*?[-/])??([\p{L}\d]+)(-in-law)?$/u.exec(words[index]!) ?? [];
  if (!/\p{L}.*\p{L}|\p{Lu}\d+$/u.test(word)) return undefined;
  const before = [...words.slice(0, index), lead].join(' ');
  return surround(before, make(word), [trail, ...words.slice(index + 1)].join(' '));
}

const originOf = (word: string) => (partsOfSpeech(word) ? 'lexicon' : 'rule');

function noun(word: string): Paradigm {
  const [plurals, rare] = pluralsOf(word);
  if (isAllCapitals(word) && word.length > 3)
    rare.push(...pluralsOf(capitalise(word.toLowerCase()))[0].map((form) => form.toUpperCase()));
  const cells = isPlural(word) ? [[], [word]] : [[word], plurals];
  const table = { columns: ['Singular', 'Plural'], rows: [row('Noun', ...cells)] };
  return buildParadigm(word, { origin: originOf(word), partOfSpeech: 'noun', table, rare });
}

function verb(word: string): Paradigm {
  const { present, past, participle, gerund, rare } = conjugate(word);
  const rows = [
    row('Infinitive', [word]),
    row('Third person', present),
    row('Past', past),
    row('Past participle', participle),
    row('Present participle', gerund),
  ];
  return buildParadigm(word, {
    origin: originOf(word),
    partOfSpeech: 'verb',
    table: { columns: ['Form'], rows },
    rare,
  });
}

function adjective(word: string): Paradigm {
  return buildParadigm(word, {
    origin: originOf(word),
    partOfSpeech: 'adjective',
    rare: compare(word),
  });
}

function verbPhrase(words: readonly string[]): Paradigm | undefined {
  if (words[0] === 'to' && words.length > 1) {
    const bare = verbPhrase(words.slice(1));
    return bare && buildParadigm(words.join(' '), { ...bare, rare: bare.recognised });
  }
  const paradigm = around(words, 0, verb);
  // "switch off" may be parted by its object.
  const parts = words.length === 2 && /^(up|down|out|off|on|in|back|away|over)$/.test(words[1]!);
  return paradigm && parts ? { ...paradigm, split: paradigm.forms } : paradigm;
}

function guess(words: readonly string[]): PartOfSpeech {
  const [first = '', second = ''] = words;
  const canBeVerb = (word: string): boolean => partsOfSpeech(word).includes('v');
  if (words.length === 1) {
    const parts = hasInnerCapital(first) ? '' : partsOfSpeech(first);
    if (!parts && /..(ed|ing)$/.test(first)) return 'adjective';
    return parts.includes('n') && parts[0] !== 'a' ? 'noun' : (GUESSES[parts[0] ?? 'n'] ?? 'noun');
  }
  if (first === 'to' && canBeVerb(second)) return 'verb';
  return canBeVerb(first) &&
    ((words.length === 2 && PARTICLE.test(second)) || /^(a|an|the)$/.test(second))
    ? 'verb'
    : 'noun';
}

/** With no part of speech given, the likeliest one's forms are offered and all are recognised. */
export function inflectEnglish(words: string[], { partOfSpeech }: Grammar): Paradigm | undefined {
  const asNoun = (): Paradigm | undefined => around(words, nounHeadIndex(words), noun);
  const stated = partOfSpeech === 'other' ? undefined : partOfSpeech;
  const kind = stated ?? guess(words);
  if (kind === 'name' || kind === 'adverb' || /[.!?:]$/.test(words.at(-1)!)) return undefined;
  const paradigm =
    kind === 'verb'
      ? verbPhrase(words)
      : kind === 'adjective'
        ? around(words, words.length - 1, adjective)
        : asNoun();
  if (!paradigm) return undefined;

  const others: (Paradigm | undefined)[] = [];
  if (!stated && words.length === 1 && !hasInnerCapital(words[0]!)) {
    const parts = partsOfSpeech(words[0]!.replace(/^.*-/, ''));
    if (parts.includes('n') || words[0]!.endsWith('ing')) others.push(asNoun());
    if (parts.includes('v') || (!parts && !/(s|ed|ing)$/.test(words[0]!)))
      others.push(verbPhrase(words));
  }
  // "point of sale terminals": the preposition may lie inside a modifier.
  if (kind === 'noun' && nounHeadIndex(words) < words.length - 1)
    others.push(around(words, words.length - 1, noun));
  const rare = [paradigm, ...others].flatMap((other) => other?.recognised ?? []);
  // A glossary may list a phrase in the plural: "business users". One word is too often another: "goods".
  const head = nounHeadIndex(words);
  if (kind === 'noun' && head > 0) rare.push(words.with(head, singularOf(words[head]!)).join(' '));
  return buildParadigm(words.join(' '), { ...paradigm, rare });
}
