import IRREGULAR_PLURALS from 'english-plurals-list/dist/plurals.json' with { type: 'json' };
import IRREGULAR_VERBS from 'english-verbs-irregular/dist/verbs.json' with { type: 'json' };
import { hasInnerCapital } from '../letters.ts';
import { describeEdit, applyEdits, lazyLexicon, lookUp } from '../lexicon.ts';
import {
  IN_OES,
  REGULAR,
  TWO_PLURALS,
  UNCOUNTED,
  UNCOUNTED_ENDING,
  UNLISTED_PLURALS,
} from './exceptions.ts';

const WORDS = lazyLexicon('en-words');

const PLURALS = new Map<string, string>([
  ...Object.entries(IRREGULAR_PLURALS),
  ...UNLISTED_PLURALS,
]);
const VERBS = new Map<string, string[][]>(Object.entries(IRREGULAR_VERBS));

/** Nouns that are plurals already, though they do not end like one: criteria, feet. */
const LISTED_PLURALS = new Set(
  [...PLURALS].flatMap(([singular, plural]) => (REGULAR.has(singular) ? [] : plural)),
);

/** Listed plurals that a text means as other words. */
const OTHER_WORDS = /^(agenda|aides|cola|dive|does|goes|is|opera|stamina|busses|gasses)$/;

const COMPARED: Record<string, string[]> = { good: ['better', 'best'], bad: ['worse', 'worst'] };

/** Of `n`oun, `v`erb, `a`djective and adve`r`b, the commonest first. Empty for an unlisted word. */
export function partsOfSpeech(word: string): string {
  return lookUp(WORDS(), word.toLowerCase())?.replace('*', '') ?? '';
}

/** Whether it is one of about the 1,500 commonest content words. */
export function isCommon(word: string): boolean {
  return lookUp(WORDS(), word.toLowerCase())?.endsWith('*') ?? false;
}

/** Whether a word in lower case has forms that do not begin with its stem. */
export function isIrregular(word: string): boolean {
  return (
    PLURALS.has(word) ||
    VERBS.has(word) ||
    /(man|child|foot|tooth|mouse|shelf|knife|wife)$/.test(word)
  );
}

/** Irregular forms are listed in lower case, but follow the spelling of the word. */
function like(word: string, form: string): string {
  return applyEdits(word, describeEdit(word.toLowerCase(), form))[0]!;
}

function withS(word: string): string {
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return word + (/([sxz]|[cs]h)$/.test(word) && !/(mach|tech|poch|narch)$/.test(word) ? 'es' : 's');
}

/** Whether the word is the regular plural of a listed noun, or looks like one. */
export function isPlural(word: string): boolean {
  const lower = word.toLowerCase();
  if (hasInnerCapital(word)) return /\p{Lu}s$/u.test(word);
  return /[^siu]s$/.test(lower) && !/^(gas|lens|bias|alias|canvas|atlas)$/.test(lower);
}

/** The singular of a plural; any other word as it is. */
export function singularOf(word: string): string {
  if (/^(criteria|phenomena)$/i.test(word)) return word.replace(/a$/, 'on');
  if (/^(wo|chair|work)?men$|^children$/i.test(word))
    return word.replace(/en$/, 'an').replace(/ran$/, '');
  if (!isPlural(word) || /^(news|means|goods|series|species|customs|premises)$|ics$/i.test(word))
    return word;
  const stems = [
    word.replace(/ies$/, 'y'),
    word.slice(0, -1),
    word.replace(/(?<=[sxzho])es$/, ''),
    word.replace(/ses$/, 'sis'),
  ].filter((stem) => stem !== word);
  return (
    stems.find((stem) => partsOfSpeech(stem).includes('n')) ??
    (partsOfSpeech(word) ? word : stems[0]!)
  );
}

