/** The phrases that leave a noun out, and yet show its gender: "eines der Ventile", "durch ein neues". */
import type { Edit, Options } from '../../edits.ts';
import {
  ACCUSATIVE,
  CASES,
  DATIVE,
  determinerOf,
  FULL_ENDING,
  NOMINATIVE,
} from '../determiners.ts';
import { PREPOSITIONS, type Reading } from '../determiners.ts';
import { isListedVerb } from '../vocabulary.ts';
import { isPreposition, type Phrase, readPhrase, rewritePhrase } from './attributes.ts';
import { isAuxiliary } from './clause.ts';
import { type Change, ifReferring, replaced } from './pronouns.ts';
import { infinitivesOf } from './verbs.ts';
import {
  clauseAround,
  isAdjective,
  isMark,
  mayBeAdjective,
  readingsOfNoun,
  type Word,
} from './words.ts';

const LINK = /^(und|oder|bzw|sowie|bis|,)$/;

/** These have an adjective's ending, and stand for no noun. */
const IDIOM = /^(am \p{L}+[sß]ten|zum (einen|anderen)|des (weiteren|öfteren))$/u;

const NUMBER = /^\d|^(zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|zwölf|paar)$/;

const isDeclined = (word?: Word): boolean =>
  word !== undefined && isAdjective(word) && !isListedVerb(word.lower);

/** The singular of a gender in each case. */
const singularsOf = ({ gender }: Reading): Reading[] =>
  CASES.map((index) => ({ gender, isPlural: false, case: index }));

/** Whether a preposition allows a case. Any other word allows all. */
const allows = (word: Word | undefined, index: number): boolean =>
  PREPOSITIONS.get(word?.lower ?? '')?.includes(index) ?? true;

/** A pronoun such as "einer" or "keines" in the new gender, for each case that it may stand in. */
function redeclinedPronoun({ words, from, to }: Change, word: Word): Edit[] {
  const [, stem, ending] = /^(k?ein|jed)(e[mnrs]?|s)$/.exec(word.lower) ?? [];
  const formIn = (gender: string, index: number): string =>
    FULL_ENDING({ gender, isPlural: false, case: index });
  const hasSubject = clauseAround(words, words.indexOf(word)).some(({ text }) => text === 'Sie');
  return [...new Set([hasSubject ? ACCUSATIVE : NOMINATIVE, NOMINATIVE, ACCUSATIVE, ...CASES])]
    .filter((index) => allows(words[words.indexOf(word) - 1], index))
    .filter((index) => formIn(from.gender, index) === ending?.replace(/^s/, 'es'))
    .map((index) => [replaced(word, stem + formIn(to.gender, index))]);
}

/** "eines der Ventile" and "ein oder mehrere Ventile" take the gender of a noun that is itself in the plural. */
export function partitive(change: Change, { before, opener, adjectives }: Phrase): Options {
  const { from, to } = change;
  if (!from.isPlural || !to.isPlural) return [];
  const isChoice = before.at(-1)?.lower === 'oder' && !!adjectives[0]?.lower.startsWith('mehrere');
  const word = isChoice || before.at(-1)?.lower === 'von' ? before.at(-2) : opener && before.at(-1);
  if (!word) return [];
  if (!isChoice) return redeclinedPronoun(change, word);
  const article = determinerOf(word.lower);
  const [old, fresh] = [from, to].map((each) => article?.form({ ...each, isPlural: false }));
  return old === word.lower ? [[replaced(word, fresh!)]] : [];
}

/** The phrase that ends with these words, rewritten for the new gender in each case that it may stand in. */
function rewritten({ from, to }: Change, words: readonly Word[], cases = CASES): Edit[] {
  const [phrase] = readPhrase(words, singularsOf(from));
  const { opener, adjectives, before, readings } = phrase!;
  const written = [opener, ...adjectives].map((word) => word?.lower).join(' ');
  if (!opener || IDIOM.test(written)) return [];
  return readings
    .filter(({ gender, isPlural }) => gender === from.gender && !isPlural)
    .filter((reading) => cases.includes(reading.case) && allows(before.at(-1), reading.case))
    .map((reading) => rewritePhrase(phrase!, { ...to, case: reading.case }, false));
}

