/** What a Romance language's folder says of its words. scripts/lexicons/romance-tags.ts names the kinds and cells. */
import type { InflectionClasses, Lexeme } from '../inflection-classes.ts';

export interface RomanceGrammar {
  readonly classes: InflectionClasses;
  /** Prepositions, alone and contracted with an article. An elided one has its apostrophe. */
  readonly prepositions: ReadonlySet<string>;
  /** Articles, pronouns, conjunctions and auxiliaries, which are not taken for the nouns that they may resemble. */
  readonly functionWords: ReadonlySet<string>;
  /** The conjunctions that join two adjectives. */
  readonly conjunctions: ReadonlySet<string>;
  /** The adjectives that usually stand before their noun, in the masculine singular. */
  readonly prenominal: ReadonlySet<string>;
  /** Of the nouns that have both genders, it matches those that are mostly feminine. */
  readonly mostlyFeminine: RegExp;
  /** Whether an English loan has its plural in -s. */
  readonly loansAddS?: boolean;
  /** The ending by which a word that is not listed is taken for a verb. */
  readonly newVerb: RegExp;
  /** A verb term without the pronoun or particle that it is cited with: "connecter" for "se connecter". */
  readonly bareVerb: (term: string) => string;
  /** The tenses of a verb's table, as `label cell` with commas between. Others are only recognised. */
  readonly tenses: string;
  /** The pronouns that are written on to a verb, and how one is joined to the form in a cell. */
  readonly enclitics?: {
    readonly pronouns: readonly string[];
    readonly cells: readonly string[];
    readonly join: (form: string, pronoun: string) => string;
  };
  /** Other spellings of a form, which are only recognised. */
  readonly otherSpellings?: (form: string) => string[];
}

export const isNoun = ({ kind }: Lexeme): boolean => kind.startsWith('noun');

/** `m`, `f` or `n`. */
export const genderOf = ({ kind }: Lexeme): string => kind.slice(-1);

/**
 * The cell of an adjective that follows a noun in this cell. In Romanian a neuter is masculine in the
 * singular and feminine in the plural, and a feminine's genitive singular looks like its plural.
 */
export function agreeingCell(gender: string, cell: string): string {
  const number = gender === 'f' && cell.includes('.gen') ? 'p' : cell[0]!;
  return (gender === 'n' ? (number === 's' ? 'm' : 'f') : gender) + number;
}

/** The cell of an adjective before a noun in this cell, which takes over its article and case. */
export const leadingCell = (gender: string, cell: string): string =>
  cell.endsWith('.def')
    ? agreeingCell(gender, cell[0]!) + cell.slice(1)
    : agreeingCell(gender, cell);
