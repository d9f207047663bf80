import { casedFor } from '../edits.ts';
import type { WordClass } from '../germanic/index.ts';
import { tableOf, type Layout } from '../lexemes.ts';
import { isWord, leading, type Token } from '../neighbours.ts';
import { buildParadigm } from '../paradigm.ts';
import { listedVerbs, verbReadings, verbsFor, type Verb } from './lexemes.ts';
import { PARTICLES } from './particles.ts';

const LAYOUT: Layout = {
  columns: ['Joined', 'Separated'],
  rows: [
    ['Infinitive', 'inf', 'inf apart'],
    ['With te', '', 'te'],
    ['1st person, imperative', 'pres.1', 'pres.1 apart'],
    ['3rd person', 'pres.3', 'pres.3 apart'],
    ['Past singular', 'past.s', 'past.s apart'],
    ['Past plural', 'past.p', 'past.p apart'],
    ['Participle', 'plain', ''],
    ['Participle with -e', 'e', ''],
  ],
};

export const CONJUNCTIONS =
  'en of maar om als dat voordat nadat zodat omdat totdat wanneer terwijl zodra indien'.split(' ');
const AUXILIARY = /^(word|werd|heb|heeft|had|is$|zijn$|ben|was$|waren$)/;

/** What stands before the verb in the infinitive: its particle, or the other words of "in werking stellen". */
const frontOf = (words: readonly string[], { particle }: Verb): string =>
  words
    .slice(0, -1)
    .filter((word) => word !== 'zich')
    .map((word) => `${word} `)
    .join('') + particle;

function formsIn(words: readonly string[], verb: Verb, cell: string): string[] {
  const front = frontOf(words, verb);
  const [name = '', isApart] = cell.split(' ');
  if (name === 'te') return front ? [`${front.trim()} te ${verb.cells.inf?.[0]}`] : [];
  const forms = verb.cells[name] ?? [];
  if (isApart) return front ? forms.map((form) => `${form} ${front.trim()}`) : [];
  return forms.map((form) => front + form);
}

const clauseOf = (tokens: readonly Token[]): Token[] =>
  leading(tokens, ({ lower }) => !/^[.,;:!?()]$/.test(lower) && !CONJUNCTIONS.includes(lower));

export const verb: WordClass = {
  paradigm(words) {
    const verbs = verbsFor(words.at(-1)!.toLowerCase());
    if (!verbs[0]) return undefined;
    const cells = LAYOUT.rows.flatMap(([, ...own]) => own);
    const all = (test: (cell: string) => boolean): string[] =>
      verbs.flatMap((each) => cells.filter(test).flatMap((cell) => formsIn(words, each, cell)));
    const layout = frontOf(words, verbs[0])
      ? LAYOUT
      : {
          columns: ['Form'],
          rows: LAYOUT.rows.map(([label, cell = '']) => [label, cell] as const),
        };
    const infinitive = formsIn(words, verbs[0], 'inf')[0];
    return buildParadigm(words.join(' '), {
      origin: verbs[0].origin,
      partOfSpeech: 'verb',
      table: tableOf(layout, (cell) => formsIn(words, verbs[0]!, cell)),
      split: all((cell) => cell.endsWith('apart')),
      // A participle may be a noun: "betrokkenen", "belanghebbenden".
      rare: [
        ...all(() => true),
        ...all((cell) => /^(plain|e)$/.test(cell)).map((form) => form.replace(/e?$/, 'en')),
        ...['d', 'de', 'den'].map((ending) => infinitive + ending),
      ],
    });
  },

  substitute({ text, place, term, within, before, after }) {
    const words = term.text.split(' ');
    const [own] = verbsFor(words.at(-1)!.toLowerCase());
    const old = within.findLast(
      ({ lower }) =>
        verbReadings(lower).length > 0 && (within.length === 1 || !PARTICLES.includes(lower)),
    );
    if (!own || !old) return [];
    const [left, right] = [clauseOf(before), clauseOf(after)];
    const readings = verbReadings(old.lower).map(({ cell }) => cell);
    const hasAuxiliary = [...left, ...right].some(({ lower }) => AUXILIARY.test(lower));
    const isFirst = left.length === 0;
    const order = [
      ...(hasAuxiliary ? ['plain'] : []),
      ...(isFirst ? ['pres.1'] : []),
      'inf',
      'pres.3',
      'past.s',
      'e',
    ];
    const withTe = before[0]?.lower === 'te' || within.some(({ lower }) => lower === 'te');
    const cell = withTe ? 'inf' : (order.find((each) => readings.includes(each)) ?? readings[0]!);
    const form = own.cells[cell]?.[0];
    if (!form) return [];

    const front = frontOf(words, own);
    const { lemma } = verbReadings(old.lower)[0]!.lexeme;
    const isParticle = (token?: Token): boolean =>
      !!token && PARTICLES.includes(token.lower) && listedVerbs(token.lower + lemma).length > 0;
    const written = (start: number, words: string) => ({
      start,
      end: place.end,
      text: casedFor(words, text, { start, end: place.end }),
    });
    if (withTe) {
      const start =
        before[0]?.lower === 'te' ? before[isParticle(before[1]) ? 1 : 0]!.start : place.start;
      return [[written(start, `${front.trim()} te ${form}`.trimStart())]];
    }
    // A finite verb in second place leaves its particle at the end of the clause.
    const particle = place.particle ?? [right.at(-1)].find(isParticle);
    const isFinal =
      cell === 'plain' ||
      cell === 'e' ||
      (!particle &&
        !isFirst &&
        right.filter(isWord).every(({ lower }) => verbReadings(lower).length > 0));
    const hasModal =
      cell === 'inf' &&
      !particle &&
      left.some(({ lower }) => /^(k[au]n|moet|m[ao]g|wil|z[au]l|zou|laat)/.test(lower));
    if (isFinal || hasModal) return [[written(place.start, front + form)]];
    const end = particle?.end ?? right.at(-1)?.end ?? place.end;
    const start = particle ? particle.start - 1 : end;
    const ending = front || particle ? [{ start, end, text: front && ` ${front.trim()}` }] : [];
    return [
      start === place.end
        ? [{ ...written(place.start, form + (ending[0]?.text ?? '')), end }]
        : [written(place.start, form), ...ending],
    ];
  },
};
