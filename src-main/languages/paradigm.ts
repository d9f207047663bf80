export type PartOfSpeech = 'noun' | 'verb' | 'adjective' | 'adverb' | 'name' | 'other';

export type Gender = 'masculine' | 'feminine' | 'neuter';

/**
 * Where the forms come from, the most trusted first.
 * - `user`: the terminologist's own list.
 * - `lexicon`: the word is listed.
 * - `compound`: its last part is listed.
 * - `rule`: the language's regular pattern.
 * - `analogy`: a guess from words with the same ending.
 * - `invariant`: an abbreviation, a name, a sentence or an already inflected form, left as written.
 * - `stored`: we have no morphology for the language, so only the stored form is used.
 */
export type ParadigmOrigin =
  'user' | 'lexicon' | 'compound' | 'rule' | 'analogy' | 'invariant' | 'stored';

export interface ParadigmRow {
  readonly label: string;
  /** One for each column, holding that cell's variants. It is empty where no form exists. */
  readonly cells: readonly (readonly string[])[];
}

export interface ParadigmTable {
  readonly columns: readonly string[];
  readonly rows: readonly ParadigmRow[];
}

export interface Paradigm {
  /** What a translation may be given: the term as written, then its commoner forms first. */
  readonly forms: readonly string[];
  /** What counts as the term in a text: `forms`, then rare and derived ones. */
  readonly recognised: readonly string[];
  /** Those of `forms` whose first word may stand apart from the rest: "führt ein". */
  readonly split: readonly string[];
  readonly origin: ParadigmOrigin;
  readonly table: ParadigmTable;
  readonly partOfSpeech?: PartOfSpeech;
  readonly gender?: Gender;
}

/** What the termbase says of a term. */
export interface Grammar {
  readonly partOfSpeech?: PartOfSpeech;
  readonly gender?: Gender;
  /** The user's own forms, which replace all derived ones. */
  readonly forms?: readonly string[];
}

/** A term without the grammar that a glossary wrote into its cell, and that grammar. */
export interface Citation extends Omit<Grammar, 'forms'> {
  readonly text: string;
}

/** A target term with the forms in which it may stand, the dictionary form first. */
export interface InflectedTerm {
  readonly text: string;
  /** Each is written in one piece. The commoner come first. */
  readonly forms: readonly string[];
  /** Forms of a separable verb whose first word stands apart from the rest: "führt ein". */
  readonly split?: readonly string[];
  /** Further forms that count as the term in a text, but are not offered to the decoder. */
  readonly rare?: readonly string[];
  readonly partOfSpeech?: PartOfSpeech;
  /** Only where the termbase states it. */
  readonly gender?: Gender;
  readonly caseSensitive?: boolean;
}

interface ParadigmParts extends Omit<Grammar, 'forms'> {
  readonly origin: ParadigmOrigin;
  readonly table?: ParadigmTable;
  /** By default, those in the table. */
  readonly forms?: readonly string[];
  /** Recognised, but never offered. */
  readonly rare?: readonly string[];
  readonly split?: readonly string[];
}

export function unique<T>(items: readonly T[]): T[] {
  // For the short lists that most are, a search beats building a set.
  return items.length < 24
    ? items.filter((item, index) => items.indexOf(item) === index)
    : [...new Set(items)];
}

export function row(label: string, ...cells: (readonly string[])[]): ParadigmRow {
  return { label, cells: cells.map(unique) };
}

export function tableForms({ rows }: Pick<ParadigmTable, 'rows'>): string[] {
  const forms: string[] = [];
  for (const { cells } of rows) for (const cell of cells) forms.push(...cell);
  return forms;
}

export function buildParadigm(term: string, parts: ParadigmParts): Paradigm {
  const { origin, table, partOfSpeech, gender, rare = [], split = [] } = parts;
  const forms = unique([term, ...(parts.forms ?? (table ? tableForms(table) : []))]);
  return {
    forms,
    recognised: unique([...forms, ...rare]),
    split: unique(split),
    origin,
    table: table ?? { columns: ['Form'], rows: [row('All', forms)] },
    ...(partOfSpeech && { partOfSpeech }),
    ...(gender && { gender }),
  };
}

/** The paradigm of a phrase in which one word inflects. */
export function surround(before: string, word: Paradigm, after: string): Paradigm {
  if (!before && !after) return word;
  const wrap = (forms: readonly string[]): string[] => forms.map((form) => before + form + after);
  const rows = word.table.rows.map(({ label, cells }) => row(label, ...cells.map(wrap)));
  return {
    ...word,
    forms: wrap(word.forms),
    recognised: wrap(word.recognised),
    split: wrap(word.split),
    table: { ...word.table, rows },
  };
}

/** A noun's forms in one number, the nominative first. */
export function formsIn({ table }: Paradigm, number: 'Singular' | 'Plural'): string[] {
  const column = table.columns.indexOf(number);
  return column < 0 ? [] : table.rows.flatMap(({ cells }) => cells[column] ?? []);
}
