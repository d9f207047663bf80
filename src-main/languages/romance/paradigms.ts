/** The paradigms of terms in a Romance language. */
import { formsOf, type Lexeme } from '../inflection-classes.ts';
import { phraseForms, tableOf, type Layout } from '../lexemes.ts';
import {
  buildParadigm,
  tableForms,
  type Gender,
  type Grammar,
  type Paradigm,
  type PartOfSpeech,
} from '../paradigm.ts';
import { genderOf, isNoun, type RomanceGrammar } from './grammar.ts';
import { nounTerms } from './noun-terms.ts';
import {
  adjectiveReadings,
  isAdverb,
  isFunctionWord,
  listedLexemes,
  nounReadings,
} from './vocabulary.ts';

const GENDERS: Record<string, Gender> = { m: 'masculine', f: 'feminine', n: 'neuter' };

const NOUN: Layout = { columns: ['Singular', 'Plural'], rows: [['Noun', 's', 'p']] };

const DECLINED_NOUN: Layout = {
  columns: NOUN.columns,
  rows: [
    ['Nominative', 's', 'p'],
    ['Genitive', 's.gen', 'p'],
    ['Nominative, definite', 's.def', 'p.def'],
    ['Genitive, definite', 's.gen.def', 'p.gen.def'],
  ],
};

const ADJECTIVE: Layout = {
  columns: NOUN.columns,
  rows: [
    ['Masculine', 'ms', 'mp'],
    ['Feminine', 'fs', 'fp'],
  ],
};

function verbLayout({ tenses }: RomanceGrammar): Layout {
  const finite = tenses.split(/,\s+/).flatMap((tense) => {
    const [, label, cell] = /(.*) (\w+)/.exec(tense)!;
    return ['1st', '2nd', '3rd'].map(
      (person) =>
        [`${label}, ${person} person`, `${cell}.${person[0]}s`, `${cell}.${person[0]}p`] as const,
    );
  });
  return {
    columns: NOUN.columns,
    rows: [
      ['Infinitive', 'inf', ''],
      ['Participle, masculine', 'ms', 'mp'],
      ['Participle, feminine', 'fs', 'fp'],
      ...finite,
      ['Gerund', 'ger', ''],
    ],
  };
}

/** A term of which one word is a verb or an adjective. */
export interface HeadedTerm {
  readonly lexeme: Lexeme;
  readonly formsIn: (cell: string, pronoun?: string) => string[];
}

function headed(
  grammar: RomanceGrammar,
  words: readonly string[],
  head: number,
  lexeme: Lexeme,
): HeadedTerm {
  const formsIn = (cell: string, pronoun = ''): string[] => {
    const forms = lexeme.cells[cell]?.map((form) =>
      pronoun ? grammar.enclitics!.join(form, pronoun) : form,
    );
    return phraseForms(words, new Map([[head, () => forms]]), cell);
  };
  return { lexeme, formsIn };
}

/** The term as a verb and what follows it. One that is not listed is guessed, if it ends like an infinitive. */
export function verbTerm(grammar: RomanceGrammar, term: string): HeadedTerm | undefined {
  const words = grammar.bareVerb(term).split(' ');
  const lemma = words[0]!.toLowerCase();
  const isVerb = ({ kind }: Lexeme): boolean => kind === 'verb';
  const lexeme =
    listedLexemes(grammar, lemma).find(isVerb) ?? grammar.classes.guess(lemma).find(isVerb);
  return lexeme && headed(grammar, words, 0, lexeme);
}

/** The term as an adjective or participle, with the adverbs before it and what follows it. */
export function adjectiveTerm(grammar: RomanceGrammar, term: string): HeadedTerm | undefined {
  const words = term.split(' ');
  const lower = term.toLowerCase().split(' ');
  const head =
    lower.length > 1 && (isAdverb(grammar, lower[0]!) || /^(non?|não)$/.test(lower[0]!)) ? 1 : 0;
  const word = lower[head]!;
  const lexeme =
    listedLexemes(grammar, word).find(({ kind }) => kind === 'adjective') ??
    adjectiveReadings(grammar, word)[0]?.lexeme ??
    grammar.classes.guess(word).find(({ kind }) => kind === 'adjective');
  return lexeme && headed(grammar, words, head, lexeme);
}

function verbParadigm(grammar: RomanceGrammar, term: string): Paradigm | undefined {
  const verb = verbTerm(grammar, term);
  if (!verb) return undefined;
  const { lexeme, formsIn } = verb;
  const table = tableOf(verbLayout(grammar), formsIn);
  const { pronouns = [], cells = [] } = grammar.enclitics ?? {};
  const joined = cells.flatMap((cell) => pronouns.flatMap((pronoun) => formsIn(cell, pronoun)));
  const forms = Object.keys(lexeme.cells).flatMap((cell) => formsIn(cell));
  // Other words may part a verb from the rest: "ne mettez pas à jour".
  const split = /^\S+( \S+){1,2}$/.test(forms[0] ?? '') ? forms : [];
  return buildParadigm(term, {
    origin: lexeme.origin,
    partOfSpeech: 'verb',
    table,
    split,
    rare: [...forms, ...joined],
  });
}