/** The phrase that shares the noun of the next one: "die obere" in "die obere und die untere Walze". */
export function earlierEllipsis(change: Change, { before, opener, adjectives }: Phrase): Options {
  const end = before.findLastIndex((word) => !LINK.test(word.lower) && !isPreposition(word)) + 1;
  const isShared = adjectives.length > 0 && before.length - end <= 2 && isDeclined(before[end - 1]);
  const hasOwnCase = isPreposition(opener) || isPreposition(before.at(-1));
  return isShared
    ? rewritten(change, before.slice(0, end), hasOwnCase ? CASES : [change.to.case])
    : [];
}

/** Whether a noun of their own follows the article or adjective before this index, perhaps after further ones. */
function awaitsNoun(words: readonly Word[], from: number): boolean {
  const next = words[from];
  if (!next) return false;
  if (
    next.isNoun ||
    NUMBER.test(next.text) ||
    (mayBeAdjective(next) && !determinerOf(next.lower) && awaitsNoun(words, from + 1))
  )
    return true;
  const rest = words.slice(from, from + 4);
  const at = rest.findIndex(
    (word) => !LINK.test(word.lower) && !isPreposition(word) && !determinerOf(word.lower),
  );
  return (
    at > 0 &&
    mayBeAdjective(rest[at]!) &&
    !isListedVerb(rest[at]!.lower) &&
    awaitsNoun(words, from + at + 1)
  );
}

/** Whether only verbs stand between this index and the end of the clause: "wird einer erstellt". */
function endsClause(words: readonly Word[], from: number): boolean {
  const mark = words.findIndex((word, at) => at >= from && isMark(word));
  return words
    .slice(from, mark < 0 ? undefined : mark)
    .every(
      ({ isNoun, lower }) => !isNoun && (isAuxiliary(lower) || infinitivesOf(lower).length > 0),
    );
}

function laterEllipsis(change: Change, at: number): Edit[] {
  const { words } = change;
  const [previous, word, next] = [words[at - 1]!, words[at]!, words[at + 1]];
  if (isDeclined(next) || awaitsNoun(words, at + 1)) return [];
  // A genitive after the noun stands for another one: "die Dichtung des neuen".
  if (isDeclined(word) && !determinerOf(word.lower))
    return rewritten(change, words.slice(0, at + 1), [NOMINATIVE, ACCUSATIVE, DATIVE]).filter(
      ([opener]) => opener!.start > words[change.end]!.start || isPreposition(words[change.end]),
    );
  // "höher als der im Tank", but not "als der im Tank gemessene Druck"
  if (
    /^(als|wie)$/.test(previous.lower) &&
    /^d(er|ie|as)$/.test(word.text) &&
    isPreposition(next)
  ) {
    const rest = clauseAround(words, at).filter(({ start }) => start > word.start);
    const hasNoun = rest.some((each, index) => isDeclined(each) && rest[index - 1]?.isNoun);
    return hasNoun ? [] : rewritten(change, words.slice(0, at + 1));
  }
  const isWhole = endsClause(words, at + 1);
  return isWhole && !determinerOf(previous.lower) && !IDIOM.test(`${previous.lower} ${word.lower}`)
    ? redeclinedPronoun(change, word)
    : [];
}

/** For each later phrase without a noun that may stand for this one, what it may have to become. */
export function laterEllipses(change: Change): Options[] {
  return change.words.flatMap((_, at) => {
    const edits = at > change.end ? laterEllipsis(change, at) : [];
    if (edits.length === 0) return [];
    // "einem anderen" suits a nearer noun of another gender just as well.
    const suitsNearer = change.words
      .slice(change.end, at)
      .flatMap(({ isNoun, text }) => (isNoun ? readingsOfNoun(text) : []))
      .some((from) => !from.isPlural && laterEllipsis({ ...change, from }, at).length > 0);
    return [suitsNearer ? [[], ...edits] : ifReferring(change, at, edits)];
  });
}
