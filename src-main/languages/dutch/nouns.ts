import type { WordClass } from '../germanic/index.ts';
import { lexemesFor, readingsFor } from '../germanic/lexemes.ts';
import { headOf, headWord, splitAtHyphen, withFront } from '../germanic/nouns.ts';
import type { Lexeme } from '../inflection-classes.ts';
import { phraseForms, tableOf, type Layout } from '../lexemes.ts';
import { isWord, leading, rewrite, writeTerm, type Token } from '../neighbours.ts';
import { buildParadigm, type Gender } from '../paradigm.ts';
import { words } from '../sentence-rules.ts';
import { adjectiveForms, classes } from './lexemes.ts';

/** An adjective before a singular het-word has its -e only in a definite phrase. */
const LAYOUT: Layout = {
  columns: ['Singular', 'Plural'],
  rows: [
    ['Indefinite', 's', 'p'],
    ['Definite', 's.def', 'p'],
  ],
};

export const PREPOSITIONS =
  words(`van voor met op in aan bij naar tot uit over onder door om zonder tegen per
  tussen na via volgens`);

/** Determiners before a de-word or a plural, and before a het-word. */
const DETERMINERS = 'de het, deze dit, die dat, onze ons, elke elk, iedere ieder, welke welk'
  .split(', ')
  .map((pair) => pair.split(' '));