function adjectiveParadigm(grammar: RomanceGrammar, term: string): Paradigm | undefined {
  const adjective = adjectiveTerm(grammar, term);
  if (!adjective) return undefined;
  const { lexeme, formsIn } = adjective;
  const rare = Object.keys(lexeme.cells).flatMap((cell) =>
    /^[mf][sp]/.test(cell) ? formsIn(cell) : [],
  );
  return buildParadigm(term, {
    origin: lexeme.origin,
    partOfSpeech: 'adjective',
    table: tableOf(ADJECTIVE, formsIn),
    rare,
  });
}

/** The plurals that a loan or a hyphenated word may have besides: "widgets", "APIs", "mots-clés". */
function loosePlurals(grammar: RomanceGrammar, words: readonly string[]): string[] {
  const [first = '', ...rest] = words;
  const parts = first.split('-');
  const plurals = parts.map(
    (part) => nounReadings(grammar, part.toLowerCase())[0]?.lexeme.cells.p?.[0] ?? part,
  );
  const heads = parts.length > 1 ? [plurals.join('-'), parts.with(0, plurals[0]!).join('-')] : [];
  // Another word is no such plural.
  const takesS = (word = ''): boolean =>
    /\p{L}[^s]$/u.test(word) &&
    grammar.classes.analyse(`${word.toLowerCase()}s`).length === 0 &&
    !isFunctionWord(grammar, `${word.toLowerCase()}s`);
  const phrases = [...heads, ...(takesS(first) ? [`${first}s`] : [])].map((head) =>
    [head, ...rest].join(' '),
  );
  return takesS(rest.at(-1)) ? [...phrases, `${words.join(' ')}s`] : phrases;
}

function nounParadigm(
  grammar: RomanceGrammar,
  words: readonly string[],
  { gender }: Grammar,
): Paradigm | undefined {
  const readings = nounTerms(grammar, words, gender);
  if (!readings[0]) return undefined;
  const { noun, formsIn } = readings[0];
  const table = tableOf(noun.cells['s.def'] || noun.cells['p.def'] ? DECLINED_NOUN : NOUN, formsIn);
  const variants = readings.flatMap(({ noun, variantsIn }) =>
    Object.keys(noun.cells).flatMap(variantsIn),
  );
  // A person's feminine is listed under the masculine: "utilisatrice".
  const feminines =
    words.length === 1 ? grammar.classes.listed(noun.lemma).filter(isNoun).flatMap(formsOf) : [];
  return buildParadigm(words.join(' '), {
    origin: noun.origin,
    partOfSpeech: 'noun',
    gender: GENDERS[genderOf(noun)],
    table,
    forms: tableForms(table),
    rare: [
      ...variants,
      ...(noun.cells.s ? feminines : []),
      ...(noun.cells.s ? loosePlurals(grammar, words) : []),
    ],
  });
}

/** The parts of speech that a term may have, by its first word, the likeliest first. */
function partsOfSpeech(grammar: RomanceGrammar, term: string): PartOfSpeech[] {
  const bare = grammar.bareVerb(term);
  const [first = '', second] = bare.toLowerCase().split(' ');
  const kinds = listedLexemes(grammar, first).map(({ kind }) => kind);
  const isListed = kinds.length > 0 || grammar.classes.analyse(first).length > 0;
  const mayBeNoun =
    nounReadings(grammar, first).length > 0 || kinds.some((kind) => kind.startsWith('noun'));
  const isVerb = isListed ? kinds.includes('verb') : grammar.newVerb.test(first);
  if (isVerb && bare !== term) return ['verb'];
  // "Pouvoir d'achat" is a noun, and "guardar como" a verb.
  if (isVerb)
    return mayBeNoun && second
      ? ['noun', 'verb']
      : mayBeNoun || !isListed
        ? ['verb', 'noun']
        : ['verb'];
  const isAdjective = isListed && adjectiveTerm(grammar, term)?.lexeme.origin === 'lexicon';
  // "Orientado a objetos" is an adjective.
  if (second && isAdjective && !mayBeNoun)
    return isFunctionWord(grammar, second) ? ['adjective'] : ['noun', 'adjective'];
  if (second) return ['noun'];
  if (mayBeNoun || !isListed) return isAdjective ? ['noun', 'adjective'] : ['noun'];
  return isAdjective ? ['adjective'] : kinds.includes('adverb') ? [] : ['noun'];
}

/** Without a stated part of speech, a term is offered as the likeliest, and recognised as any that it may have. */
export function inflectRomance(
  grammar: RomanceGrammar,
  words: string[],
  stated: Grammar,
): Paradigm | undefined {
  const term = words.join(' ');
  const { partOfSpeech, gender } = stated;
  if (/[.!?:]$/.test(term) || partOfSpeech === 'name') return undefined;
  const isOpen = !partOfSpeech || partOfSpeech === 'other';
  const given = isOpen ? gender && 'noun' : partOfSpeech;
  // Where the lexicon knows the word only as something else, that is recognised too.
  const possible = partsOfSpeech(grammar, term);
  const parts =
    given && possible.includes(given) ? [given] : [...(given ? [given] : []), ...possible];
  const paradigms = parts.flatMap(
    (part) =>
      (part === 'verb'
        ? verbParadigm(grammar, term)
        : part === 'adjective'
          ? adjectiveParadigm(grammar, term)
          : nounParadigm(grammar, words, stated)) ?? [],
  );
  const recognised = paradigms.flatMap((each) => each.recognised);
  const respelt = recognised.flatMap((form) => grammar.otherSpellings?.(form) ?? []);
  return (
    paradigms[0] && buildParadigm(term, { ...paradigms[0], rare: [...recognised, ...respelt] })
  );
}
