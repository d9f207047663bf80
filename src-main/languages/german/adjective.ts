import { applyEdits, listedEndings } from '../lexicon.ts';
import { buildParadigm, row, type Paradigm, type ParadigmOrigin } from '../paradigm.ts';
import { ADJECTIVE_ENDING, isParticiple, looksLikeAdjectiveStem, WORDS } from './vocabulary.ts';

const ENDINGS = ['e', 'en', 'er', 'es', 'em'];

/** The ending with no article, then after "der", for each case in the order of `Cases`. */
export const AGREEMENT: Record<string, readonly (readonly [string, string])[]> = {
  m: [
    ['er', 'e'],
    ['en', 'en'],
    ['em', 'en'],
    ['en', 'en'],
  ],
  f: [
    ['e', 'e'],
    ['er', 'en'],
    ['er', 'en'],
    ['e', 'e'],
  ],
  n: [
    ['es', 'e'],
    ['en', 'en'],
    ['em', 'en'],
    ['es', 'e'],
  ],
  plural: [
    ['e', 'en'],
    ['er', 'en'],
    ['en', 'en'],
    ['e', 'en'],
  ],
};

export const CASE_NAMES = ['Nominative', 'Genitive', 'Dative', 'Accusative'];

export function withEndings(stems: readonly string[], endings = ENDINGS): string[] {
  return stems.flatMap((stem) => endings.map((ending) => stem + ending));
}

function listedHead(word: string): { description: string; origin: ParadigmOrigin } | undefined {
  for (const { size, description } of listedEndings(WORDS(), word)) {
    if (size < Math.min(4, word.length) || !description.startsWith('adjective')) continue;
    return { description, origin: size === word.length ? 'lexicon' : 'compound' };
  }
  return undefined;
}

/** Comparatives and superlatives are recognised, but not offered. */
export function inflectAdjective(word: string): Paradigm {
  const lower = word.toLowerCase();
  const head = listedHead(lower);
  const bare = word.replace(ADJECTIVE_ENDING, '');
  const declined =
    bare !== word && !isParticiple(lower) && looksLikeAdjectiveStem(bare.toLowerCase());
  if (
    declined &&
    !(head && listedHead(bare.toLowerCase()) === undefined) &&
    head?.origin !== 'lexicon'
  ) {
    const forms = withEndings([bare]);
    return buildParadigm(word, { origin: 'rule', partOfSpeech: 'adjective', forms, rare: [bare] });
  }
  if (/[aioy]$/.test(word) && !/ei$/.test(word)) {
    return buildParadigm(word, { origin: 'invariant', partOfSpeech: 'adjective' });
  }

  const [, stemEdits, comparative, superlative] = head?.description.split(' ') ?? [];
  const regular = word.replace(/e$/, '').replace(/(?<=[ai]b)el$/, 'l');
  const stems = head ? applyEdits(word, stemEdits) : [regular];
  const comparatives = comparative ? applyEdits(word, comparative) : [`${regular}er`];
  const superlatives = superlative ? applyEdits(word, superlative) : [`${word}st`, `${word}est`];
  const cell = (endings: readonly string[]): string[] =>
    stems.flatMap((stem) => endings.map((ending) => stem + ending));
  const rows = CASE_NAMES.map((name, index) =>
    row(name, ...Object.values(AGREEMENT).map((cases) => cell(cases[index]!))),
  );
  return buildParadigm(word, {
    origin: head?.origin ?? 'rule',
    partOfSpeech: 'adjective',
    table: { columns: ['Masculine', 'Feminine', 'Neuter', 'Plural'], rows },
    forms: withEndings(stems),
    rare: [...comparatives, ...withEndings([...comparatives, ...superlatives])],
  });
}
