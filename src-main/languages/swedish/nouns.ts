import type { Replacement } from '../../text/splice.ts';
import type { WordClass } from '../germanic/index.ts';
import { lexemesFor, readingsFor } from '../germanic/lexemes.ts';
import { headOf, headWord, splitAtHyphen, withFront } from '../germanic/nouns.ts';
import { formsOf, type Lexeme } from '../inflection-classes.ts';
import { phraseForms, tableOf, type Layout } from '../lexemes.ts';
import { casedLike } from '../letters.ts';
import { isWord, leading, rewrite, writeTerm, type Token } from '../neighbours.ts';
import { buildParadigm, tableForms, type Gender } from '../paradigm.ts';
import { adjectiveOf, classes, PREPOSITIONS, withGenitive } from './lexemes.ts';

const NOUN: Layout = {
  columns: ['Singular', 'Plural'],
  rows: [
    ['Indefinite', 's', 'p'],
    ['Definite', 's.def', 'p.def'],
  ],
};

/** Each before an en-word, an ett-word and a plural. */
const DETERMINERS =
  `en ett, den det de, denna detta dessa, någon något några, ingen inget inga, vilken vilket vilka,
  min mitt mina, din ditt dina, sin sitt sina, vår vårt våra, er ert era, annan annat andra, egen eget egna,
  all allt alla, sådan sådant sådana`
    .split(/,\s+/)
    .map((row) => row.split(' '));

/** After these, and after a genitive, an adjective is definite and its noun is not. */
const SELECTING =
  /^(de[nt]{2}a|[mds]i(n|tt)|vårt?|ert?|samma|nästa|följande|föregående|hans|hennes|dess|deras|.*(en|et|na)s)$/;
const COPULA = /^(är|var|vara|varit|blir|blev|bli|blivit|förblir|verkar|hålls|hållas)$/;

function nounsFor(word: string): Lexeme[] {
  const lower = word.toLowerCase();
  const { front, part, isAbbreviation } = splitAtHyphen(word);
  if (isAbbreviation) {
    const cells = { s: [lower], p: [lower], 's.def': [lower], 'p.def': [lower] };
    return [{ lemma: lower, kind: 'noun:c', origin: 'analogy', cells }];
  }
  const inflected =
    classes.listed(part).length === 0
      ? classes
          .analyse(part)
          .find(({ cell, lexeme }) => cell === 'p' && lexeme.kind.startsWith('noun'))
      : undefined;
  const lexemes = inflected
    ? [
        {
          ...inflected.lexeme,
          cells: { p: [part], 'p.def': inflected.lexeme.cells['p.def'] ?? [] },
        },
      ]
    : lexemesFor(classes, part, 'noun');
  return lexemes.map((lexeme) => withFront(front, lexeme));
}

/** A noun term: its gender, and its forms in each cell. `s.weak` has definite adjectives alone. */
function readTerm(written: readonly string[], stated: Gender | undefined) {
  const lower = written.map((word) => word.toLowerCase());
  const head = headOf(lower, PREPOSITIONS);
  const adjectives = lower.slice(0, head).map(adjectiveOf);
  const shown = adjectives.at(-1)?.cells.join('');
  const wanted = stated ? (stated === 'neuter' ? 'n' : 'c') : shown;
  const nouns = nounsFor(written[head]!).sort(
    (a, b) => Number(b.kind.at(-1) === wanted) - Number(a.kind.at(-1) === wanted),
  );
  const gender = stated ? wanted! : nouns[0]?.kind.at(-1);
  const formsIn = (cell: string, noun = nouns[0]!): string[] => {
    const inflected = new Map([[head, () => noun.cells[cell.replace('.weak', '')]]]);
    for (const [at, adjective] of adjectives.entries()) {
      // "Automatiskt styrd ventil" begins with an adverb.
      const isAdverb = at < head - 1 && adjective?.cells.includes('n') && gender === 'c';
      const forms = adjective?.lexeme.cells[cell === 's' ? gender! : 'p']?.slice(0, 1);
      const isSmall = adjective?.lexeme.lemma === 'liten' && cell.startsWith('s.');
      if (forms && !isAdverb) inflected.set(at, () => (isSmall ? ['lilla'] : forms));
    }
    return phraseForms(written, inflected, cell);
  };
  return gender && { nouns, gender, formsIn, isModified: adjectives.some(Boolean) };
}

/** The adjective after a copula: "ventilen är stängd", "locket är stängt". */
function changePredicate(after: readonly Token[], from: string, to: string): Replacement[] {
  const clause = leading(
    after,
    (token) => isWord(token) && !/^(att|när|om|innan|men)$/.test(token.lower),
  ).slice(0, 9);
  const copula = clause.findIndex(({ lower }) => COPULA.test(lower));
  const isNoun = (token?: Token): boolean =>
    classes.analyse(token?.lower ?? '').some(({ lexeme }) => lexeme.kind.startsWith('noun')) &&
    !PREPOSITIONS.has(token!.lower);
  const words =
    copula < 0
      ? []
      : leading(
          clause.slice(copula + 1),
          ({ lower }) =>
            !!adjectiveOf(lower) ||
            /^(inte|och|eller|redan|nu|alltid|mycket|för|fortfarande)$/.test(lower),
        );
  return words.flatMap((token, at) => {
    const adjective = adjectiveOf(token.lower);
    const next = clause[copula + at + 2];
    const modifies =
      !!adjectiveOf(next?.lower ?? '') || (isNoun(next) && !/^(och|eller)$/.test(next!.lower));
    return adjective?.cells.includes(from) && !modifies
      ? rewrite(token, adjective.lexeme.cells[to]?.[0])
      : [];
  });
}

