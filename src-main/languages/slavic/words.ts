/** What a single word in lower case may be. */
import type { Lexeme, Reading } from '../inflection-classes.ts';
import type { Declension } from './adjectives.ts';
import { agreeingCell, CASES, genderOf, isNoun, isVerb } from './grammar.ts';
import type { Case, Features, SlavicGrammar } from './grammar.ts';

export interface Adjective {
  readonly lemma: string;
  readonly declension: Declension;
}

export interface NounReading extends Features {
  readonly lexeme: Lexeme;
}

export const PARTICIPLE = /^(passive|active)/;

/** Only the last part of "веб-сервис" or "czarno-biały" inflects. */
export const lastPart = (word: string): string => word.slice(word.lastIndexOf('-') + 1);

export const governedBy = ({ prepositions }: SlavicGrammar, word: string): Case[] =>
  CASES.filter((each) => prepositions[each]?.has(word));

export function isFunctionWord(grammar: SlavicGrammar, word: string): boolean {
  const { coordinators, subordinators, functionWords } = grammar;
  const isListed = [coordinators, subordinators, functionWords].some((list) => list.has(word));
  return isListed || governedBy(grammar, word).length > 0;
}

/** Its readings in the lexicon. */
export function readingsOf(grammar: SlavicGrammar, word: string): readonly Reading[] {
  return isFunctionWord(grammar, word)
    ? []
    : grammar.classes.analyse(grammar.normalise(lastPart(word)));
}

export const verbReadings = (grammar: SlavicGrammar, word: string): Reading[] =>
  readingsOf(grammar, word).filter(
    ({ lexeme, cell }) => isVerb(lexeme) && cell !== 'noun' && !PARTICIPLE.test(cell),
  );

export const isAdverb = (grammar: SlavicGrammar, word: string): boolean =>
  readingsOf(grammar, word).some(({ lexeme }) => lexeme.kind === 'adverb');

/** The adjectives, participles and determiners of which it is a form. */
export function adjectivesFor(grammar: SlavicGrammar, word: string): Adjective[] {
  if (isFunctionWord(grammar, word)) return [];
  const isKnown = (lemma: string): boolean =>
    grammar.adjectival.test(lemma) ||
    [lemma, lemma.replace(/^(не|nie|naj)/, '')]
      .flatMap((each) => readingsOf(grammar, each))
      .some(({ cell }) => cell === 'pos' || cell === 'com' || PARTICIPLE.test(cell));
  return grammar.adjectives
    .lemmasOf(word)
    .filter(isKnown)
    .map((lemma) => ({ lemma, declension: grammar.adjectives.decline(lemma)! }));
}

export function agreeingForm(
  grammar: SlavicGrammar,
  { declension }: Adjective,
  features: Features,
): string | undefined {
  const cell = agreeingCell(grammar, features);
  const isNeuterPlural = features.gender === 'n' && /^(nom|acc)\.p/.test(cell);
  return (isNeuterPlural ? declension['nom.q'] : undefined) ?? declension[cell];
}

/** The adjective that the word is, if it agrees with such a noun. */
export const agreeing = (
  grammar: SlavicGrammar,
  word: string,
  features: Features,
): Adjective | undefined =>
  adjectivesFor(grammar, word).find((each) => agreeingForm(grammar, each, features) === word);

/** An adjective as a noun of one gender: "переменная", "przewodniczący". */
function nominalised(grammar: SlavicGrammar, adjective: Adjective, gender: string): Lexeme {
  const cells = CASES.flatMap((ofCase) =>
    (['s', 'p'] as const).map((number): [string, string[]] => {
      const form = agreeingForm(grammar, adjective, { case: ofCase, number, gender });
      return [`${ofCase}.${number}`, form ? [form] : []];
    }),
  );
  const { lemma } = adjective;
  return { lemma, kind: `noun:${gender}`, cells: Object.fromEntries(cells), origin: 'analogy' };
}

const inCells = (word: string, lexeme: Lexeme): Reading[] =>
  Object.keys(lexeme.cells).flatMap((cell) =>
    lexeme.cells[cell]!.includes(word) ? { lexeme, cell } : [],
  );

function toNouns(readings: readonly Reading[]): NounReading[] {
  return readings.flatMap(({ lexeme, cell }) => {
    const ofCase = CASES.find((each) => cell.startsWith(each));
    const number = cell.endsWith('p') ? 'p' : 's';
    return isNoun(lexeme) && ofCase
      ? { lexeme, case: ofCase, number, gender: genderOf(lexeme) }
      : [];
  });
}

/** Its readings as a listed noun, or as the verbal noun of a listed Polish verb: "otwierania". */
export function listedNouns(grammar: SlavicGrammar, word: string): NounReading[] {
  const listed = toNouns(readingsOf(grammar, word));
  const lemma = /^(.+[nc]i)(?:[aeu]|em)$/.exec(word)?.[1]?.concat('e');
  const isVerbal = lemma && readingsOf(grammar, lemma).some(({ cell }) => cell === 'noun');
  if (listed.length > 0 || !isVerbal) return listed;
  const neuter = grammar.classes.guess(lemma).find(({ kind }) => kind === 'noun:n');
  return neuter ? toNouns(inCells(word, { ...neuter, origin: 'lexicon' })) : [];
}

/** Its readings as a noun: the listed ones, or else those of a nominalised adjective, or else guesses. */
export function nounReadings(grammar: SlavicGrammar, word: string): NounReading[] {
  const listed = listedNouns(grammar, word);
  if (listed.length > 0 || isFunctionWord(grammar, word)) return listed;
  const bare = grammar.normalise(lastPart(word));
  const adjectival = adjectivesFor(grammar, bare).flatMap((adjective) =>
    [...'mfn'].flatMap((gender) => inCells(bare, nominalised(grammar, adjective, gender))),
  );
  if (adjectival.length > 0) return toNouns(adjectival);
  const asLemma = grammar.classes.guess(bare).flatMap((lexeme) => inCells(bare, lexeme));
  return toNouns([...asLemma, ...grammar.classes.analyseUnknown(bare)]);
}
