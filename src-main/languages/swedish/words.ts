/** Swedish verbs and adjectives. The first word of a verb term inflects, and the last of an adjective. */
import type { WordClass } from '../germanic/index.ts';
import { lexemesFor, readingsFor } from '../germanic/lexemes.ts';
import { formsOf, type Lexeme } from '../inflection-classes.ts';
import { phraseForms, tableOf, type Layout } from '../lexemes.ts';
import { isWord, leading, writeTerm } from '../neighbours.ts';
import { buildParadigm } from '../paradigm.ts';
import { adjectiveOf, classes, withGenitive } from './lexemes.ts';

const VERB: Layout = {
  columns: ['Active', 'Passive'],
  rows: [
    ['Infinitive', 'inf', 'inf.pass'],
    ['Present', 'pres', 'pres.pass'],
    ['Past', 'past', 'past.pass'],
    ['Supine', 'supine', 'supine.pass'],
    ['Imperative', 'imp', ''],
    ['Participle', '', 'c'],
    ['Participle, neuter', '', 'n'],
    ['Participle, plural', '', 'p'],
  ],
};

const ADJECTIVE: Layout = {
  columns: ['Form'],
  rows: [
    ['Common', 'c'],
    ['Neuter', 'n'],
    ['Plural and definite', 'p'],
  ],
};

const PARTICLE =
  /^(av|på|in|ut|upp|ner|ned|om|till|bort|fast|ihop|igen|åt|ur|över|fram|tillbaka|loss)$/;

/** The dictionary lacks the passives and participles of many verbs. */
function regular({ cells }: Lexeme, cell: string): readonly string[] {
  const [inf = '', past = '', supine = '', imp = inf] = ['inf', 'past', 'supine', 'imp'].map(
    (x) => cells[x]?.[0],
  );
  const participle = supine.endsWith('it') ? supine.replace(/it$/, 'en') : past.slice(0, -1);
  const derived: Record<string, string> = {
    'inf.pass': withGenitive(inf),
    'pres.pass': imp.endsWith('s') ? `${imp}es` : `${imp}s`,
    'past.pass': withGenitive(past),
    'supine.pass': withGenitive(supine),
    c: participle,
    n: supine.replace(/it$/, 'et'),
    p: participle.endsWith('ad') ? past : `${participle.replace(/en$/, 'n')}a`,
  };
  return cells[cell] ?? (past && supine && derived[cell] ? [derived[cell]] : []);
}

function verbForms(words: readonly string[], lexeme: Lexeme, cell: string): string[] {
  // A participle has its particle in front: "stänga av", "avstängd".
  if (/^[cnp]$/.test(cell) && words.length === 2 && PARTICLE.test(words[1]!))
    return regular(lexeme, cell).map((form) => words[1] + form);
  return phraseForms(words, new Map([[0, () => regular(lexeme, cell)]]), cell);
}

export const verb: WordClass = {
  paradigm(words) {
    const lexemes = lexemesFor(classes, words[0]!.toLowerCase(), 'verb');
    const [first] = lexemes;
    if (!first) return undefined;
    const cells = VERB.rows.flatMap(([, ...own]) => own);
    const all = lexemes.flatMap((lexeme) =>
      cells.flatMap((cell) => verbForms(words, lexeme, cell)),
    );
    const present = [
      words[0] + (first.lemma.endsWith('a') ? 'nde' : 'ende'),
      ...words.slice(1),
    ].join(' ');
    return buildParadigm(words.join(' '), {
      origin: first.origin,
      partOfSpeech: 'verb',
      table: tableOf(VERB, (cell) => verbForms(words, first, cell)),
      split: words.length <= 3 ? all.filter((form) => form.includes(' ')) : [],
      rare: [...all, present],
    });
  },

  substitute(job) {
    const { term, place, within, before, after } = job;
    const words = term.text.split(' ');
    const [own] = lexemesFor(classes, words[0]!.toLowerCase(), 'verb');
    const cells = readingsFor(classes, within[0]!.lower, 'verb').map(({ cell }) => cell);
    const clause = leading(before, isWord).map(({ lower }) => lower);
    const has = (pattern: RegExp): boolean => clause.some((word) => pattern.test(word));
    const order = [
      ...(has(/^(att|kan|ska|skall|måste|bör|får|vill|kunde|skulle|behöver)$/)
        ? ['inf', 'inf.pass']
        : []),
      ...(has(/^(har|hade|ha)$/) ? ['supine', 'supine.pass'] : []),
      ...(has(/^(är|var|blir|blev|vara|de[nt]?|ett)$/) ? ['c', 'n', 'p'] : []),
      ...['imp', 'pres', 'pres.pass', 'past'],
    ];
    const cell = order.find((each) => cells.includes(each)) ?? cells[0];
    const [form] = own && cell ? verbForms(words, own, cell) : [];
    if (!form) return [];
    const written = writeTerm(job, form);
    const stale = place.particle
      ? [{ start: place.particle.start - 1, end: place.particle.end, text: '' }]
      : [];
    // "Stäng inte av pumpen".
    const [first, ...rest] = written.text.split(' ');
    const adverb =
      rest.length > 0 && /^(inte|aldrig|alltid)$/.test(after[0]?.lower ?? '')
        ? after[0]!
        : undefined;
    return [
      [
        adverb
          ? { ...written, end: adverb.end, text: [first, adverb.text, ...rest].join(' ') }
          : written,
        ...stale,
      ],
    ];
  },
};

function adjectiveFor(word: string): Lexeme | undefined {
  const lower = word.toLowerCase();
  return adjectiveOf(lower)?.lexeme ?? lexemesFor(classes, lower, 'adjective')[0];
}

const adjectiveForms = (words: readonly string[], forms: readonly string[] = []): string[] =>
  forms.flatMap((form) => phraseForms(words, new Map([[words.length - 1, () => [form]]]), ''));

export const adjective: WordClass = {
  paradigm(words) {
    const lexeme = adjectiveFor(words.at(-1)!);
    if (!lexeme) return undefined;
    const stem = lexeme.cells.p?.[0]?.replace(/a$/, '');
    const compared = stem ? ['e', 'are', 'ast', 'aste', 'as'].map((ending) => stem + ending) : [];
    return buildParadigm(words.join(' '), {
      origin: lexeme.origin,
      partOfSpeech: 'adjective',
      table: tableOf(ADJECTIVE, (cell) => adjectiveForms(words, lexeme.cells[cell])),
      rare: adjectiveForms(words, lexeme.kind === 'verb' ? [] : [...formsOf(lexeme), ...compared]),
    });
  },

  substitute(job) {
    const words = job.term.text.split(' ');
    const own = adjectiveFor(words.at(-1)!);
    return (adjectiveOf(job.within.at(-1)!.lower)?.cells ?? [])
      .flatMap((cell) => adjectiveForms(words, own?.cells[cell]).slice(0, 1))
      .map((form) => [writeTerm(job, form)]);
  },
};