/** The usual plurals, then those that are only recognised. */
export function pluralsOf(word: string): [string[], string[]] {
  const lower = word.toLowerCase();
  if (hasInnerCapital(word) || /\d/.test(word))
    return [isPlural(word) ? [] : [`${word}s`], [`${word}es`]];
  if (isPlural(word)) return [[], []];
  const regular = withS(word);
  const head = /(?<!hu|ger|ro|sha|talis)man$|child$|foot$|tooth$|mouse$|shelf$|knife$|wife$/.exec(
    lower,
  )?.[0];
  const listed = /[sx]is$/.test(lower)
    ? `${lower.slice(0, -2)}es`
    : lower.endsWith('o') && !PLURALS.get(lower)?.endsWith('i')
      ? `${lower}es`
      : (PLURALS.get(lower) ?? (head && lower.slice(0, -head.length) + PLURALS.get(head)));
  const isPluralAlready = LISTED_PLURALS.has(lower) || /(wo|work|chair|sales)men$/.test(lower);
  if (UNCOUNTED.has(lower) || UNCOUNTED_ENDING.test(lower) || isPluralAlready)
    return [[], [regular]];
  if (!listed) return [[regular], []];
  const irregular = like(word, listed);
  if (TWO_PLURALS.has(lower)) return [[regular, irregular], []];
  if (OTHER_WORDS.test(listed)) return [[regular], []];
  const isRegular = REGULAR.has(lower) || (/(o|ma)$/.test(lower) && !IN_OES.test(lower));
  return isRegular ? [[regular], [irregular]] : [[irregular], [regular]];
}

/** The stems for an ending that starts with a vowel: stopp-, us-, and both label- and labell-. */
function vowelStems(word: string): string[] {
  if (/[^eoy]e$/.test(word)) return [word.slice(0, -1)];
  if (/ic$/.test(word)) return [`${word}k`];
  if (!/(^|[^aeiou]|qu)[aeiou][bdglmnprstvz]$/i.test(word)) return [word];
  const doubled = word + word.at(-1);
  const listed = VERBS.get(word.toLowerCase())?.some(
    ([past]) =>
      past === `${doubled.toLowerCase()}ed` || past?.endsWith('t') || !past?.endsWith('ed'),
  );
  if (/^([^aeiou]*|s?qu)[aeiou].$/i.test(word)) return [doubled];
  return listed ||
    (/(set|put|cur|fer|mit|bug|map|log|tag|gram)$/.test(word) &&
      !/(offer|suffer|differ|limit|buffer)$/.test(word))
    ? [doubled, word]
    : [word, doubled];
}

interface Conjugation {
  readonly present: string[];
  readonly past: string[];
  readonly participle: string[];
  readonly gerund: string[];
  /** The spelling with the other number of consonants. */
  readonly rare: string[];
}

export function conjugate(word: string): Conjugation {
  const lower = word.toLowerCase();
  const stems = vowelStems(word);
  const ed = (stem: string): string =>
    `${stem.replace(/(?<=[^aeiou])y$/, 'i').replace(/e$/, '')}ed`;
  const ing = (stem: string): string => `${stem}ing`;
  const prefix = /^(re|un|over|under|mis|pre|out|up)(?=...)/.exec(lower)?.[0] ?? '';
  const root = /^(relay|relet|repent|present|rebind|reprove|reshed)$/.test(lower)
    ? undefined
    : VERBS.get(lower.slice(prefix.length));
  const listed = VERBS.get(lower) ?? root?.map((forms) => forms.map((form) => prefix + form));
  const cell = (index: number): string[] =>
    listed?.map((forms) => like(word, forms[index]!)) ?? [ed(stems[0]!)];
  const present = { be: ['is', 'are', 'am'], have: ['has'] }[lower];
  return {
    present: Array.isArray(present) ? present : [/[^o]o$/.test(word) ? `${word}es` : withS(word)],
    past: cell(0),
    participle: cell(1),
    gerund: [
      lower === 'be' ? 'being' : /ie$/.test(word) ? `${word.slice(0, -2)}ying` : ing(stems[0]!),
    ],
    rare:
      stems.length > 1
        ? stems.flatMap((stem) => [ed(stem), ing(stem)])
        : listed && !VERBS.has(lower)
          ? [ed(stems[0]!)]
          : [],
  };
}

/** The comparative and superlative of a short adjective. */
export function compare(word: string): string[] {
  if (Object.hasOwn(COMPARED, word)) return COMPARED[word]!;
  if (!/^[^aeiou]*[aeiou]+[^aeiou]*(e|y|le|ow)?$/i.test(word)) return [];
  const stem = vowelStems(word)[0]!
    .replace(/(?<=[^aeiou])y$/, 'i')
    .replace(/e$/, '');
  return [`${stem}er`, `${stem}est`];
}

/** Whether a verb, in lower case, has an ending. */
export const isInflected = (word: string): boolean => /(?:ed|ing|[^s]s)$/.test(word);
