import { ANY_STEM, LONGEST_ENDING } from '../../src-main/languages/inflection-classes.ts';
import { readMorfologik } from './morfologik.ts';

/** A cell in which a form stands. A language may file the form in another shape, or under another lemma. */
export interface Filing {
  readonly kind: string;
  readonly cell: string;
  readonly form?: string;
  readonly lemma?: string;
}

export type Cells = Map<string, string[]>;

/** How to read one language's dictionary. The names of kinds and cells hold no space, comma, `=` or `|`. */
export interface TagMapping {
  /** Gives nothing for an entry that is to be left out. */
  readonly read: (tag: string, form: string, lemma: string) => readonly Filing[];
  /** Mends a lexeme's cells in place, and gives the lemmas under which to file it. Without this, that is its own. */
  readonly revise?: (lemma: string, kind: string, cells: Cells) => readonly string[];
}

const WORD = /^\p{Ll}+(?:['-]\p{Ll}+)*$/u;

/** The fewest words that can speak for an ending, and the least share of its kind that a second class needs. */
const LEAST_VOTERS = 3;
const LEAST_SHARE = 0.15;

function classOf(lemma: string, kind: string, cells: Cells): string {
  let stem = lemma;
  for (const form of [...cells.values()].flat())
    while (!form.startsWith(stem)) stem = stem.slice(0, -1);
  const ending = (form: string): string => form.slice(stem.length);
  const listed = [...cells].map(([cell, forms]) => `${cell}=${forms.map(ending).join(',')}`);
  return [kind, ending(lemma), ...listed.sort()].join(' ');
}

const commonestFirst = (items: readonly string[], keyOf: (item: string) => string): string[][] =>
  [...Map.groupBy(items, keyOf).values()].sort((a, b) => b.length - a.length);

/** For each ending, the commonest classes of each kind, unless a shorter ending says the same. */
function analogies(words: ReadonlyMap<string, ReadonlySet<string>>): Map<string, string> {
  const voters = new Map<string, string[]>();
  for (const [word, classes] of words) {
    for (const each of word.includes('-') ? [] : classes) {
      const shortest = Math.max(1, each.split(' ', 2)[1]!.length);
      for (let size = shortest; size <= Math.min(LONGEST_ENDING, word.length - 2); size++) {
        const ending = word.slice(-size);
        if (!voters.has(ending)) voters.set(ending, []);
        voters.get(ending)!.push(each);
      }
    }
  }
  const chosen = new Map<string, string>();
  for (const [ending, votes] of voters) {
    const classes = commonestFirst(votes, (each) => each.split(' ', 1)[0]!).flatMap((ofKind) =>
      commonestFirst(ofKind, String)
        .filter(({ length }) => length >= Math.max(LEAST_VOTERS, LEAST_SHARE * ofKind.length))
        .map(([each]) => each),
    );
    if (classes.length > 0) chosen.set(ending, classes.join('|'));
  }
  return new Map(
    [...chosen]
      .filter(([ending, classes]) => chosen.get(ending.slice(1)) !== classes)
      .map(([ending, classes]) => [ANY_STEM + ending, classes]),
  );
}

/** Compiles the words in lower case of a Morfologik dictionary, for `inflectionClasses` to read. */
export function compileClasses(path: string, { read, revise }: TagMapping): Map<string, string> {
  const lexemes = new Map<string, Cells>();
  readMorfologik(path, (written, cited, tag) => {
    for (const { kind, cell, form = written, lemma = cited } of read(tag, written, cited)) {
      if (!WORD.test(form) || !WORD.test(lemma)) continue;
      const key = `${lemma} ${kind}`;
      const cells = lexemes.get(key) ?? new Map<string, string[]>();
      const forms = cells.get(cell) ?? [];
      if (!forms.includes(form)) lexemes.set(key, cells.set(cell, [...forms, form].sort()));
    }
  });
  const words = new Map<string, Set<string>>();
  for (const [key, cells] of lexemes) {
    const [own = '', kind = ''] = key.split(' ');
    for (const lemma of revise?.(own, kind, cells) ?? [own])
      words.set(lemma, (words.get(lemma) ?? new Set<string>()).add(classOf(lemma, kind, cells)));
  }
  const described = [...words].map(([word, all]) => [word, [...all].sort().join('|')] as const);
  return new Map([...described, ...analogies(words)]);
}
