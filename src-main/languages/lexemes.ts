/** Makes paradigms and a stemmer from the lexemes of a lexicon of inflection classes. */
import { formsOf, type InflectionClasses, type Reading } from './inflection-classes.ts';
import type { Stemmer } from './language.ts';
import { casedLike } from './letters.ts';
import { memo } from './memo.ts';
import { row, type ParadigmTable } from './paradigm.ts';

/** A paradigm's table: its columns, and for each row a label and the names of its cells. */
export interface Layout {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly [label: string, ...cells: string[]])[];
}

/** The words of a phrase that inflect, by their index, each with its forms for a cell of the phrase. */
export type Inflected = ReadonlyMap<number, (cell: string) => readonly string[] | undefined>;

/** A form in lower case, with the capitals that its word has where the two are alike. */
function withCapitalsOf(form: string, word: string): string {
  const lower = word.toLowerCase();
  let same = 0;
  while (same < form.length && form[same] === lower[same]) same++;
  const cased = casedLike(form, word);
  return lower.length === word.length ? word.slice(0, same) + cased.slice(same) : cased;
}

/** The most variants of a phrase in one cell. */
const MOST_VARIANTS = 8;

/** A phrase in one cell, the first variants first. It has no form where one of its words has none. */
export function phraseForms(
  words: readonly string[],
  inflected: Inflected,
  cell: string,
): string[] {
  let phrases = [''];
  for (const [index, word] of words.entries()) {
    const formsIn = inflected.get(index);
    const forms = formsIn ? (formsIn(cell) ?? []).map((x) => withCapitalsOf(x, word)) : [word];
    phrases = forms
      .flatMap((form) => phrases.map((before) => (index > 0 ? `${before} ${form}` : form)))
      .slice(0, MOST_VARIANTS);
  }
  return phrases;
}

/** The table of a word or a phrase, without the rows in which it has no form. */
export function tableOf(
  layout: Layout,
  formsIn: (cell: string) => readonly string[],
): ParadigmTable {
  const rows = layout.rows.map(([label, ...cells]) =>
    row(label, ...cells.map((cell) => formsIn(cell))),
  );
  return {
    columns: layout.columns,
    rows: rows.filter(({ cells }) => cells.some((forms) => forms.length > 0)),
  };
}

const isNominal = ({ lexeme }: Reading): boolean => !lexeme.kind.startsWith('verb');

/** A stemmer that cuts off what `ending` matches. The lexicon tells which words have forms with other stems. */
export function lexiconStemmer(classes: InflectionClasses, ending: RegExp): Required<Stemmer> {
  const unaccented = (word: string): string =>
    /^[a-z]*$/.test(word)
      ? word
      : word.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('œ', 'oe');
  const stem = (word: string): string => unaccented(word).replace(ending, '');
  const remember = memo<boolean>(20000);
  const changes = (word: string): boolean =>
    remember(word, () => {
      const own = stem(word);
      const listed = classes.listed(word);
      const known = listed.length > 0 ? listed : classes.analyse(word).map(({ lexeme }) => lexeme);
      return (known.length > 0 ? known : classes.guess(word)).some((lexeme) =>
        formsOf(lexeme).some((form) => stem(form) !== own),
      );
    });
  return {
    stem,
    changesStem: (words, partOfSpeech) =>
      partOfSpeech === 'verb' ||
      partOfSpeech === 'adjective' ||
      (words.length === 1
        ? words[0]!.includes('-') || changes(words[0]!.toLowerCase())
        : [words[0]!, words.at(-1)!].some((word) => classes.listsVerb(word.toLowerCase()))),
    otherForms(word) {
      const known = classes.analyse(word).filter(isNominal);
      if (known.length > 0) return [...new Set(known.map(({ lexeme }) => lexeme))].flatMap(formsOf);
      const guesses = classes.analyseUnknown(word).filter(isNominal);
      return guesses.map(({ lexeme }) => lexeme.lemma);
    },
  };
}
