import type { Replacement } from '../../../text/splice.ts';
import type { Edit, Options } from '../../edits.ts';
import { casedLike } from '../../letters.ts';
import { ACCUSATIVE, CASES, columnOf, DEFINITE, FULL_ENDING, NOMINATIVE } from '../determiners.ts';
import { PERSONAL, PREPOSITIONS, RELATIVE, type Declined, type Reading } from '../determiners.ts';
import type { Phrase } from './attributes.ts';
import { agreeingVerb } from './verbs.ts';
import { clauseAround, isAdjective, isMark, readingsOfNoun, type Word } from './words.ts';

/** A noun that changes its gender or number, in the words of its segment. */
export interface Change {
  readonly words: readonly Word[];
  /** The indexes of its first word, and of the word after its last. */
  readonly start: number;
  readonly end: number;
  readonly from: Reading;
  readonly to: Reading;
}

const WHICH: Declined = (reading) => `welch${FULL_ENDING(reading)}`;
const THIS: Declined = (reading) => `dies${FULL_ENDING(reading)}`;

const replaced = (word: Word, text: string): Replacement => ({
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

/** The pronoun at this index in each case that it may stand in, with its verb if it is the subject. */
function redeclined(change: Change, at: number, form: Declined): Edit[] {
  const { words, from, to } = change;
  const word = words[at]!;
  const clause = clauseAround(words, at);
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
      ? agreeingVerb(clause, to.isPlural)
      : []),
  ]);
}

/** The index of the pronoun that opens the next clause, if that may be a relative one. */
export function relativeAfter(words: readonly Word[], end: number): number | undefined {
  const comma = words.findIndex((word, index) => index >= end && isMark(word));
  if (words[comma]?.text !== ',') return undefined;
  const at = PREPOSITIONS.has(words[comma + 1]?.lower ?? '') ? comma + 2 : comma + 1;
  const isPronoun = /^(der|die|das|de[mn]|denen|dessen|deren|welche[mnrs]?)$/.test(
    words[at]?.text ?? '',
  );
  // Its verb comes last, where a list or a main clause mostly ends in a noun.
  return isPronoun && !clauseAround(words, at).at(-1)!.isNoun ? at : undefined;
}

function relativePronoun(change: Change): Options {
  const { words, end } = change;
  const at = relativeAfter(words, end);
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

function laterPronouns(change: Change): Options[] {
  const { words, start, end } = change;
  return words.flatMap((word, at) => {
    const edits = at >= end ? laterPronoun(change, at) : [];
    if (edits.length === 0) return [];
    const isNearest = !hasRival(words.slice(end, at), change, word.lower);
    const isSure =
      isNearest && word.lower !== 'es' && !hasRival(words.slice(0, start), change, word.lower);
    return [isSure ? edits : isNearest ? [...edits, []] : [[], ...edits]];
  });
}

/** "eines der Ventile" takes the gender of a noun that is itself in the plural. */
function partitive({ from, to }: Change, { before, opener }: Phrase): Options {
  const word = before.at(opener && before.at(-1)?.lower !== 'von' ? -1 : -2);
  const [, stem, ending] = /^(k?ein|jed)(e[mnrs]?)$/.exec(word?.lower ?? '') ?? [];
  if (!word || !stem || !from.isPlural || !to.isPlural) return [];
  const governed = PREPOSITIONS.get(before[before.indexOf(word) - 1]?.lower ?? '') ?? CASES;
  return [NOMINATIVE, ACCUSATIVE, ...CASES]
    .filter((index) => governed.includes(index))
    .filter((index) => FULL_ENDING({ ...from, isPlural: false, case: index }) === ending)
    .map((index) => [replaced(word, stem + FULL_ENDING({ ...to, isPlural: false, case: index }))]);
}

/** For each pronoun that may refer to the noun, what it may have to become. */
export const pronounsFor = (change: Change): Options[] => [
  relativePronoun(change),
  ...laterPronouns(change),
];

/** For each word outside the phrase that may refer to the noun, what it may have to become. */
export function dependents(change: Change, phrase: Phrase): Options[] {
  const { words, start, from, to } = change;
  if (columnOf(from) === columnOf(to)) return [partitive(change, phrase)];
  const isCompared = /^(als|wie)$/.test(phrase.before.at(-1)?.lower ?? '');
  const isSubject = from.case === NOMINATIVE && !isCompared && from.isPlural !== to.isPlural;
  const clause = clauseAround(words, start).filter((word) => !phrase.adjectives.includes(word));
  const verb = isSubject ? [[agreeingVerb(clause, to.isPlural)]] : [];
  return [...verb, ...pronounsFor(change)];
}
