/**
 * A lexicon of inflection classes. A word is described by its classes, joined by `|`. A class is
 * `kind ending cell=ending,ending cell=ending…`: cut the first ending from the dictionary form, and
 * add a cell's. A language names its own kinds (`noun:f`) and cells (`p`). Words are in lower case.
 */
import { lazyLexicon, listedEndings, lookUp } from './lexicon.ts';
import { memo } from './memo.ts';

/** One way in which a word inflects. */
export interface Lexeme {
  readonly lemma: string;
  readonly kind: string;
  /** Each cell's variants. A cell that the word lacks is absent. */
  readonly cells: Readonly<Record<string, readonly string[] | undefined>>;
  readonly origin: 'lexicon' | 'compound' | 'analogy';
}

/** A cell of a lexeme in which a written word stands. */
export interface Reading {
  readonly lexeme: Lexeme;
  readonly cell: string;
}

export interface InflectionClasses {
  /** The listed lexemes with this dictionary form. */
  readonly listed: (lemma: string) => readonly Lexeme[];
  /** Whether a verb with this dictionary form is listed. It is much cheaper than `listed`. */
  readonly listsVerb: (lemma: string) => boolean;
  /** The word inflected like each listed word of at least `shortest` letters that ends it, the longest first. */
  readonly byHead: (lemma: string, shortest: number) => (Lexeme & { readonly head: string })[];
  /** The word inflected like the listed ones with its ending, the likeliest first. */
  readonly guess: (lemma: string) => readonly Lexeme[];
  /** Every reading of a written word as a form of a listed one. */
  readonly analyse: (word: string) => readonly Reading[];
  /** Its readings as a form of a word that is not listed, those with the longest ending first. */
  readonly analyseUnknown: (word: string) => Reading[];
}

/** Stands before an ending that is listed with the classes that most of its words have. */
export const ANY_STEM = '*';
export const LONGEST_ENDING = 6;

function lexemesOf(lemma: string, description = '', origin: Lexeme['origin']): Lexeme[] {
  return (description ? description.split('|') : []).map((each) => {
    const [kind = '', ending = '', ...listed] = each.split(' ');
    const stem = lemma.slice(0, lemma.length - ending.length);
    const cells: Record<string, string[]> = {};
    for (const cell of listed) {
      const [name = '', endings = ''] = cell.split('=');
      cells[name] = endings.split(',').map((added) => stem + added);
    }
    return { lemma, kind, cells, origin };
  });
}

/** For each ending of a form, the endings of the dictionary forms that it may come from. */
function lemmaEndings(descriptions: readonly string[]): Map<string, string[]> {
  const endings = new Map<string, string[]>();
  for (const each of new Set(descriptions.flatMap((description) => description.split('|')))) {
    const ending = each.split(' ', 2)[1]!;
    for (const [added] of each.matchAll(/(?<=[=,])[^ ,]*/g)) {
      let same = 0;
      while (same < ending.length && ending[same] === added[same]) same++;
      const known = endings.get(added.slice(same));
      if (!known) endings.set(added.slice(same), [ending.slice(same)]);
      else if (!known.includes(ending.slice(same))) known.push(ending.slice(same));
    }
  }
  return endings;
}

export const formsOf = ({ cells }: Lexeme): string[] => Object.values(cells).flatMap((x) => x!);

/** The classes in a lexicon of models/lexicons, which is read when it is first asked. */
export function inflectionClasses(name: string): InflectionClasses {
  const lexicon = lazyLexicon(name);
  const [rememberListed, rememberGuess] = [memo<Lexeme[]>(500), memo<Lexeme[]>(100)];
  const rememberReadings = memo<Reading[]>(500);
  let endings: Map<string, string[]> | undefined;

  function listed(lemma: string): readonly Lexeme[] {
    const description = lemma.startsWith(ANY_STEM) ? undefined : lookUp(lexicon(), lemma);
    return description ? rememberListed(lemma, () => lexemesOf(lemma, description, 'lexicon')) : [];
  }

  // A shorter ending only speaks for the kinds on which the longer ones are silent.
  const guess = (lemma: string): Lexeme[] =>
    rememberGuess(lemma, () => {
      const found: Lexeme[] = [];
      for (let size = Math.min(LONGEST_ENDING, lemma.length - 1); size > 0; size--) {
        const description = lookUp(lexicon(), ANY_STEM + lemma.slice(-size));
        const lexemes = lexemesOf(lemma, description, 'analogy');
        found.push(...lexemes.filter(({ kind }) => !found.some((each) => each.kind === kind)));
      }
      return found;
    });

  function readings(word: string, lexemesFor: (lemma: string) => readonly Lexeme[]): Reading[] {
    endings ??= lemmaEndings(lexicon().descriptions);
    const lemmas = new Set<string>();
    for (let at = 0; at <= word.length; at++)
      for (const ending of endings.get(word.slice(at)) ?? [])
        lemmas.add(word.slice(0, at) + ending);
    return [...lemmas].flatMap(lexemesFor).flatMap((lexeme) =>
      Object.keys(lexeme.cells)
        .filter((cell) => lexeme.cells[cell]!.includes(word))
        .map((cell) => ({ lexeme, cell })),
    );
  }

  return {
    listed,
    listsVerb: (lemma) => /(?:^|\|)verb/.test(lookUp(lexicon(), lemma) ?? ''),
    byHead: (lemma, shortest) =>
      listedEndings(lexicon(), lemma)
        .filter(({ size }) => size >= shortest && size < lemma.length)
        .flatMap(({ size, description }) =>
          lexemesOf(lemma, description, 'compound').map((lexeme) => ({
            ...lexeme,
            head: lemma.slice(-size),
          })),
        ),
    guess,
    analyse: (word) => rememberReadings(word, () => readings(word, listed)),
    analyseUnknown: (word) => readings(word, guess),
  };
}
