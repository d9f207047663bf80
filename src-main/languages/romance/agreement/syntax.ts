import type { RomanceGrammar } from '../grammar.ts';

/**
 * What a Romance language's folder says of agreement. A *table* has rows with semicolons between them.
 * A row has the cells `ms, fs, mp, fp`, with `-` for none, or one cell for all four. A cell has
 * variants with slashes between them, among which `variantBefore` chooses.
 */
export interface RomanceSyntax extends RomanceGrammar {
  /**
   * A table of articles, their contractions, other determiners, and words that change with the next sound.
   * With `transposition`, its first row is the definite article, and its second that article after "of".
   */
  readonly determiners: string;
  /** Which variant stands before this word. A cell without that variant takes its first. */
  readonly variantBefore: (word: string, isNoun: boolean) => number;
  /** A table of what follows a noun and agrees with it: "lequel", "en la que". */
  readonly relatives: string;
  /** The relative pronouns that may be a subject. */
  readonly subjectRelatives: ReadonlySet<string>;
  /** Those that open a clause with a subject of its own, and agree with nothing before them: "dont". */
  readonly otherRelatives?: ReadonlySet<string>;
  /** Those after which a participle agrees with its object: "la vanne que vous avez fermée". */
  readonly objectRelatives?: ReadonlySet<string>;
  /** A table of the pronouns for an object, and one of those for a subject that are also used of things. */
  readonly objectPronouns?: string;
  readonly subjectPronouns?: string;
  /** A table of the words that stand for a noun before an adjective or a complement: "une neuve", "celle du bac". */
  readonly ellipticPronouns?: string;
  /** The verbs after which an adjective or a participle agrees with the subject. */
  readonly copulas: ReadonlySet<string>;
  /** The verbs that may stand before those. */
  readonly auxiliaries: ReadonlySet<string>;
  /** Negations, pronouns and particles that may stand among such verbs. */
  readonly clitics: ReadonlySet<string>;
  /** The variants of "of", and the verb that says that a noun's action is done. */
  readonly transposition?: { readonly of: readonly string[]; readonly lightVerb: string };
}
