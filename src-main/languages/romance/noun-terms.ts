/** A noun term of a Romance language: its head, and the adjectives that agree with it. */
import type { Lexeme } from '../inflection-classes.ts';
import { hasInnerCapital } from '../letters.ts';
import { phraseForms, type Inflected } from '../lexemes.ts';
import type { Gender } from '../paradigm.ts';
import { agreeingCell, genderOf, leadingCell, type RomanceGrammar } from './grammar.ts';
import {
  adjectiveReadings,
  isAdverb,
  isFunctionWord,
  nounReadings,
  nounsCited,
} from './vocabulary.ts';

export interface NounTerm {
  readonly noun: Lexeme;
  /** The term in one of its noun's cells. */
  readonly formsIn: (cell: string) => string[];
  /** The ways in which writers also put it there: "tipos de documentos", "mots clé". */
  readonly variantsIn: (cell: string) => string[];
}

type FormsIn = (cell: string) => readonly string[] | undefined;

/** The index of the head: the first word that is no adjective standing before a noun. */
export function headOf(grammar: RomanceGrammar, words: readonly string[]): number {
  return words.findIndex((word, at) => {
    const next = words[at + 1];
    const leads =
      grammar.prenominal.has(word) ||
      adjectiveReadings(grammar, word).some(({ lexeme }) => grammar.prenominal.has(lexeme.lemma));
    return !(
      leads &&
      next &&
      !isFunctionWord(grammar, next) &&
      nounReadings(grammar, next).length > 0
    );
  });
}

/** An abbreviation or a code keeps its form, and so does a word that nothing is known of. */
const invariable = (word: string, gender: string): Lexeme => ({
  lemma: word,
  kind: `noun:${gender}`,
  cells: { s: [word], p: [word] },
  origin: 'analogy',
});

/** Spellings that the Romance languages only have in loans. */
const ENGLISH = /[kw]|sh|oo|ea[^u]|[^aeiou]y$|ing$|[bdp]$|dle$|ss$/;

/** A loan is masculine, or neuter where the language has that gender. */
function loan({ classes, loansAddS }: RomanceGrammar, word: string): Lexeme {
  const guessed = classes.guess(word).find(({ kind, cells }) => kind === 'noun:n' && cells.p);
  const addsS = loansAddS && !word.endsWith('s');
  return (
    guessed ?? { ...invariable(word, 'm'), cells: { s: [word], p: [addsS ? `${word}s` : word] } }
  );
}

function nounTerm(
  grammar: RomanceGrammar,
  written: readonly string[],
  head: number,
  noun: Lexeme,
): NounTerm {
  const words = written.map((word) => word.toLowerCase());
  const gender = genderOf(noun);
  const cited = agreeingCell(gender, noun.cells.s ? 's' : 'p');
  const adjectiveAt = (at: number): Lexeme | undefined =>
    hasInnerCapital(written[at]!)
      ? undefined
      : adjectiveReadings(grammar, words[at]!).find(({ cell }) => cell === cited)?.lexeme;
  const inflected = new Map<number, FormsIn>([[head, (cell) => noun.cells[cell]]]);
  const doubtful = new Map<number, FormsIn>();

  for (let at = head - 1; at >= 0; at--) {
    const cells = adjectiveAt(at)?.cells;
    const cellFor = (cell: string): string =>
      leadingCell(gender, at ? cell.replace('.def', '') : cell);
    // A clipped form stays as it is written: "nouvel", "primer".
    inflected.set(
      at,
      (cell) =>
        (cellFor(cell) === cited ? undefined : cells?.[cellFor(cell)]?.slice(0, 1)) ?? [words[at]!],
    );
    inflected.set(head, (cell) => noun.cells[cell.replace('.def', '')]);
  }

  // The agreement of the nearest noun, once a complement has begun.
  let nearest: string[] | undefined;
  for (let at = head + 1; at < words.length; at++) {
    const word = words[at]!;
    const opensComplement =
      nearest && isFunctionWord(grammar, words[at - 1]!) && !/['’]./.test(words[at - 1]!);
    const adjective = opensComplement ? undefined : adjectiveAt(at);
    const other = nounReadings(grammar, word.replace(/.*['’]/, ''));
    if (adjective) {
      const forms: FormsIn = (cell) =>
        adjective.cells[agreeingCell(gender, cell)]?.slice(0, 1) ?? [word];
      doubtful.set(at, (cell) => [word, ...forms(cell)!]);
      if (!nearest?.includes(cited))
        inflected.set(at, (cell) => (agreeingCell(gender, cell) === cited ? [word] : forms(cell)));
    } else if (
      nearest ||
      !(
        grammar.conjunctions.has(word) ||
        (isAdverb(grammar, word) && other.length === 0 && !grammar.prepositions.has(word)) ||
        /^(non?|não)$/.test(word)
      )
    ) {
      const isWhole = !/['’]./.test(word);
      if (isWhole && isFunctionWord(grammar, word)) nearest = [];
      else {
        nearest = other.map(({ lexeme, cell }) => agreeingCell(genderOf(lexeme), cell));
        const elided = word.slice(0, word.search(/['’]/) + 1);
        const plural = other.find(({ cell }) => cell === 's')?.lexeme.cells.p?.[0];
        if (plural)
          doubtful.set(at, (cell) => (cell.startsWith('p') ? [word, elided + plural] : [word]));
      }
    }
  }

  const varied: Inflected = new Map([...inflected, ...doubtful]);
  return {
    noun,
    formsIn: (cell) => phraseForms(written, inflected, cell),
    variantsIn: (cell) => phraseForms(written, varied, cell),
  };
}

/** Each way to read these words as a noun term, the likeliest first. There is none if they open with a function word. */
export function nounTerms(
  grammar: RomanceGrammar,
  written: readonly string[],
  stated?: Gender,
): NounTerm[] {
  const words = written.map((word) => word.toLowerCase());
  if (words.length > 1 && grammar.prepositions.has(words[0]!.replace(/['’].*/, "'"))) return [];
  const isLoan = (word: string): boolean =>
    ENGLISH.test(word) && nounReadings(grammar, word).length === 0;
  // An English compound has its head last: "work items".
  const isEnglish =
    isLoan(words[0]!) &&
    words.length === 2 &&
    !isFunctionWord(grammar, words[1]!) &&
    adjectiveReadings(grammar, words[1]!).length === 0;
  const head = isEnglish ? 1 : headOf(grammar, words);
  const word = words[head]!;
  const isCode =
    !/\p{L}{2}$/u.test(word) ||
    (hasInnerCapital(written[head]!) && grammar.classes.analyse(word).length === 0) ||
    /^\p{Lu}{1,4}$/u.test(written[head]!);
  const found = isCode ? [] : isLoan(word) ? [loan(grammar, word)] : nounsCited(grammar, word);
  const nouns = found.length > 0 ? found : ['m', 'f'].map((gender) => invariable(word, gender));

  // An adjective beside the head shows its gender: "poste vacant", "orden alfabético".
  const beside = words[head > 0 ? head - 1 : 1];
  const shown = beside ? adjectiveReadings(grammar, beside).map(({ cell }) => cell) : [];
  const fits = (noun: Lexeme): boolean =>
    stated
      ? genderOf(noun) === stated[0]
      : shown.includes(agreeingCell(genderOf(noun), noun.cells.s ? 's' : 'p'));
  const fitting = nouns.filter(fits);
  const others = stated ? [{ ...nouns[0]!, kind: `noun:${stated[0]}` }] : nouns;
  return (fitting.length > 0 ? fitting : others).map((noun) =>
    nounTerm(grammar, written, head, noun),
  );
}
