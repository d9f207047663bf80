import { headsOf } from '../compound.ts';
import { unique, type Citation } from '../../paradigm.ts';
import { inflect } from '../inflect.ts';
import { analyseNoun } from '../noun.ts';
import { sentences } from '../sentences.ts';
import { ADJECTIVE_ENDING, isFunctionWord } from '../vocabulary.ts';
import { isLowerCaseWord, looksLikeAdjectiveStem } from '../vocabulary.ts';
import { capitalise, isCapitalised, opensSentence } from '../../letters.ts';
import type { Span } from '../../../text/segment.ts';
import { spanOf } from '../../../text/splice.ts';
import {
  CONTRACTIONS,
  determinerOf,
  GENDERS,
  PREPOSITIONS,
  READINGS,
  type Reading,
} from '../determiners.ts';

/** A word with its hyphens, a number, or a mark that parts clauses. Quotation marks are left out. */
export interface Word extends Span {
  readonly text: string;
  readonly lower: string;
  /** It has a capital that the start of a sentence does not explain: a noun or a name. */
  readonly isNoun: boolean;
}

const WORD = /\d+(?:[.,]\d+)+|[\p{L}\p{N}][\p{L}\p{M}\p{N}_‑-]*(?:["“”»«]-)?|[,.;:!?()–—]/gu;
const POLITE = /^(Sie|Ihnen|Ihr(e[mnrs]?)?)$/;

export const isMark = ({ text }: Word): boolean => /^[^\p{L}\p{N}]/u.test(text);

export const isConjunction = (word?: Word): boolean =>
  /^(und|oder|bzw|sowie)$/.test(word?.lower ?? '');

/** The part after the last hyphen tells what a word is: "EU-weite", "E-Mail". */
const lastPart = (word: string): string => word.replace(/^.*[-‑](?=.)/, '');

/** Whether the full stop at this offset is that of an abbreviation in mid-sentence: "in Abb. 3", "bzw. eine". */
function endsAbbreviation(text: string, at: number): boolean {
  const word = /(?:\p{L}+\.?)*\p{L}+$/u
    .exec(text.slice(Math.max(0, at - 10), at))?.[0]
    .toLowerCase();
  if (!word) return false;
  const isNumbered = /^ ?\d/.test(text.slice(at + 1, at + 3));
  return !!sentences.leading?.has(word) || (isNumbered && !!sentences.numbering?.has(word));
}

export function wordsIn(text: string): Word[] {
  const matches = text
    .matchAll(WORD)
    .filter(({ 0: word, index }) => word !== '.' || !endsAbbreviation(text, index));
  return Array.from(matches, (match) => {
    const [written] = match;
    const lower = written.toLowerCase();
    const isNoun =
      isCapitalised(lastPart(written)) &&
      !POLITE.test(written) &&
      !(opensSentence(text, match.index) && (isLowerCaseWord(lower) || determinerOf(lower)));
    return { ...spanOf(match), text: written, lower, isNoun };
  });
}

/** The index of the first word that a place touches, and the index after the last. */
export const wordRange = (words: readonly Word[], place: Span): Span => ({
  start: words.findIndex(({ end }) => end > place.start),
  end: words.findLastIndex(({ start }) => start < place.end) + 1,
});

const withoutUmlaut = (word: string): string => word.normalize('NFD').replaceAll('\u0308', '');

const ORDINAL_OR_LIKE =
  /^(erst|zweit|dritt|viert|fünft|letzt|nächst|best|besser|höh(er)?|höchst|größt|meist|ander|weiter|ober|unter|inner|äußer|vorder|hinter|mittler|link|recht|eigen|einzig|mehrer|einig|viel|beid|selb|solch)$/;

/** Whether a word has the ending of an attribute, and is no article or preposition. */
export function mayBeAdjective({ lower, isNoun }: Pick<Word, 'lower' | 'isNoun'>): boolean {
  const stem = lower.replace(ADJECTIVE_ENDING, '');
  if (isNoun || stem === lower || stem.length < 3) return false;
  if (PREPOSITIONS.has(lower) || CONTRACTIONS.has(lower)) return false;
  return (
    isAdjectiveStem(stem) ||
    !(isFunctionWord(lower) || /^(immer|wieder|eher)$|(weise|her)$/.test(lower))
  );
}

function isAdjectiveStem(stem: string): boolean {
  const last = lastPart(stem);
  const positive = last.replace(/(er|e?st)$/, '');
  return (
    ORDINAL_OR_LIKE.test(last) ||
    [last, positive, withoutUmlaut(positive)].some(
      (each) => each.length > 2 && looksLikeAdjectiveStem(each),
    )
  );
}

/** Whether the lexicon supports that it is a declined adjective. */
export const isAdjective = (word: Pick<Word, 'lower' | 'isNoun'>): boolean =>
  mayBeAdjective(word) && isAdjectiveStem(word.lower.replace(ADJECTIVE_ENDING, ''));

/** Whether a noun follows the word, perhaps after further adjectives or a number. */
export function isAttribute(words: readonly Word[], word: Span): boolean {
  const rest = words.filter(({ start }) => start >= word.end);
  const next = rest.find(
    (each, at) =>
      !isAdjective(each) &&
      !/^\d/.test(each.text) &&
      !(/^(,|und|oder)$/.test(each.lower) && rest[at + 1] && isAdjective(rest[at + 1]!)),
  );
  return next?.isNoun ?? false;
}

/** The noun that a term's other words depend on: "Prüfung" in "jährliche Prüfung der Anlage". */
export function headOf(words: readonly Word[]): Word | undefined {
  const first = words.findIndex(
    (word) => word.isNoun && !(isAdjective({ ...word, isNoun: false }) && word !== words.at(-1)),
  );
  const after = words.findIndex((word, index) => index > first && !word.isNoun);
  return first < 0 ? words.at(-1) : words.at(after < 0 ? -1 : after - 1);
}

/** Those of `m`, `f` and `n` that a term may have, the likeliest first. */
export function gendersOf({ text, partOfSpeech, gender }: Citation): string[] {
  const known = gender ?? inflect(text, { partOfSpeech }).gender;
  if (known) return [known[0]!];
  const { declensions } = analyseNoun(headOf(wordsIn(text))?.text ?? text);
  const listed = unique(declensions.flatMap(({ genders, isRare }) => (isRare ? [] : [...genders])));
  return listed.length > 0 ? listed : GENDERS;
}

/** The dictionary forms that a noun may be a form of, the likeliest first. */
function lemmasOf(noun: string): string[] {
  const last = lastPart(noun);
  const heads = headsOf(last.toLowerCase());
  const before = noun.slice(0, noun.length - last.length);
  const longest = heads.filter(({ length }) => length === heads[0]!.length);
  return [...new Set(longest.map(({ lemma }) => before + capitalise(lemma)))];
}

/** How a noun may be read as it is written. Any reading may fit one that the lexicon lacks. */
export function readingsOfNoun(noun: string): readonly Reading[] {
  const written = noun.toLowerCase();
  const nouns = lemmasOf(noun).map((lemma) => analyseNoun(lemma));
  const readings = READINGS.filter(({ gender, isPlural, case: index }) =>
    nouns
      .flatMap(({ declensions }) => declensions)
      .filter(({ genders }) => genders === '' || genders.includes(gender))
      .flatMap(({ singular, plural }) => (isPlural ? plural : singular)?.[index] ?? [])
      .some((form) => form.toLowerCase() === written),
  );
  return readings.length > 0 ? readings : READINGS;
}

/** The words around one of them, up to the marks on either side. */
export function clauseAround(words: readonly Word[], at: number): Word[] {
  const start = words.findLastIndex((word, index) => index < at && isMark(word)) + 1;
  const end = words.findIndex((word, index) => index >= at && isMark(word));
  return words.slice(start, end < 0 ? undefined : end);
}
