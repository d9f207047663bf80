/** The pronouns that refer to a noun, and so change with its gender or number. */
import type { Replacement } from '../../../text/splice.ts';
import type { Edit, Options } from '../../edits.ts';
import { casedLike } from '../../letters.ts';
import { ACCUSATIVE, CASES, columnOf, DEFINITE, FULL_ENDING, NOMINATIVE } from '../determiners.ts';
import { PERSONAL, PREPOSITIONS, RELATIVE, type Declined, type Reading } from '../determiners.ts';
import { agreeingVerbs } from './verbs.ts';
import {
  clauseAround,
  isAdjective,
  isAttribute,
  isConjunction,
  isMark,
  readingsOfNoun,
  type Word,
} from './words.ts';

/** A noun that changes its gender or number, in the words of its segment. */
export interface Change {
  readonly words: readonly Word[];
  /** The indexes of its first word, and of the word after its last. */
  readonly start: number;
  readonly end: number;
  readonly from: Reading;
  readonly to: Reading;
}

export const RELATIVE_PRONOUN = /^(der|die|das|de[mn]|denen|dessen|deren|welche[mnrs]?)$/;

const WHICH: Declined = (reading) => `welch${FULL_ENDING(reading)}`;
const THIS: Declined = (reading) => `dies${FULL_ENDING(reading)}`;

export const replaced = (word: Word, text: string): Replacement => ({
  ...word,
  text: casedLike(text, word.text),
});

/** Whether one of these nouns could be meant just as well. */
function hasRival(words: readonly Word[], { from }: Change, pronoun: string): boolean {
  const columns = [
    columnOf(from),
    ...(/^(sie|die|deren|diese|welche|ihr.*)$/.test(pronoun) ? ['f', 'plural'] : []),
  ];
  return words.some(
    ({ isNoun, text }) =>
      isNoun && readingsOfNoun(text).some((each) => columns.includes(columnOf(each))),
  );
}

/** Whether the word at this index joins two relative clauses. The first has ended, with its verb. */
const opensSecondClause = (clause: readonly Word[], at: number): boolean =>
  isConjunction(clause[at]) &&
  clause[at - 1]?.isNoun === false &&
  RELATIVE_PRONOUN.test(clause[at + 1]?.text ?? '') &&
  !isAttribute(clause, clause[at + 1]!);

/** The words of the clause around one of them, without a relative clause that is joined to it. */
function ownClause(words: readonly Word[], at: number): Word[] {
  const clause = clauseAround(words, at);
  const joint = clause.findIndex((_, index) => opensSecondClause(clause, index));
  if (joint < 0) return clause;
  return clause.indexOf(words[at]!) < joint ? clause.slice(0, joint) : clause.slice(joint + 1);
}

/** The pronoun at this index in each case that it may stand in, with its verb if it is the subject. */
function redeclined(change: Change, at: number, form: Declined): Edit[] {
  const { words, from, to } = change;
  const word = words[at]!;
  const clause = ownClause(words, at);
  const hasSubject = clause.some(
    ({ text }) => /^(Sie|ich|wir|du|man)$/.test(text) && text !== word.text,
  );
  const cases = CASES.filter((index) => form({ ...from, case: index }) === word.lower);
  const governed = cases.filter((index) =>
    PREPOSITIONS.get(words[at - 1]?.lower ?? '')?.includes(index),
  );
  const likely = hasSubject && cases.includes(ACCUSATIVE) ? [ACCUSATIVE] : cases;
  return (governed.length > 0 ? governed : likely).map((index) => [
    replaced(word, form({ ...to, case: index })),
    ...(index === NOMINATIVE && from.isPlural !== to.isPlural
      ? agreeingVerbs(clause, to.isPlural)
      : []),
  ]);
}

/** The index of the pronoun that opens the next clause, if that may be a relative one. */
export function relativeAfter(words: readonly Word[], end: number): number | undefined {
  const comma = words.findIndex((word, index) => index >= end && isMark(word));
  if (words[comma]?.text !== ',') return undefined;
  const at = PREPOSITIONS.has(words[comma + 1]?.lower ?? '') ? comma + 2 : comma + 1;
  const isPronoun = RELATIVE_PRONOUN.test(words[at]?.text ?? '');
  // Its verb comes last, where a list or a main clause mostly ends in a noun.
  return isPronoun && !clauseAround(words, at).at(-1)!.isNoun ? at : undefined;
}

