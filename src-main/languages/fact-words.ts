/**
 * The words in which a language states facts. They add to the names that CLDR has for units,
 * currencies, magnitudes, months, weekdays and times of day.
 *
 * A *list* holds phrases with commas between them; capitals do not count. A *table* holds lists, each after
 * its key, with semicolons between them: `ft foot, feet; in inch~`. In a phrase:
 *
 * - `~` stands for an ending. Letters after it only complete the dictionary form: `clos~e`.
 * - `*` stands for any letters, as in a compound: `höchst*`.
 * - `…` stands for other words of the same clause, and `$` for the end of a clause.
 * - `?` before an opposite marks a word with other senses. It may stand for its side, but reverses nothing.
 * - A hyphen may also be a space, or nothing.
 */
export interface FactWords {
  /** The pattern of what `~` stands for. */
  readonly endings: string;
  /** What `~` stands for in a unit, if that is less: "Tagung" is no form of "Tag". */
  readonly unitEndings?: string;
  /** The pattern of what joins a second command to a first, which `…` does not pass. */
  readonly nextCommand: string;
  /** The phrases that one phrase of an opposite stands for, as with a separable verb. */
  readonly variants: (phrase: string) => string[];

  /** A table of the plain words that numbers are made of. The first of each list is the one to write. */
  readonly cardinals: string;
  /** A table of the stems of ordinals and fractions. */
  readonly ordinals: string;
  /** The patterns of what may follow a cardinal, of what must follow an ordinal, and of what joins two pieces. */
  readonly cardinalEnding: string;
  readonly ordinalEnding: string;
  readonly numberJoint: string;
  /** A table of words that may stand for a number. They only ever excuse a difference. */
  readonly numberHints: string;
  /** The numbers that a text may give in a script's own numerals. They too only excuse. */
  readonly readNumerals?: (text: string) => number[];
  /** Writes a number from 21 to 99 in words. */
  readonly joinTens?: (tens: string, units: string) => string;

  /** A table by value. A single letter counts only after a currency: `$5m`. */
  readonly magnitudes: string;
  /** A table by symbol or currency code. */
  readonly units: string;
  /** A list of what stands between the units of a rate, and one of what stands between the ends of a range. */
  readonly per: string;
  readonly ranges: string;
  /** Tables by symbol (`≥ > ≤ < ≈ - ±`) of the words before a number, and of those after it. */
  readonly before: string;
  readonly after: string;
  /** A list of words that may stand for a minus sign anywhere in the sentence. */
  readonly decreases: string;

  /** A table of what makes a number a time: `am`, `pm`, and `hour` for a word that says neither. */
  readonly clock: string;
  /** A table of the words before an hour that say `am` or `pm`, or the minutes to add: `30 half past`. */
  readonly beforeClock: string;
  /** A list of words that may put a time after noon from anywhere in the sentence. */
  readonly lateHours: string;
  /** Whether a bare `7:30` may be in the evening. */
  readonly hasTwelveHours: boolean;
  /** The ways to write a time, the usual one first. `minutes` has two digits. */
  readonly writeTime?: (hour: number, minutes: string) => string[];
  /** A table of the months by number, and of the weekdays from `d0` for Sunday. */
  readonly calendar: string;
  /** Months and weekdays have capitals, which tell `May` from `may`. */
  readonly capitalisesMonths: boolean;

  /**
   * A table. `not` is for what surely negates, and `none` for what only looks like a negation. The other
   * keys are for words that may stand for one, unless the other text has a word of that key: `un`
   * (without, un-, avoid), `only`, `yet`, `few`, `limit` (at most), `idiom` (not only), and `verb` for a
   * prefix that mostly negates. Without the table, negation is not compared.
   */
  readonly negations: string;
  /**
   * A table. `ends` is for a verb that surely ends or omits the action after it, and `goesOn` for such a verb
   * with its negation. `stop` is for any word that may translate one, and `continue` for their opposite.
   */
  readonly stopping: string;
  /** Two lists with a slash between them, under a name that is the same in every language. */
  readonly opposites: Readonly<Record<string, string>>;
}

export const NO_FACT_WORDS: FactWords = {
  nextCommand: '',
  endings: '\\p{L}{0,3}',
  variants: (phrase) => [phrase],
  cardinals: '',
  ordinals: '',
  cardinalEnding: '',
  ordinalEnding: '\\p{L}{0,3}',
  numberJoint: '[ -]?',
  numberHints: '',
  magnitudes: '',
  units: '',
  per: '',
  ranges: '',
  before: '',
  after: '',
  decreases: '',
  clock: '',
  beforeClock: '',
  lateHours: '',
  hasTwelveHours: true,
  calendar: '',
  capitalisesMonths: false,
  negations: '',
  stopping: '',
  opposites: {},
};
