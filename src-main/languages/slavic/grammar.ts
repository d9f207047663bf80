/**
 * What Polish, Russian and Czech each tell the rules that they share.
 *
 * A noun's kind is `noun:` and its gender, and its cells are a case and a number: `gen.p`. An
 * adjective has `pos`, `com` and, in Russian, short forms. A verb's kind is `verb:perfective` or
 * `verb:imperfective`. It has `inf`, persons such as `pres.3s` and `imp.2p`, `past` and `short` with a
 * column (`past.f`), `gerund`, and the dictionary forms of its participles and its verbal `noun`.
 */
import type { InflectionClasses, Lexeme } from '../inflection-classes.ts';
import type { Adjectives } from './adjectives.ts';

export const CASES = ['nom', 'gen', 'dat', 'acc', 'loc', 'ins'] as const;
export type Case = (typeof CASES)[number];

export const CASE_LABELS: Record<Case, string> = {
  nom: 'Nominative',
  gen: 'Genitive',
  dat: 'Dative',
  acc: 'Accusative',
  loc: 'Locative',
  ins: 'Instrumental',
};

/** What a noun's modifiers agree with. */
export interface Features {
  readonly case: Case;
  readonly number: 's' | 'p';
  /** `m`, `f` or `n`; `a` for an animate masculine, `p` for a Polish man, `b` for a Russian animate feminine. */
  readonly gender: string;
}

export interface SlavicGrammar {
  readonly classes: Pick<InflectionClasses, 'listed' | 'guess' | 'analyse' | 'analyseUnknown'>;
  /** A word in lower case as the lexicon spells it, and a form of the lexicon as that word is spelt. */
  readonly normalise: (word: string) => string;
  readonly respell?: (form: string, word: string) => string;
  readonly adjectives: Adjectives;
  /** Matches the dictionary forms of determiners, and of the adjectives that need not be listed. */
  readonly adjectival: Pick<RegExp, 'test'>;
  /** The genders whose accusative plural is like the genitive, and those with a nominative plural of their own. */
  readonly animate: string;
  readonly virile: string;
  /** Whether an adjective usually may follow its noun. */
  readonly postposesAdjectives: boolean;

  /** For each case, the prepositions that govern it. */
  readonly prepositions: Readonly<Partial<Record<Case, ReadonlySet<string>>>>;
  /** For each case, a pattern of the other words that ask for it, such as "является". */
  readonly governors: Readonly<Partial<Record<Case, RegExp>>>;
  /** A preposition as it is written before a word: "ve vodě". */
  readonly euphony: (preposition: string, next: string) => string;
  readonly coordinators: ReadonlySet<string>;
  readonly subordinators: ReadonlySet<string>;
  /** Pronouns and particles, whatever else the lexicon takes them for. */
  readonly functionWords: ReadonlySet<string>;
  /** The numerals from two to four, and the cell that a noun has after them. */
  readonly paucal: { readonly words: RegExp; readonly cell: string };
  /** The word for "not", if it puts an object into the genitive. */
  readonly negation?: string;
  /** The relative pronoun, and the preposition in "one of". */
  readonly relative: string;
  readonly partitive: RegExp;
  /** Rows of the masculine, feminine, neuter and plural of pronouns, and of other words that agree. */
  readonly pronouns: readonly (readonly string[])[];
  readonly irregulars: readonly (readonly string[])[];

  /** The other aspect's possible infinitives. */
  readonly aspectPartners: (infinitive: string, isPerfective: boolean) => string[];
  /** The forms of a verb that the lexicon leaves to rules. */
  readonly derivedForms: (verb: Lexeme) => string[];
  /** The reflexive pronoun, where it is a word, or a form with the reflexive ending. */
  readonly reflexive?: RegExp;
  readonly makeReflexive?: (form: string) => string;
  /** For a preposition, what says the same before an infinitive. */
  readonly beforeInfinitive?: Readonly<Record<string, string>>;
  /** "To carry out", which makes a verb of a noun. */
  readonly lightVerb: string;
}

export const isNoun = ({ kind }: Lexeme): boolean => kind.startsWith('noun');
export const isVerb = ({ kind }: Lexeme): boolean => kind.startsWith('verb');
export const genderOf = ({ kind }: Lexeme): string => kind.at(-1)!;
export const cellOf = (features: Features): string => `${features.case}.${features.number}`;

/** Reads rows with commas between them. */
export const rowsOf = (table: string): string[][] =>
  table.split(/,\s+/).map((row) => row.trim().split(' '));

/** The column in which a word agrees: `m`, `f`, `n`, `p`, or `v` for the virile plural. */
export function columnOf({ virile }: SlavicGrammar, { number, gender }: Features): string {
  if (number === 'p') return virile.includes(gender) ? 'v' : 'p';
  return 'fb'.includes(gender) ? 'f' : gender === 'n' ? 'n' : 'm';
}

/** The cell of an adjective's declension that agrees with a noun. */
export function agreeingCell(grammar: SlavicGrammar, features: Features): string {
  const { number, gender } = features;
  const isAnimate = (number === 'p' ? grammar.animate : 'ap').includes(gender);
  const ofCase = features.case === 'acc' && isAnimate ? 'gen' : features.case;
  const column = columnOf(grammar, features);
  return `${ofCase}.${column === 'v' && ofCase !== 'nom' ? 'p' : column}`;
}
