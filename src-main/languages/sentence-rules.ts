/** What sentence splitting knows of a language. Words are in lower case and without a final stop. */
export interface SentenceRules {
  /** Something always follows these: `Mr.`, `e.g.` */
  readonly leading: ReadonlySet<string>;
  /** Abbreviations before a number, and otherwise ordinary words: `No. 5`, `Fig. 2`. */
  readonly numbering: ReadonlySet<string>;
  /** These may also end a sentence: `etc.`, `Inc.` */
  readonly trailing: ReadonlySet<string>;
  /** Function words. One with a capital, after a doubtful stop, begins a sentence. */
  readonly openers: ReadonlySet<string>;
  /** Things that are named by a letter, which is then no initial: `Annex B.` */
  readonly lettered: ReadonlySet<string>;
  /** Words after which `3.` is an ordinal, in a language that writes ordinals so. */
  readonly beforeOrdinal?: ReadonlySet<string>;
  /** Words before which `3.` is an ordinal. */
  readonly afterOrdinal?: ReadonlySet<string>;
}

export const words = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));
