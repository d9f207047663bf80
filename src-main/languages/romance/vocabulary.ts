/** Looks up the words of a Romance language, and guesses those that are not listed. Words are in lower case. */
import type { Lexeme, Reading } from '../inflection-classes.ts';
import { genderOf, isNoun, type RomanceGrammar } from './grammar.ts';

/** A preposition, an article or the like, or a word that begins with an elided one. */
export function isFunctionWord(
  { prepositions, functionWords }: RomanceGrammar,
  word: string,
): boolean {
  const first = word.replace(/['’].*/, "'");
  return prepositions.has(first) || functionWords.has(first);
}

/** A word with a hyphen inflects like its last part, unless it is listed whole. */
function byLastPart(grammar: RomanceGrammar, lemma: string): Lexeme[] {
  const start = lemma.lastIndexOf('-') + 1;
  return (start > 0 ? grammar.classes.listed(lemma.slice(start)) : []).map(({ kind, cells }) => ({
    lemma,
    kind,
    origin: 'compound',
    cells: Object.fromEntries(
      Object.entries(cells).map(([cell, forms]) => [
        cell,
        forms!.map((form) => lemma.slice(0, start) + form),
      ]),
    ),
  }));
}

/** The lexemes with this dictionary form that the lexicon vouches for. */
export function listedLexemes(grammar: RomanceGrammar, lemma: string): readonly Lexeme[] {
  const listed = grammar.classes.listed(lemma);
  return listed.length > 0 ? listed : byLastPart(grammar, lemma);
}

/** Nouns in their usual gender come first. */
function byUsage<T>(
  grammar: RomanceGrammar,
  items: readonly T[],
  lexemeOf: (item: T) => Lexeme,
): T[] {
  const rank = (lexeme: Lexeme): number =>
    Number((genderOf(lexeme) === 'f') !== grammar.mostlyFeminine.test(lexeme.lemma));
  return items.toSorted((a, b) => rank(lexemeOf(a)) - rank(lexemeOf(b)));
}

/** A word's readings as a noun of its own, the likeliest first. "Actrice" is no form of "acteur" here. */
export function nounReadings(grammar: RomanceGrammar, word: string): Reading[] {
  const readings = grammar.classes
    .analyse(word)
    .filter(({ lexeme }) => isNoun(lexeme) && (lexeme.cells.s?.includes(lexeme.lemma) ?? true));
  return byUsage(grammar, readings, ({ lexeme }) => lexeme);
}

/**
 * The nouns that a term's head may be, the likeliest first. One that is entered in the plural has no
 * singular. A listed one that lacks its plural gets the guessed one.
 */
export function nounsCited(grammar: RomanceGrammar, word: string): Lexeme[] {
  const guessed = (): Lexeme[] =>
    grammar.classes.guess(word).filter((each) => isNoun(each) && each.cells.s?.includes(word));
  const nouns = listedLexemes(grammar, word).filter(isNoun);
  const own = nouns.filter(({ cells }) => cells.s?.includes(word));
  if (own.length > 0)
    return byUsage(grammar, own, (each) => each).map((noun) => {
      // Italian "uovo" has its plural among the feminines.
      const whole = noun.cells.p
        ? noun
        : (nouns.find(({ cells }) => !cells.s) ??
          guessed().find(({ kind, cells }) => kind === noun.kind && cells.p));
      return { ...noun, cells: { ...whole?.cells, ...noun.cells } };
    });

  const inflected = nounReadings(grammar, word).map(({ lexeme, cell }) => ({
    ...lexeme,
    cells: Object.fromEntries(
      Object.entries(lexeme.cells).filter(
        ([name]) => !cell.startsWith('p') || name.startsWith('p'),
      ),
    ),
  }));
  return inflected.length > 0 ? inflected : guessed();
}

/** A word's readings as an adjective or a participle. One that is not listed at all is guessed. */
export function adjectiveReadings(grammar: RomanceGrammar, word: string): Reading[] {
  if (isFunctionWord(grammar, word)) return [];
  const { analyse, analyseUnknown } = grammar.classes;
  const known = analyse(word);
  const readings =
    known.length > 0 || !/^\p{Ll}{6,}[aeiosăl]$/u.test(word) ? known : analyseUnknown(word);
  return readings
    .filter(({ lexeme, cell }) => !isNoun(lexeme) && /^[mf][sp]/.test(cell))
    .sort((a, b) => a.lexeme.kind.localeCompare(b.lexeme.kind));
}

export const isAdverb = (grammar: RomanceGrammar, word: string): boolean =>
  grammar.classes.listed(word).some(({ kind }) => kind === 'adverb') || /...mente$/.test(word);