/** The index of the pronoun that opens a second relative clause: ", die rot ist und die Sie sehen". */
function secondRelative({ words, end }: Change): number | undefined {
  const first = relativeAfter(words, end);
  const clause = first === undefined ? [] : clauseAround(words, first);
  const second = clause.find((word, at) => opensSecondClause(clause, at - 1));
  return second && words.indexOf(second);
}

function relativePronoun(change: Change, at: number | undefined): Options {
  const { words, end } = change;
  if (at === undefined) return [];
  const { lower } = words[at]!;
  const edits = redeclined(change, at, lower.startsWith('welch') ? WHICH : RELATIVE);
  if (edits.length === 0) return [];
  if (hasRival(words.slice(end, at), change, lower)) return [[], ...edits];
  const noun = words.slice(at + 1).find((word) => !isAdjective(word));
  const mayBeArticle =
    noun?.isNoun && readingsOfNoun(noun.text).some((each) => DEFINITE.form(each) === lower);
  if (!mayBeArticle) return edits;
  // In ", um die Werte zu ändern" it is one.
  return clauseAround(words, at).some((word) => /^(um|ohne|statt)$/.test(word.lower))
    ? []
    : [...edits, []];
}

/** An "es" that stands for nothing: es gibt, es ist wichtig. */
const EMPTY_ES =
  /^(gibt|gab|geben|handelt|geht|kommt|kommen|sei|möglich|wichtig|notwendig|nötig|erforderlich|ratsam|sinnvoll|empfohlen|empfiehlt)$/;

const possessiveOf = (reading: Reading): string =>
  /^[mn]$/.test(columnOf(reading)) ? 'sein' : 'ihr';

function laterPronoun(change: Change, at: number): Edit[] {
  const { words, from, to } = change;
  const [word, next] = [words[at]!, words[at + 1]];
  const opensPhrase = next !== undefined && (next.isNoun || isAdjective(next));
  const [, stem, ending] = /^(sein|ihr)(e[mnrs]?)?$/.exec(word.text) ?? [];
  if (stem && opensPhrase) {
    return stem === possessiveOf(from) ? [[replaced(word, possessiveOf(to) + (ending ?? ''))]] : [];
  }
  if (/^(dessen|deren)$/.test(word.text) && at !== relativeAfter(words, change.end))
    return redeclined(change, at, RELATIVE);
  if (word.lower.startsWith('dies')) return opensPhrase ? [] : redeclined(change, at, THIS);
  // With a capital it is the reader, unless a verb in the singular follows.
  const isSingular = next?.isNoun === false && /(t|wird|kann|muss|darf|soll)$/.test(next.text);
  const isReader =
    word.text === 'Sie' ? !(isMark(words[at - 1]!) && isSingular) : /^(Ihr|Ihnen)$/.test(word.text);
  if (isReader) return [];
  if (word.lower === 'es' && clauseAround(words, at).some(({ lower }) => EMPTY_ES.test(lower)))
    return [];
  return redeclined(change, at, PERSONAL);
}

/**
 * The edits of a later word that may refer to the noun, and its staying as it is, the likelier first. It
 * must change if no other noun can be meant, unless it `mayBeEmpty` of any reference.
 */
export function ifReferring(
  change: Change,
  at: number,
  edits: Edit[],
  mayBeEmpty = false,
): Options {
  const { words, start, end } = change;
  const { lower } = words[at]!;
  if (hasRival(words.slice(end, at), change, lower)) return [[], ...edits];
  return mayBeEmpty || hasRival(words.slice(0, start), change, lower) ? [...edits, []] : edits;
}

export function laterPronouns(change: Change): Options[] {
  return change.words.flatMap((word, at) => {
    const edits = at >= change.end ? laterPronoun(change, at) : [];
    return edits.length > 0 ? [ifReferring(change, at, edits, word.lower === 'es')] : [];
  });
}

/** For each pronoun that may refer to the noun, what it may have to become. */
export const pronounsFor = (change: Change): Options[] => [
  relativePronoun(change, relativeAfter(change.words, change.end)),
  relativePronoun(change, secondRelative(change)),
  ...laterPronouns(change),
];