const INDEFINITE = /^(een|geen|elke?|iedere?|welke?|zo['’]n|één)$/;
const POSSESSIVE = /^(mijn|je|jouw|uw|zijn|haar|hun)$/;
const ADVERBS =
  /^(heel|zeer|erg|te|volledig|geheel|goed|slecht|automatisch|handmatig|nieuw|net|niet|meest)$/;

function nounsFor(word: string): Lexeme[] {
  const lower = word.toLowerCase();
  const { front, part, isAbbreviation } = splitAtHyphen(word);
  if (isAbbreviation)
    return [
      {
        lemma: lower,
        kind: 'noun',
        origin: 'analogy',
        cells: { 's.c': [lower], p: [`${lower}'s`] },
      },
    ];
  if (/[^aeiou]je$/.test(part))
    return [
      {
        lemma: lower,
        kind: 'noun',
        origin: 'analogy',
        cells: { 's.n': [lower], p: [`${lower}s`] },
      },
    ];
  const isPlural =
    classes.listed(part).length === 0 && classes.analyse(part).some(({ cell }) => cell === 'p');
  const lexemes = isPlural
    ? [{ lemma: part, kind: 'noun', origin: 'lexicon' as const, cells: { p: [part] } }]
    : lexemesFor(classes, part, 'noun');
  return lexemes.map((lexeme) => withFront(front, lexeme));
}

const isNeuterOnly = ({ cells }: Lexeme): boolean => !!cells['s.n'] && !cells['s.c'];

/** A noun term: whether it takes "het", and its forms in each cell of the table. */
function readTerm(written: readonly string[], gender: Gender | undefined) {
  const lower = written.map((word) => word.toLowerCase());
  const head = headOf(lower, PREPOSITIONS);
  const nouns = nounsFor(written[head]!);
  const [noun] = nouns;
  if (!noun) return undefined;
  const isNeuter = gender ? gender === 'neuter' : isNeuterOnly(noun);
  const formsIn = (cell: string, own = noun, keepsPlain = false): string[] => {
    const forms = cell === 'p' ? own.cells.p : (own.cells['s.c'] ?? own.cells['s.n']);
    const inflected = new Map([[head, () => forms]]);
    for (const [at, word] of lower.slice(0, head).entries()) {
      const adjective = adjectiveForms(word);
      const isAdverb =
        at < head - 1 && word === adjective?.plain && adjectiveForms(lower[at + 1]!)?.isParticiple;
      if (!adjective || isAdverb || (!isNeuter && word === adjective.plain)) continue;
      inflected.set(at, () => [
        keepsPlain || (isNeuter && cell === 's') ? adjective.plain : adjective.e,
      ]);
    }
    return phraseForms(written, inflected, cell);
  };
  return { nouns, isNeuter, formsIn };
}

const diminutives = (word: string): string[] =>
  [`${word}je`, `${word}tje`, `${word}pje`, `${word}etje`, `${word}${word.at(-1)}etje`].flatMap(
    (x) => [x, `${x}s`],
  );

/** A compound may have a linking s or none, as its writer hears it: "tijdverschil", "tijdsverschil". */
function otherLinks(word: string, forms: readonly string[]): string[] {
  const isNoun = (part: string): boolean =>
    part.length > 2 && classes.listed(part.toLowerCase()).some(({ kind }) => kind === 'noun');
  const isPart = (part: string): boolean =>
    isNoun(part) || classes.byHead(part, 4).length > 0 || /.{3}(ing|heid|schap)$/.test(part);
  return [...word].flatMap((letter, at) => {
    if (!isPart(word.slice(0, at))) return [];
    const [lacksS, hasS] = [isPart(word.slice(at)), letter === 's' && isPart(word.slice(at + 1))];
    return forms.flatMap((form) => [
      ...(hasS ? [form.slice(0, at) + form.slice(at + 1)] : []),
      ...(lacksS ? [`${form.slice(0, at)}s${form.slice(at)}`] : []),
    ]);
  });
}

/** The adjectives before a noun, the nearest first, with what joins them. */
const modifiersOf = (before: readonly Token[]): Token[] =>
  leading(before, ({ lower }, at) =>
    /^(,|en|of)$/.test(lower)
      ? at > 0 && !!adjectiveForms(before[at + 1]?.lower ?? '')
      : !PREPOSITIONS.has(lower) &&
        !INDEFINITE.test(lower) &&
        !DETERMINERS.flat().includes(lower) &&
        (ADVERBS.test(lower) || !!adjectiveForms(lower)),
  );

export const noun: WordClass = {
  paradigm(written, gender) {
    const term = readTerm(written, gender);
    if (!term) return undefined;
    const { nouns, isNeuter, formsIn } = term;
    const layout =
      isNeuter && written.length > 1 ? LAYOUT : { ...LAYOUT, rows: [['Noun', 's', 'p'] as const] };
    const text = written.join(' ');
    const loose =
      nouns[0]!.origin === 'lexicon' && nouns[0]!.cells.p
        ? []
        : [`${text}s`, `${text}'s`, `${text}en`];
    return buildParadigm(text, {
      origin: nouns[0]!.origin,
      partOfSpeech: 'noun',
      gender: gender ?? (isNeuter ? 'neuter' : undefined),
      table: tableOf(layout, (cell) => formsIn(cell)),
      rare: [
        ...(text.length > 8 && written.length === 1
          ? otherLinks(text, [text, ...formsIn('p')])
          : []),
        ...nouns.flatMap((each) => [...formsIn('p', each), ...formsIn('p', each, true)]),
        ...loose,
        ...(written.length === 1 && /\p{Ll}{3}$/u.test(text) ? diminutives(text) : []),
      ],
    });
  },

  substitute(job) {
    const { term, within, before, after, isPlural } = job;
    const own = readTerm(term.text.split(' '), term.gender);
    if (!own) return [];
    const old = headWord(within, PREPOSITIONS);
    const cells = readingsFor(classes, old, 'noun').map(({ cell }) => cell);
    const run = modifiersOf(before);
    const determiner = before[run.length];
    const word = determiner?.lower ?? '';
    const pair = DETERMINERS.find((each) => each.includes(word));
    const isSingular =
      (INDEFINITE.test(word) && !/^(geen|welke)$/.test(word)) || word === pair?.[1];
    const mayBe = (number: string): boolean => cells.some((cell) => cell.startsWith(number));
    const wasPlural = !isSingular && (mayBe('p') === mayBe('s') ? (isPlural ?? false) : mayBe('p'));
    const number = own.formsIn(wasPlural ? 'p' : 's').length > 0 === wasPlural ? 'p' : 's';

    const takesHet = own.isNeuter && number === 's';
    const isDefinite = !INDEFINITE.test(word) && (!!pair || POSSESSIVE.test(word));
    // Without a determiner or a preposition before it, a word like an adjective may be a verb or an adverb.
    const isPhrase =
      !!pair ||
      isDefinite ||
      INDEFINITE.test(word) ||
      PREPOSITIONS.has(word) ||
      !isWord(determiner);
    const adjectives = run.flatMap((token, at) => {
      const forms = adjectiveForms(token.lower);
      const next = run[at - 1]?.lower ?? within[0]!.lower;
      const isAdverb =
        token.lower === forms?.plain &&
        at > 0 &&
        (ADVERBS.test(token.lower) || adjectiveForms(next)?.isParticiple);
      const wasInflected =
        token.lower !== forms?.plain ||
        (isPhrase && !wasPlural && cells.includes('s.n') && isWord(determiner));
      return forms && wasInflected && !isAdverb
        ? rewrite(token, takesHet && !isDefinite ? forms.plain : forms.e)
        : [];
    });
    // "Dat" may be a conjunction, and "het" a pronoun, but then they do not fit the old noun.
    const fits =
      word === pair?.[1]
        ? !mayBe('s') || cells.includes('s.n') || classes.analyse(old).length === 0
        : true;
    const relative = after[after[0]?.text === ',' ? 1 : 0];
    const isRelative =
      relative?.lower === (cells.includes('s.n') && !wasPlural && word !== 'de' ? 'dat' : 'die');
    return [
      [
        ...(pair && fits ? rewrite(determiner!, pair[Number(takesHet)]) : []),
        ...adjectives,
        writeTerm(
          job,
          own.formsIn(number === 's' && isDefinite ? 's.def' : number)[0] ?? term.text,
        ),
        ...(isRelative ? rewrite(relative, takesHet ? 'dat' : 'die') : []),
      ],
    ];
  },
};

/** A long vowel is written once before the -e: "Europees", "Europese". */
const regularE = (word: string): string =>
  /(e|en)$/.test(word)
    ? word
    : `${word.replace(/(?<![aeou])([aeou])\1(?=[^aeiou]$)/, '$1').replace(/(?<=ie)f$/, 'v')}e`;

export const adjective: WordClass = {
  paradigm(written) {
    const word = written.at(-1)!.toLowerCase();
    const lexemes = lexemesFor(classes, word, 'adjective');
    const { plain = word, e = regularE(word) } = adjectiveForms(word) ?? {};
    const phrases = (forms: string[]): string[] =>
      forms.flatMap((form) =>
        phraseForms(written, new Map([[written.length - 1, () => [form]]]), ''),
      );
    const compared = [...(lexemes[0]?.cells.com ?? []), plain.replace(/s?$/, 'st')];
    return buildParadigm(written.join(' '), {
      origin: lexemes[0]?.origin ?? 'rule',
      partOfSpeech: 'adjective',
      table: tableOf(
        {
          columns: ['Form'],
          rows: [
            ['Plain', plain],
            ['With -e', e],
          ],
        },
        (form) => phrases([form]),
      ),
      rare: phrases([
        `${plain}s`,
        `${e}n`,
        ...compared.flatMap((form) => [form, `${form}e`, `${form}en`]),
      ]),
    });
  },

  substitute(job) {
    const old = job.within.at(-1)!.lower;
    const [plain, e = plain] = job.term.forms;
    const { e: inflected = old, plain: bare = old.replace(/e$/, '') } = adjectiveForms(old) ?? {};
    // "Open" has no -e, and does not show whether another would.
    const options =
      inflected === bare
        ? isWord(job.after[0])
          ? [e!, plain!]
          : [plain!]
        : [old === bare ? plain! : e!];
    return options.map((form) => [writeTerm(job, form)]);
  },
};