export const noun: WordClass = {
  paradigm(written, stated) {
    const term = readTerm(written, stated);
    if (!term) return undefined;
    const { nouns, gender, formsIn } = term;
    const table = tableOf(NOUN, (cell) => formsIn(cell));
    const all = nouns.flatMap((each) =>
      ['s.weak', ...Object.keys(each.cells)].flatMap((cell) => formsIn(cell, each)),
    );
    // The dictionary has no plural for many abstract nouns.
    const guessed =
      written.length === 1 && !nouns[0]!.cells.p
        ? classes
            .guess(nouns[0]!.lemma)
            .filter(({ kind }) => kind === nouns[0]!.kind)
            .flatMap(formsOf)
        : [];
    return buildParadigm(written.join(' '), {
      origin: nouns[0]!.origin,
      partOfSpeech: 'noun',
      gender: stated ?? (gender === 'n' ? 'neuter' : undefined),
      table,
      forms: [...tableForms(table), ...formsIn('s.weak')],
      rare: [...all, ...guessed].flatMap((form) => [form, withGenitive(form)]),
    });
  },

  substitute(job) {
    const { term, within, before, after, isPlural } = job;
    const own = readTerm(term.text.split(' '), term.gender);
    if (!own) return [];
    const old = headWord(within, PREPOSITIONS);
    const isGenitive =
      old.endsWith('s') &&
      classes.analyse(old).every(({ lexeme }) => lexeme.kind === 'verb') &&
      isWord(after[0]) &&
      readingsFor(classes, old.slice(0, -1), 'noun').some(
        ({ lexeme }) => lexeme.origin === 'lexicon',
      );
    const readings = readingsFor(classes, isGenitive ? old.slice(0, -1) : old, 'noun');
    const rowOf = (token?: Token): string[] | undefined =>
      DETERMINERS.find((row) => row.includes(token?.lower ?? ''));
    // Only a determiner, a preposition or a mark shows where the phrase begins. An imperative may look like an adjective.
    const run = leading(
      before,
      (token, at) =>
        !!rowOf(token) ||
        /^(här|där)$/.test(token.lower) ||
        (!rowOf(before[at - 1]) &&
          !!adjectiveOf(token.lower) &&
          (isWord(before[at + 1]) ||
            !classes.analyse(token.lower).some(({ cell }) => cell === 'imp'))),
    );
    const columns = run.flatMap((token) => rowOf(token)?.indexOf(token.lower) ?? []);
    const wantsPlural = columns.length > 0 ? columns[0] === 2 : (isPlural ?? false);
    const fitting = readings.filter(({ cell }) => cell.startsWith('p') === wantsPlural);
    const reading = fitting[0] ?? readings[0];
    const [oldNumber = 's', definite] = reading?.cell.split('.') ?? [];
    const number = own.formsIn(oldNumber).length > 0 ? oldNumber : oldNumber === 's' ? 'p' : 's';
    const from =
      oldNumber === 'p'
        ? 'p'
        : columns.length > 0
          ? 'cnp'[columns[0]!]!
          : (reading?.lexeme.kind.at(-1) ?? 'c');
    const to = number === 'p' ? 'p' : own.gender;

    const edits = run.flatMap((token, at) => {
      const row = rowOf(token);
      if (row)
        return row['cnp'.indexOf(from)] === token.lower
          ? rewrite(token, row['cnp'.indexOf(to)])
          : [];
      const adjective = adjectiveOf(token.lower);
      const isAdverb =
        at > 0 && from === 'n' && adjectiveOf(run[at - 1]!.lower)?.lexeme.kind === 'verb';
      return !definite && !isAdverb && adjective?.cells.includes(from)
        ? rewrite(token, adjective.lexeme.cells[to]?.[0])
        : [];
    });
    const isWeak =
      number === 's' &&
      [...run, before[run.length]].some((token) => SELECTING.test(token?.lower ?? ''));
    const [form = term.text] = own.formsIn(definite ? `${number}.def` : isWeak ? 's.weak' : number);
    const written = writeTerm(job, isGenitive ? withGenitive(form) : form);
    const isSubject = !isGenitive && !PREPOSITIONS.has(before[run.length]?.lower ?? '');
    edits.push(...(isSubject ? changePredicate(after, from, to) : []));

    // A definite noun has an article exactly if it has an adjective.
    const article = run.length === 1 && /^de[nt]?$/.test(run[0]!.lower) ? run[0] : undefined;
    if (definite && own.isModified && run.length === 0)
      return [
        [
          ...edits,
          {
            ...written,
            text: `${casedLike(DETERMINERS[1]!['cnp'.indexOf(to)]!, within[0]!.text)} ${isGenitive ? withGenitive(form) : form}`,
          },
        ],
      ];
    if (definite && !own.isModified && article && within.length > 1)
      return [
        [
          ...edits.filter(({ start }) => start !== article.start),
          { ...written, start: article.start, text: casedLike(written.text, article.text) },
        ],
      ];
    return [[...edits, written]];
  },
};
